"""`deal`: a new puzzle and its code."""

import secrets
from collections.abc import Mapping, Sequence
from typing import cast

from ardoise.engine.chance import Chance
from ardoise.engine.options import Rules, Value
from ardoise.engine.setup import Kit, Puzzle
from ardoise.games import find_box
from ardoise.games.codes import write_code
from ardoise.locale import to_json
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.setups import make_setup


def deal(
    game: str,
    *,
    level: str | None = None,
    year: str | None = None,
    seed: int | str | None = None,
    players: int = 1,
    rules: Mapping[str, Value] | None = None,
    kit: Kit | None = None,
    after: Sequence[Puzzle] = (),
) -> Dealt:
    """The result is also a `--batch` line for `solve`."""
    setup = make_setup(game, players=players, level=level, year=year, rules=rules, kit=kit)
    return as_dealt(
        game, setup.rules, find_box(game).deal_after(after, setup, Chance(seed_text(seed)), players), setup.level
    )


def as_dealt(game: str, rules: Rules, puzzle: Puzzle, level: str | None = None) -> Dealt:
    """A puzzle that came from a code has no level."""
    head = {"game": game, "code": write_code(game, rules, puzzle), **to_json(puzzle)}
    return cast(Dealt, head | ({"level": level} if level else {}) | {"rules": rules})


def seed_text(seed: object) -> str:
    """The given seed, or a new one."""
    return secrets.token_hex(8) if seed is None else str(seed)
