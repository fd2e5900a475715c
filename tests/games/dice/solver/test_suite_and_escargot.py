"""The solvers of Suite and Escargot, against brute force and against the referee."""

import pytest

from ardoise.arithmetic.effort import effort_of_step
from ardoise.arithmetic.expression import operations_in, value_of
from ardoise.engine.chance import Chance
from ardoise.files.kits import default_kit
from ardoise.games.dice.dealing.shake import shaken_tray
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.rules import dice_rules
from ardoise.games.dice.solver import suite as solver_suite
from ardoise.games.dice.solver.escargot import count_escargot, solve_escargot
from ardoise.games.dice.solver.suite import solve_suite
from ardoise.games.dice.tray import read_grid
from ardoise.puzzles.verbs import answer
from tests.support import brute_force

EXAMPLE = "8534/3125/6498/2607"


def verdicts(game, tray, rules, solutions):
    sheet = judge_answers(Question(game=game, rules=rules, tray=tray), [solution.text for solution in solutions])
    return [judgement.verdict for judgement in sheet]


@pytest.mark.kernel
@pytest.mark.parametrize(
    "given", [{}, {"touch": "path"}, {"operations": "+-"}, {"operations": "+*"}, {"zero-product": False}], ids=str
)
def test_a_step_takes_the_fewest_dice_that_brute_force_finds(given):
    tray, rules = shaken_tray(default_kit(), Chance(str(given))), dice_rules("suite", given)
    solutions = solve_suite(tray, rules).solutions
    assert solutions
    assert verdicts("suite", tray, rules, solutions) == ["right"] * len(solutions)
    for base, solution in enumerate(solutions, 1):
        assert base in solution.cells
        for size in range(2, min(len(solution.cells), 4)):
            assert solution.value not in dict(brute_force.calculations(tray, [size], rules, base))


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("grid", "given", "length"),
    [
        (EXAMPLE, {}, 15),
        ("1111/1111/1111/1111", {}, 15),
        ("1111/1111/1111/1111", {"operations": "+"}, 15),
        ("1111/1111/1111/1111", {"touch": "path"}, 15),
        (EXAMPLE, {"operations": "-/"}, 1),
        ("2468/4862/6284/8426", {"operations": "+-*"}, 0),
        ("0000/0000/0000/0000", {}, 0),
        ("0100/0000/0000/0001", {}, 2),
        ("2222/2222/2222/2222", {"operations": "+-"}, 0),
        ("8335/2125/6498/2607", {"operations": "*/"}, 2),
        ("1919/9999/9999/9999", {"operations": "+*"}, 0),
    ],
)
def test_odd_trays_get_a_certain_answer_however_many_dice_it_takes(grid, given, length):
    tray, rules = read_grid(grid), dice_rules("suite", given)
    steps = solve_suite(tray, rules)
    assert (len(steps.solutions), steps.certain) == (length, True)
    assert verdicts("suite", tray, rules, steps.solutions) == ["right"] * length


def test_a_suite_out_of_budget_says_that_it_is_not_certain(monkeypatch):
    monkeypatch.setattr(solver_suite, "SEARCH_BUDGET", 10)
    result = answer("solve", "suite", {"grid": "1" * 16})
    assert (result["length"], result["certain"]) == (8, False)


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("grid", "given"),
    [
        ("3121/2302/1234/2131", {}),
        ("3121/2013/1134/0131", {}),
        ("0121/2112/1214/2101", {"zero-product": False}),
        ("2131/0211/1312/1021", {"results": "any"}),
        ("2101/1211/1012/1031", {"results": "any", "zero-product": False}),
        ("8534/3025/6498/2617", {"operations": "-*/"}),
        ("8534/3125/6408/2697", {"operations": "+/"}),
        ("8534/3105/6098/2607", {"operations": "*/", "results": "any"}),
        (EXAMPLE, {"operations": "+-"}),
    ],
    ids=str,
)
def test_escargot_counts_equal_brute_force(grid, given):
    tray, rules = read_grid(grid), dice_rules("escargot", given)
    found = solve_escargot(tray, rules, 20)
    assert found.count == count_escargot(tray, rules) == brute_force.escargot_count(tray, rules)
    assert verdicts("escargot", tray, rules, found.solutions) == ["right"] * min(20, found.count)


@pytest.mark.kernel
def test_escargot_lists_every_chain_once_and_easiest_first():
    tray, rules = read_grid(EXAMPLE), dice_rules("escargot", {"operations": "+-/"})
    found = solve_escargot(tray, rules, 10**9)
    assert len({solution.signs for solution in found.solutions}) == found.count > 100
    efforts = [
        sum(effort_of_step(value_of(left), sign, right) for left, sign, right in operations_in(solution.expression))
        for solution in found.solutions
    ]
    assert [solution.effort for solution in found.solutions] == efforts == sorted(efforts)
    assert [solution.effort for solution in solve_escargot(tray, rules, 7).solutions] == efforts[:7]


def test_the_verb_cuts_its_lists_and_keeps_its_counts():
    escargot = answer("solve", "escargot", {"grid": EXAMPLE})
    assert (escargot["count"], len(escargot["solutions"])) == (42316, 10)
    assert answer("solve", "escargot", {"grid": EXAMPLE, "max": 0}) == {"count": 42316, "solutions": []}
    appat = answer("solve", "appat", {"dice": [8, 5, 3, 4, 1, 2], "targets": [1, 2, 4, 9]})
    assert appat["count"] > len(appat["solutions"]) == 100
    assert "cells" not in appat["solutions"][0]
    hunt = answer("solve", "unique-1", {"grid": EXAMPLE, "targets": [83], "max": 1})
    assert (hunt["count"], hunt["solutions"], len(hunt["nearest"])) == (0, [], 1)
    assert all(near["text"].endswith(f" = {near['value']}") for near in hunt["nearest"])
    assert [step["value"] for step in answer("solve", "suite", {"grid": EXAMPLE})["solutions"]] == list(range(9, 24))
