"""Calls, draws, jokers, disputes, swaps and hints, with everybody playing at once."""

import pytest

from ardoise.engine.game import Left
from ardoise.engine.refusal import Refusal
from tests.support.echec import Stacked

SWAPS = {"swaps": True}
PLUS = {"operations": "+"}


def refusal(action, *args, **fields):
    with pytest.raises(Refusal) as caught:
        action(*args, **fields)
    return caught.value


def test_two_calls_for_one_draw_give_one_draw():
    game = Stacked("123456789", "224456789")
    game.lay(0, "1+2=3")
    game.lay(1, "2+2=4")
    assert [game.send(seat, "call", draw=1) for seat in (0, 1, 0)] == [["drawn"], [], []]
    assert game.each("rack") == ["456", "456"]


def test_a_late_3_pions_never_becomes_the_final_call():
    game = Stacked("123456", "224567", rules=PLUS)
    game.all_stuck()
    game.lay(0, "1+2=3", "", "4<56")
    assert game.send(0, "call", draw=1) == []
    assert game.send(0, "call", draw=2) == ["scored"]
    assert game.send(1, "call", draw=2) == []


def test_a_rival_s_draw_leaves_a_line_under_way_alone():
    game = Stacked("123456", "224567")
    game.lay(0, "1+2=3")
    game.lay(1, "2+")
    game.send(0, "call")
    assert game.lay(1, "2+2") == ["laid"]
    assert game.lay(1, "2+2...", "") == []


@pytest.mark.parametrize(
    ("rows", "code", "where"),
    [
        (["1+2"], "tiles-left", {}),
        (["1<2.3"], "lone-tile", {"cells": [4]}),
        (["1+3=2"], "wrong-line", {"cells": [0, 1, 2, 3, 4], "text": "1 + 3 = 2"}),
    ],
)
def test_3_pions_is_refused_with_the_place(rows, code, where):
    game = Stacked("123456")
    game.lay(0, *rows)
    refused = refusal(game.send, 0, "call")
    assert (refused.code, refused.where) == (code, where)


def test_the_final_call_takes_a_false_statement_and_doubles_it():
    game = Stacked("123456", "000000", rules=PLUS)
    game.all_stuck()
    game.lay(0, "1+23", "", "4<56")
    assert refusal(game.send, 0, "call").code == "wrong-line"
    game.lay(0, "1+2=3", "", "56<4")
    game.send(0, "call")
    assert game.each("points") == [2 * (5 + 6 + 2 + 4), 4]


@pytest.mark.parametrize(
    ("rows", "jokers", "code"),
    [
        (["1+1=2"], [], "not-your-tile"),
        (["1+2=3"], [0], "not-your-tile"),
        (["1+2=3"], [9], "bad-grid"),
        (["J"], [], "bad-grid"),
        (["=" * 14], [], "bad-grid"),
        (["="] * 14, [], "bad-grid"),
    ],
)
def test_a_grid_holds_only_the_player_s_tiles(rows, jokers, code):
    assert refusal(Stacked("123456").lay, 0, *rows, jokers=jokers).code == code


def test_a_grid_for_an_earlier_round_never_lands_in_the_next():
    game = Stacked("123", "000")
    game.play_out()
    game.send(1, "next")
    assert refusal(game.send, 0, "lay", round=1, grid={"rows": ["+"]}).code == "round-over"


def test_everybody_draws_once_all_are_stuck():
    game = Stacked("123456789", "224456789")
    game.send(0, "stuck")
    game.send(0, "stuck", stuck=False)
    assert game.send(1, "stuck") == ["stuck"]
    assert game.send(0, "stuck") == ["stuck", "drawn"]
    assert game.send(0, "stuck", draw=1) == []
    assert game.each("stuck") == [False, False]


def test_all_stuck_with_an_empty_pile_ends_the_round_with_no_caller():
    game = Stacked("123", "456")
    assert game.all_stuck() == ["stuck", "scored"]
    assert (game.view()["caller"], game.each("points")) == (None, [6 + 10, 15 + 10])


def with_a_joker():
    game = Stacked("1J3000", "245000", "267888")
    game.lay(0, "1+2=3", jokers=[2])
    return game


def test_of_two_players_taking_one_joker_one_gets_it():
    game = with_a_joker()
    game.send(1, "take-joker", owner=0, cell=2, face="2")
    assert refusal(game.send, 2, "take-joker", owner=0, cell=2, face="2").code == "joker-gone"
    assert game.each("tiles") == ["123", "45J", "267"]
    assert game.each("grid")[0] == {"rows": ["1+2=3"], "jokers": []}


def test_taking_a_joker_needs_the_real_tile_in_the_rack():
    game = with_a_joker()
    assert refusal(game.send, 1, "take-joker", owner=0, cell=2, face="4").code == "joker-gone"
    game.lay(1, "2<4")
    assert refusal(game.send, 1, "take-joker", owner=0, cell=2, face="2").code == "not-your-tile"


def test_a_lone_joker_cannot_be_taken():
    game = with_a_joker()
    game.lay(0, "2", jokers=[0])
    assert refusal(game.send, 1, "take-joker", owner=0, cell=0, face="2").code == "joker-gone"


def test_a_white_sign_takes_a_joker_laid_as_a_sign():
    game = with_a_joker()
    game.lay(0, "1<3", jokers=[1])
    game.send(1, "take-joker", owner=0, cell=1, face="<")
    assert game.each("tiles")[:2] == ["13", "245J"]


def test_a_grid_on_its_way_gets_the_real_tile_for_the_joker_taken():
    game = Stacked("1JJ000", "245000")
    game.lay(0, "1+2=3", jokers=[2, 4])
    game.send(1, "take-joker", owner=0, cell=2, face="2")
    game.lay(0, "", "3=1+2", jokers=[13, 17])
    assert game.each("grid")[0] == {"rows": ["", "3=1+2"], "jokers": [13]}


def test_a_match_hides_verdicts_until_a_dispute_shows_one_to_the_table():
    game = Stacked("124", "456")
    game.lay(0, "1+2=4")
    assert game.view(0)["lines"] == []
    assert refusal(game.send, 0, "dispute", owner=0, cell=0, faces="1+2=4").code == "no-such-rival"
    assert refusal(game.send, 1, "dispute", owner=0, cell=0, faces="1+2=3").code == "line-gone"
    game.send(1, "dispute", owner=0, cell=0, faces="1+2=4")
    assert {game.view(seat)["news"][-1]["verdict"]["message"] for seat in (0, 1, None)} == {"1 + 2 makes 3, not 4."}


def test_practice_marks_lines_as_they_are_laid():
    game = Stacked("124", practice=True)
    game.lay(0, "1+2=4")
    assert [line["reason"] for line in game.view(0)["lines"]] == ["false"]


def with_an_offer():
    game = Stacked("124", "356", "789", rules=SWAPS)
    game.send(0, "offer", to=1, give="4", take="3")
    return game


def test_a_swap_happens_once_and_only_by_agreement():
    game = with_an_offer()
    assert {refusal(game.send, seat, "answer", offer=0, accept=True).code for seat in (0, 2)} == {"swap-gone"}
    assert game.send(2, "answer", offer=0, accept=False) == []
    game.send(1, "answer", offer=0, accept=True)
    assert refusal(game.send, 1, "answer", offer=0, accept=True).code == "swap-gone"
    assert game.each("tiles") == ["123", "456", "789"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game: game.lay(0, "1<4"),
        lambda game: game.lay(1, "3<5"),
        lambda game: game.send(0, "answer", offer=0, accept=False),
        lambda game: game.send(1, "answer", offer=0, accept=False),
        lambda game: game.send(0, "offer", to=2, give="4", take="7"),
        lambda game: game.record(Left(0)),
    ],
)
def test_a_swap_is_whole_or_nothing(meanwhile):
    game = with_an_offer()
    meanwhile(game)
    assert refusal(game.send, 1, "answer", offer=0, accept=True).code == "swap-gone"
    assert game.each("tiles") == ["124", "356", "789"]


def test_a_grid_on_its_way_loses_only_the_tile_swapped():
    game = with_an_offer()
    game.send(1, "answer", offer=0, accept=True)
    game.lay(0, "1+2<4")
    assert game.each("grid")[0]["rows"] == ["1+2<"]


@pytest.mark.parametrize(("give", "take"), [("9", "3"), ("4", "9"), ("12", "3"), ("", "3"), ("+", "3")])
def test_an_offer_names_one_tile_of_each_rack(give, take):
    assert refusal(with_an_offer().send, 0, "offer", to=1, give=give, take=take).code == "bad-swap"


def test_swaps_are_off_by_default():
    assert refusal(Stacked("124", "356").send, 0, "offer", to=1, give="4", take="3").code == "no-swaps"


def test_hints_come_one_at_a_time_until_the_line_is_laid():
    game = Stacked("347000", practice=True)
    hints = []
    for _stage in range(3):
        game.send(0, "hint")
        hints.append(game.view(0)["hint"])
    assert hints[0]["message"] == "Make a line with 3, 4 and 7."
    assert [hint["grid"] is None for hint in hints] == [True, True, False]
    game.lay(0, "3+")
    assert game.view(0)["hint"]["stage"] == 3
    game.send(0, "lay", grid=hints[2]["grid"])
    assert game.view(0)["hint"] is None
    assert "3 pions" in str(refusal(game.send, 0, "hint"))
    assert game.send(0, "call") == ["drawn"]


def test_a_match_has_no_hints():
    assert refusal(Stacked("347").send, 0, "hint").code == "no-hint"
