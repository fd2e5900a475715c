"""A whole game of Cogitus for a known bag: on paper, unlike in play, the order of the tiles is no secret."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ardoise.engine.checkpoint import checkpoint
from ardoise.games.cogitus.anneal_kernel import Annealer
from ardoise.games.cogitus.board import (
    EMPTY,
    Board,
    Placement,
    touches,
)
from ardoise.games.cogitus.deals import Deal, opened_deal
from ardoise.games.cogitus.planner import LINGER, PATIENCE, TRIAL_GAMES, VARIANTS, WORK, assess, lines_for
from ardoise.games.cogitus.puzzle import CogitusPuzzle

PLANS: Final = 24
PLAN_WORK: Final = min(WORK, 3_000_000)
MOST_POSITIONS: Final = 1500


def full_grid(puzzle: CogitusPuzzle) -> tuple[Board | None, tuple[int, ...]]:
    """A full grid and the order in which to lay its cells. Either may be missing: the search is bounded."""
    deal, some_grid = opened_deal(puzzle), None
    for plan in islice(_plans(deal, puzzle["limit"]), PLANS):
        some_grid = some_grid or plan
        if (order := _play(plan, deal, set())) is not None:
            return plan, order
    return some_grid, ()


def _plans(deal: Deal, limit: int) -> Iterator[Board]:
    """They grow from the bag's own order, so that one puzzle's key is no help with another."""
    if deal.board != EMPTY:
        # An exact search settles a board that is lost, or nearly full.
        if (completion := assess(deal.board, deal.hand, limit, PLAN_WORK).completion) is None:
            return
        yield completion
    annealer = Annealer(lines_for(limit), deal.board, deal.hand, deal.bag, 0)
    while annealer.work < PLAN_WORK:
        checkpoint()
        if plan := annealer.explore(PATIENCE, LINGER, VARIANTS, TRIAL_GAMES):
            yield plan


def _play(plan: Board, position: Deal, met: set[Board]) -> tuple[int, ...] | None:
    if (board := position.board) == plan:
        return ()
    if board in met or len(met) >= MOST_POSITIONS:
        return None
    met.add(board)
    for cell, tile in enumerate(plan):
        can_lay = tile in position.hand and not board[cell] and (board == EMPTY or touches(board, cell))
        if can_lay and (rest := _play(plan, position.after(Placement(cell, tile)), met)) is not None:
            return (cell, *rest)
    return None
