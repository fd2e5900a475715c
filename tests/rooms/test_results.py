"""What is kept of a room's earlier matches, and of a practice that is left unfinished."""

import pytest

from tests.support.devices import PUZZLE, Device, answer, open_room, refusal
from tests.support.server import Server


@pytest.fixture(scope="module")
def url():
    with Server() as server:
        yield server.url


def finish(device, seat, number, *texts):
    for text in texts:
        device.play(seat, answer(text, number))
    return device.play(seat, {"type": "done", "round": number})


def test_the_host_reads_every_match_of_the_room(url):
    host, ada, bob = *open_room(url, "Ada", start=False, puzzle=PUZZLE), Device(url)
    player = bob.add_player("Bob")
    bob.join(host.code, player=player)
    host.order("start")
    finish(ada, 0, 1, "(6-3)*8")
    finish(bob, 1, 1, "9+8+7", "6*4+0")
    marks, results = (f"/api/rooms/{host.code}/{route}" for route in ("marks", "results"))
    before = host.call("GET", marks)
    host.order("next", round=1)
    ada.order("leave")
    host.order("rematch", game="cogitus")

    assert host.call("GET", marks, match=1, round=1) == before
    assert host.call("GET", results) == {
        "matches": [{"match": 1, "game": "unique-1"}, {"match": 2, "game": "cogitus"}],
        "match": 1,
        "game": "unique-1",
        "scores": [{"name": "Bob", "score": 14, "won": False}, {"name": "Ada", "score": 2, "won": False}],
    }
    bob.play(0, {"type": "stop"})
    assert [placing["name"] for placing in host.call("GET", results)["scores"]] == ["Bob"]
    [listed] = host.call("GET", "/api/device")["rooms"]
    assert (listed["status"], listed["host"]) == ("finished", True)
    for route in (marks, results):
        assert refusal(bob.call, "GET", route, match=1) == "not-host"
        assert refusal(host.call, "GET", route, match=3) == "not-found"

    host.order("rematch", lobby=True)
    bob.call("DELETE", f"/api/players/{player}")
    assert [placing["name"] for placing in host.call("GET", results, match=1)["scores"]] == ["Player 2", "Ada"]
    assert "Bob" not in str(host.call("GET", marks, match=1))


@pytest.mark.parametrize("practice", [True, False])
def test_each_round_of_a_practice_counts_once_in_progress(url, practice):
    ada, other = Device(url), Device(url)
    player = ada.add_player("Ada")
    ada.create(puzzle=PUZZLE, practice=practice, rules={"rounds": 3}, seats=[{"player": player}])
    mine = f"/api/players/{player}"

    def progress():
        return ada.call("GET", f"{mine}/progress", day="2027-03-14")

    finish(ada, 0, 1, "9+8+7")
    ada.order("next", round=1)
    first = progress()
    assert [(game["score"], game["won"], game["record"]) for game in first["games"]] == [(2, False, None)] * practice
    assert first["accuracy"][0]["right"] == practice
    saved = ada.call("GET", f"{mine}/export")
    assert other.call("POST", "/api/progress/import", saved)["added"] == practice
    for game in first["games"]:
        view = ada.call("GET", f"{mine}/games/{game['match']}")["view"]
        assert (view["round"], view["phase"]) == (1, "review")

    finish(ada, 0, 2)
    ada.order("next", round=2)
    assert finish(ada, 0, 3)["status"] == "finished"
    assert ada.call("POST", "/api/progress/import", saved)["added"] == 0
    assert progress()["finished"] == 1


def test_a_round_of_echec_practice_counts_too(url):
    ada = Device(url)
    player = ada.add_player("Ada")
    ada.create("echec", practice=True, rules={"tiles-each": 9, "rounds": 2, "goal": 500}, seats=[{"player": player}])
    for draw in (1, 2, 3):
        room = ada.play(0, {"type": "stuck", "round": 1, "draw": draw})
    games = ada.call("GET", f"/api/players/{player}/games")["games"]
    assert (room["status"], [game["score"] for game in games]) == ("playing", [room["view"]["players"][0]["total"]])
