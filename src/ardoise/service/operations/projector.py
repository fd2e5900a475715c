"""Projector mode. The browser keeps the lesson and sends what has happened so far, so nothing is stored here."""

from typing import Annotated

from msgspec import Meta, Struct, field

from ardoise.classroom.projector.wall import project
from ardoise.engine.chance import Chance
from ardoise.engine.setup import Kit, Puzzle, Year
from ardoise.games import find_game, offering
from ardoise.games.codes import write_code
from ardoise.games.presentation.wall import Happened
from ardoise.games.shapes import GameWall
from ardoise.locale import to_json
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.fields import with_skill
from ardoise.puzzles.setups import make_setup
from ardoise.service.context import Context, KitText, Request

MOST_CALLS = 300


class PuzzleRequest(Request, frozen=True):
    """With no typed `puzzle`, one is dealt."""

    game: str
    level: str | None = None
    year: str | None = None
    rules: dict[str, object] | None = None
    skill: str | None = None
    enigma: bool = False
    puzzle: Puzzle | None = None
    kit: KitText = None


class MoveRequest(Request, frozen=True):
    cell: Annotated[int, Meta(ge=0)]
    tile: int


class WallRequest(Request, frozen=True):
    """`turn` counts from 1. `calls` are answers, with null where a solution is revealed."""

    code: str
    year: Year | None = None
    turn: int = 1
    calls: Annotated[list[str | None], Meta(max_length=MOST_CALLS)] = field(default_factory=list)
    moves: Annotated[list[MoveRequest], Meta(max_length=MOST_CALLS)] = field(default_factory=list)
    hint: bool = False


class PuzzleCode(Struct):
    code: str


async def puzzle_code(context: Context, body: PuzzleRequest) -> PuzzleCode:
    """The code of a dealt or typed puzzle."""
    return PuzzleCode(await context.work(_code, body, await context.read_kit(body.kit)))


async def show_wall(context: Context, body: WallRequest) -> GameWall:
    """What the class sees after these calls or moves."""
    happened = Happened(body.turn, body.calls, [(move.cell, move.tile) for move in body.moves], body.hint)
    return await context.work(project, body.code, happened, context.kit, body.year)


def _code(asked: PuzzleRequest, kit: Kit) -> str:
    offering(asked.game, "project")
    game, chance = find_game(asked.game), Chance(seed_text(None))
    rules = with_skill(asked.rules, asked.skill, asked.enigma)
    setup = make_setup(asked.game, level=asked.level, year=asked.year, rules=rules, kit=kit)
    puzzle = game.deal(setup, chance) if asked.puzzle is None else game.read_puzzle(asked.puzzle, setup, chance)
    return write_code(asked.game, setup.rules, to_json(puzzle))
