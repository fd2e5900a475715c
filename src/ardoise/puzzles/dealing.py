"""`deal`: a new puzzle and its code."""

import secrets
from collections.abc import Mapping
from typing import Any

from ardoise.engine.chance import Chance
from ardoise.engine.setup import Kit
from ardoise.games import find_game
from ardoise.games.codes import write_code
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup


def deal(
    game: str,
    *,
    level: str | None = None,
    year: str | None = None,
    seed: int | str | None = None,
    players: int = 1,
    rules: Mapping[str, object] | None = None,
    kit: Kit | None = None,
) -> dict[str, Any]:
    """The result is also a `--batch` line for `solve`."""
    setup = make_setup(game, players=players, level=level, year=year, rules=rules, kit=kit)
    puzzle = to_json(find_game(game).deal(setup, Chance(seed_text(seed)), players))
    code = write_code(game, setup.rules, puzzle)
    return {"game": game, "code": code, **puzzle, "level": setup.level, "rules": setup.rules}


def seed_text(seed: object) -> str:
    """The given seed, or a new one."""
    return secrets.token_hex(8) if seed is None else str(seed)
