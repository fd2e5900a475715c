"""A board, a hand and the order of the bag, as JSON."""

from typing import NotRequired, TypedDict, cast

from ardoise.engine.setup import Puzzle


class CogitusPuzzle(TypedDict):
    board: str
    hand: list[int]
    bag: list[int]
    limit: int
    seen: NotRequired[bool]


def cogitus_puzzle(puzzle: Puzzle) -> CogitusPuzzle:
    """One that this game dealt, read or unpacked."""
    return cast(CogitusPuzzle, puzzle)
