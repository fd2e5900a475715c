"""`check echec`: grids as people type them, jokers, and the score of a real grid."""

import pytest

from ardoise.engine.refusal import Refusal
from ardoise.puzzles.verbs import answer

CROSS = ["2+1=3", "*...-", "4...1", "=...=", "8...2"]


def check(**line):
    return answer("check", "echec", line)


@pytest.mark.parametrize(
    "text",
    [
        "2+1=3\r\nx...−\r\n4...1\r\n=...=\r\n8...2\r\n\r\n",
        "\ufeff2+1=3  \n×   –\n4   1\n=   =\n8   2",
        "2 + 1 = 3\nX . . . -\n4 . . . 1\n= . . . =\n8 . . . 2",
        "2\u00a0+\u00a01\u200b = 3\n·…‑\n4…1\n=___=\n8...2",
        "２＋１＝３\n＊．．．－\n４．．．１\n＝．．．＝\n８．．．２",
        "2\t+\t1\t=\t3\nx\t\t\t\t-\n4\t\t\t\t1\n=\t\t\t\t=\n8\t\t\t\t2",
        '2;"+";1;"=";3;;\nx;;;;"-";;\n4;;;;1;;\n=;;;;=;;\n8;;;;2;;\n;;;;;;',
        "|2|+|1|=|3|\n|x| | | |-|\n|4| | | |1|\n|=| | | |=|\n|8| | | |2|",
    ],
)
def test_a_grid_reads_the_same_however_it_is_typed(text):
    found = check(text=text)
    assert (found["rows"], found["valid"]) == (CROSS, True)


def test_empty_margins_do_not_make_a_grid_too_large():
    assert check(rows=[""] * 20 + ["." * 20 + row + "." * 20 for row in CROSS] + [""] * 20)["valid"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ({}, "missing-grid"),
        ({"rows": ["...", ""]}, "missing-grid"),
        ({"rows": ["(1+2)=3"]}, "bad-grid"),
        ({"rows": ["2²=4"]}, "bad-grid"),
        ({"rows": ["1+1+1+1+1+1+1=7"]}, "grid-too-large"),
        ({"rows": ["1"] * 14}, "grid-too-large"),
        ({"rows": ["J+J+J=JJ"]}, "too-many-jokers"),
        ({"rows": ["1+2=3"], "tiles": "4a"}, "bad-tiles"),
        ({"rows": ["1+2=3"], "rules": {"touch": "path"}}, "unknown-rule"),
    ],
)
def test_what_is_no_grid_is_refused(line, code):
    with pytest.raises(Refusal) as caught:
        check(**line)
    assert caught.value.code == code


def test_a_stray_mark_is_shown():
    with pytest.raises(Refusal, match="“O” in row 2") as caught:
        check(rows=["", "1O-1=9"])
    assert caught.value.where == {"row": 1, "col": 1}


def test_a_lone_tile_makes_a_grid_invalid():
    found = check(rows=["1+2=3.4"])
    assert (found["valid"], found["lines"][0]["true"], found["faults"][0]["cells"]) == (False, True, [6])


@pytest.mark.parametrize(
    ("rows", "rules", "valid"),
    [
        (["2+J=5"], {}, True),
        (["2J3=6"], {}, True),
        (["2J3=6"], {"operations": "+-"}, False),
        (["2+3J5"], {}, True),
        (["J+9=2"], {}, False),
        (["J3+4=7"], {}, False),
        (["JJ*JJ=841"], {}, True),
        (["J+1=3", "*", "4", "=", "8"], {}, True),
        (["J+1=3", "*", "3", "=", "9"], {}, False),
        (["J+J=9", "*.-", "2.1", "=.=", "8.4"], {}, True),
        (["1<2", "", "3J4"], {}, True),
        (["1<2", "", "5<6", "", "3J4"], {}, False),
        (["1<2", "", "5<6", "", "4J2J2"], {}, True),
        (["1+2=3.J"], {}, False),
    ],
)
def test_a_joker_takes_any_one_value_that_makes_its_lines_true(rows, rules, valid):
    assert check(rows=rows, rules=rules)["valid"] == valid


def test_a_real_grid_gets_its_score():
    grid = {"rows": ["12+7=19", "", "6x7=41"], "tiles": "8 j", "card": 19, "squares": [0, 1]}
    assert [item["points"] for item in check(**grid)["tally"]] == [8 + 10 + 3 * 2, 6 + 7 + 4 + 1 + 2, -3, -4]
    assert (check(**grid)["points"], check(**grid, caller=True)["points"]) == (37, 57)


@pytest.mark.parametrize("first", ["1 2 + 7 = 1 9", "12 + 7 = 19"])
def test_a_column_stays_under_its_tile_in_a_spaced_grid(first):
    checked = check(rows=[first, *(" " * first.index("2") + tile for tile in "x4=8")])
    assert (checked["valid"], checked["rows"]) == (True, ["12+7=19", ".*", ".4", ".=", ".8"])


def test_a_score_shows_what_each_tile_costs_in_the_kit():
    kit = "[echec]\njoker-points = 25\ncoloured-sign-points = 5"
    [unlaid] = check(rows=["1+2=3"], tiles="J", kit=kit)["tally"]
    assert (unlaid["working"], unlaid["points"]) == ("25 + 5 + 5 + 5 + 5", 45)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"rows": ["1+2=3"], "tiles": "7"}, []),
        ({"rows": ["1+4-2=3", "", "6*2/3=4", "", "5<7"], "caller": True}, []),
        ({"rows": ["1+4-2=3", "", "6*2/3=4", "", "5<7"], "tiles": "8J", "caller": True}, ["Still to lay: 8 and ★."]),
        ({"rows": ["1+4-2=3", "", "6*2/3=4"], "caller": True}, ["Still to lay: <."]),
        ({"rows": ["99+9=108"], "tiles": "9" * 9}, ["Tiles marked 9: 12 here, and the box has 8."]),
        ({"rows": ["J+1=2"], "kit": "[echec]\njokers = 0"}, ["Tiles marked ★: 1 here, and the box has 0."]),
    ],
)
def test_what_no_game_could_lead_to_is_said(line, said):
    doubts = check(**line)["doubts"]
    assert len(doubts) == len(said)
    assert all(doubt["message"].endswith(words) for doubt, words in zip(doubts, said, strict=True))
