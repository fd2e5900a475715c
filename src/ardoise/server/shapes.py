"""The JSON that routes take and give, as `/openapi.json` describes it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ardoise.engine.setup import BotLevel

Json = dict[str, Any]

TAKES_FILE: Json = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
"""For a route that reads a file's bytes itself, where FastAPI sees no body."""


def gives_file(*media_types: str) -> dict[int | str, Json]:
    """The `responses` of a route that may answer with a file."""
    return {200: {"content": {media_type.partition(";")[0]: {} for media_type in media_types}}}


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PlayerName(Asked):
    name: str


class DealAsked(Asked):
    level: str | None = None
    year: str | None = None
    seed: int | str | None = None
    players: int = 1
    rules: Json | None = None
    kit: str | None = Field(default=None, description="A kit file's text")


class SeatAsked(Asked):
    player: str | None = None
    name: str | None = None
    bot: BotLevel | None = None
    handicap: Json | None = None


class RoomAsked(Asked):
    game: str | None = None
    level: str | None = None
    year: str | None = None
    practice: bool = False
    rules: Json | None = None
    code: str | None = Field(default=None, description="A puzzle's code, whose game and rules win over the others")
    puzzle: Json | None = None
    kit: str | None = Field(default=None, description="A kit file's text")
    open: bool = False
    seats: list[SeatAsked] | None = Field(default=None, max_length=100)


class JoinAsked(Asked):
    name: str | None = None
    player: str | None = None
    watch: bool = False


class CommandAsked(Asked):
    id: Annotated[str, Field(min_length=1, max_length=100)]
    seat: int | None = None
    match: int | None = None
    command: Json


class Error(BaseModel):
    model_config = ConfigDict(extra="allow")
    code: str
    message: str


class Refused(BaseModel):
    error: Error


class Player(BaseModel):
    id: str
    name: str


class RecentRoom(BaseModel):
    code: str
    game: str
    open: bool
    status: Literal["lobby", "playing", "finished"]
    names: list[str]
    updated: int = Field(description="Milliseconds since 1970")


class Device(BaseModel):
    players: list[Player]
    rooms: list[RecentRoom]
    public_url: str | None


class Seat(BaseModel):
    name: str
    bot: BotLevel | None
    handicap: Json
    in_turn: bool
    connected: bool
    left: bool
    removed: bool


class Setup(BaseModel):
    level: str
    year: str | None
    practice: bool
    rules: Json


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]


class Credit(BaseModel):
    played: list[int]
    trophies: list[int]
    helped: list[int]
    seen: list[int]


class Standing(BaseModel):
    seat: int
    best: int
    milliseconds: int
    previous: int | None
    beaten: bool


class Snapshot(BaseModel):
    code: str
    game: str
    daily: str | None
    open: bool
    locked: bool
    paused: bool
    join_url: str | None
    status: Literal["lobby", "playing", "finished"]
    match: int
    version: int
    setup: Setup
    seats: list[Seat]
    host: bool
    stand_in: bool
    mine: list[int]
    seat: int | None
    now: int
    view: Json | None
    outcome: Outcome | None
    credit: Credit | None
    records: list[Standing]
