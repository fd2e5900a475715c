"""What the first seat draws, in order, and its bonus card."""

from typing import NotRequired, TypedDict, cast

from ardoise.engine.setup import Puzzle


class EchecPuzzle(TypedDict):
    tiles: str
    signs: str
    card: NotRequired[int]
    laid: NotRequired[list[str]]
    """To play on from a position: its rows, and any coloured `squares` of its own."""
    squares: NotRequired[list[int]]


def echec_puzzle(puzzle: Puzzle) -> EchecPuzzle:
    """One that this game dealt, read or unpacked."""
    return cast(EchecPuzzle, puzzle)
