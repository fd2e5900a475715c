"""One shake of the tray."""

from typing import NotRequired, TypedDict, cast

from ardoise.engine.options import Rules
from ardoise.engine.setup import Puzzle


class DicePuzzle(TypedDict):
    grid: str
    targets: NotRequired[list[int]]
    dice: NotRequired[list[int]]
    """In Appât, those of a player alone."""
    turns: NotRequired[list[str]]
    """In Appât, the grid at each turn."""
    signs: NotRequired[str]
    """In an Escargot enigma, all fourteen, with `?` for a gap."""
    rules: NotRequired[Rules]
    """In Cible, those that differ from the match's, for this puzzle alone."""


def dice_puzzle(puzzle: Puzzle) -> DicePuzzle:
    """One that a dice game dealt, read or unpacked."""
    return cast(DicePuzzle, puzzle)
