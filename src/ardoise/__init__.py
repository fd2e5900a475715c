"""Ardoise: Math Boggle, Échec aux Maths and Cogitus, with an exact referee and solvers.

The names in `__all__` are the public API. Every module below this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ardoise import _kernels  # noqa: F401  (must run before any kernel is imported)

if TYPE_CHECKING:
    from ardoise.api.marking import mark
    from ardoise.api.match import Match
    from ardoise.api.public import check, deal, skills, solve
    from ardoise.api.results import Checked, Marked, Planned, Printout, Simulation, Solved
    from ardoise.api.series import series
    from ardoise.api.sheets import print_kit, sheet
    from ardoise.api.simulation import simulate
    from ardoise.engine.chance import Chance
    from ardoise.engine.game import Bot, Move, Outcome
    from ardoise.engine.refusal import Refusal
    from ardoise.puzzles.dealt import Dealt

    __version__: str

__all__ = [
    "Bot",
    "Chance",
    "Checked",
    "Dealt",
    "Marked",
    "Match",
    "Move",
    "Outcome",
    "Planned",
    "Printout",
    "Refusal",
    "Simulation",
    "Solved",
    "check",
    "deal",
    "mark",
    "print_kit",
    "series",
    "sheet",
    "simulate",
    "skills",
    "solve",
]

# Each name loads on first use, so that a command pays only for what it runs.
_HOMES = {
    "api.marking": ("mark",),
    "api.match": ("Match",),
    "api.public": ("check", "deal", "skills", "solve"),
    "puzzles.dealt": ("Dealt",),
    "api.results": ("Checked", "Marked", "Planned", "Printout", "Simulation", "Solved"),
    "api.series": ("series",),
    "api.sheets": ("print_kit", "sheet"),
    "api.simulation": ("simulate",),
    "engine.chance": ("Chance",),
    "engine.game": ("Bot", "Move", "Outcome"),
    "engine.refusal": ("Refusal",),
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
