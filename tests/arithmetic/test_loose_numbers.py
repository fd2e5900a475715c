"""`solve numbers`, and the measure of effort."""

from itertools import combinations, combinations_with_replacement

import pytest

from ardoise.arithmetic.effort import effort_of
from ardoise.arithmetic.expression import numbers_in, value_of
from ardoise.arithmetic.numbers import cache_for, shortest
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.rules import dice_rules
from ardoise.puzzles.verbs import answer
from tests.support import brute_force

pytestmark = pytest.mark.kernel


def solve(**line):
    return answer("solve", "numbers", line)


@pytest.mark.parametrize(("whole", "count"), [(False, 1362), (True, 1346)])
def test_the_hands_of_four_cards_that_make_24(whole, count):
    cache = cache_for("+-*/", whole, True, False)
    hands = list(combinations_with_replacement(range(1, 14), 4))
    assert len(hands) == 1820
    assert sum(shortest(cache, hand, 24, use_all=True) is not None for hand in hands) == count


@pytest.mark.parametrize(
    ("numbers", "given"),
    [
        ((100, 75, 50, 25, 6, 3), {}),
        ((1000, 999, 998, 997, 2, 0), {"zero-product": False}),
        ((0, 0, 4, 7, 9, 9), {"zero-product": False}),
        ((0, 1, 2, 5, 8), {}),
        ((997, 1000, 13, 7, 3), {"results": "any"}),
        ((4, 9, 25, 8, 2), {"operations": "+*"}),
        ((123_456, 7, 123_000), {}),
    ],
)
def test_targets_and_shortest_solutions_equal_brute_force(numbers, given):
    rules = dice_rules("numbers", given)
    fewest = {}
    for size in range(len(numbers), 0, -1):
        for bag in combinations(sorted(numbers), size):
            fewest |= dict.fromkeys(brute_force.values(bag, rules), size)
    with_all = brute_force.values(tuple(sorted(numbers)), rules)
    assert solve(numbers=numbers, rules=given)["targets"] == [target for target in range(1000) if target in fewest]
    assert solve(numbers=numbers, rules=given, use_all=True)["targets"] == sorted(set(range(1000)) & with_all)
    for target in [*Chance(str(numbers)).shuffled(range(1000))[:12], -3]:
        result = solve(numbers=numbers, rules=given, target=target)
        assert result["reachable"] == (target in fewest)
        assert [len(one["steps"]) + 1 for one in result["solutions"]] == ([fewest[target]] if target in fewest else [])


@pytest.mark.parametrize("results", ["whole", "any"])
def test_the_largest_numbers_allowed_do_not_overflow(results):
    numbers = [1000, 999, 998, 997, 996, 995]
    target = 1000 * 999 * 998 - 997 * 996 + 995
    (solution,) = solve(numbers=numbers, target=target, rules={"results": results})["solutions"]
    expression = read_expression(solution["text"])
    assert value_of(expression) == target
    assert set(numbers_in(expression)) <= set(numbers)


@pytest.mark.parametrize(
    "line",
    [
        {},
        {"numbers": [1] * 7},
        {"numbers": [3, -1]},
        {"numbers": [10**6] * 4},
        {"numbers": [1000] * 6, "target": 10**15},
        {"numbers": [1, 2], "targets": list(range(101))},
    ],
)
def test_what_cannot_be_searched_is_refused(line):
    with pytest.raises(Refusal) as refused:
        solve(**line)
    assert refused.value.code in ("bad-numbers", "bad-target")


@pytest.mark.parametrize(
    "texts",
    [
        ["7 + 0", "3 + 4", "8 + 7", "47 + 8", "47 + 38", "478 + 386"],
        ["7 × 1", "2 × 4", "3 × 4", "6 × 4", "7 × 8", "47 × 8", "47 × 38"],
        ["45 × 10", "45 × 9"],
        ["7 × 8", "56 ÷ 8", "57 ÷ 8"],
        ["3 + 4", "7 − 4", "4 − 7"],
        ["2 × 3 + 4", "2 × (1 + 2) + 4", "2 × (1 + 2) + 2 × 2"],
    ],
)
def test_harder_calculations_take_more_effort(texts):
    efforts = [effort_of(read_expression(text)) for text in texts]
    assert efforts == sorted(set(efforts))
