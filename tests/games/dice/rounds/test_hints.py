"""Hints that start from where the player is, and points that are explained."""

import pytest

from ardoise.puzzles.verbs import answer
from tests.support.dice import GRID, SNAIL, Play


def hint(play, **fields):
    play.send(0, "hint", **fields)
    return play.me()["hint"]


@pytest.mark.parametrize("states_its_result", [True, False])
def test_following_a_hint_to_the_nearest_result_scores(states_its_result):
    play = Play("unique-1", targets=[97], practice=True)
    last = [hint(play) for _stage in range(3)][-1]
    assert (last["near"], last["target"]) == (True, 96)
    play.answer(0, last["text"] if states_its_result else last["text"].removesuffix(" = 96"))
    assert (play.me()["sheet"][0]["verdict"], play.me()["hint"]) == ("near", None)
    assert str(play.refused(0, "hint")) == "No answer can come nearer than yours."
    play.all_done()
    assert play.scores == [2]
    assert play.review()["seats"][0]["answers"][0]["message"].endswith("so it scores.")
    assert play.replayed() == play.table.state


def test_near_hints_move_on_to_the_next_target():
    play = Play("calculator", grid="1111/1111/1111/1119", targets=[21, 50], practice=True)
    made = []
    for _target in range(2):
        made.append([hint(play) for _stage in range(3)][-1])
        play.answer(0, made[-1]["text"])
    assert [each["target"] for each in made] == [20, 27]
    assert play.refused(0, "hint").code == "no-hint"


@pytest.mark.parametrize(
    ("begun", "hinted"), [(SNAIL[:12], SNAIL[:13]), (SNAIL[:12] + "??", SNAIL[:13]), (SNAIL, SNAIL)]
)
def test_an_escargot_hint_goes_on_from_the_player_s_signs(begun, hinted):
    assert hint(Play("escargot", practice=True), signs=begun)["signs"] == hinted


def test_an_escargot_hint_changes_as_few_signs_as_it_can_even_after_the_last_stage():
    play = Play("escargot", practice=True)
    for _stage in range(3):
        hint(play)
    slip = SNAIL[:6] + "*" + SNAIL[7:]
    assert sum(own != given for own, given in zip(slip, hint(play, signs=slip)["signs"], strict=True)) == 1
    play.answer(0, play.me()["hint"]["signs"])
    assert play.phase == "over"


def test_solve_lists_first_the_escargot_that_was_begun():
    asked = {"grid": GRID, "signs": SNAIL[:12], "hint": True, "max": 1}
    assert answer("solve", "escargot", asked)["solutions"][0]["signs"] == SNAIL


def test_in_appat_the_third_mistake_warns_and_a_later_answer_says_why_it_scores_nothing():
    play = Play("appat", practice=True)
    play.answer(0, "8+5-4", "8+5+3", "8+5+4", "8+4+3", "8-5-3+4")
    warned = ["three mistakes" in line["message"] for line in play.me()["sheet"]]
    assert warned == [False, False, False, True, True]
    play.all_done()
    tally = play.review()["seats"][0]["tally"]
    assert [(row["kind"], row["count"], row["points"]) for row in tally] == [("right", 1, 1), ("unpaid", 1, 0)]


@pytest.mark.parametrize(
    ("game", "answers", "words"),
    [
        ("appat", ["8+5+3", "8+5+4", "8+4+3", "8+5-4"], "three mistakes"),
        ("suite", ["5+3", "3+4+2+1"], "earlier step"),
        ("escargot", [SNAIL, answer("solve", "escargot", {"grid": GRID})["solutions"][0]["signs"]], "first solution"),
    ],
)
def test_check_says_why_a_right_answer_scores_nothing(game, answers, words):
    last = answer("check", game, {"grid": GRID, "answers": answers})["answers"][-1]
    assert (last["verdict"], last["points"]) == ("right", 0)
    assert words in last["message"]
