"""Each clause of the score. A digit is worth its face, a coloured sign 2, a white sign 0 and a joker 10."""

import pytest
from msgspec.structs import replace

from ardoise.files.kits import default_kit
from ardoise.games.echec.explain import tally
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.scoring import score_grid

KIT = default_kit().echec
OUT = ["1+4-2=3", "", "6*2/3=4", "", "5<7", ""]
"""True lines that lay the five coloured signs."""


def score(rows, rack="", *, jokers=(), rules=None, kit=KIT, **others):
    grid, rules = Grid(tuple(rows), tuple(jokers)), house_rules(rules or {})
    found = score_grid(grid, rack, rules, kit, **others)
    items = tally(found, grid, rules, kit)
    assert sum(item.points for item in items) == found.points
    assert all(eval(item.working.replace("×", "*")) == item.points for item in items if item.points > 0)
    return found.points


def test_a_caller_with_true_lines_scores_nothing():
    assert score(OUT, caller=True) == 0


def test_tiles_in_the_rack_count():
    assert score(OUT, "079J") == 0 + 7 + 9 + 10


def test_a_lone_tile_is_not_laid():
    assert score([*OUT, "8.=.+"]) == 8


def test_coloured_signs_count_until_they_are_in_a_line():
    assert score([]) == 5 * 2
    assert score(["1+2=3.*"]) == 4 * 2


def test_the_comparison_tile_turns_either_way():
    assert score(["3<5"]) == score(["5>3"]) == 4 * 2


def test_only_the_allowed_signs_are_coloured():
    assert score(["1+2=3"], rules={"operations": "+"}) == 2


def test_a_joker_does_not_stand_in_for_a_coloured_sign():
    assert score(OUT, jokers=[1]) == 2


def test_tiles_in_a_wrong_line_count_and_its_white_signs_are_free():
    assert score([*OUT, "9-4=6"]) == 9 + 4 + 6


def test_they_count_double_for_the_caller():
    assert score([*OUT, "9-4=6"], caller=True) == 2 * (9 + 4 + 6)


def test_a_joker_in_a_wrong_line_counts_as_a_joker():
    assert score([*OUT, "9-4=6"], jokers=[6 * 13]) == 10 + 4 + 6


def test_a_coloured_sign_that_is_only_in_wrong_lines_counts_once():
    assert score([*OUT[:4], "7<5", "", "2<1"], caller=True) == 2 * (7 + 5 + 2 + 1 + 2)


def test_a_tile_that_is_also_in_a_true_line_is_safe():
    assert score([*OUT, "9-4=5", "+", "1", "=", "8"]) == 1 + 8


def test_a_false_line_made_of_safe_tiles_counts_whole():
    assert score([*OUT, "1+2=3", "....4+5=9"]) == 3 + 4


def test_a_line_below_the_handicap_is_wrong():
    assert score(OUT, rules={"handicap": 3}) == 5 + 7 + 2


def test_a_line_apart_from_the_crossword_is_wrong():
    assert score(["1+2=3", "", "4+5=9"], rules={"crossword": True, "operations": "+"}) == 1 + 2 + 3 + 2


@pytest.mark.parametrize(
    ("line", "points"), [("12+7=19", -3), ("6*2=12", -3), ("12-12=0", -3), ("120+1=121", 0), ("12+1=3", 7)]
)
def test_a_bonus_number_is_a_whole_number_of_a_true_line(line, points):
    assert score([*OUT, line], card=12) == points


@pytest.mark.parametrize(("covered", "points"), [(0, 0), (1, 0), (2, -4), (3, -4), (4, -6), (6, -8), (7, -8)])
def test_coloured_squares(covered, points):
    assert score(OUT, squares=[*range(covered), 13, 14]) == points


def test_squares_count_under_true_lines_only():
    assert score([*OUT, "0+0=1"], squares=[78, 79]) == 1


def test_points_come_from_the_kit():
    kit = replace(KIT, digit_points=(1,) * 10, joker_points=20, coloured_sign_points=5, white_sign_points=100)
    assert score(["7+7+7=1"], "9J", kit=kit) == (1 + 20 + 4 * 5) + (4 + 5 + 2 * 100)
