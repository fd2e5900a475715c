"""Host and Origin, headers, bad input and limits."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ardoise.engine.refusal import Refusal
from ardoise.puzzles import verbs
from ardoise.server import stopwatch
from ardoise.server.addresses import Addresses, read_public_url
from ardoise.server.throttle import Rate, RateLimits
from ardoise.service.limits import Caller
from tests.support.devices import PUZZLE, Device, answer, open_room, refusal, sheet
from tests.support.server import Server

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def strict():
    """With the rate limits that users get."""
    with Server() as server:
        yield server.url


def test_only_our_own_names_are_answered(site):
    http = Device(site).http
    statuses = {
        "localhost:1": 200,
        "[::1]": 200,
        "MATHS.example": 200,
        "other.example": 400,
        "192.168.1.9": 400,
        "[": 400,
    }
    assert {host: http.get(site, headers={"Host": host}).status_code for host in statuses} == statuses
    assert http.get(f"{site}/healthz", headers={"Host": "10.0.0.1"}).json() == {"status": "ok"}


def test_on_a_network_any_ip_address_is_ours_but_no_domain():
    hosts = {"192.168.1.9:8642": True, "[fe80::1]:8642": True, "192.168.1.9.other.example": False, "": False}
    assert {host: Addresses(lan=True).answers_to(host) for host in hosts} == hosts


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "http://maths.example", "null"])
def test_a_page_from_elsewhere_can_neither_post_nor_open_a_socket(site, origin):
    device = Device(site)
    device.create()
    response = device.http.post(f"{site}/api/players", json={"name": "Eve"}, headers={"Origin": origin})
    assert (response.status_code, response.json()["error"]["code"]) == (403, "bad-origin")
    with pytest.raises(InvalidStatus, match="403"):
        device.socket(origin=origin)
    for ours in (site, "https://maths.example"):
        with device.socket(origin=ours) as socket:
            assert socket.first["type"] == "room"


def test_the_cookie_is_hidden_from_scripts_and_needed_to_play(site):
    device = Device(site)
    cookie = device.http.get(f"{site}/api/device").headers["set-cookie"]
    assert (device.secret in cookie, "HttpOnly" in cookie, "SameSite=lax" in cookie) == (True, True, True)
    assert "Secure" not in cookie
    assert "Secure" in device.http.get(f"{site}/api/device", headers={"Host": "maths.example"}).headers["set-cookie"]
    device.http.cookies.clear()
    assert refusal(device.create) == "no-device"


def test_one_device_cannot_see_or_touch_anothers_players(url):
    owner, other = Device(url), Device(url)
    player = owner.add_player(" Léa ")
    assert other.call("GET", "/api/device")["players"] == []
    assert refusal(other.call, "PATCH", f"/api/players/{player}", {"name": "Eve"}) == "unknown-player"
    assert refusal(other.call, "DELETE", f"/api/players/{player}") == "unknown-player"
    assert refusal(other.create, seats=[{"player": player}]) == "unknown-player"
    kept = {"id": player, "name": "Léa", "year": None, "settings": {"spoken": False, "dots": False, "no_timer": False}}
    kept |= {"class_id": None, "label": "Léa", "may": ["play", "read", "manage"]}
    assert owner.call("GET", "/api/device")["players"] == [kept]
    assert owner.call("PATCH", f"/api/players/{player}", {"name": "Léo"}) == kept | {"name": "Léo", "label": "Léo"}
    assert owner.create(seats=[{"player": player}])["seats"][0]["name"] == "Léo"
    owner.call("DELETE", f"/api/players/{player}")
    kept = owner.call("GET", "/api/device")
    assert (kept["players"], kept["rooms"], refusal(owner.look)) == ([], [], "unknown-room")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "bad-request"),
        (b"{", "bad-request"),
        (b"[]", "bad-request"),
        (b'{"game": "\xff"}', "bad-request"),
        (b'{"game": "\\ud800"}', "bad-request"),
        (b'{"game": "zero", "rules": {"goal": NaN}}', "bad-request"),
        (b'{"game": "zero", "rules": {"goal": ' + b"9" * 5000 + b"}}", "bad-request"),
        (b'{"game": "zero", "puzzle": {"grid": ' + b"[" * 200 + b"]" * 200 + b"}}", "bad-request"),
        (b"[" * 50_000, "bad-request"),
        (b'{"game": "zero", "colour": 1}', "bad-request"),
        (b" " * 70_000, "too-large"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_body_gets_a_clear_error(site, body, code):
    assert Device(site).http.post(f"{site}/api/rooms", content=body, headers=JSON).json()["error"]["code"] == code


def test_a_bad_message_gets_an_error_and_the_socket_lives_on(url):
    device = Device(url)
    device.create(puzzle=PUZZLE)
    odd = [{}, {"type": "next", "round": 10**30}, {"type": "remove", "seat": -1}, {"type": "handicap"}]
    with device.socket("lang=fr&seat=²") as socket:
        for text in ["", "{", b"\xff", "[]", '{"type": "dance"}', '{"type": "command", "id": 7}', "[" * 9000]:
            socket.connection.send(text)
            assert socket.next("refused")["error"]["message"].startswith("Cette requête est illisible")
        refused = [refusal(socket.play, seat, command) for seat in (0, None) for command in odd]
        assert None not in refused
        assert "failed" not in refused
        assert len(sheet(socket.play(0, answer("(6-3)*8"), id="\x00'"))) == 1
        socket.connection.send("x" * 20_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.next("done")
    assert refusal(device.call, "GET", "/api/rooms/%00") == "unknown-room"


def test_a_class_joins_from_one_address_and_reloads_unhindered(strict):
    host, clumsy = Device(strict), Device(strict)
    code = host.create(open=True)["code"]
    assert {refusal(clumsy.join, "BBBBBB", "Eve") for _guess in range(30)} == {"unknown-room", "too-fast"}

    def pupil(number):
        device = Device(strict)
        assert refusal(device.join, "CCCCCC", "Typo") == "unknown-room"
        device.add_player("Pupil")
        seat = device.join(code, f"Pupil {number}")["seat"]
        for _load in range(2):
            device.call("GET", "/api/device")
            with device.socket() as socket:
                assert socket.room["seat"] == device.look()["seat"] == seat
        return seat

    with ThreadPoolExecutor(28) as pupils:
        assert sorted(pupils.map(pupil, range(28))) == list(range(28))


def test_guessing_codes_is_slowed_but_ones_own_room_stays_open(strict):
    elsewhere, guesser = Device(strict), Device(strict)
    right = elsewhere.create(open=True)["code"]
    guesser.create()
    while refusal(guesser.call, "GET", "/api/rooms/BBBBBB") == "unknown-room":
        pass
    assert refusal(guesser.call, "GET", f"/api/rooms/{right}") == "too-fast"
    assert guesser.look()["status"] == "playing"


def test_a_flood_of_commands_is_refused_and_spares_the_others(strict):
    _host, ada, bob = open_room(strict, "Ada", "Bob", puzzle=PUZZLE)
    with ada.socket() as socket:
        for _ping in range(1000):
            socket.write({"type": "ping"})
        assert socket.next("refused")["error"]["code"] == "too-fast"
        assert sheet(bob.play(1, answer("(6-3)*8"))) == ["(6-3)*8"]


def test_a_device_holds_only_so_many_sockets(site):
    device = Device(site)
    device.create()
    with ExitStack() as stack:
        firsts = [stack.enter_context(device.socket()).first for _tab in range(11)]
    assert ([first["type"] for first in firsts[:10]], firsts[10]["error"]["code"]) == (["room"] * 10, "busy")


def test_new_cookies_do_not_escape_the_limit_of_an_address():
    limits = RateLimits({"rooms": (Rate(2, 0), Rate(5, 0))})
    for number in range(5):
        limits.take("rooms", Caller("school", str(number)))
    assert [limits.allows("rooms", Caller(address, "new")) for address in ("school", "home")] == [False, True]


def test_a_long_list_of_answers_is_cut_short(monkeypatch):
    monkeypatch.setattr(stopwatch, "SECONDS_FOR_ONE", 0.02)
    line = {**PUZZLE, "answers": [f"{number}+1+1" for number in range(2000)]}
    with pytest.raises(Refusal, match="Send less"):
        stopwatch.Stopwatch().time(verbs.answer, "check", "unique-1", line)
    assert verbs.answer("check", "unique-1", {**PUZZLE, "answers": ["(6-3)*8"]})["points"] == 2


@pytest.mark.parametrize(
    "typed", ["maths.example", "ftp://a.example", "https://a.example/ardoise", "http://a:b", "http://["]
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(Refusal, match="public address"):
        read_public_url(typed)
