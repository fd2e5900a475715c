"""Dealt levels are solvable, in order, and fit their school year."""

import re
from itertools import pairwise, product
from statistics import fmean

import pytest
from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import DEALT_LEVELS, YEARS
from ardoise.files.kits import default_kit
from ardoise.games import find_game
from ardoise.games.dice.dealing.levels import check_dealable, deal
from ardoise.games.dice.dealing.presets import SCHOOL_YEARS, band, target_range
from ardoise.games.dice.dealing.rating import rate_puzzle
from ardoise.games.dice.dealing.shake import FACES, tipping
from ardoise.games.dice.rules import HUNTS, resolved
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.tray import CENTRE, OUTER, read_grid
from ardoise.puzzles.setups import make_setup
from benchmarks._dealt import GAMES, UNPADDED, is_padded, is_solvable


def dealt(setup, count):
    puzzles = [deal(setup.game, setup, Chance(seed)) for seed in range(count)]
    assert all(is_solvable(setup.game, puzzle, resolved(setup.rules)) for puzzle in puzzles)
    return puzzles


@pytest.mark.parametrize("game", GAMES)
def test_levels_are_solvable_and_in_order(game):
    setups = [make_setup(game, level=level) for level in DEALT_LEVELS]
    means = [fmean(rate_puzzle(game, puzzle, resolved(setup.rules)) for puzzle in dealt(setup, 8)) for setup in setups]
    assert means[0] < means[1] < means[2]


@pytest.mark.parametrize("game", UNPADDED)
@pytest.mark.parametrize("level", DEALT_LEVELS)
def test_the_easiest_solution_is_seldom_padded_with_an_idle_step(game, level):
    for year in (None, "CE2") if game == "unique-3" else (None, *YEARS):
        setup = make_setup(game, level=level, year=year)
        rules, puzzles = resolved(setup.rules), [deal(game, setup, Chance(seed)) for seed in range(10)]
        assert sum(is_padded(game, puzzle, rules) for puzzle in puzzles) <= 1, year
        if year is None or SCHOOL_YEARS[year].level == level:
            low, high = band(game, level, rules)
            assert sum(low <= rate_puzzle(game, puzzle, rules) <= high for puzzle in puzzles) >= 8, year


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_does_not_suit_cp_says_so_and_is_dealt_as_in_ce1(game):
    cp, ce1 = (make_setup(game, year=year) for year in ("CP", "CE1"))
    if game in ("unique-1", "calculator"):
        assert find_game(game).card.first_year == "CP"
        assert all(5 <= target <= 12 for puzzle in dealt(cp, 5) for target in puzzle["targets"])
    else:
        assert find_game(game).card.first_year == "CE1"
        assert (cp.rules, dealt(cp, 1)) == (ce1.rules, dealt(ce1, 1))


@pytest.mark.parametrize(("game", "year"), list(product(GAMES, YEARS)))
def test_a_school_year_chooses_level_signs_targets_and_penalty(game, year):
    setup = make_setup(game, year=year)
    rules = resolved(setup.rules)
    (puzzle,) = dealt(setup, 1)
    assert (setup.level, rules.operations) == SCHOOL_YEARS[year][:2]
    if game in HUNTS:
        assert rules.penalty == (4 if year in ("6e", "5e") else 0)
    if game in HUNTS and game != "zero":
        assert set(puzzle["targets"]) <= set(target_range(game, setup.level, year, rules))


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("unique-1", {"operations": "/"}),
        ("unique-1", {"operations": "-", "touch": "path"}),
        ("unique-2", {"operations": "*", "zero-product": False}),
        ("unique-3", {"operations": "+"}),
        ("unique-3", {"operations": "*/"}),
        ("calculator", {"target-digits": 3, "target-count": 8}),
        ("calculator", {"operations": "-", "target-count": 8}),
        ("zero", {"operations": "+"}),
        ("suite", {"operations": "+"}),
        ("suite", {"touch": "path"}),
        ("appat", {"operations": "+"}),
        ("appat", {"operations": "/", "zero-product": False}),
        ("escargot", {"operations": "+*"}),
        ("escargot", {"results": "any", "zero-product": False}),
    ],
    ids=str,
)
def test_narrow_rules_still_get_a_solvable_puzzle(game, rules):
    setup = make_setup(game, level="hard", rules=rules)
    check_dealable(game, setup)
    for puzzle in dealt(setup, 1):
        assert game not in HUNTS or len(set(puzzle["targets"])) == resolved(setup.rules).target_count


@pytest.mark.parametrize(("game", "signs"), [("escargot", "+"), ("suite", "*"), ("zero", "*")])
def test_rules_that_allow_no_puzzle_are_refused_unless_the_dice_just_fall(game, signs):
    with pytest.raises(Refusal) as refused:
        deal(game, make_setup(game, level="easy", rules={"operations": signs}), Chance(1))
    assert refused.value.code == "no-puzzle"
    assert "grid" in deal(game, make_setup(game, level="rulebook", rules={"operations": signs}), Chance(1))


@pytest.mark.parametrize("level", DEALT_LEVELS)
def test_the_easiest_escargot_does_not_ride_on_zero(level):
    setup = make_setup("escargot", level=level)
    for puzzle in dealt(setup, 6):
        (easiest,) = solve_escargot(read_grid(puzzle["grid"]), resolved(setup.rules), most=1).solutions
        assert sum(bool(re.search("[×÷].* = 0$", step)) for step in easiest.steps) <= 3


def test_the_rulebook_leaves_the_dice_as_they_fall():
    setup = make_setup("unique-1", level="rulebook")
    puzzles = [deal("unique-1", setup, Chance(seed)) for seed in range(200)]
    assert 20 < sum(not is_solvable("unique-1", puzzle, resolved(setup.rules)) for puzzle in puzzles) < 70
    assert any(puzzle["targets"][0] < 10 for puzzle in puzzles)


@pytest.mark.parametrize("level", ["rulebook", "medium"])
@pytest.mark.parametrize("game", GAMES)
def test_dice_come_from_the_kit_and_a_seed_repeats_its_deal(game, level):
    setup = make_setup(game, level=level, kit=replace(default_kit(), dice=((1, 2, 3, 3, 5, 7),) * 16))
    puzzle = deal(game, setup, Chance(5))
    assert set(read_grid(puzzle["grid"])) <= {1, 2, 3, 5, 7}
    assert puzzle == deal(game, setup, Chance(5))


def test_dice_of_one_digit_still_give_distinct_targets():
    setup = make_setup("calculator", level="rulebook", kit=replace(default_kit(), dice=((4,) * 6,) * 16))
    assert len(set(deal("calculator", setup, Chance(0))["targets"])) == 3


@pytest.mark.parametrize(("players", "count"), [(1, 3), (2, 2), (5, 5), (28, 8)])
def test_calculator_has_a_target_for_each_player(players, count):
    assert make_setup("calculator", players=players).rules["target-count"] == count


@pytest.mark.parametrize("level", ["rulebook", "easy"])
def test_appat_tips_each_outer_die_through_its_faces_and_keeps_the_baits(level):
    puzzle = deal("appat", make_setup("appat", level=level), Chance(3))
    turns = [read_grid(turn) for turn in puzzle["turns"]]
    assert len({tuple(turn[cell] for cell in CENTRE) for turn in turns}) == 1
    assert all(sorted(turn[cell] for turn in turns) in map(sorted, default_kit().dice) for cell in OUTER)
    for face in FACES:
        faces = tipping(face, Chance(face))
        assert (faces[0], sorted(faces)) == (face, list(FACES))
        assert all(before + after != 5 for before, after in pairwise(faces))
