"""Who plays, who leads, who is waited for, and who sees what."""

import json

import pytest

from ardoise.engine.game import HOST
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from tests.support.dice import DICE_GAMES, Play, seat


def test_the_lead_passes_to_the_left_over_bots_and_absent_seats():
    play = Play("unique-1", [seat(), seat(bot="expert"), seat(), seat()])
    play.leave(3)
    leaders = []
    for _round in range(3):
        play.wait(180)
        leaders.append(play.view()["leader"])
        play.go_on()
    assert leaders == [2, 0, 2]


def test_a_seat_wins_on_reaching_a_goal_of_its_own():
    play = Play("unique-1", [Seat("A", handicap={"points": 90}), Seat("B", handicap={"points": 20, "goal": 20})])
    assert [play.view(at)["goal"] for at in (0, 1)] == [100, 20]
    play.all_done()
    assert play.view()["winners"] == [1]


def test_others_may_go_on_when_the_leader_dawdles_and_the_host_at_once():
    play = Play("unique-1", 2)
    assert play.refused(1, "next").code == "round-not-over"
    play.all_done()
    assert (play.me(0)["next_at"], play.me(1)["next_at"]) == (20_000, 0)
    assert play.refused(0, "next").code == "not-leader"
    play.wait(20)
    play.send(0, "next")
    play.all_done()
    play.send(HOST, "next")
    assert play.view()["round"] == 3


def test_the_host_alone_ends_a_round_that_has_no_hourglass_and_only_for_several():
    play = Play("cible", 3, grid=None)
    play.send(0, "done")
    assert (play.view()["may_cut_short"], play.refused(0, "next").code) == (True, "round-not-over")
    play.send(HOST, "next")
    assert (play.phase, play.view()["round"], play.view()["may_cut_short"]) == ("review", 1, False)
    assert all(play.view(at)["ended"][0]["calculation"] for at in range(3))
    assert play.replayed() == play.table.state
    for waits in (Play("unique-1", 2), Play("cible", grid=None)):
        assert waits.refused(HOST, "next").code == "round-not-over"


def test_a_leader_who_leaves_hands_over():
    play = Play("unique-1", 2)
    play.all_done()
    play.leave(1)
    play.send(0, "next")
    assert play.phase == "play"


def test_second_taps_are_harmless():
    play = Play("unique-1", targets=[24])
    play.answer(0, "1+2+8")
    assert play.refused(0, "answer", text="1+2+8 ").where == {"answer": 0}
    play.send(0, "done")
    play.send(0, "done")
    play.send(0, "next")
    play.send(0, "next", round=1)
    play.send(0, "done", round=1)
    assert (play.view()["round"], play.me()["status"], play.scores) == (2, "playing", [-4])
    assert play.refused(0, "answer", round=1, text="3×4×2").code == "round-over"


@pytest.mark.parametrize("game", DICE_GAMES)
def test_nobody_waits_for_a_seat_that_left(game):
    play = Play(game, 2, seconds=0)
    play.send(0, "done")
    assert play.phase == "play"
    play.leave(1)
    assert play.phase != "play"


def test_a_seat_that_left_keeps_its_answers_and_an_empty_chair_is_no_rival():
    play = Play("unique-1", 2, targets=[24])
    play.answer(1, "3×4×2")
    play.leave(1)
    play.all_done()
    assert play.scores == [0, 12]

    play = Play("unique-1", 2, targets=[24])
    play.leave(1)
    play.answer(0, "3×4×2")
    play.all_done()
    assert play.scores == [2, 0]


def test_the_only_person_finds_the_same_sheet_and_clock_on_returning():
    play = Play("unique-1", [seat(), seat(bot="expert")], targets=[24])
    play.answer(0, "3×4×2")
    before = play.me()
    play.send(1, "done")
    play.leave(0)
    play.wait(100)
    play.come_back(0)
    assert play.me() == before
    play.leave(0)
    play.wait(3600)
    assert (play.phase, play.view()["round"]) == ("review", 1)


def test_a_late_joiner_enters_at_the_next_round():
    play = Play("unique-1", targets=[24])
    play.join(handicap={"points": 7})
    assert play.refused(1, "answer", text="3×4×2").code == "not-playing"
    assert play.column("status") == ["playing", "next-round"]
    play.all_done()
    assert [each["played"] for each in play.review(1)["seats"]] == [True, False]
    play.go_on()
    assert (play.column("status"), play.scores) == (["playing", "playing"], [0, 7])
    assert play.replayed() == play.table.state


def test_one_who_never_played_does_not_win():
    play = Play("unique-1", targets=[24], rounds=1)
    play.answer(0, "1+2+8")
    play.join()
    play.all_done()
    assert (play.scores, play.view()["winners"]) == ([-4, 0], [0])


def test_in_appat_a_late_joiner_waits_for_the_next_shake():
    play = Play("appat", 2)
    play.join()
    for _turn in range(6):
        assert (play.me(2)["status"], play.view(2)["board"]["hand"]) == ("next-round", None)
        play.all_done()
        play.go_on()
    assert [len(hand) for hand in play.view()["board"]["hands"]] == [4, 4, 4]


def test_a_seat_may_have_its_own_seconds_and_signs():
    play = Play("unique-1", [seat(), seat(handicap={"seconds": 240, "operations": "+-"})], targets=[24])
    assert (play.view()["ends"], play.view(1)["board"]["signs"]) == (240_000, "+-")
    assert play.refused(1, "answer", text="3×4×2").code == "barred"
    play.wait(200)
    assert play.refused(0, "answer", text="3×4×2").code == "round-over"
    play.answer(1, "9+8+7")
    play.wait(40)
    assert play.scores == [0, 12]
    assert play.review(1)["summary"] == "1 of 1 found"


@pytest.mark.parametrize("game", ["unique-1", "calculator", "suite", "escargot"])
def test_a_deal_can_be_solved_with_every_seats_signs(game):
    for seed in "abc":
        play = Play(game, [seat(), seat(handicap={"operations": "+-"})], grid=None, seed=seed)
        play.all_done()
        assert play.review(0)["missed"]
        assert play.review(1)["missed"]


def test_seats_in_turn_each_start_their_own_clock_and_see_nothing_otherwise():
    play = Play("unique-1", [seat(in_turn=True)] * 2, targets=[24], practice=True)
    play.wait(1000)
    assert [play.view(viewer)["board"] for viewer in (0, 1, None)] == [None] * 3
    assert play.refused(0, "answer", text="3×4×2").code == "not-begun"

    play.send(0, "begin")
    play.answer(0, "3×4×2")
    play.send(0, "hint")
    assert (play.me(0)["ends"], play.view(0)["board"]["targets"]) == (1_180_000, [24])
    play.wait(180)
    for viewer in 0, 1, None:
        view = play.view(viewer)
        assert view["board"] is None
        assert "3×4×2" not in json.dumps(view, ensure_ascii=False)
    assert play.me(0)["hint"] is None
    with pytest.raises(Refusal, match="once the round is over"):
        play.review(0)

    play.send(1, "begin")
    play.send(1, "done")
    play.send(0, "next")  # whoever holds the device
    assert (play.scores, play.column("status")) == ([12, 0], ["waiting", "waiting"])


@pytest.mark.parametrize(
    ("game", "targets", "answers"),
    [
        ("unique-1", [24], ["(6-3)×8", "2×4×3", "1+2+8", "8+9+5=22"]),
        ("appat", None, ["(8-5)÷3", "3×4÷(8-5)", "8+5+3", "8+5+3=16"]),
    ],
)
def test_no_view_tells_a_right_answer_from_a_repeat_a_mistake_or_a_near_one(game, targets, answers):
    seen = set()
    for text in answers:
        play = Play(game, 2, targets=targets)
        play.answer(0, "3×4×2" if game == "unique-1" else "4×3÷(8-5)", text)
        assert text not in json.dumps([play.view(1), play.view()], ensure_ascii=False)
        seen.add(json.dumps([play.view(viewer) for viewer in (0, 1, None)], ensure_ascii=False).replace(text, "?"))
    assert len(seen) == 1


def test_a_view_of_forty_seats_is_small_and_does_not_grow():
    play = Play("unique-1", 40, grid=None, rounds=0)
    sizes = []
    for _round in range(12):
        sizes.append(len(json.dumps(play.view(0), separators=(",", ":"))))
        play.wait(180)
        play.go_on()
    assert max(sizes) < min(4500, sizes[0] + 50)


def test_signs_that_make_no_puzzle_do_not_stop_the_others_from_playing():
    play = Play("escargot", [seat(), seat(handicap={"operations": "+"})], grid=None)
    play.all_done()
    assert (play.review(0)["total"] > 0, play.review(1)["total"]) == (True, 0)
