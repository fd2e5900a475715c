"""Exact solvers for the five hunts and for Appât."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations, product

from msgspec.structs import replace

from ardoise.arithmetic.budget import Budget, OutOfBudget
from ardoise.arithmetic.numbers import Lister, members, targets_of
from ardoise.arithmetic.numbers_kernel import Bag
from ardoise.arithmetic.sameness import sameness_key
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER, HIGHEST_TARGET, DiceRules, dice_in_an_answer
from ardoise.games.dice.sameness import APPAT_DICE_BY_STEPS
from ardoise.games.dice.solver.handfuls import Handfuls, all_bags, cache_of, handfuls
from ardoise.games.dice.solver.solution import Found, Solution, easiest_first, in_written_order
from ardoise.games.dice.tray import Tray

LISTING_BUDGET = 150_000
"""How many expressions one question may build, when several solutions can share their digits: a few seconds' work."""


def solve_hunt(game: str, tray: Tray, targets: Iterable[int], rules: DiceRules) -> Found:
    """Every distinct solution, easiest first.

    >>> found = solve_hunt("unique-1", (8, 5, 3, 4, 3, 1, 2, 5, 6, 4, 9, 8, 2, 6, 0, 7), [24], DiceRules())
    >>> found.count, found.solutions[0].text
    (25, '3 × 8 × 1')
    """
    return _solve(game, handfuls(tray, dice_in_an_answer(game, rules), rules), tray, targets, rules)


def solve_appat(dice: Sequence[int], targets: Iterable[int], rules: DiceRules) -> Found:
    """Every distinct way to make a bait from three or more of a player's dice."""
    return _solve("appat", loose_handfuls(dice, rules), dice, targets, rules)


def loose_handfuls(dice: Sequence[int], rules: DiceRules) -> list[Handfuls]:
    bag = cache_of(replace(rules, touch="group")).bag
    choices = (reversed(list(combinations(range(len(dice)), size))) for size in DICE_IN_AN_ANSWER["appat"])
    return [{bag(tuple(sorted([dice[place] for place in places]))): places for places in choice} for choice in choices]


def reachable_targets(game: str, tray: Tray, rules: DiceRules) -> list[int]:
    """All the targets from 0 to 999 that have a solution."""
    return members(targets_of(all_bags(tray, dice_in_an_answer(game, rules), rules)))


def nearest_distance(game: str, tray: Tray, target: int, rules: DiceRules) -> int | None:
    """How near to the target a whole result can come: 0 when it has a solution, None when the tray makes nothing."""
    bags = list(all_bags(tray, dice_in_an_answer(game, rules), rules))
    if any(bag.easiest(target) for bag in bags):
        return 0
    distance = min((abs(value - target) for value in members(targets_of(bags))), default=None)
    nothing_beyond_is_nearer = min(HIGHEST_TARGET - target, HIGHEST_TARGET if rules.results == "whole" else target) + 1
    if distance is not None and distance <= nothing_beyond_is_nearer:
        return distance
    return min((abs(top - target) for bag in bags for top, bottom in bag.fractions() if bottom == 1), default=None)


def nearest_solutions(game: str, tray: Tray, target: int, rules: DiceRules) -> tuple[Solution, ...]:
    """The calculations that come nearest, on either side, to a target that has no solution."""
    distance = nearest_distance(game, tray, target, rules)
    if not distance:
        return ()
    found = solve_hunt(game, tray, (target - distance, target + distance), rules)
    return tuple(replace(solution, near=True) for solution in found.solutions)


def nearest_to_each(game: str, tray: Tray, targets: Iterable[int], rules: DiceRules) -> tuple[Solution, ...]:
    """A calculation between two targets is listed once."""
    return tuple(dict.fromkeys(near for target in targets for near in nearest_solutions(game, tray, target, rules)))


def _solve(
    game: str, by_size: Iterable[Handfuls], digits: Sequence[int], targets: Iterable[int], rules: DiceRules
) -> Found:
    values = list(dict.fromkeys(targets))
    budget = Budget(LISTING_BUDGET)
    lister = Lister(partial(sameness_key, sameness=rules.sameness), budget)
    best: dict[str, Solution] = {}
    for found in by_size:
        for (bag, cells), value in product(found.items(), values):
            if not (easiest := bag.easiest(value)):
                continue
            if _digits_decide(game, bag, rules):
                # Paths in another order are other bags, but the same digits.
                ways = {f"{sorted(bag.numbers)}={value}": easiest}
            else:
                try:
                    ways = lister.every(bag, value)
                except OutOfBudget:
                    ways = {sameness_key(easiest[1], rules.sameness): easiest}
            for key, (effort, expression) in ways.items():
                if key not in best or effort < best[key].effort:
                    best[key] = Solution(expression, value, effort, in_written_order(expression, cells, digits))
    return Found(easiest_first(best.values()), None if budget.left < 0 else len(best))


def _digits_decide(game: str, bag: Bag, rules: DiceRules) -> bool:
    long_appat = game == "appat" and rules.sameness == "steps" and bag.size > APPAT_DICE_BY_STEPS
    return long_appat or rules.sameness == "digits"
