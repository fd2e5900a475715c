"""Builds a Cible puzzle around a solution, so that every way to its target uses the skill and has no idle step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, islice, product
from math import inf, log2
from typing import NamedTuple

from ardoise.arithmetic.budget import Budget
from ardoise.arithmetic.effort import SIGNS, effort_of
from ardoise.arithmetic.expression import Expression, Operation, numbers_in
from ardoise.arithmetic.idle import has_idle_step
from ardoise.arithmetic.numbers import Lister
from ardoise.arithmetic.numbers_kernel import BagCache
from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS, Level
from ardoise.games.dice.rules import HIGHEST_TARGET
from ardoise.games.dice.tray import Cells, corner, touching
from ardoise.learning.facts import Fact, fact_of
from ardoise.learning.skills.skill import DIGITS, Format, Skill

Digits = tuple[int, ...]
"""The dice of one answer, sorted."""

MOST_DICE_IN_AN_OPERAND = 3
SOLUTIONS_TRIED = 24
TRAYS_TRIED = 8
"""For one fact, before another is taken."""
FACTS_TRIED = 200
FEW_FACTS = 40
"""A skill with no more than this, such as a table, has all its facts at every level."""
LISTING_BUDGET = 10**9
"""Five dice come nowhere near it."""
NEAR_MISS_ODDS = 60


class Built(NamedTuple):
    grid: tuple[int, ...]
    target: int


def build(skill: Skill | None, shape: Format, level: Level, chance: Chance) -> Built | None:
    """None if the format allows no such puzzle. With no skill, a solution only has to be free of idle steps."""
    facts = chance.shuffled(_of_level(facts_of(skill, shape), level))[:FACTS_TRIED]
    return next(filter(None, (build_on(fact, skill, shape, chance) for fact in facts)), None)


def build_on(fact: Fact, skill: Skill | None, shape: Format, chance: Chance) -> Built | None:
    """A puzzle with a solution that ends on this fact."""
    if fact.sign not in shape.operations or not _is_worth_asking(fact):
        return None
    aim = _Aim(skill, int(fact.value), shape.operations)
    tried = chance.shuffled(_dice_for(fact, shape.dice, shape.operations))[:SOLUTIONS_TRIED]
    sound = list(islice(filter(aim.is_sound, tried), TRAYS_TRIED))
    for digits in (sound * TRAYS_TRIED)[:TRAYS_TRIED]:
        if grid := _fill(digits, aim, shape, chance):
            return Built(grid, aim.target)
    return None


def rate(built: Built, shape: Format) -> float:
    """The effort of the easiest solution, and a point for each halving that it takes to find its dice and signs."""
    bag = _bags(shape.operations).bag
    every = groups(shape.side, shape.dice)
    ways = [bag(tuple(sorted(built.grid[cell] for cell in cells))).easiest(built.target) for cells in every]
    if not (efforts := [way[0] for way in ways if way]):
        return inf
    return min(efforts) + log2(len(every) / len(efforts)) + (shape.dice - 1) * log2(len(shape.operations))


@cache
def groups(side: int, dice: int) -> tuple[Cells, ...]:
    """Every set of touching cells."""
    places, chosen = corner(side * side), combinations(range(side * side), dice)
    return tuple(cells for cells in chosen if touching(places[cell] for cell in cells))


@lru_cache(maxsize=256)
def facts_of(skill: Skill | None, shape: Format) -> tuple[Fact, ...]:
    """The facts on which a solution of this format may end, easiest first."""
    if skill and skill.practice:
        candidates = product(skill.practice.lefts, skill.practice.signs, skill.practice.rights)
    else:
        candidates = product(range(1, 10 * shape.dice), SIGNS, DIGITS)
    facts = {Fact(*each).canonical for each in candidates if each[1] in shape.operations and fact_of(Operation(*each))}
    efforts = {fact: effort_of(way) for fact in facts if _is_worth_asking(fact) and (way := _way(fact, skill, shape))}
    return tuple(sorted(efforts, key=lambda fact: (efforts[fact], fact.value, fact)))


def _is_worth_asking(fact: Fact) -> bool:
    return 0 < fact.value <= HIGHEST_TARGET and not (fact.sign == "/" and fact.value == 1)


def _way(fact: Fact, skill: Skill | None, shape: Format) -> Operation | None:
    """A calculation that ends on the fact, and uses the skill in doing so."""
    ways = islice(_expressions_for(fact, shape.dice, shape.operations), SOLUTIONS_TRIED)
    return next((way for way in ways if not (skill and skill.test) or skill.test(fact, way)), None)


def _of_level(facts: Sequence[Fact], level: Level) -> Sequence[Fact]:
    if len(facts) <= FEW_FACTS or level == "rulebook":
        return facts
    start = DEALT_LEVELS.index(level) * len(facts) // 4
    return facts[start : start + len(facts) // 2 + 1]


class _Aim:
    """Which dice reach a target, and whether they can do so only as the skill wants."""

    def __init__(self, skill: Skill | None, target: int, operations: str) -> None:
        self.target = target
        self._skill = skill
        self._bag = _bags(operations).bag
        self._operations = operations
        reach = max(3, target // 5)
        self._near = sum(1 << value for value in range(max(1, target - reach), target + reach + 1))

    def reaches(self, digits: Digits) -> bool:
        return bool(self._bag(digits).targets() >> self.target & 1)

    def comes_near(self, digits: Digits) -> bool:
        return bool(self._bag(digits).targets() & self._near)

    def is_sound(self, digits: Digits) -> bool:
        return not self.reaches(digits) or _always_teaches(digits, self.target, self._skill, self._operations)


@lru_cache(maxsize=8192)
def _always_teaches(digits: Digits, target: int, skill: Skill | None, operations: str) -> bool:
    ways = Lister(str, Budget(LISTING_BUDGET)).every(_bags(operations).bag(digits), target).values()
    return not any(has_idle_step(way) or (skill and not skill.facts_in(way)) for _effort, way in ways)


def _fill(solution: Digits, aim: _Aim, shape: Format, chance: Chance) -> tuple[int, ...] | None:
    """Lays the solution, then each other die so that it opens no unwanted way. None at a dead end."""
    laid = dict(zip(chance.pick(groups(shape.side, shape.dice)), chance.shuffled(solution), strict=True))
    lures = False
    for cell in chance.shuffled(cell for cell in range(shape.side**2) if cell not in laid):
        partners = {
            tuple(sorted(laid[other] for other in others))
            for others in _partners(shape.side, shape.dice, cell)
            if laid.keys() >= others
        }
        wants_lure = not lures and chance.percent(NEAR_MISS_ODDS)
        if (choice := _choose_die(partners, aim, wants_lure, chance)) is None:
            return None
        laid[cell], lures = choice[0], lures or choice[1]
    return tuple(laid[cell] for cell in sorted(laid))


def _choose_die(partners: set[Digits], aim: _Aim, wants_lure: bool, chance: Chance) -> tuple[int, bool] | None:
    """A digit, and whether it makes a near miss. One that adds a solution is a last resort."""
    spare: tuple[int, bool] | None = None
    solving: list[tuple[int, list[Digits]]] = []
    for digit in chance.shuffled(DIGITS):
        hands = [tuple(sorted((*others, digit))) for others in partners]
        if any(map(aim.reaches, hands)):
            solving.append((digit, hands))
        elif (lures := any(map(aim.comes_near, hands))) or not wants_lure:
            return digit, lures
        else:
            spare = spare or (digit, False)
    return spare or next(((digit, False) for digit, hands in solving if all(map(aim.is_sound, hands))), None)


@cache
def _partners(side: int, dice: int, cell: int) -> list[frozenset[int]]:
    return [frozenset(cells) - {cell} for cells in groups(side, dice) if cell in cells]


@lru_cache(maxsize=1024)
def _dice_for(fact: Fact, dice: int, operations: str) -> list[Digits]:
    return sorted({tuple(sorted(numbers_in(way))) for way in _expressions_for(fact, dice, operations)})


def _expressions_for(fact: Fact, dice: int, operations: str) -> Iterator[Operation]:
    for on_left in range(max(1, dice - MOST_DICE_IN_AN_OPERAND), min(dice, MOST_DICE_IN_AN_OPERAND + 1)):
        lefts = _operands(on_left, operations).get(fact.left, ())
        rights = _operands(dice - on_left, operations).get(fact.right, ())
        yield from (Operation(left, fact.sign, right) for left, right in product(lefts, rights))


@cache
def _operands(dice: int, operations: str) -> dict[int, list[Expression]]:
    """By value, what so many dice make with no idle step."""
    if dice == 1:
        return {digit: [digit] for digit in DIGITS}
    made: dict[int, list[Expression]] = defaultdict(list)
    for on_left in range(1, dice):
        lefts, rights = _operands(on_left, operations), _operands(dice - on_left, operations)
        for left, sign, right in product(lefts, SIGNS, rights):
            if sign in operations and left >= right and (fact := fact_of(Operation(left, sign, right))) and fact.value:
                made[int(fact.value)] += (Operation(a, sign, b) for a, b in product(lefts[left], rights[right]))
    return dict(made)


@cache
def _bags(operations: str) -> BagCache:
    """Apart from the solvers' caches, which these many sets of signs would push out. Five digits make few bags."""
    return BagCache(operations, True, True, False, 8_000_000)
