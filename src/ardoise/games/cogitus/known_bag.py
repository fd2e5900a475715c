"""A whole game of Cogitus for a known bag: on paper, unlike in play, the order of the tiles is no secret."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ardoise.engine.checkpoint import checkpoint
from ardoise.games.cogitus.anneal_kernel import Annealer
from ardoise.games.cogitus.board import (
    CELLS,
    EMPTY,
    NEIGHBOURS,
    Board,
    Placement,
    Tiles,
    lay,
    without,
)
from ardoise.games.cogitus.deals import hand_size
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.planner import LINGER, PATIENCE, TRIAL_GAMES, VARIANTS, WORK, assess, lines_for
from ardoise.games.cogitus.puzzle import CogitusPuzzle

PLANS: Final = 24
PLAN_WORK: Final = min(WORK, 3_000_000)
MOST_POSITIONS: Final = 1500


def full_grid(puzzle: CogitusPuzzle) -> tuple[Board | None, tuple[int, ...]]:
    """A full grid and the order in which to lay its cells. Either may be missing: the search is bounded."""
    board, hand, bag = read_board(puzzle["board"]), tuple(puzzle["hand"]), tuple(puzzle["bag"])
    some_grid = None
    for plan in islice(_plans(board, hand, bag, puzzle["limit"]), PLANS):
        some_grid = some_grid or plan
        if (order := _play(plan, board, hand, bag, set())) is not None:
            return plan, order
    return some_grid, ()


def _plans(board: Board, hand: Tiles, bag: Tiles, limit: int) -> Iterator[Board]:
    """They grow from the bag's own order, so that one puzzle's key is no help with another."""
    if board != EMPTY:
        # An exact search settles a board that is lost, or nearly full.
        if (completion := assess(board, hand, limit, PLAN_WORK).completion) is None:
            return
        yield completion
    annealer = Annealer(lines_for(limit), board, hand, bag, 0)
    while annealer.work < PLAN_WORK:
        checkpoint()
        if plan := annealer.explore(PATIENCE, LINGER, VARIANTS, TRIAL_GAMES):
            yield plan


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
