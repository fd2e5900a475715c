"""Makes an enigma by taking tiles off a full grid, for as long as reasoning can put them back."""

from collections.abc import Iterator
from itertools import count
from typing import Final

from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Level
from ardoise.engine.slow import slow
from ardoise.games.cogitus.anneal_kernel import Annealer
from ardoise.games.cogitus.board import CELLS, EMPTY, HAND, TILES, Board, Placement, Tiles, groups, lay, sum_beside
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.enigma.reasoning import grade, steps
from ardoise.games.cogitus.enigma.search import only_solution, sums_beside
from ardoise.games.cogitus.planner import PATIENCE, lines_for
from ardoise.locale import _

HIGHEST_LIMIT: Final = 12
SIZES: Final[dict[Level, range]] = {"easy": range(3, 5), "medium": range(4, 7), "hard": range(5, HAND + 1)}
FEWEST_VALUES: Final = 3
"""A hand of nothing but 7s and 8s is no puzzle."""


def check_limit(limit: int) -> None:
    if limit > HIGHEST_LIMIT:
        message = _("An enigma's limit is {most} at most: above that, tiles fit in too many ways.", most=HIGHEST_LIMIT)
        raise Refusal("bad-rule", message, rule="limit")


def check_enigma(deal: Deal, limit: int) -> None:
    """For a position that somebody typed in, or a code."""
    if deal.bag or not deal.hand:
        raise bag_not_empty()
    if only_solution(deal.board, deal.hand, limit) is None:
        raise Refusal("bad-puzzle", _("This is no enigma: its tiles must fit in one way, and only one."))


def bag_not_empty() -> Refusal:
    return Refusal("bad-puzzle", _("An enigma has an empty bag: its last tiles, 8 at most, are all in the hand."))


@slow
def deal_enigma(level: Level, limit: int, chance: Chance) -> Deal:
    """No budget here depends on the kernels, so a seed deals the same everywhere."""
    check_limit(limit)
    for attempt in count():
        own = chance.fork("enigma", attempt)
        suited = [
            Deal(board, hand, ())
            for board, hand, graded in _emptied(_tight_grid(limit, own), SIZES[level][-1], limit, own)
            if graded == level and len(hand) in SIZES[level] and len(set(hand)) >= FEWEST_VALUES
        ]
        if suited and only_solution(suited[-1].board, suited[-1].hand, limit):
            break
    return suited[-1]


def _tight_grid(limit: int, chance: Chance) -> Board:
    """A full grid whose empty cells could take only the smallest tiles."""
    annealer = Annealer(lines_for(limit), EMPTY, (), chance.shuffled(TILES), 0)
    while True:
        checkpoint()
        grid = annealer.explore(PATIENCE, 0, 1, 0)
        if grid and _spare_room(grid, limit) <= max(2, limit - 9):
            return grid


def _spare_room(grid: Board, limit: int) -> int:
    return limit - min(filter(None, sums_beside(grid).values()))


def _emptied(grid: Board, most: int, limit: int, chance: Chance) -> Iterator[tuple[Board, Tiles, Level]]:
    """Each position on the way, with its level. Tiles that plainly have a second place stay on the grid."""
    board, spare_room = grid, _spare_room(grid, limit)
    taken: list[int] = []
    for cell in chance.shuffled(cell for cell in range(CELLS) if grid[cell] > spare_room):
        if len(taken) == most or any(_can_swap(grid, cell, other, limit) for other in taken):
            continue
        emptier, hand = lay(board, Placement(cell, 0)), tuple(sorted(grid[each] for each in (*taken, cell)))
        reasoning = list(steps(emptier, hand, limit))
        if len(reasoning) == len(hand) and len(groups(emptier)) == 1:
            board, taken = emptier, [*taken, cell]
            yield board, hand, grade(reasoning)


def _can_swap(grid: Board, one: int, other: int, limit: int) -> bool:
    small, big = sorted((one, other), key=grid.__getitem__)
    swapped = lay(grid, Placement(big, grid[small]))
    return grid[small] < grid[big] and sum_beside(swapped, small) + grid[big] <= limit
