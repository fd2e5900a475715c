"""Players write digits, not cells: finding the dice of an answer on the tray.

All choices of cells are followed at once, as bits, so that ruling out sixteen dice takes no longer than finding them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise, product
from operator import or_
from typing import NamedTuple

from ardoise.arithmetic.budget import Budget
from ardoise.games.dice.tray import CELLS, NEIGHBOURS, SIDE, Tray, corner

Family = int
"""Sets of cells. A set is a number with a bit for each of its cells, and a family has a bit for each of its sets."""
EMPTY_SET: Family = 1
NO_DIGIT = -1


class Placing(NamedTuple):
    cells: tuple[int, ...]
    """One for each digit, in written order."""
    apart: tuple[int, ...] = ()
    """If no choice of cells works, two of the likeliest that do not touch."""


def place(tray: Tray, digits: Sequence[int], touch: str, budget: Budget, base: int | None = None) -> Placing:
    """The tray must show all the digits. If `base` is given, that cell is among the dice, so its digit must be too."""
    if len(tray) < len(CELLS):
        own = corner(len(tray))
        large = tuple(tray[own.index(cell)] if cell in own else NO_DIGIT for cell in CELLS)
        return Placing(*(tuple(map(own.index, cells)) for cells in place(large, digits, touch, budget)))
    budget.spend(sum(map(tray.count, digits)))
    return _path(tray, digits, base) if touch == "path" else _group(tray, digits, base)


def deal_out(digits: Iterable[int], dice: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """A cell for each digit, among dice given as (cell, digit)."""
    showing: dict[int, list[int]] = {}
    for cell, digit in dice:
        showing.setdefault(digit, []).append(cell)
    return tuple([showing[digit].pop(0) for digit in digits])


def _group(tray: Tray, digits: Sequence[int], base: int | None) -> Placing:
    group = _largest_group(tray, tuple(sorted(digits)), base)
    if len(group) == len(digits):
        return Placing(deal_out(digits, ((cell, tray[cell]) for cell in group)))
    missing = list(digits)
    for cell in group:
        missing.remove(tray[cell])
    # The nearest dice that would complete the answer are those that the player most likely meant.
    others = sorted((cell for cell in CELLS if cell not in group), key=lambda cell: _distance(cell, group))
    strays = deal_out(missing, ((cell, tray[cell]) for cell in others))
    cells = deal_out(digits, ((cell, tray[cell]) for cell in (*group, *strays)))
    return Placing(cells, min(product(group, strays), key=lambda pair: _distance(pair[0], pair[1:])))


@lru_cache(maxsize=1024)  # a table's answers come back to the same dice
def _largest_group(tray: Tray, digits: tuple[int, ...], base: int | None) -> tuple[int, ...]:
    fitting, usable = _choices(tray, digits), [cell for cell in CELLS if tray[cell] in digits]
    groups = fitting & _union(EMPTY_SET << (1 << cell) for cell in (usable if base is None else [base]))
    while larger := fitting & _union(_adding(groups & _beside(cell), cell) for cell in usable):
        groups = larger
    group = _first(groups)
    return tuple(cell for cell in CELLS if group >> cell & 1)


def _choices(tray: Tray, digits: Sequence[int]) -> Family:
    """The sets of cells that show some of the digits, and none more often than it is written."""
    choices = EMPTY_SET
    for digit, wanted in Counter(digits).items():
        by_count = [choices] + [0] * wanted
        for cell in _showing(tray, digit):
            by_count[1:] = [more | _adding(fewer, cell) for fewer, more in pairwise(by_count)]
        choices = _union(by_count)
    return choices


def _path(tray: Tray, digits: Sequence[int], base: int | None) -> Placing:
    longest = _longest_path(tray, digits, base)
    others = sorted((cell for cell in CELLS if cell not in longest), key=lambda cell: cell != base)
    cells = longest + deal_out(digits[len(longest) :], ((cell, tray[cell]) for cell in others))
    return Placing(cells, next(((one, other) for one, other in pairwise(cells) if other not in NEIGHBOURS[one]), ()))


def _longest_path(tray: Tray, digits: Sequence[int], base: int | None) -> tuple[int, ...]:
    """A path that spells the first digits, and holds the base die unless a later digit still can."""
    walked: list[dict[int, Family]] = []
    """For each digit and each cell where a path may then end, the cells that it may have covered."""
    for at, digit in enumerate(digits):
        allowed = -1 if base is None or tray[base] in digits[at + 1 :] else _holding(base)
        ends = {}
        for cell in _showing(tray, digit):
            before = _union(walked[-1].get(near, 0) for near in NEIGHBOURS[cell]) if walked else EMPTY_SET
            if covered := _adding(before, cell) & allowed:
                ends[cell] = covered
        if not ends:
            break
        walked.append(ends)
    path: list[int] = []
    left = _first(_union(walked[-1].values()))
    for ends in reversed(walked):
        path.append(max(cell for cell in (NEIGHBOURS[path[-1]] if path else CELLS) if ends.get(cell, 0) >> left & 1))
        left ^= 1 << path[-1]
    return tuple(reversed(path))


def _showing(tray: Tray, digit: int) -> list[int]:
    return [cell for cell in CELLS if tray[cell] == digit]


def _adding(family: Family, cell: int) -> Family:
    """The sets that lack the cell, now with it."""
    return (family << (1 << cell)) & _holding(cell)


def _union(families: Iterable[Family]) -> Family:
    return reduce(or_, families, 0)


def _first(family: Family) -> int:
    """The set that ends earliest in reading order."""
    return (family & -family).bit_length() - 1


@cache
def _holding(cell: int) -> Family:
    """Every set that holds the cell."""
    family = EMPTY_SET << (1 << cell)
    for other in CELLS:
        if other != cell:
            family |= family << (1 << other)
    return family


@cache
def _beside(cell: int) -> Family:
    """Every set that touches the cell."""
    return _union(map(_holding, NEIGHBOURS[cell]))


def _distance(cell: int, group: Iterable[int]) -> int:
    return min((cell // SIDE - other // SIDE) ** 2 + (cell % SIDE - other % SIDE) ** 2 for other in group)
