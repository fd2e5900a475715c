"""A short round, as it would be told."""

import pytest

from ardoise.engine.refusal import Refusal
from tests.support.echec import Stacked

ADA, BOB = 0, 1


def test_ada_goes_out_and_bob_pays_for_a_slip():
    game = Stacked("231" + "479" + "824", "58J" + "669" + "107", rules={"tiles-each": 9, "goal": 20})
    assert game.each("rack") == ["123", "58J"]

    # Ada is first to lay her three tiles, so everybody draws.
    game.lay(ADA, "2+1=3")
    game.lay(BOB, "5+3=8", jokers=[2])
    game.send(ADA, "call")
    assert game.each("rack") == ["479", "669"]

    # Neither sees an equality, and they agree to draw the last tiles.
    game.all_stuck()
    assert (game.each("rack"), game.view()["pile"]) == (["244789", "016679"], 0)

    # Bob slips. Ada lays all her digits, but forgets her coloured signs.
    game.lay(BOB, "5+3=8", "", "16-7=9", "", "0>6", jokers=[2])
    game.lay(ADA, "2+1=3", "", "8/2=4", "", "4<79")
    with pytest.raises(Refusal, match="lay your coloured signs too: − and ×"):
        game.send(ADA, "call")

    # She rebuilds, and calls "Échec aux Maths".
    game.lay(ADA, "2*4+1-7=2", "", "8/4<39")
    game.send(ADA, "call")

    ada, bob = game.review(BOB)["seats"]
    assert (ada["tally"], ada["points"]) == ([], 0)
    assert [line["message"] for line in bob["lines"] if not line["true"]] == ["0 is not more than 6."]
    assert [(row["label"], row["points"]) for row in bob["tally"]] == [
        ("Not laid: × ÷", 4),
        ("Tiles in wrong lines", 8),
    ]
    assert game.review(BOB)["better"]["points"] == 0

    # Nobody has reached the goal, so they play on with fresh tiles.
    game.send(game.view()["leader"], "next")
    assert (game.view()["round"], game.each("total"), game.each("grid")[ADA]["rows"]) == (2, [0, 12], [])
