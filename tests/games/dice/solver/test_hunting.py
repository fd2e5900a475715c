"""The solvers of the hunts and of Appât, against brute force and against the referee."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from ardoise.arithmetic import numbers
from ardoise.arithmetic.effort import effort_of
from ardoise.arithmetic.expression import numbers_in, value_of
from ardoise.arithmetic.numbers_kernel import BagCache
from ardoise.engine.chance import Chance
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER, dice_rules
from ardoise.games.dice.sameness import solution_key
from ardoise.games.dice.solver import handfuls
from ardoise.games.dice.solver import hunts as solver
from ardoise.games.dice.solver.hunts import (
    nearest_distance,
    nearest_solutions,
    reachable_targets,
    solve_appat,
    solve_hunt,
)
from ardoise.games.dice.tray import read_grid, touching
from tests.support import brute_force

pytestmark = pytest.mark.kernel

EXAMPLE = read_grid("8534/3125/6498/2607")
ARITHMETICS = [
    {},
    {"results": "any"},
    {"zero-product": False},
    {"operations": "+-"},
    {"operations": "-/", "results": "any"},
    {"operations": "*/"},
]


def random_tray(seed, kinds):
    """A tray of a few kinds of digit, 0 among them, which keeps brute force short."""
    chance = Chance(seed)
    digits = [0, *chance.shuffled(range(1, 10))[: kinds - 1]]
    return tuple(chance.pick(digits) for _ in range(16))


def least_efforts(game, calculations, targets, rules):
    least = {}
    for value, expression in calculations:
        if value in targets:
            key, effort = solution_key(game, rules, expression), effort_of(expression)
            least[key] = min(effort, least.get(key, effort))
    return least


def assert_listed(game, found, least, rules):
    assert {solution_key(game, rules, one.expression): one.effort for one in found.solutions} == least
    assert found.count == len(found.solutions) == len(least)
    assert [one.effort for one in found.solutions] == sorted(effort_of(one.expression) for one in found.solutions)


def assert_accepted(question, solutions, verdict="right"):
    sheet = judge_answers(question, [solution.text for solution in solutions])
    assert [judgement.verdict for judgement in sheet] == [verdict] * len(solutions)
    for solution in solutions:
        assert value_of(solution.expression) == solution.value
        assert len(set(solution.cells)) == len(solution.cells)
        assert [(question.tray or question.dice)[cell] for cell in solution.cells] == [*numbers_in(solution.expression)]
        assert not question.tray or touching(solution.cells)


@pytest.mark.parametrize("touch", ["group", "path"])
@pytest.mark.parametrize("arithmetic", ARITHMETICS, ids=str)
@pytest.mark.parametrize(("game", "kinds"), [("unique-1", 10), ("calculator", 3)])
def test_small_hunts_equal_brute_force(game, kinds, arithmetic, touch):
    tray = random_tray(f"{game}{arithmetic}{touch}", kinds)
    rules = dice_rules(game, arithmetic, {"touch": touch})
    calculations = list(brute_force.calculations(tray, DICE_IN_AN_ANSWER[game], rules))
    wholes = sorted({value for value, _ in calculations if isinstance(value, int)})
    made = [value for value in wholes if 0 <= value <= 999]
    assert reachable_targets(game, tray, rules) == made
    for target in (0, 7, 61, 500, 999):
        assert nearest_distance(game, tray, target, rules) == min(abs(value - target) for value in wholes)
    targets = (0, *made[len(made) // 3 :: 9][:3]) if kinds > 3 else tuple(made[len(made) // 3 :: 9][:2])
    for sameness in ("digits", "formula", "steps"):
        rules = dice_rules(game, arithmetic, {"touch": touch, "sameness": sameness})
        found = solve_hunt(game, tray, targets, rules)
        assert_listed(game, found, least_efforts(game, calculations, targets, rules), rules)
        assert_accepted(Question(game=game, rules=rules, tray=tray, targets=targets), found.solutions[::5])


@pytest.mark.parametrize("arithmetic", ARITHMETICS, ids=str)
def test_six_dice_equal_brute_force(arithmetic):
    rules = dice_rules("unique-3", arithmetic)
    tray = random_tray(str(arithmetic), 3)
    bags = {tuple(sorted(tray[at] for at in cells)) for size in range(2, 7) for cells in brute_force.groups(size)}
    made = {bag: brute_force.values(bag, rules) for bag in bags}
    reachable = [target for target in range(1000) if any(target in values for values in made.values())]
    assert reachable_targets("unique-3", tray, rules) == reachable
    for target in {0, *reachable[:: len(reachable) // 3 + 1], 997}:
        found = solve_hunt("unique-3", tray, [target], rules)
        assert sorted(tuple(sorted(numbers_in(one.expression))) for one in found.solutions) == sorted(
            bag for bag in bags if target in made[bag]
        )
        assert [one.effort for one in found.solutions] == [effort_of(one.expression) for one in found.solutions]
        assert_accepted(Question(game="unique-3", rules=rules, tray=tray, targets=(target,)), found.solutions[::3])


@pytest.mark.parametrize("arithmetic", ARITHMETICS, ids=str)
@pytest.mark.parametrize("digits", [(0, 3, 0, 0, 7, 2), (4, 0, 9, 1, 0, 0), (8, 2, 5, 3, 3, 0)])
def test_a_path_of_six_makes_what_its_written_order_allows(digits, arithmetic):
    rules = dice_rules("unique-3", arithmetic, {"touch": "path"})
    bag = handfuls.cache_of(rules).bag(digits)
    made = {value for value, _ in brute_force.written(digits, rules)}
    easiest = {target: way[1] for target in range(-5, 60) if (way := bag.easiest(target))}
    assert set(easiest) == made & set(range(-5, 60))
    assert all(value_of(way) == target and tuple(numbers_in(way)) == digits for target, way in easiest.items())


@pytest.mark.parametrize("sameness", ["digits", "formula", "steps"])
@pytest.mark.parametrize("dice", [(3, 6, 2), (5, 8, 4, 0), (0, 7, 7, 0, 2)])
def test_appat_equals_brute_force(dice, sameness):
    rules, baits = dice_rules("appat", {"sameness": sameness}), (2, 9)
    orders = {order for size in (3, 4, 5) for order in permutations(dice, size)}
    calculations = [one for order in orders for one in brute_force.written(order, dice_rules("appat"))]
    found = solve_appat(dice, baits, rules)
    assert_listed("appat", found, least_efforts("appat", calculations, baits, rules), rules)
    assert_accepted(Question(game="appat", rules=rules, dice=dice, targets=baits), found.solutions)


@pytest.mark.parametrize(
    ("game", "target", "given", "count"),
    [
        ("unique-1", 24, {}, 34),
        ("unique-2", 24, {}, 174),
        ("unique-3", 452, {}, 441),
        ("calculator", 73, {}, 39),
        ("zero", 0, {}, 208),
        ("unique-2", 24, {"sameness": "steps", "results": "any", "touch": "path"}, None),
    ],
)
def test_the_referee_accepts_a_whole_list_with_no_repeat(game, target, given, count):
    rules = dice_rules(game, given)
    found = solve_hunt(game, EXAMPLE, [target], rules)
    assert found.count == count if count else found.count > 174
    assert_accepted(Question(game=game, rules=rules, tray=EXAMPLE, targets=(target,)), found.solutions)


@pytest.mark.parametrize(
    ("game", "grid", "target", "given", "values"),
    [
        ("unique-1", "8534/3125/6498/2607", 83, {}, {84}),
        ("unique-1", "2222/2222/2222/2222", 7, {}, {6, 8}),
        ("unique-2", "9999/9999/9999/9999", 999, {"operations": "*"}, {6561}),
        ("unique-1", "9999/9999/9999/9999", 0, {"operations": "-", "results": "any"}, {-9, 9}),
        ("unique-3", "1111/1111/1111/1111", 100, {}, {9}),
    ],
)
def test_nearest_lies_on_either_side_and_beyond_the_targets(game, grid, target, given, values):
    tray, rules = read_grid(grid), dice_rules(game, given)
    nearest = nearest_solutions(game, tray, target, rules)
    assert {solution.value for solution in nearest} == values
    assert_accepted(Question(game=game, rules=rules, tray=tray, targets=(target,)), nearest, "near")


def test_a_tray_that_makes_nothing_has_no_nearest():
    rules = dice_rules("unique-1", {"operations": "/"})
    assert nearest_distance("unique-1", (0,) * 16, 5, rules) is None
    assert nearest_solutions("unique-1", (0,) * 16, 5, rules) == ()


def test_out_of_budget_the_count_is_unknown_and_every_set_of_digits_is_still_listed(monkeypatch):
    monkeypatch.setattr(solver, "LISTING_BUDGET", 300)
    rules = dice_rules("unique-2", {"sameness": "formula"})
    found = solve_hunt("unique-2", EXAMPLE, [24], rules)
    assert found.count is None
    assert len({tuple(sorted(numbers_in(solution.expression))) for solution in found.solutions}) == 174
    assert_accepted(Question(game="unique-2", rules=rules, tray=EXAMPLE, targets=(24,)), found.solutions)


def test_threads_that_share_a_cache_too_small_get_the_same_answers(monkeypatch):
    rules = dice_rules("calculator")
    puzzles = [(random_tray(seed, 6), [12 + seed]) for seed in range(8)]
    expected = [solve_hunt("calculator", *puzzle, rules) for puzzle in puzzles]
    cache = BagCache("+-*/", True, True, False, 200_000)
    monkeypatch.setattr(handfuls, "cache_for", lambda *_rules: cache)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda puzzle: solve_hunt("calculator", *puzzle, rules), puzzles)) == expected
    cache.bag(())
    assert cache.weight <= cache.bound + 1000


def test_an_evicted_cache_frees_its_bags_with_no_garbage_collection():
    first = numbers.cache_for("+", False, False, True)
    first.bag((1, 2, 3)).values()
    for signs in ("+-", "+*", "+/", "-*"):
        numbers.cache_for(signs, False, False, True)
    assert first.bags == {}
