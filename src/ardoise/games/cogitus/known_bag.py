"""A whole game of Cogitus for a known bag: on paper, unlike in play, the order of the tiles is no secret."""

from functools import lru_cache
from typing import Final

from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.games.cogitus.board import (
    CELLS,
    EMPTY,
    HAND,
    NEIGHBOURS,
    Board,
    Placement,
    Tiles,
    lay,
    tiles_left,
    without,
)
from ardoise.games.cogitus.deals import hand_size
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.planner import WORK, assess
from ardoise.games.cogitus.puzzle import CogitusPuzzle

PLANS: Final = 6
PLAN_WORK: Final = min(WORK, 3_000_000)
MOST_POSITIONS: Final = 1500


def full_grid(puzzle: CogitusPuzzle) -> tuple[Board | None, tuple[int, ...]]:
    """A full grid and the order in which to lay its cells. Either may be missing: the search is bounded."""
    board, some_grid = read_board(puzzle["board"]), None
    for number in range(PLANS):
        checkpoint()
        if plan := _plan(board, puzzle["limit"], number):
            some_grid = some_grid or plan
            if (order := _play(plan, board, tuple(puzzle["hand"]), tuple(puzzle["bag"]), set())) is not None:
                return plan, order
    return some_grid, ()


@lru_cache(maxsize=64)
def _plan(board: Board, limit: int, number: int) -> Board | None:
    """A full grid does not depend on the bag, so all the deals of a class share a few."""
    hand = tuple(sorted(Chance(number).shuffled(tiles_left(board))[:HAND]))
    return assess(board, hand, limit, PLAN_WORK).completion


def _play(plan: Board, board: Board, hand: Tiles, bag: Tiles, met: set[Board]) -> tuple[int, ...] | None:
    if board == plan:
        return ()
    if board in met or len(met) >= MOST_POSITIONS:
        return None
    met.add(board)
    for cell in range(CELLS):
        if plan[cell] in hand and not board[cell] and (board == EMPTY or any(board[c] for c in NEIGHBOURS[cell])):
            after, held = lay(board, Placement(cell, plan[cell])), without(hand, [plan[cell]])
            drawn = max(0, hand_size(after) - len(held))
            if (rest := _play(plan, after, held + bag[:drawn], bag[drawn:], met)) is not None:
                return (cell, *rest)
    return None
