import pytest

from ardoise.engine.refusal import Refusal
from ardoise.games.dice.referee.answers_file import read_answers, split_answers
from ardoise.puzzles.verbs import answer
from tests.support.referee import GRID, SEVEN_LINES, ask

FIVE_STEPS = "8x5=40\n2+9=11\n40x11=440\n6x2=12\n12+440=452"
THREE_STEPS = "5x9=45\n4+6=10\n45x10=450+2=452"


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (ask("unique-1", 24), ["6x4+0", "3x4x2", "1+2x8=17", "oops", "6x4+0=25", "8(6-3)"]),
        (ask("unique-1", 24), ["(6-3)x8\n= 3x8\n• ＝ 24", "1+2=3\n3x8=24", "3x4x2"]),
        (ask("unique-1", 24), ["A = (6-3)x8\nA = 3x8\nA = 24", "B = 1+2x8\nB = 1+16\nB = 17", "C = 3x8"]),
        (ask("unique-1", 24), ["A = (6-3)x8", "A = 3x4x2", "Answer = 6x4+0", "Answer = 3x8"]),
        (ask("unique-1", 24), ["1+2=3", "6x4+0"]),
        (ask("unique-1", 24), ["6x4=24\n24+0=24"]),
        (ask("unique-1", 24), ["4x4=16\n16+8=24", "3x4x2"]),  # one mistake, not two
        (ask("unique-1", 24), ["1+2+5=8", "8x3x1=24"]),  # joined, they would spoil a right answer
        (ask("unique-3", 452), [FIVE_STEPS, THREE_STEPS]),
        (ask("appat", 1, 2, 4, 9, dice=(8, 5, 3)), ["5-3=2\n8:2=4", "8-5=3:3=1"]),
        (ask("suite"), ["5+3=8\n8+1=9", "3+4=7\n7+2+1=10", "4+5+2"]),
        (ask("escargot"), [SEVEN_LINES, SEVEN_LINES.replace("1x4=4+5", "1x4=4\n4+5"), "-:x+-++-:++++-"]),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \r\r\n\u200b\n"])
def test_a_file_is_cut_into_its_answers(question, answers, line_end):
    assert split_answers(question, "\n".join([*answers, ""]).replace("\n", line_end)) == answers


def test_an_answer_as_json():
    line = {"grid": GRID, "targets": [24], "answers": ["1+2=3x8=24", "1+2)x8", "9x5:2"]}
    checked = answer("check", "unique-1", line, lang="fr")
    right, unreadable, wrong = checked["answers"]
    assert right == {
        "input": "1+2=3x8=24",
        "verdict": "right",
        "reason": "right",
        "message": "Juste\u202f! (1 + 2) × 8 = 24",
        "points": 2,
        "form": "(1 + 2) × 8 = 24",
        "value": 24,
        "target": 24,
        "cells": [5, 6, 0],
        "apart": [],
        "place": None,
    }
    assert (unreadable["place"], wrong["value"], checked["points"]) == ([3, 4], "45/2", -2)


@pytest.mark.parametrize(
    "given", [{"answers": ["8", "5+3+1"]}, {"text": "\ufeff- ８.\n\n5+3+1\n"}, {"answers": ["5+3+1"]}]
)
def test_the_starting_digit_of_a_suite_is_no_answer(given):
    checked = answer("check", "suite", {"grid": GRID, **given})
    assert ([each["input"] for each in checked["answers"]], checked["points"]) == (["5+3+1"], 1)


def test_a_tray_gives_appat_its_baits_and_the_hand_of_a_player_alone():
    [checked] = answer("check", "appat", {"grid": GRID, "answers": ["8+5-4"]})["answers"]
    assert (checked["verdict"], checked["cells"]) == ("right", [0, 1, 3])


@pytest.mark.parametrize(
    ("game", "line", "code"),
    [
        ("unique-1", {"targets": [24]}, "no-grid"),
        ("unique-1", {"grid": "123", "targets": [24]}, "bad-grid"),
        ("unique-1", {"grid": GRID}, "no-target"),
        ("unique-1", {"grid": GRID, "targets": [-1]}, "bad-target"),
        ("unique-3", {"grid": GRID, "targets": [1000]}, "bad-target"),
        ("zero", {"grid": GRID, "targets": [5]}, "bad-target"),
        ("suite", {"grid": GRID, "rules": {"penalty": 2}}, "unknown-rule"),
        ("appat", {"targets": [1]}, "bad-dice"),
        ("appat", {"dice": [8, 5], "targets": [1]}, "bad-dice"),
        ("appat", {"dice": [8, 5, 12], "targets": [1]}, "bad-dice"),
        ("appat", {"dice": [8, 5, 3]}, "no-target"),
    ],
)
def test_an_unusable_puzzle_is_refused_with_its_cause(game, line, code):
    with pytest.raises(Refusal) as raised:
        answer("check", game, {**line, "answers": ["1+2"]})
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("1- (6-3)x8", "right"),
        ("12/ 6x4+0", "right"),
        ("24 : 3x4x2", "right"),
        ("24: 3x4x2", "right"),
        ("1- 1+2x8", "wrong"),
        ("1 - 6x4+0", "wrong"),
        ("1-6x4+0", "wrong"),
        ("48 : 3x4x2", "wrong"),
    ],
)
def test_a_number_that_reads_as_arithmetic_is_a_label_only_before_a_right_answer(text, verdict):
    checked = answer("check", "unique-1", {"grid": GRID, "target": 24, "answers": [text]})
    assert checked["answers"][0]["verdict"] == verdict


@pytest.mark.parametrize("between", [" / ", " - ", " puis ", " then ", " → ", " "])
@pytest.mark.parametrize(("result", "points"), [("24", 2), ("24 !", 2), ("", 2), ("25", -4)])
def test_steps_as_pupils_part_and_end_them(between, result, points):
    line = {"grid": GRID, "target": 24, "answers": [f"6-3=3{between}3x8={result}"]}
    assert answer("check", "unique-1", line)["points"] == points


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (ask("unique-1", 24), ["3x4x2=24", "6x4+0=24", "8+9+7=24", "(6-3)x8", "(1+2)x8"]),
        (ask("unique-1", 24), ["3x4x2=25", "6x4+0=25", "3x8=24", "1+2+5=8", "8x3x1=24"]),
        (ask("unique-1", 24), ["1+2=3,3x8=24", "6-3=3,3x8=25", "6x4+0=24,0", "9:2=4", "3x4x2"]),
        (ask("unique-1", 24), ["1+2=3,6x4+0=24"]),
        (ask("unique-1", 18, results="any"), ["9:2=4,5x4=18", "9:2=4,5x4=19", "9:2=4,5,4x4,5=18", "9x2x1=18"]),
        (ask("suite"), ["5+3+1=9", "3+4=7,7+2+1=10", "4+5+2=11"]),
        (ask("escargot"), ["-,:,x,+,-,+,+,-,:,+,+,+,+,-"]),
    ],
)
def test_commas_part_answers_but_not_decimals_or_steps(question, answers):
    assert read_answers(question, ",".join(answers)) == answers
