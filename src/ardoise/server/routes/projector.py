"""Projector mode. The browser keeps the lesson and sends what has happened so far, so nothing is stored here."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ardoise.classroom.projector.wall import project
from ardoise.engine.chance import Chance
from ardoise.games import find_game, offering
from ardoise.games.codes import write_code
from ardoise.games.presentation.wall import Happened
from ardoise.locale import to_json
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.setups import make_setup
from ardoise.server import shapes
from ardoise.server.context import Visiting

MOST_CALLS = 300

router = APIRouter(prefix="/api/projector", tags=["projector"])


class PuzzleAsked(shapes.Asked):
    game: str
    level: str | None = None
    year: str | None = None
    rules: shapes.Json | None = None
    puzzle: shapes.Json | None = Field(default=None, description="A typed position; without it, one is dealt")
    kit: str | None = Field(default=None, description="A kit file's text")


class LaidTile(shapes.Asked):
    cell: Annotated[int, Field(ge=0)]
    tile: int


class WallAsked(shapes.Asked):
    code: str
    turn: int = Field(default=1, description="From 1, where a puzzle has several")
    calls: list[str | None] = Field(default=[], max_length=MOST_CALLS, description="Answers; null reveals a solution")
    moves: list[LaidTile] = Field(default=[], max_length=MOST_CALLS)
    hint: bool = Field(default=False)


@router.post("/puzzle", response_model=dict[str, str])
async def puzzle_code(visit: Visiting, asked: PuzzleAsked) -> Response:
    """The `code` of a dealt or typed puzzle."""

    def work() -> Response:
        offering(asked.game, "project")
        game, chance = find_game(asked.game), Chance(seed_text(None))
        kit = visit.kit(asked.kit)
        setup = make_setup(asked.game, level=asked.level, year=asked.year, rules=asked.rules, kit=kit)
        puzzle = game.deal(setup, chance) if asked.puzzle is None else game.read_puzzle(asked.puzzle, setup, chance)
        return visit.reply({"code": write_code(asked.game, setup.rules, to_json(puzzle))})

    return await visit.work(work)


@router.post("/wall", response_model=shapes.Json)
async def show_wall(visit: Visiting, asked: WallAsked) -> Response:
    """What the class sees after these calls or moves: `game`, `code`, `seconds`, and the box's own part."""

    happened = Happened(asked.turn, asked.calls, [(move.cell, move.tile) for move in asked.moves], asked.hint)
    return await visit.work(lambda: visit.reply(project(asked.code, happened, visit.site.kit)))
