"""The class's one list: answers called out, and solutions revealed."""

import pytest

from ardoise import Refusal, deal
from ardoise.classroom.projector.wall import seconds_to_search
from ardoise.files.kits import default_kit
from ardoise.games.codes import read_code, write_code
from ardoise.games.dice.presentation.wall import live, shown_solutions
from ardoise.games.presentation.wall import Happened
from ardoise.puzzles.setups import make_setup

GRID = "8534/3125/6498/2607"


def typed(game, *targets, grid=GRID, **rules):
    return read_code(write_code(game, make_setup(game, rules=rules).rules, {"grid": grid, "targets": list(targets)}))


def wall(opened, turn, calls):
    return live(opened, Happened(turn, calls), default_kit())


def verdicts(shown):
    return [(line.verdict, line.points) for line in shown.lines]


def test_each_answer_has_its_own_points():
    shown = wall(typed("unique-1", 24), 1, ["(6-3)x8", "8x(6-3)", "8+5+3"])
    assert verdicts(shown) == [("right", 2), ("repeat", 0), ("wrong", -4)]
    assert str(shown.summary) == "1 of 34 found"


def test_solutions_pass_over_what_the_class_found_and_run_out():
    shown = wall(typed("unique-1", 24), 1, ["(6-3)x8", *[None] * 40])
    assert len({line.text for line in shown.lines}) == len(shown.lines) == 34
    assert (shown.more, shown.enough) == (False, True)


def test_a_solution_on_the_wall_earns_nothing():
    solution = wall(typed("unique-1", 24), 1, [None]).lines[0]
    assert verdicts(wall(typed("unique-1", 24), 1, [None, solution.text]))[1] == ("repeat", 0)


def test_solutions_that_differ_by_a_zero_or_a_one_wait():
    lines = wall(typed("unique-1", 30, grid="5376/6063/1904/0537"), 1, ["5x6+0", None]).lines
    assert not lines[1].text.startswith(("5 × 6", "6 × 5"))


def test_every_target_gets_a_solution_before_any_gets_two():
    targets = [12, 24, 71, 15, 30, 10]
    assert sorted(line.target for line in shown_solutions(typed("calculator", *targets))) == sorted(targets)


def test_with_no_solution_the_nearest_is_shown():
    shown = wall(typed("unique-1", 99, grid="1" * 16), 1, [None])
    assert shown.lines[0].text == "1 + 1 + 1 = 3"
    assert str(shown.summary) == "There was no exact solution."


def test_an_unreadable_answer_is_handed_back():
    with pytest.raises(Refusal) as refused:
        wall(typed("unique-1", 24), 1, ["6x"])
    assert refused.value.code == "unreadable"


def test_the_class_goes_on_with_a_sequence_from_the_step_that_was_shown():
    opened = read_code(deal("suite", level="easy", seed=1)["code"])
    steps = [line.text for line in wall(opened, 1, [None] * 15).lines]
    shown = wall(opened, 1, [None, steps[2], steps[1]])
    assert (verdicts(shown), shown.board.base) == ([(None, 0), ("near", 0), ("right", 1)], 3)
    with pytest.raises(Refusal, match="complete"):
        wall(opened, 1, [*steps, steps[0]])


def test_appat_is_played_with_the_top_row_of_each_turn():
    opened = read_code(deal("appat", level="easy", seed=1)["code"])
    shown = wall(opened, 2, [None])
    assert "".join(map(str, shown.board.grid)) == opened.puzzle["turns"][1].replace("/", "")
    assert set(shown.lines[0].cells) <= {0, 1, 2, 3}
    with pytest.raises(Refusal, match="no turn 7"):
        wall(opened, 7, [])


def test_an_untimed_puzzle_gets_its_games_usual_time():
    assert [seconds_to_search("appat", {"seconds": seconds}) for seconds in (0, 45)] == [60, 45]


def test_a_right_answer_that_the_solver_does_not_list_adds_to_the_total():
    puzzle = typed("unique-1", 4, grid="6270/0000/0000/0000", touch="path")
    assert str(wall(puzzle, 1, []).summary) == "There are 2 solutions."
    assert str(wall(puzzle, 1, ["6/2=3; 7-3=4"]).summary) == "1 of 3 found"
