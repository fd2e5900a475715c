"""The bots of the dice games. `benchmarks/dice_games.py` measures their strength over many matches."""

import pytest

import ardoise
from ardoise.api.match import Match
from tests.support.dice import DICE_GAMES, GRID, SNAIL

TWENTY_FOUR = {"grid": GRID, "targets": [24]}


def answered(match):
    return [entry for entry in match.export()["entries"] if entry["event"]["type"] == "answered"]


@pytest.mark.parametrize("game", DICE_GAMES)
def test_three_levels_finish_in_order_with_nothing_refused(game):
    totals = [0, 0, 0]
    for seed in range(3):
        match = Match(game, 3, bots=dict(enumerate(["beginner", "regular", "expert"])), seed=seed)
        totals = [total + score for total, score in zip(totals, match.finish().scores, strict=True)]
        assert match.refused == []
    assert totals[0] < totals[1] < totals[2]


def test_a_bot_hands_in_easy_solutions_first_at_a_human_pace():
    easiest = [solution["text"] for solution in ardoise.solve("unique-1", **TWENTY_FOUR, max=100)["solutions"]]
    match = Match("unique-1", bots={0: "expert"}, puzzle=TWENTY_FOUR, rules={"rounds": 1}, seed=1)
    match.finish()
    entries = answered(match)
    assert len(entries) > 5
    assert [entry["event"]["text"] for entry in entries] == easiest[: len(entries)]
    assert all(entry["at"] >= 3000 * number for number, entry in enumerate(entries, start=1))


def test_a_beginner_sometimes_errs_and_four_answers_usually_beat_it():
    verdicts, wins = [], 0
    for seed in range(30):
        match = Match("unique-1", 2, bots={1: "beginner"}, puzzle=TWENTY_FOUR, rules={"rounds": 1}, seed=seed)
        for text in "3×4×2", "9+8+7", "6×4+0", "(1+2)×8":
            match.send(0, {"type": "answer", "round": 1, "text": text})
        wins += match.finish().winners == (0,)
        verdicts += [answer["verdict"] for answer in match.review()["seats"][1]["answers"]]
    assert wins >= 24
    assert 0 < verdicts.count("wrong") < verdicts.count("right") / 4


@pytest.mark.parametrize("seconds", [180, 0])
def test_a_bot_hurries_once_the_people_are_done_and_finds_no_more_for_it(seconds):
    def play(wait):
        rules = {"rounds": 1, "seconds": seconds}
        match = Match("unique-1", 2, bots={1: "regular"}, puzzle=TWENTY_FOUR, rules=rules, seed=1)
        match.wait(wait)
        assert match.view()["seats"][1]["status"] == "playing"
        match.send(0, {"type": "done", "round": 1})
        scores = match.finish().scores
        assert match.now < wait + 5000
        return scores

    assert play(500) == play(179_000) != (0, 0)


def test_a_bot_that_hurried_comes_after_the_person_and_shows_no_time():
    match = Match("escargot", 2, bots={1: "expert"}, puzzle={"grid": GRID}, seed=1)
    match.wait(5000)
    match.send(0, {"type": "answer", "round": 1, "text": SNAIL})
    assert match.finish().scores == (10, 8)
    assert [seat["milliseconds"] for seat in match.review()["seats"]] == [5000, None]


def test_with_no_exact_solution_a_bot_comes_as_near_as_it_can():
    match = Match("unique-1", bots={0: "expert"}, puzzle={"grid": "1" * 16, "targets": [50]}, rules={"rounds": 1})
    assert match.finish().scores == (2,)


def test_a_bot_keeps_to_its_handicap():
    match = Match("unique-2", bots={0: "expert"}, handicaps={0: {"operations": "+-"}}, rules={"rounds": 2}, seed=1)
    assert match.finish().scores[0] > 0
    assert match.refused == []
