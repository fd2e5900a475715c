import re
from itertools import permutations, product

import pytest

from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.files.kits import default_kit
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.lines import judge_line
from ardoise.games.echec.referee import judge, lone_cells
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.scoring import score_grid
from ardoise.games.echec.solver.search import lay_rack
from ardoise.games.echec.tiles import in_order, points_of, whole_pile, without
from ardoise.puzzles.verbs import answer

KIT = default_kit().echec
ZERO_TRICK = re.compile(r"[*/]0|(?<!\d)0[*/]")
IDLE_STEP = re.compile(r"[*/]1(?!\d)|(?<!\d)1\*|[-+]0|(?<!\d)0\+")


def random_rack(seed, low=9, high=42):
    chance = Chance(seed)
    return "".join(chance.shuffled(whole_pile(KIT))[: chance.between(low, high)])


def laid(tiles, rules, seed=0):
    """The solver's layout, once the referee has found nothing wrong in it and the same tiles left."""
    layout = lay_rack(tiles, rules, KIT, Chance(seed))
    score = score_grid(layout.grid, without(tiles, layout.grid.tiles()), rules, KIT)
    assert not without(layout.grid.tiles(), tiles)
    assert not lone_cells(layout.grid, score.lines)
    assert all(line.true for line in score.lines)
    assert score.unlaid == layout.left
    assert len(layout.grid.rows) <= 13
    return layout


@pytest.mark.parametrize(
    "changed",
    [
        {},
        {"crossword": True},
        {"zero-product": False},
        {"crossword": True, "zero-product": False},
        {"precedence": "left-to-right"},
        {"operations": "+"},
        {"operations": "+-"},
        {"operations": "/"},
        {"comparisons": 1},
        {"comparisons": 0, "comparison-digits": 0},
        {"comparison-digits": 2},
        {"handicap": 3},
    ],
    ids=str,
)
def test_random_racks_are_laid_whole(changed):
    rules = house_rules(changed)
    assert [laid(random_rack(seed, low=12), rules, seed).left for seed in range(15)] == [""] * 15


@pytest.mark.parametrize("changed", [{"handicap": 4, "crossword": True}, {"handicap": 5}], ids=str)
def test_heavy_handicaps_are_met(changed):
    assert laid("123456789123456789", house_rules(changed)).left == ""


def test_lines_are_those_that_a_person_would_write():
    rules = house_rules()
    lines = [line.faces for seed in range(80) for line in judge(laid(random_rack(seed), rules, seed).grid, rules)]
    assert not [line for line in lines if ZERO_TRICK.search(line)]
    assert len([line for line in lines if IDLE_STEP.search(line)]) < len(lines) // 50


def test_a_trick_is_better_than_a_tile_left():
    assert lay_rack("000", house_rules(), KIT, Chance(0), signs="*") == (Grid(("0*0=0",)), "")
    assert laid("000000125", house_rules()).left == ""


@pytest.mark.parametrize("crossword", [False, True])
@pytest.mark.parametrize("digit", "13567")
def test_the_only_divisor_serves_both_the_division_and_the_comparison(digit, crossword):
    line = {"tiles": "00000000" + digit, "signs": "+-*/<", "rules": {"crossword": crossword}}
    assert answer("solve", "echec", line)["left"] == ""


def test_a_barred_trick_is_never_used():
    assert "/" in laid("00000005", house_rules({"zero-product": False, "comparisons": 1})).left


@pytest.mark.parametrize("tiles", ["123", "905", "777", "001", "5678", "2299", "0049"])
def test_a_small_rack_leaves_no_more_than_its_best_single_line(tiles):
    rules = house_rules()
    texts = {
        "".join(sign + digit for sign, digit in zip(("", *signs), digits, strict=True))
        for digits in set(permutations(tiles))
        for signs in product(["", *"+-*/=<>"], repeat=len(tiles) - 1)
    }
    true = [text for text in texts if judge_line(text, rules) == "true"]
    best = min(score_grid(Grid((text,)), "", rules, KIT).points for text in true)
    assert points_of(laid(tiles, rules).left, KIT) <= best


@pytest.mark.parametrize(("tiles", "left"), [("", ""), ("7", "7"), ("J", "J"), ("55", "55")])
def test_a_rack_with_no_line_is_left(tiles, left):
    assert lay_rack(tiles, house_rules(), KIT, Chance(0), signs="") == (Grid(), left)


def test_more_tiles_than_fit_give_a_true_grid():
    assert len(laid(whole_pile(KIT) + "0123456789" * 6, house_rules()).grid.tiles()) > 50


def test_a_joker_never_stands_in_for_a_coloured_sign():
    layout = laid("JJJJ12345", house_rules())
    assert (layout.left, len(layout.grid.jokers)) == ("", 4)


def test_a_seed_repeats():
    first, again, other = (laid(random_rack(3), house_rules(), seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("rules", [{}, {"crossword": True}, {"handicap": 2, "precedence": "left-to-right"}], ids=str)
@pytest.mark.parametrize("tiles", ["231", "JJJ", "12J", "1234567890JJ", "99887766554433221100JJJJ"])
def test_check_accepts_what_solve_prints(tiles, rules):
    solved = answer("solve", "echec", {"tiles": tiles, "rules": rules})
    assert solved["left"] == ""
    assert in_order(re.findall(r"[0-9J]", "".join(solved["rows"]))) == in_order(tiles)
    assert answer("check", "echec", {"rows": solved["rows"], "rules": rules})["valid"]


def test_solve_lays_the_given_signs_however_they_are_typed():
    solved = answer("solve", "echec", {"tiles": "2, 3 6", "signs": "÷"})
    assert solved["rows"][0] in ("6/2=3", "6/3=2")
    assert solved == answer("solve", "echec", {"tiles": "632", "signs": ":"})


def test_solve_leaves_a_sign_that_the_rules_bar():
    solved = answer("solve", "echec", {"tiles": "123", "signs": "+x", "rules": {"operations": "+"}})
    assert (solved["left"], solved["points"]) == ("*", 2)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ({}, "missing-tiles"),
        ({"tiles": " "}, "missing-tiles"),
        ({"tiles": "12a"}, "bad-tiles"),
        ({"tiles": "123", "signs": "%"}, "bad-signs"),
        ({"tiles": "1" * 170}, "too-many-tiles"),
    ],
)
def test_solve_refuses_what_is_no_rack(line, code):
    with pytest.raises(Refusal) as refused:
        answer("solve", "echec", line)
    assert refused.value.code == code
