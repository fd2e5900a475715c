"""Hosts, joining, leaving and lost connections."""

import socket as sockets
import time
from contextlib import ExitStack

import pytest

from ardoise.games import REGISTRY
from tests.support.devices import PUZZLE, Device, answer, open_room, refusal, sheet
from tests.support.server import Server

UNTIMED = {"seconds": 0}
DONE = {"type": "done", "round": 1}
HOSTS_OWN = [
    {"type": "start"},
    {"type": "pause"},
    {"type": "resume"},
    {"type": "lock", "locked": True},
    {"type": "remove", "seat": 1},
    {"type": "add-bot", "level": "expert"},
    {"type": "handicap", "seat": 1, "handicap": {"seconds": 1}},
    {"type": "next", "round": 1},
    {"type": "rematch"},
]


def test_a_code_lets_one_join_and_nothing_more(url):
    host, ada, _bob = open_room(url, "Ada", "Bob", puzzle=PUZZLE)
    stranger, spectator = Device(url), Device(url)
    stranger.code = host.code
    assert spectator.join(f" {host.code[:3].lower()}-{host.code[3:]}", watch=True)["seat"] is None
    assert refusal(stranger.look) == refusal(stranger.review) == refusal(stranger.play, 0, DONE) == "not-in-room"
    with stranger.socket() as socket:
        assert (socket.first["type"], socket.first["error"]["code"]) == ("closed", "not-in-room")
    assert {refusal(ada.play, None, command) for command in HOSTS_OWN} == {"not-host"}
    others = [(ada, 1), (ada, -1), (ada, 2), (host, 0), (host, -1), (spectator, 0)]
    assert {refusal(device.play, seat, DONE) for device, seat in others} == {"not-your-seat"}
    assert (ada.look(seat=1)["seat"], host.look(seat=1)["view"]["me"]) == (0, None)


def test_a_closed_room_exists_only_for_its_device(url):
    owner, other = Device(url), Device(url)
    other.code = owner.create()["code"]
    assert refusal(other.look) == refusal(other.join, owner.code, "Eve") == "unknown-room"
    owner.order("leave")
    assert owner.call("GET", "/api/device")["rooms"] == []


def test_a_host_who_closes_the_tab_in_round_three_is_in_control_again(url):
    host, ada = open_room(url, "Ada", rules=UNTIMED)
    with ada.socket() as player:
        with host.socket() as tab:
            for number in (1, 2):
                player.play(0, {"type": "done", "round": number})
                tab.play(None, {"type": "next", "round": number})
            tab.play(None, {"type": "pause"})
        assert not player.until(lambda room: room["stand_in"])["host"]
        assert not player.play(None, {"type": "resume"})["paused"]
        assert refusal(player.play, None, {"type": "remove", "seat": 0}) == "not-host"
        assert refusal(player.play, None, {"type": "rematch"}) == "not-host"
        with host.socket() as tab:
            assert (tab.room["host"], tab.room["view"]["round"]) == (True, 3)
            assert tab.play(None, {"type": "pause"})["paused"]
            assert refusal(player.play, None, {"type": "resume"}) == "not-host"


def test_a_host_who_reads_the_results_is_back(url):
    host, ada = open_room(url, "Ada", rules=UNTIMED)
    with ada.socket() as player:
        player.play(0, DONE)
        for route in ("marks", "results"):
            away = player.until(lambda room: room["stand_in"])
            host.call("GET", f"/api/rooms/{host.code}/{route}")
            player.until(lambda room, away=away: room["version"] > away["version"] and not room["stand_in"])


def test_a_host_who_leaves_the_lobby_blocks_nobody(url):
    host, ada = open_room(url, "Ada", start=False)
    assert host.order("leave")["host"] is False
    assert ada.order("start")["status"] == "playing"
    assert host.join(host.code, watch=True)["host"]


def test_a_host_can_watch_and_sit_down_again(url):
    host = Device(url)
    host.create(open=True, seats=[{"name": "Ada"}])
    room = host.order("remove", seat=0)
    assert (room["host"], room["mine"], refusal(host.order, "start")) == (True, [], "no-players")
    assert host.join(host.code, "Ada")["mine"] == [0]


def test_a_disconnected_player_is_not_waited_for_and_comes_back_to_the_same_sheet(url):
    _host, ada, bob = open_room(url, "Ada", "Bob", puzzle=PUZZLE, rules=UNTIMED)
    with ada.socket() as staying:
        with bob.socket() as going:
            going.play(1, answer("(6-3)*8"))
        room = staying.until(lambda room: room["seats"][1]["left"] and room["view"]["seats"][1]["progress"])
        assert not room["seats"][1]["connected"]
        with bob.socket() as back:
            assert (sheet(back.room), back.room["view"]["me"]["status"]) == (["(6-3)*8"], "playing")
            assert staying.play(0, DONE)["view"]["phase"] == "play"
        room = staying.until(lambda room: room["view"]["phase"] == "review")
    assert room["view"]["seats"][1]["score"] > 0


def test_when_the_wifi_fails_for_all_nobody_is_given_up(url):
    _host, ada, bob = open_room(url, "Ada", "Bob", game="echec", start=True)
    draw = ada.look()["view"]["draw"]
    time.sleep(1)
    room = bob.look()
    assert (room["view"]["draw"], [seat["left"] for seat in room["seats"]]) == (draw, [False, False])


def test_a_player_who_leaves_is_not_waited_for_and_keeps_their_name(url):
    host, ada, bob = open_room(url, "Ada", "Bob", rules=UNTIMED)
    ada.play(0, DONE)
    assert bob.order("leave")["view"] is None
    assert ada.look()["view"]["phase"] == "review"
    assert refusal(Device(url).join, host.code, "Bob") == "name-taken"
    assert bob.join(host.code, "Bob")["mine"] == [1]


def test_a_late_joiner_enters_at_the_next_round(url):
    host, ada = open_room(url, "Ada", rules=UNTIMED)
    late = Device(url)
    assert late.join(host.code, "Bob")["view"]["me"]["status"] == "next-round"
    assert refusal(late.play, 1, answer("1+2+3")) == "not-playing"
    ada.play(0, DONE)
    host.order("next", round=1)
    assert sheet(late.play(1, answer("1+2+3", 2))) == ["1+2+3"]


def test_somebody_who_comes_after_the_end_plays_the_rematch(url):
    host, ada = open_room(url, "Ada", rules={"rounds": 1})
    ada.play(0, DONE)
    late = Device(url)
    assert late.join(host.code, "Bob")["view"]["me"] is None
    assert late.review()["seat"] is None
    host.order("rematch")
    assert late.look()["view"]["me"]["status"] == "playing"


@pytest.mark.parametrize("start", [False, True], ids=["lobby", "match"])
def test_a_pupil_removed_for_a_silly_name_rejoins_under_another(url, start):
    host, *_others, silly = open_room(url, "Ada", "Bob", "Cy", "Crotte", game="appat", start=start)
    with silly.socket() as socket:
        assert "Crotte" not in str(host.order("remove", seat=3))
        assert socket.next("closed")["error"]["code"] == "removed"
    assert refusal(silly.look) == refusal(silly.play, 3, DONE) == "removed"
    assert refusal(silly.join, host.code, "CROTTE") == "name-removed"
    assert refusal(silly.join, host.code, "ada") == "name-taken"
    room = silly.join(host.code, "Dan")
    assert (room["mine"], room["seats"][3]["name"], room["seats"][3]["left"]) == ([3], "Dan", False)
    assert refusal(Device(url).join, host.code, "Eve") == "room-full"


@pytest.mark.parametrize("game", REGISTRY)
def test_every_game_takes_late_joiners_bots_removals_and_a_rematch(site, game):
    host, ada, _silly = open_room(site, "Ada", "Crotte", game=game, level="easy")
    late = Device(site)
    assert late.join(host.code, "Bob")["seat"] == 2
    host.order("add-bot", level="beginner")
    host.order("remove", seat=1)
    assert "Crotte" not in str([device.look() for device in (host, ada, late)])
    assert [seat["name"] for seat in host.order("rematch")["seats"]] == ["Ada", "Bob", "Beginner robot"]
    host.order("pause")


def test_a_locked_room_keeps_its_own_and_admits_nobody(url):
    host, ada = open_room(url, "Ada", start=False)
    host.order("lock", locked=True)
    newcomer = Device(url)
    assert refusal(newcomer.join, host.code, "Bob") == refusal(newcomer.join, host.code, watch=True) == "room-locked"
    assert ada.join(host.code, "Ada")["mine"] == [0]
    host.order("lock", locked=False)
    assert newcomer.join(host.code, "Bob")["mine"] == [1]


def test_a_name_stays_text(url):
    names = ["<b>Zoé</b>", "x'); DROP TABLE rooms;--", "=1+1", "{name} %s \\u0000", "👩\u200d🚀"]
    host, *_players = open_room(url, *names)
    assert [seat["name"] for seat in host.look()["seats"]] == names


@pytest.fixture
def patient_site():
    """A client that reads nothing answers no ping, and a busy machine would give the server time to hang up on it."""
    with Server(settings={"server.server.PING_SECONDS": 3600}, throttled=False) as server:
        yield server.url


def test_a_client_that_reads_nothing_slows_nobody(patient_site):
    site = patient_site
    _host, ada, bob = open_room(site, "Ada", "Bob", puzzle=PUZZLE, rules=UNTIMED)
    with bob.socket() as socket:
        for number in range(80):
            socket.play(1, answer(f"{number}+1+1"), id=str(number))
    with ExitStack() as stack:
        narrow = stack.enter_context(sockets.socket())
        narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", int(site.rpartition(":")[2])))
        stuck = stack.enter_context(bob.socket(sock=narrow, max_queue=1, ping_interval=None))
        # Each is answered with the whole sheet, so together they fill every buffer on the way to this client.
        for order in ["0"] * 800 + ["last"]:
            stuck.write({"type": "command", "id": order, "seat": 1, "command": answer("1+2+3")})
        with ada.socket() as socket:
            for number in range(20):
                time.sleep(0.05)
                room = socket.play(0, answer(f"{number}+1+1"))
        assert [seat["progress"] for seat in room["view"]["seats"]] == [20, 80]
        stuck.until(lambda room: [seat["progress"] for seat in room["view"]["seats"]] == [20, 81])
