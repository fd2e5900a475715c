"""Projector mode. The browser keeps the lesson and sends what has happened so far, so nothing is stored here."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ardoise.api.match import Match
from ardoise.classroom.projector.wall import require_projectable, seconds_to_search, wall
from ardoise.engine.chance import Chance
from ardoise.games import find_game
from ardoise.games.codes import Opened, read_code, write_code
from ardoise.games.cogitus.board import CELLS, SIDE, TILES
from ardoise.locale import Language, to_json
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
    cell: Annotated[int, Field(ge=0, lt=CELLS)]
    tile: int


class WallAsked(shapes.Asked):
    code: str
    turn: int = Field(default=1, description="In L’appât, from 1 to 6")
    calls: list[str | None] = Field(default=[], max_length=MOST_CALLS, description="Answers; null reveals a solution")
    moves: list[LaidTile] = Field(default=[], max_length=len(TILES), description="In Cogitus")
    hint: bool = Field(default=False, description="In Cogitus")


@router.post("/puzzle", response_model=dict[str, str])
async def puzzle_code(visit: Visiting, asked: PuzzleAsked) -> Response:
    """The `code` of a dealt or typed puzzle."""

    def work() -> Response:
        require_projectable(asked.game)
        game, chance = find_game(asked.game), Chance(seed_text(None))
        kit = visit.kit(asked.kit)
        setup = make_setup(asked.game, level=asked.level, year=asked.year, rules=asked.rules, kit=kit)
        puzzle = game.deal(setup, chance) if asked.puzzle is None else game.read_puzzle(asked.puzzle, setup, chance)
        return visit.reply({"code": write_code(asked.game, setup.rules, to_json(puzzle))})

    return await visit.work(work)


@router.post("/wall", response_model=shapes.Json)
async def show_wall(visit: Visiting, asked: WallAsked) -> Response:
    """What the class sees after these calls or moves: `game`, `code`, `seconds`, and `dice` or `cogitus`."""

    def work() -> Response:
        opened = read_code(asked.code)
        require_projectable(opened.game)
        head = {"game": opened.game, "code": opened.code, "seconds": seconds_to_search(opened.game, opened.rules)}
        if opened.game == "cogitus":
            return visit.reply(head | {"cogitus": _cogitus(opened, asked, visit.lang)})
        return visit.reply(head | {"dice": wall(opened, asked.turn, asked.calls)})

    return await visit.work(work)


def _cogitus(opened: Opened, asked: WallAsked, lang: Language) -> shapes.Json:
    match = Match(opened.game, code=opened.code, practice=True)
    for move in asked.moves:
        match.send(0, {"type": "lay", "row": move.cell // SIDE, "col": move.cell % SIDE, "tile": move.tile})
    if asked.hint and match.outcome is None:
        match.send(0, {"type": "hint"})
    return match.view(0, lang=lang)
