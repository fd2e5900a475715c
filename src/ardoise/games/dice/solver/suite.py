"""The solver of La longue suite."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import gcd, prod

from msgspec import Struct

from ardoise.arithmetic.budget import Budget, OutOfBudget
from ardoise.arithmetic.idle import has_idle_step
from ardoise.arithmetic.numbers import Rated
from ardoise.arithmetic.numbers_kernel import Bag
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.handfuls import cache_of, handfuls, long_paths
from ardoise.games.dice.solver.solution import Solution, in_written_order
from ardoise.games.dice.tray import CELLS, Cells, Tray

FEW_DICE = 6
"""Up to this many dice a search is always short. Only odd trays and narrow rules need more."""
DICE_TO_TEACH = 3
"""With more, doing without a + 0 or a × 1 makes a step harder than it is worth."""
SEARCH_BUDGET = 6_000_000
"""For the steps of one tray that take more dice, in pairs of values combined."""
LOOK = 10
"""Looking at a path or at a split takes about as long as this many pairs."""


class Steps(Struct, frozen=True):
    solutions: tuple[Solution, ...]
    """One for each step, up to the first that has none."""
    certain: bool = True
    """False when the search gave up on that step, which may then have a solution."""


def solve_suite(tray: Tray, rules: DiceRules, *, few_dice: bool = False) -> Steps:
    """With `few_dice`, a step that takes more than six dice counts as having no solution."""
    solutions: list[Solution] = []
    budget = None if few_dice else Budget(SEARCH_BUDGET)
    try:
        for cell in CELLS[1:]:
            if (solution := _step(tray, cell, rules, budget)) is None:
                break
            solutions.append(solution)
    except OutOfBudget:
        return Steps(tuple(solutions), certain=False)
    return Steps(tuple(solutions))


def without_idle_steps(tray: Tray, rules: DiceRules, steps: Iterable[Solution]) -> list[Solution]:
    """Each step with an idle one gives way to the easiest that has none, if a few dice make one."""

    def better(step: Solution) -> Solution:
        for found in handfuls(tray, range(2, DICE_TO_TEACH + 1), rules, step.value - tray[0]):
            ways = [(way, cells) for bag, cells in found.items() if (way := bag.easiest(step.value))]
            if ways := [(way, cells) for way, cells in ways if not has_idle_step(way[1])]:
                return _easiest(ways, step.value, tray)
        return step

    return [better(step) if step.idle_steps else step for step in steps]


def may_finish(tray: Tray, rules: DiceRules) -> bool:
    """False only when some step has no solution. It takes no search."""
    return all(_tray_may_make(tray, tray[0] + cell, rules) for cell in CELLS[1:])


def _step(tray: Tray, base: int, rules: DiceRules, budget: Budget | None) -> Solution | None:
    """The easiest among the fewest dice; beyond six dice, the first that is found."""
    target = tray[0] + base
    if not _tray_may_make(tray, target, rules):
        return None
    for found in handfuls(tray, range(2, FEW_DICE + 1), rules, base):
        if ways := [(easiest, cells) for bag, cells in found.items() if (easiest := bag.easiest(target))]:
            return _easiest(ways, target, tray)
    if budget is None:
        return None
    filled: set[Bag] = set()
    for bag, cells in _many_dice(tray, base, rules, budget):
        if _may_make(bag.numbers, target, rules):
            _fill_parts(bag, filled, budget)
            if easiest := bag.easiest(target):
                return _easiest([(easiest, cells)], target, tray)
    return None


def _easiest(ways: Iterable[tuple[Rated, Cells]], target: int, tray: Tray) -> Solution:
    (effort, expression), cells = min(ways, key=lambda way: way[0][0])
    return Solution(expression, target, effort, in_written_order(expression, cells, tray))


def _many_dice(tray: Tray, base: int, rules: DiceRules, budget: Budget) -> Iterator[tuple[Bag, Cells]]:
    """The larger bags that hold the base die, smallest first."""
    sizes = range(FEW_DICE + 1, len(CELLS) + 1)
    if rules.touch == "group":
        for found in handfuls(tray, sizes, rules, base):
            yield from found.items()
        return
    seen = set()
    for cells in chain.from_iterable(map(long_paths, sizes)):
        budget.spend(LOOK)
        if base in cells and (digits := tuple([tray[cell] for cell in cells])) not in seen:
            seen.add(digits)
            yield cache_of(rules).bag(digits), cells


def _fill_parts(bag: Bag, filled: set[Bag], budget: Budget) -> None:
    """Works out the values of all the parts, paying first, so that searching the bag is only a matter of look-ups."""
    budget.spend(len(bag.parts()))
    for part in bag.parts():
        if part not in filled:
            _fill_parts(part, filled, budget)
            counts = [smaller.values().count for smaller in part.parts()]
            budget.spend(sum(LOOK + one * other // 2 for one, other in zip(counts, counts[::-1], strict=True)))
            part.values()
            filled.add(part)


def _tray_may_make(tray: Tray, target: int, rules: DiceRules) -> bool:
    """False only when no choice of dice can: it spares a search of the whole tray."""
    signs = set(rules.operations)
    if not any(tray) or ("/" not in signs and target % gcd(*tray)):
        return False
    if signs <= set("-/") and rules.results == "whole" and target > max(tray):
        return False
    if signs <= set("*/"):
        return pow(prod(digit for digit in tray if digit), target, target) == 0
    return True


def _may_make(digits: tuple[int, ...], target: int, rules: DiceRules) -> bool:
    """False only when these dice cannot."""
    total = sum(digits)
    if rules.operations == "+":
        return total == target
    if rules.operations == "*":
        return prod(digits) == target
    if rules.operations in ("-", "+-"):
        return total >= target and (total - target) % 2 == 0
    return rules.operations != "+*" or 0 in digits or total - digits.count(1) <= target
