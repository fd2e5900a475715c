"""Lines and whole grids."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ardoise.games.echec.explain import why
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.lines import judge_line
from ardoise.games.echec.referee import judge, may_draw
from ardoise.games.echec.rules import house_rules

LEFT_TO_RIGHT = {"precedence": "left-to-right"}
NO_ZERO = {"zero-product": False}


@pytest.mark.parametrize(
    ("faces", "rules", "reason"),
    [
        ("19=12+7", {}, "true"),
        ("2+2=4=8/2", {}, "true"),
        ("2+2=4=9/2", {}, "false"),
        ("1/3*3=1", {}, "true"),
        ("2-5+4=1", {}, "true"),
        ("7/2=3", {}, "false"),
        ("8-2-1=5", {}, "true"),
        ("8/4/2=1", {}, "true"),
        ("2+3*4=14", LEFT_TO_RIGHT, "false"),
        ("3<5", {}, "true"),
        ("5>5", {}, "false"),
        ("1<3>2", {}, "true"),
        ("5=5<7", {}, "true"),
        ("5=5=5", {}, "no-equation"),
        ("1+2", {}, "no-relation"),
        ("12", {}, "no-relation"),
        ("-1+3=2", {}, "misplaced-sign"),
        ("1-3=-2", {}, "misplaced-sign"),
        ("1<=2", {}, "misplaced-sign"),
        ("0+0=0", {}, "true"),
        ("00+1=1", {}, "leading-zero"),
        ("998+1=999", {}, "true"),
        ("999+1=1000", {}, "long-number"),
        ("5/0=0", {}, "division-by-zero"),
        ("2*3=6", {"operations": "+-"}, "barred-sign"),
        ("0*7=0", {}, "true"),
        ("0*7=0", NO_ZERO, "zero-product"),
        ("0/7=0", NO_ZERO, "zero-product"),
        ("0+7=7", NO_ZERO, "true"),
        ("6-2*3=0", NO_ZERO, "true"),
        ("2-2*3=0", NO_ZERO | LEFT_TO_RIGHT, "zero-product"),
        ("12<34", {}, "true"),
        ("12<345", {}, "long-comparison"),
        ("12<345", {"comparison-digits": 5}, "true"),
        ("1+2=3", {"handicap": 2}, "true"),
        ("1+2=3", {"handicap": 3}, "too-few-signs"),
        ("2*3=5+1", {"both-sides": True}, "true"),
        ("1+2+3=6", {"both-sides": True}, "bare-side"),
        ("4<2+7", {"both-sides": True}, "bare-side"),
        ("1+2+3+1<9", {"handicap": 4}, "true"),
        ("1+2+3+1<19", {"handicap": 4}, "long-comparison"),
    ],
)
def test_a_line(faces, rules, reason):
    assert judge_line(faces, house_rules(rules)) == reason


@given(st.from_regex(r"[1-9][0-9]?([-+*/][1-9]){1,4}", fullmatch=True), st.integers(0, 60))
def test_the_usual_order_is_python_s(side, number):
    value = eval(re.sub(r"\d+", r"Fraction(\g<0>)", side), {"Fraction": Fraction})
    rules = house_rules({"comparison-digits": 0})
    truths = [judge_line(f"{side}{relation}{number}", rules) == "true" for relation in "<=>"]
    assert truths == [value < number, value == number, value > number]


def reasons(rows, **rules):
    return {line.faces: line.reason for line in judge(Grid(tuple(rows)), house_rules(rules))}


def test_lines_side_by_side_make_lines_of_their_columns():
    assert reasons(["3<5", "1<2"]) == {
        "3<5": "true",
        "1<2": "true",
        "31": "no-relation",
        "<<": "misplaced-sign",
        "52": "no-relation",
    }


def test_a_line_stops_at_the_edge():
    assert reasons(["........1+2=3", "4<5"]) == {"1+2=3": "true", "4<5": "true"}


def test_of_too_many_comparisons_the_cheapest_is_wrong():
    rows = ["8<9", "", "1<2", "", "5>4"]
    assert reasons(rows) == {"8<9": "true", "1<2": "too-many-comparisons", "5>4": "true"}
    assert set(reasons(rows, comparisons=0).values()) == {"true"}


def test_a_crossword_keeps_its_best_figure():
    rows = ["1+2=3", "", "4+5=9", "*", "2", "=", "8"]
    assert reasons(rows, crossword=True) == {"1+2=3": "apart", "4+5=9": "true", "4*2=8": "true"}
    assert set(reasons(rows).values()) == {"true"}


@pytest.mark.parametrize(
    ("rows", "tiles", "stands"),
    [(["1+2=3"], "123", True), (["1+2=3.*"], "123", True), (["1+2=3"], "1234", False), (["1+2=3.4"], "1234", False)],
)
def test_a_draw_needs_every_digit_in_a_true_line(rows, tiles, stands):
    assert may_draw(Grid(tuple(rows)), tiles, house_rules()) == stands


@pytest.mark.parametrize(
    ("faces", "rules", "words"),
    [
        ("12+7=18", {}, "12 + 7 makes 19, not 18."),
        ("18=12+7", {}, "12 + 7 makes 19, not 18."),
        ("7/2=1-2", {}, "7 ÷ 2 makes 7/2, but 1 − 2 makes −1."),
        ("2+3*4=20", {}, "× and ÷ come first. 2 + 3 × 4 makes 14, not 20."),
        ("2+3*4=14", LEFT_TO_RIGHT, "This game counts from left to right. 2 + 3 × 4 makes 20, not 14."),
        ("1<5<2+2", {}, "5 is not less than 4."),
        ("3>4", {}, "3 is not more than 4."),
        ("1+1=2=3", {}, "2 is not equal to 3."),
        ("2*3=6", {"operations": "+"}, "This game is played without ×."),
    ],
)
def test_a_wrong_line_is_explained(faces, rules, words):
    (line,) = judge(Grid((faces,)), house_rules(rules))
    assert str(why(line, house_rules(rules))) == words
