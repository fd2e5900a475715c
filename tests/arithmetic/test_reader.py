from fractions import Fraction
from random import Random

import pytest

from ardoise.arithmetic.budget import OutOfBudget
from ardoise.arithmetic.expression import numbers_in, value_of
from ardoise.arithmetic.limits import Unreadable, Untrue
from ardoise.arithmetic.printer import write, write_steps
from ardoise.arithmetic.reader import read_expression, readings
from ardoise.arithmetic.sameness import steps_key
from tests.support.calculations import FORMS, random_expression


def some_expressions(seed, count, most):
    random = Random(seed)
    return [random_expression(random, random.choices(range(10), k=random.randint(2, most))) for _ in range(count)]


@pytest.mark.parametrize(
    "text",
    [
        *("(1+2)x8", "(1+2)X8", "(1+2)*8", "(1+2)·8", "(1+2)⋅8", "(1➕2)✖️8", "[1+2]x8", "{1+2}8", "((1+2))(8)"),
        *("(1 + 2) × 8 = 24", "24 = (1+2)x8", "(1+2)x8 = 024", "(1+2)x8 = 24,0", "(1+2)x8 = 24.0"),
        *("A = (1+2)x8", "x = (1+2)x8", "Réponse 1 : (1+2)x8", "Re\u0301ponse: (1+2)x8", "b) (1+2)x8"),
        *("(24) 1+2=3x8=24", "(24) (1+2)x8 = 24", "(24) : (1+2)x8 = 24", "24 = 1+2 = 3x8", "3 = 1+2; 24 = 3x8"),
        *("1+2=3x8=24", "1+2=3x8", "(1+2)x8 = 3x8 = 24", "(1+2)x8 = 12+12 = 24", "(1+2)x8\n= 3x8\n= 24"),
        *("A = (1+2)x8\nA = 3x8\nA = 24", "A = 1+2 = 3\nB = 3x8 = 24", "1+2; 3x8"),
        *("1+2=3; 3x8=24;", "1+2=3, 3x8=24", "1+2=3,3x8=24", "1+2=3. 3x8=24.", "1+2=3\r\n\r\n3x8=24\r\n"),
        *(f"1+2=3{mark}3x8=24" for mark in (" ", "\t ", " / ", " - ", " — ", "→", " ⇒ ", " -> ", " => ", " ➡️ ")),
        *(
            f"1+2 = 3{word} 3 x 8 = 24"
            for word in (" puis", " Then", ", puis", " et ensuite", "\nthen", ". Ensuite", " →\n")
        ),
        *("(1+2)x8=", "(1+2)x8 = ", "(1+2)x8=24 !", "(1+2)x8=24！！", "(1+2)x8=\n3x8=\n24", "(1+2)x8=\n=24"),
        *("• (1+2)x8", "- (1+2)x8", "– 1+2=3\n– 3x8=24", "* (1+2)x8", "1. (1+2)x8", "12) (1+2)x8", "\uf0b7\t(1+2)x8"),
        *(
            "\ufeff(1\u00a0+\u202f2)\u200b×\u30008\u2060",
            "（１＋２）×８＝２\u200b４．",
            "\u202a(1+2)x8\u202c",
            "(١+٢)x٨",
        ),
    ],
)
def test_every_way_to_write_one_calculation(text):
    assert write(read_expression(text)) == "(1 + 2) × 8"


@pytest.mark.parametrize("dash", "-‐‑‒–—―−﹣－➖")
def test_every_dash_is_a_minus(dash):
    assert read_expression(f"8{dash}5") == (8, "-", 5)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("1+2x8-6:3", "1 + 2 × 8 − 6 ÷ 3"),
        ("8/2(1+3)", "8 ÷ 2 × (1 + 3)"),
        ("(8)(6-3) = 24", "8 × (6 − 3)"),
        ("6 × 9 = 54 : 2 = 27 - 3 = 24", "6 × 9 ÷ 2 − 3"),
        ("(6-3)x8 = 3x8 = 24+1 = 25", "(6 − 3) × 8 + 1"),
        ("5-3=2,8:2=4", "8 ÷ (5 − 3)"),
        ("9:2=4,5x4=18", "9 ÷ 2 × 4"),
        ("9:2=4,5,4x4,5=18", "4 × (9 ÷ 2)"),
        ("5:3=5/3+1=8/3x9=24", "(5 ÷ 3 + 1) × 9"),
        ("2-8=-6+9=3", "2 − 8 + 9"),
        ("2-8=-6\n-6+9=3", "2 − 8 + 9"),
        ("2-8 = - 6; 9-(-6) = 15", "9 − (2 − 8)"),
        ("9x9x9=729x2=1\u202f458", "9 × 9 × 9 × 2"),
        ("5x5x5=125 125+3=128", "5 × 5 × 5 + 3"),
        ("9x9x9x2=1 458+1=1 459 1459-9=1450", "9 × 9 × 9 × 2 + 1 − 9"),
        ("5-3=2 puis 8:2=4", "8 ÷ (5 − 3)"),
        ("5-3=2, puis 8:2=4", "8 ÷ (5 − 3)"),
        ("6-3=3 (4+4)x3=24", "(4 + 4) × (6 − 3)"),
        ("6-3=3 (4+4)=24", "(6 − 3) × (4 + 4)"),
        ("9x4=36 - 6x2=24", "9 × 4 − 6 × 2"),
        ("9x4=36 / 6x4=24", "9 × 4 ÷ 6 × 4"),
        ("9:2=4,5 / 4x4,5=18", "4 × (9 ÷ 2)"),
        ("2-8=-6 - 9-(-6)=15", "9 − (2 − 8)"),
        ("2+3=5; 5x5=25", "(2 + 3) × 5"),
    ],
)
def test_the_likeliest_reading(text, form):
    assert write(read_expression(text)) == form


def test_a_number_may_be_a_die_or_an_earlier_result():
    assert [write(each.expression) for each in readings("1+1=2; 2x3+2=8")] == ["(1 + 1) × 3 + 2", "2 × 3 + 1 + 1"]


def test_a_reading_keeps_the_written_order_and_whether_the_result_is_stated():
    assert next(readings("5-3=2, 8:2=4"))[1:4] == ((5, 3, 8), 4, True)
    assert next(readings("9:2"))[1:4] == ((9, 2), Fraction(9, 2), False)
    stated = {text: next(readings(text)).stated for text in ("3=1+2", "9:2=9/2", "(3) 1+2", "1+2=3x8", "3=1+2=3x8")}
    assert [text for text in stated if stated[text]] == ["3=1+2", "9:2=9/2"]


@pytest.mark.parametrize(
    ("text", "reason", "shown"),
    [
        ("", "empty", ""),
        (" \u200b;\n", "empty", ""),
        ("24", "bare-number", "24"),
        ("24 = 24", "bare-number", "24 = 24"),
        ("1+2=3\n3", "bare-number", "3"),
        ("1+2)x8", "unopened-bracket", ")"),
        ("\u200b\u200b1+2]x8", "unopened-bracket", "]"),
        ("8x(1+2", "unclosed-bracket", "("),
        ("8x[1+2)", "unclosed-bracket", "["),
        ("1++2", "missing-number", "+"),
        ("x3=24", "missing-number", "x"),
        ("= 1+2", "missing-number", "="),
        ("-(1+2)", "missing-number", "-"),
        ("8x()", "missing-number", ")"),
        ("1+2 3", "missing-sign", "3"),
        ("(1 2)x3", "missing-sign", "2"),
        ("1+2=3x", "unfinished", "x"),
        ("1+2=3 3", "missing-sign", "3"),
        ("1+2 puis 3x8", "unknown-mark", "puis"),
        ("4!+0", "unknown-mark", "!"),
        ("1+2=3,3x", "unfinished", "x"),
        ("2³x3", "unknown-mark", "³"),
        ("² = 2x3", "unknown-mark", "²"),
        ("½x8", "unknown-mark", "½"),
        ("2^3", "unknown-mark", "^"),
        ("1+2≠3", "unknown-mark", "≠"),
        ("1+2=\u03383", "unknown-mark", "\u0338"),
        ("1+\x002", "unknown-mark", "\x00"),
        ("-3+9x3", "not-a-result", "-3"),
        ("9x-3", "not-a-result", "-3"),
        ("07+8+9", "not-a-result", "07"),
        ("1+2=3x08=24", "not-a-result", "08"),
        ("4,5x2", "not-a-result", "4,5"),
        ("4.5x2", "not-a-result", "4.5"),
    ],
)
def test_what_is_unreadable_and_where(text, reason, shown):
    with pytest.raises(Unreadable) as raised:
        read_expression(text)
    assert (raised.value.reason, text[slice(*raised.value.place)]) == (reason, shown)


@pytest.mark.parametrize(
    ("text", "reason", "shown"),
    [
        ("1+2=3x8=25", "false-step", "3x8=25"),
        ("25 = 3x8", "false-step", "25 = 3x8"),
        ("5:3=1,67", "false-step", "5:3=1,67"),
        ("9:2=4,5x4=19", "false-step", "4,5x4=19"),
        ("5-3=2,8:2=5", "false-step", "8:2=5"),
        ("6-3=3 - 3x8=25", "false-step", "3x8=25"),
        ("9x4=36 - 6x2=25", "false-step", "36 - 6x2=25"),
        ("6-3=3 : 3x8=24", "false-step", "3 : 3x8=24"),
        ("1+2=8x3=24", "false-link", "1+2=8x3"),
        ("1+9:(2-2)", "division-by-zero", "9:(2-2)"),
        ("1+2=3; 6x4=24", "unused-step", "1+2=3"),
        ("1+2=3; 2+1=3; 3x8=24", "unused-step", "2+1=3"),
    ],
)
def test_what_is_untrue_and_where(text, reason, shown):
    with pytest.raises(Untrue) as raised:
        read_expression(text)
    assert (raised.value.reason, text[slice(*raised.value.place)]) == (reason, shown)


@pytest.mark.parametrize(
    ("of_size", "limit", "reason"),
    [
        (lambda size: "1+2".ljust(size), 2000, "too-long"),
        (lambda size: "+".join("1" * size), 200, "too-many-numbers"),
        (lambda size: "1+" + "9" * size, 20, "number-too-long"),
        (lambda size: "(" * size + "1+2" + ")" * size, 30, "too-deep"),
        (lambda size: ";".join(f"{total}+1" for total in range(2, size + 2)), 50, "too-many-steps"),
    ],
)
def test_each_limit_is_where_the_manual_puts_it(of_size, limit, reason):
    assert write(read_expression(of_size(limit)))
    with pytest.raises(Unreadable, match=reason):
        read_expression(of_size(limit + 1))


def test_the_readings_of_a_very_ambiguous_text_are_cut_short():
    with pytest.raises(OutOfBudget):
        list(readings("1x1=1;" * 40))


def test_printing_then_reading_gives_the_same_solution_in_the_same_order():
    for expression in some_expressions(1, 1000, 12):
        again = read_expression(write(expression))
        assert (steps_key(again), list(numbers_in(again))) == (steps_key(expression), list(numbers_in(expression)))
        assert value_of(again) == value_of(expression)


def test_no_printed_bracket_can_go():
    for expression in some_expressions(2, 300, 7):
        text, opened = write(expression), []
        for end, mark in enumerate(text):
            opened += [end] if mark == "(" else []
            if mark == ")":
                start = opened.pop()
                try:
                    without = steps_key(read_expression(text[:start] + text[start + 1 : end] + text[end + 1 :]))
                except Untrue:
                    without = "a division by zero"
                assert without != steps_key(expression), text


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_back_as_the_calculation_that_was_written(form):
    for expression in some_expressions(3, 200, 6):
        text = FORMS[form](expression)
        found = list(readings(text))
        assert steps_key(expression) in {steps_key(reading.expression) for reading in found}, text
        assert all(reading.value == value_of(reading.expression) for reading in found), text


def test_steps_are_one_operation_each():
    assert write_steps(read_expression("(5:3+1)x9")) == ["5 ÷ 3 = 5/3", "(5/3) + 1 = 8/3", "(8/3) × 9 = 24"]
