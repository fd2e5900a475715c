"""How rounds score and matches end."""

from itertools import pairwise

import pytest

from ardoise.engine.refusal import Refusal
from ardoise.games.dice.tray import CENTRE
from tests.support.dice import GRID, SNAIL, SUITE, Play, seat

ONES = "1111/1111/1111/1111"


def test_the_nearest_answer_scores_on_either_side():
    play = Play("unique-1", 3, targets=[25], rounds=1)
    play.answer(0, "3×4×2 = 24")
    play.answer(1, "3×8+2 = 26")
    play.answer(2, "8+9+5 = 22")
    play.all_done()
    assert play.scores == [5, 5, 0]
    assert [row["kind"] for row in play.review()["seats"][0]["tally"]] == ["nearest", "bonus"]


@pytest.mark.parametrize(("text", "points"), [("1+1+1 = 3", 2), ("1×1+1 = 2", 0)])
def test_alone_a_near_answer_scores_only_if_the_tray_allows_nothing_nearer(text, points):
    play = Play("unique-1", grid=ONES, targets=[50], rounds=1)
    play.answer(0, text)
    play.all_done()
    review = play.review()
    assert play.scores == [points]
    assert review["summary"] == "There was no exact solution."
    assert {solution["value"] for solution in review["nearest"]} == {3}


def test_no_bonus_without_a_total_above_zero():
    play = Play("unique-1", 2, targets=[24])
    play.answer(0, "1+2+8")
    play.all_done()
    assert play.scores == [-4, 0]


def test_of_several_who_pass_the_goal_the_highest_wins():
    play = Play("unique-1", [seat(handicap={"points": 99}), seat(handicap={"points": 90})], targets=[24])
    play.answer(0, "3×4×2")
    play.answer(1, "3×4×2", "(6-3)×8")
    play.all_done()
    assert (play.scores, play.view()["winners"]) == ([101, 104], [1])


def test_the_round_cap_ends_a_match_and_zero_lifts_it():
    capped, endless = Play("unique-1", 2), Play("unique-1", 2, rounds=0)
    for play in capped, endless:
        for _round in range(19):
            play.all_done()
            play.go_on()
        play.all_done()
    assert (capped.phase, capped.view()["winners"], endless.phase) == ("over", [0, 1], "review")


def test_equal_unfinished_suites_share_the_round():
    play = Play("suite", 3)
    for number, steps in enumerate([2, 2, 1]):
        play.wait(10)
        play.answer(number, *SUITE[:steps])
    play.all_done()
    assert play.view()["winners"] == [0, 1]


def test_over_several_suites_each_round_won_is_a_point():
    play = Play("suite", 2, rounds=2)
    play.answer(0, *SUITE[:1])
    play.answer(1, *SUITE[:4])
    play.all_done()
    play.go_on()
    play.all_done()
    assert (play.scores, play.view()["winners"]) == ([0, 1], [1])


def test_in_turn_the_quicker_finisher_wins_whoever_played_first():
    play = Play("suite", [seat(in_turn=True)] * 2)
    for number, seconds in enumerate([90, 80]):
        play.send(number, "begin")
        play.wait(seconds)
        play.answer(number, *SUITE)
    assert (play.scores, play.view()["winners"]) == ([15, 15], [1])


@pytest.mark.parametrize("game", ["suite", "escargot"])
def test_a_race_that_nobody_starts_has_no_winner(game):
    play = Play(game, 2)
    play.wait(180)
    assert play.view()["winners"] == []


def test_escargot_places_and_a_dead_heat():
    play = Play("escargot", 7)
    for number, seconds in enumerate([1, 1, 0, 1, 1, 1, 1]):
        play.wait(seconds)
        play.answer(number, SNAIL)
    assert (play.phase, play.scores) == ("over", [10, 8, 8, 4, 2, 0, 0])


@pytest.mark.parametrize(
    ("players", "hands"),
    [(1, ["8534"]), (2, ["853458", "706263"]), (3, ["8534", "5870", "6263"]), (4, ["853", "458", "706", "263"])],
)
def test_appat_shares_out_the_outer_dice(players, hands):
    board = Play("appat", players).view()["board"]
    assert ["".join(str(board["grid"][cell]) for cell in hand) for hand in board["hands"]] == hands


def test_in_appat_nothing_scores_after_a_third_mistake():
    play = Play("appat", 4)
    play.answer(0, "8+5+3", "8×5+3", "(8-5)÷3", "8×5×3", "(5+3)÷8")
    play.all_done()
    assert [answer["points"] for answer in play.review()["seats"][0]["answers"]] == [0, 0, 1, 0, 0]


def test_an_appat_round_is_six_turns_and_tied_winners_each_get_five():
    play = Play("appat", 4, grid={"grid": GRID, "turns": [GRID] * 6}, rounds=1)
    play.answer(0, "(8-5)÷3")
    for turn in range(1, 6):
        play.all_done()
        assert (play.view()["turn"], play.scores, play.review()["puzzle"]) == (turn, [1, 0, 0, 0], None)
        play.go_on()
    play.answer(1, "4+5-8")
    play.all_done()
    assert (play.scores, play.view()["winners"]) == ([6, 6, 0, 0], [0, 1])
    assert play.review(number=1)["puzzle"]["turns"] == [GRID] * 6


def test_the_appat_goal_is_checked_after_every_turn():
    play = Play("appat", 4, goal=2)
    play.answer(0, "(8-5)÷3", "(5+3)÷8")
    play.all_done()
    assert (play.view()["turn"], play.view()["winners"]) == (1, [0])


@pytest.mark.parametrize("grid", [None, GRID])
def test_appat_dice_tip_through_the_faces_of_the_kit(grid):
    play = Play("appat", 2, grid=grid)
    grids = []
    for _turn in range(6):
        board = play.view()["board"]
        assert board["before"] == (grids[-1] if grids else None)
        grids.append(board["grid"])
        play.all_done()
        play.go_on()
    assert (play.view()["shake"], play.view()["turn"], play.view()["round"]) == (2, 1, 7)

    def tips(die, shown):
        return sorted(die) == sorted(shown) and all(die.index(a) + die.index(b) != 5 for a, b in pairwise(shown))

    left = list(play.header.setup.kit.dice)
    for cell, shown in enumerate(zip(*grids, strict=True)):
        if cell in CENTRE:
            assert len(set(shown)) == 1
        else:
            left.remove(next(die for die in left if tips(die, shown)))
    assert len(left) == 4


def test_a_grid_that_the_kit_cannot_show_can_still_be_played():
    play = Play("appat", grid=ONES)
    play.all_done()
    play.go_on()
    assert play.view()["board"]["before"] == [1] * 16


def test_rules_that_allow_no_puzzle_are_refused_at_the_start():
    with pytest.raises(Refusal, match="no puzzle"):
        Play("escargot", grid=None, operations="+")


def test_a_record_is_the_quickest_way_to_the_goal():
    play = Play("unique-1", grid=None, goal=1, penalty=0)
    play.wait(30)
    solution = play.table.game.variant.solve(play.table.game.variant.question_on(play.table.view(0).board)).solutions[0]
    play.answer(0, solution.text)
    play.all_done()
    (performance,) = play.table.outcome.performances
    assert (performance.score, performance.milliseconds) == (1, 30_000)
    assert performance.record == "level=medium,goal=1,penalty=0"


@pytest.mark.parametrize("help_given", ["hint", "handicap", "known puzzle"])
def test_help_sets_no_record(help_given):
    seats = [seat(handicap={"seconds": 200} if help_given == "handicap" else {})]
    play = Play("unique-1", seats, grid=GRID if help_given == "known puzzle" else None, practice=True, rounds=1)
    if help_given == "hint":
        play.send(0, "hint")
    play.all_done()
    assert play.table.outcome.performances[0].record is None


def test_accuracy_counts_false_steps_against_their_sign():
    play = Play("unique-1", targets=[24], rounds=1)
    play.answer(0, "(6-3)×8", "6×4=25-1=24")
    play.all_done()
    assert play.table.outcome.performances[0].accuracy == {"-": (1, 1), "*": (1, 2)}
