"""Cible's puzzles, held against a plain brute force."""

from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from statistics import fmean

import pytest

from ardoise.arithmetic.expression import operations_in, value_of
from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS
from ardoise.games.dice.cible.building import FEW_FACTS, build, facts_of, rate
from ardoise.games.dice.cible.choosing import choose
from ardoise.games.dice.rules import DiceRules
from ardoise.learning.facts import Fact, fact_of
from ardoise.learning.skills import SKILLS, skills_in
from ardoise.learning.skills.skill import Format
from tests.support import brute_force

FORCED = [skill for skill in SKILLS.values() if skill.practice]


def touch(cells, side):
    reached = [cells[0]]
    for cell in reached:
        near = (c for c in cells if max(abs(c // side - cell // side), abs(c % side - cell % side)) == 1)
        reached += [other for other in near if other not in reached]
    return len(reached) == len(cells)


@cache
def groups(side, dice):
    return [cells for cells in combinations(range(side * side), dice) if touch(cells, side)]


@cache
def ways(digits, target, operations):
    rules = DiceRules(operations=operations)
    if target not in brute_force.values(digits, rules):
        return []
    written = (brute_force.written.__wrapped__(order, rules) for order in set(permutations(digits)))
    return [expression for each in written for value, expression in each if value == target]


def solutions(built, shape):
    hands = {tuple(sorted(built.grid[cell] for cell in cells)) for cells in groups(shape.side, shape.dice)}
    return [way for digits in hands for way in ways(digits, built.target, shape.operations)]


def idles(expression):
    steps = [(value_of(left), sign, value_of(right)) for left, sign, right in operations_in(expression)]
    return any(0 in (a, b) or (sign == "*" and 1 in (a, b)) or (sign == "/" and b == 1) for a, sign, b in steps)


def dealt(skill, count):
    shapes = zip(DEALT_LEVELS, skill.practice.formats, strict=True)
    return [(shape, [build(skill, shape, level, Chance(seed)) for seed in range(count)]) for level, shape in shapes]


@pytest.mark.parametrize("count", [20, pytest.param(200, marks=pytest.mark.full)])
@pytest.mark.parametrize("skill", FORCED, ids=lambda skill: skill.id)
def test_every_solution_uses_the_skill_and_none_idles(skill, count):
    ratings = []
    for shape, puzzles in dealt(skill, count):
        for built in puzzles:
            found = solutions(built, shape)
            assert found, built
            assert [way for way in found if idles(way) or skill.id not in skills_in(way)] == [], built
        assert len(set(puzzles)) >= 0.9 * count
        ratings.append(fmean(rate(built, shape) for built in puzzles))
    assert ratings[0] < ratings[1] < ratings[2]


@pytest.mark.full
@pytest.mark.parametrize("skill", FORCED, ids=lambda skill: skill.id)
def test_every_fact_that_few_dice_can_force_appears(skill):
    """Where a skill has more facts than 600 puzzles can be sure to show, most of them."""
    seen, possible = set(), set()
    for shape, puzzles in dealt(skill, 200):
        seen |= {fact_of(way).canonical for built in puzzles for way in solutions(built, shape)}
        if shape.dice <= 3:
            possible |= {fact for fact in facts_of(skill, shape) if can_force(skill, fact, shape)}
    assert seen
    assert len(possible - seen) <= (0 if len(possible) <= FEW_FACTS else len(possible) // 4)


def can_force(skill, fact, shape):
    hands = combinations_with_replacement(range(1, 10), shape.dice)
    every = (ways(digits, fact.value, shape.operations) for digits in hands)
    sound = (found for found in every if all(skill.id in skills_in(way) and not idles(way) for way in found))
    return any(fact_of(way).canonical == fact for found in sound for way in found)


def test_a_table_has_its_eight_facts():
    skill = SKILLS["table-7"]
    assert {fact.value for fact in facts_of(skill, skill.practice.formats[0])} == set(range(14, 64, 7))


def test_most_trays_offer_a_near_miss():
    skill = SKILLS["table-7"]
    _shape, puzzles = dealt(skill, 40)[1]
    gaps = [[abs(built.grid[a] * built.grid[b] - built.target) for a, b in groups(3, 2)] for built in puzzles]
    assert sum(any(0 < gap <= 9 for gap in each) for each in gaps) >= 36


def test_with_no_skill_no_solution_idles():
    shape = Format(3, 3, "+-*")
    for seed in range(10):
        found = solutions(build(None, shape, "medium", Chance(seed)), shape)
        assert found
        assert not any(map(idles, found))


def test_signs_that_cannot_show_the_skill_give_no_puzzle():
    assert build(SKILLS["table-7"], Format(3, 2, "+"), "easy", Chance(1)) is None


def test_a_puzzle_is_chosen_for_its_difficulty():
    skill = SKILLS["bridge-ten"]
    assert [choose(skill, wanted, Chance(3)).shape.side for wanted in (-1, 4)] == [2, 4]


def test_a_missed_fact_comes_back_and_a_recent_target_does_not():
    skill = SKILLS["table-7"]
    assert choose(skill, 0, Chance(1), missed=Fact(7, "*", 8)).built.target == 56
    first = choose(skill, 0, Chance(1)).built.target
    assert choose(skill, 0, Chance(1), recent=[first]).built.target != first
