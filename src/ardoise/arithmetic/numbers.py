"""What loose numbers can make, and how."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import prod

from ardoise.arithmetic.budget import Budget
from ardoise.arithmetic.effort import SIGNS, effort_of_shape
from ardoise.arithmetic.effort_kernel import step_effort
from ardoise.arithmetic.expression import Expression, Operation
from ardoise.arithmetic.numbers_kernel import Bag, BagCache

CACHES = 4
"""How many sets of rules keep their bags; the one used longest ago goes first."""
CACHE_BYTES = 64_000_000
"""A cache that has grown past this starts again empty."""
WIDEST = 2**62
"""The kernel's integers hold no more."""

Rated = tuple[int, Expression]
"""An expression after its effort."""


_caches: dict[tuple[str, bool, bool, bool], BagCache] = {}


def cache_for(operations: str, whole: bool, zero_product: bool, ordered: bool, /) -> BagCache:
    """An evicted cache is emptied: it and its bags refer to each other, and would wait for a full collection."""
    rules = operations, whole, zero_product, ordered
    known = _caches.pop(rules, None)
    cache = _caches[rules] = known or BagCache(*rules, CACHE_BYTES)
    for oldest in list(_caches)[:-CACHES]:
        if evicted := _caches.pop(oldest, None):
            evicted.clear()
    return cache


def fits(numbers: Sequence[int], target: int) -> bool:
    """Whether the kernel can search up to six numbers without overflow; working backwards undoes three at most."""
    heights = sorted(number + 1 for number in numbers)
    return max(prod(heights), (abs(target) + 1) * prod(heights[-3:])) <= WIDEST


def shortest(cache: BagCache, numbers: Sequence[int], target: int, *, use_all: bool = False) -> Rated | None:
    """The easiest calculation among those with the fewest numbers.

    >>> from ardoise.arithmetic.printer import write
    >>> write(shortest(cache_for("+-*/", False, True, False), [3, 3, 8, 8], 24, use_all=True)[1])
    '8 ÷ (3 − 8 ÷ 3)'
    """
    for size in range(len(numbers) if use_all else 1, len(numbers) + 1):
        if found := [way for bag in _bags(cache, numbers, size) if (way := bag.easiest(target))]:
            return min(found, key=lambda way: way[0])
    return None


def reachable(cache: BagCache, numbers: Sequence[int], *, use_all: bool = False) -> int:
    """The whole numbers from 0 to 999 that can be made, as the bits of an integer."""
    whole_bag = Bag(cache, tuple(sorted(numbers)))  # not cached: unlike its parts, it will hardly be met again
    return targets_of([whole_bag] if use_all else [whole_bag, *whole_bag.parts()])


def targets_of(bags: Iterable[Bag]) -> int:
    bits = 0
    for bag in bags:
        bits |= bag.targets()
    return bits


def members(bits: int) -> list[int]:
    """
    >>> members(0b10110)
    [1, 2, 4]
    """
    return [number for number, bit in enumerate(f"{bits:b}"[::-1]) if bit == "1"]


def _bags(cache: BagCache, numbers: Sequence[int], size: int) -> Iterator[Bag]:
    return map(cache.bag, dict.fromkeys(combinations(sorted(numbers), size)))


class Lister:
    """Lists every distinct way to make a value. Operands that are the same give results that are the same, so each
    operand too is listed in one spelling only, its easiest."""

    def __init__(self, key: Callable[[Expression], str], budget: Budget) -> None:
        self._key = key
        self._budget = budget
        self._listed: dict[tuple[Bag, int, int], dict[str, Rated]] = {}

    def every(self, bag: Bag, top: int, bottom: int = 1) -> dict[str, Rated]:
        """By key of sameness. Raises `OutOfBudget`."""
        if (bag, top, bottom) not in self._listed:
            found: dict[str, Rated] = {}
            for effort, expression in self._expressions(bag, top, bottom):
                key = self._key(expression)
                if key not in found or effort < found[key][0]:
                    found[key] = effort, expression
            self._listed[bag, top, bottom] = found
        return self._listed[bag, top, bottom]

    def _expressions(self, bag: Bag, top: int, bottom: int) -> Iterator[Rated]:
        self._budget.spend(1)
        if (bag.numbers, bottom) == ((top,), 1):
            yield 0, top
        for _, sign, first, a, b, second, c, d in bag.ways(top, bottom):
            lefts, rights = self.every(first, a, b), self.every(second, c, d)
            self._budget.spend(len(lefts) * len(rights))
            step = step_effort(a, b, sign, c, d)
            for (left_effort, left), (right_effort, right) in product(lefts.values(), rights.values()):
                operation = Operation(left, SIGNS[sign], right)
                yield left_effort + right_effort + step + effort_of_shape(operation), operation
