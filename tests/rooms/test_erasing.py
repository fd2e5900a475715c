"""A deleted player's name is nowhere, and the others keep their games."""

import pytest

from ardoise.games import REGISTRY, find_game
from tests.support.command import ardoise
from tests.support.devices import PUZZLE, Device, answer, refusal
from tests.support.traces import files_holding, tables_holding

DONE = {"type": "done", "round": 1}
ONE_ROUND = {"puzzle": PUZZLE, "rules": {"rounds": 1, "seconds": 0}}


def names(room):
    return [seat["name"] for seat in room["seats"]]


def carry_on(device):
    return [room["code"] for room in device.call("GET", "/api/device")["rooms"]]


@pytest.mark.parametrize("by", ["route", "command"])
def test_no_name_that_a_player_ever_had_is_left(url, served, by):
    host, child, later = Device(url), Device(url), Device(url)
    ada, player = host.add_player("Ada"), child.add_player("Quenotte")
    finished = host.create(open=True, seats=[{"player": ada}], **ONE_ROUND)["code"]
    child.join(finished, player=player)
    host.order("start")
    child.play(1, answer("(6-3)*8"))
    for seat, device in enumerate((host, child)):
        device.play(seat, DONE)
    host.order("rematch")

    child.call("PATCH", f"/api/players/{player}", {"name": "Xiphoïde"})
    solo = child.create(seats=[{"player": player}, {"bot": "beginner"}])["code"]
    lobby = host.create(open=True)["code"]
    child.join(lobby, "Wapiti", player=player)
    host.create(open=True, seats=[{"player": ada}])
    host.order("start")
    child.join(host.code, "Yéti", player=player)
    host.order("remove", seat=1)
    # The player moves to another device, and their old rooms stay where they were.
    ticket = ardoise("progress", "link", player, "--db", served.db).out.split("=")[-1].strip()
    later.call("POST", "/api/progress/claim", {"ticket": ticket})

    had = ("Quenotte", "Xiphoïde", "Wapiti", "Yéti", player)
    assert tables_holding(served.db, *had) == {"players", "rooms", "room_players", "results", "answers"}
    host.code = finished
    with host.socket() as watching:
        assert names(watching.room) == ["Ada", "Quenotte"]
        if by == "route":
            later.call("DELETE", f"/api/players/{player}")
        else:
            assert ardoise("progress", "delete", player, "--yes", "--db", served.db).status == 0
        assert watching.until(lambda room: names(room) == ["Ada", "Player 2"])["seats"][1]["left"]
    assert tables_holding(served.db, *had) == files_holding(served.db, *had) == set()
    assert carry_on(child) == []
    assert refusal(child.call, "GET", f"/api/rooms/{solo}") == "unknown-room"

    assert host.play(0, DONE)["status"] == "finished"
    assert names(host.order("rematch")) == ["Ada"]
    first = host.call("GET", f"/api/players/{ada}/games")["games"][-1]["match"]
    kept = host.call("GET", f"/api/players/{ada}/games/{first}")
    assert (names(kept), kept["outcome"]["scores"]) == (["Ada", "Player 2"], [0, 12])
    host.code = lobby
    assert refusal(host.order, "start") == "no-players"


@pytest.mark.parametrize("game", REGISTRY)
def test_a_shared_game_goes_on_without_the_deleted_player(site, sqlite_server, game):
    home, name = Device(site), f"Quokka {game}"
    ada = home.add_player("Ada")
    if find_game(game).card.passes_round:
        holder, gone = home, home.add_player(name)
        home.create(game, level="easy", seats=[{"player": gone}, {"player": ada}])
    else:
        holder = Device(site)
        gone = holder.add_player(name)
        holder.create(game, open=True, seats=[{"player": gone}])
        home.join(holder.code, player=ada)
        holder.order("start")
    holder.call("DELETE", f"/api/players/{gone}")
    room = home.look()
    assert (room["status"], room["mine"], names(room)) == ("playing", [1], ["Player 1", "Ada"])
    assert [each["names"] for each in home.call("GET", "/api/device")["rooms"]] == [["Ada"]]
    assert tables_holding(sqlite_server.db, name) == set()
    if holder is home:
        assert [(seat["name"], seat["in_turn"]) for seat in home.order("rematch")["seats"]] == [("Ada", False)]
