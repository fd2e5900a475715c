"""A match through the routes and the socket."""

import time

import pytest

from tests.support.devices import PUZZLE, Device, answer, open_room, refusal, sheet

ONE_ROUND = {"rounds": 1, "seconds": 0}
DONE = {"type": "done", "round": 1}


def test_a_closed_room_plays_a_match_and_reviews_it(url):
    device = Device(url)
    room = device.create(puzzle=PUZZLE, rules=ONE_ROUND, seats=[{"name": "Ada"}])
    assert (room["status"], room["mine"], room["host"], room["join_url"]) == ("playing", [0], True, None)
    with device.socket() as socket:
        assert sheet(socket.play(0, answer("(6-3)*8"))) == ["(6-3)*8"]
        room = socket.play(0, DONE)
    assert (room["status"], room["outcome"]) == ("finished", {"scores": [2], "winners": [0]})
    opened = device.call("GET", f"/api/codes/{device.review(seat=0)['code']}")
    assert (opened["game"], opened["puzzle"], opened["rules"]["rounds"]) == ("unique-1", PUZZLE, 1)
    kept = device.call("GET", "/api/device")
    assert [(room["code"], room["names"]) for room in kept["rooms"]] == [(device.code, ["Ada"])]


def test_a_reload_finds_the_same_seat_sheet_and_clock(url):
    _host, _ada, bob = open_room(url, "Ada", "Bob", puzzle=PUZZLE)
    with bob.socket() as socket:
        before = socket.play(1, answer("(6-3)*8"))
    with bob.socket() as socket:
        assert (socket.room["seat"], socket.room["view"]["me"]) == (1, before["view"]["me"])
        assert before["now"] <= socket.room["now"] <= socket.now()
    assert bob.join(bob.code, "Somebody else")["mine"] == [1]


def test_a_double_tap_is_one_answer_with_no_penalty(url):
    device = Device(url)
    device.create(puzzle=PUZZLE, rules=ONE_ROUND)
    with device.socket() as socket:
        for _tap in range(2):
            socket.write({"type": "command", "id": "tap", "seat": 0, "match": 1, "command": answer("(6-3)*8")})
        assert [socket.next("done", "refused")["type"] for _tap in range(2)] == ["done", "done"]
    assert device.play(0, DONE)["outcome"]["scores"] == [2]


def test_an_answer_sent_again_after_a_lost_connection_counts_once(url):
    _host, ada, bob = open_room(url, "Ada", "Bob", puzzle=PUZZLE)
    ada.play(0, answer("1+2+3"), id="1")
    ada.play(0, {"type": "strike", "round": 1, "answer": 0})
    with ada.socket() as socket:
        assert sheet(socket.play(0, answer("1+2+3"), id="1")) == []
    assert sheet(bob.play(1, answer("1+2+3"), id="1")) == ["1+2+3"]  # ids are each device's own


def test_a_refused_command_changes_nothing_and_keeps_its_id_free(url):
    device = Device(url)
    version = device.create(puzzle=PUZZLE)["version"]
    assert refusal(device.play, 0, answer("1+2)x8"), id="1") == "unreadable"
    assert device.look()["version"] == version
    assert sheet(device.play(0, answer("(1+2)x8"), id="1")) == ["(1+2)x8"]


def test_every_device_stops_with_the_projector_whatever_its_own_clock_says(url):
    host, fast, sleeper = open_room(url, "Fast", "Sleeper", puzzle=PUZZLE, rules={"seconds": 2})
    with host.socket() as projector, fast.socket() as tablet:
        # No message has a place for a device's time, so one that is 71 seconds fast cannot bring it in.
        tablet.write({"type": "ping", "now": 71_000})
        assert tablet.next("pong")["now"] < 30_000
        ended = [each.until(lambda room: room["view"]["phase"] == "review") for each in (projector, tablet)]
    assert {room["view"]["ends"] for room in ended} == {2000}
    assert min(room["now"] for room in ended) >= 2000
    with sleeper.socket() as tablet:
        assert tablet.room["view"]["phase"] == "review"
        assert refusal(tablet.play, 1, answer("(6-3)*8")) == "round-over"


def test_a_pause_stops_the_clock_and_the_players(url):
    host, ada = open_room(url, "Ada", puzzle=PUZZLE)
    stopped = host.order("pause")["now"]
    time.sleep(0.3)
    assert refusal(ada.play, 0, answer("(6-3)*8"), id="1") == "paused"
    assert (ada.look()["paused"], ada.look()["now"], host.order("pause")["now"]) == (True, stopped, stopped)
    asked = time.monotonic()
    assert stopped <= host.order("resume")["now"] <= stopped + 1000 * (time.monotonic() - asked) + 2
    assert sheet(ada.play(0, answer("(6-3)*8"), id="1")) == ["(6-3)*8"]


def test_a_bot_plays_with_nobody_asking(url):
    device = Device(url)
    seats = [{"name": "Ada"}, {"bot": "expert"}]
    device.call(
        "POST", "/api/rooms", {"game": "unique-1", "puzzle": PUZZLE, "rules": ONE_ROUND, "seats": seats}, lang="fr"
    )
    device.code = device.call("GET", "/api/device")["rooms"][0]["code"]
    with device.socket() as socket:
        socket.play(0, DONE)
        room = socket.until(lambda room: room["outcome"])
    assert (room["seats"][1]["name"], room["outcome"]["winners"]) == ("Robot expert", [1])


def test_a_link_keeps_its_rules_on_a_device_set_otherwise(url):
    device = Device(url)
    code = device.call("POST", "/api/deal/cogitus", {"rules": {"limit": 10}, "seed": 1})["code"]
    room = device.create("unique-1", code=code, level="medium", rules={"limit": 12})
    assert (room["game"], room["setup"]["rules"], room["view"]["limit"]) == (
        "cogitus",
        {"limit": 10, "enigma": False},
        10,
    )


def test_one_device_is_passed_round(url):
    device = Device(url)
    room = device.create(puzzle=PUZZLE, seats=[{"name": "Ada"}, {"name": "Bob", "handicap": {"seconds": 60}}])
    assert (room["mine"], [seat["in_turn"] for seat in room["seats"]]) == ([0, 1], [True, True])
    with device.socket() as socket:
        socket.write({"type": "look", "seat": 1})
        assert socket.next("room")["room"]["view"]["me"]["seconds"] == 60
    assert refusal(device.create, "echec", seats=[{"name": "Ada"}, {"name": "Bob"}]) == "one-device-each"


def test_a_rematch_keeps_the_table_and_refuses_what_was_meant_for_the_last_match(url):
    host, ada, bob, cy = open_room(url, "Ada", "Bob", "Cy", puzzle=PUZZLE, rules=ONE_ROUND, start=False)
    host.order("handicap", seat=1, handicap={"seconds": 60})
    host.order("start")
    ada.order("leave")
    room = host.play(None, {"type": "rematch", "game": "cogitus"}, id="again", match=1)
    assert (room["match"], room["game"], room["status"]) == (2, "cogitus", "playing")
    assert [(seat["name"], seat["handicap"]) for seat in room["seats"]] == [("Bob", {}), ("Cy", {})]
    assert host.play(None, {"type": "rematch"}, id="again", match=1)["match"] == 2
    assert refusal(host.play, None, {"type": "rematch"}, match=1) == "old-match"
    assert refusal(bob.play, 1, {"type": "stop"}, match=1) == "old-match"
    assert cy.look(seat=2)["seat"] == 1
    room = host.order("rematch", lobby=True, level="easy")
    assert (room["match"], room["status"], room["view"], room["setup"]["rules"]) == (
        3,
        "lobby",
        None,
        {"limit": 13, "enigma": False},
    )


def test_rules_follow_the_number_of_players_who_come(url):
    host, *_players = open_room(url, "A", "B", "C", "D", "E", game="calculator", start=False)
    assert host.look()["setup"]["rules"] == host.call("GET", "/api/games/calculator/rules", players=5)["rules"]
    assert len(host.order("start")["view"]["board"]["targets"]) == 5


def test_a_record_is_beaten_only_by_a_better_score(url):
    device = Device(url)
    player = device.add_player("Ada")

    def play(tiles):
        room = device.create("cogitus", rules={"limit": 15}, seats=[{"player": player}])
        for _tile in range(tiles):
            fit = room["view"]["fits"][0]
            room = device.play(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
        room = device.play(0, {"type": "stop"})
        [record] = room["records"]
        return room["outcome"]["scores"][0], (record["best"], record["previous"], record["beaten"])

    first, record = play(1)
    assert record == (first, None, False)
    better, record = play(10)
    assert record == (better, first, True)
    assert play(1)[1] == (better, better, False)


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"game": None}, "bad-request"),
        ({"game": "chess"}, "unknown-game"),
        ({"level": "brutal"}, "bad-level"),
        ({"rules": {"seconds": -1}, "open": True}, "bad-rule"),
        ({"code": "ABCD-EFGH"}, "bad-code"),
        ({"kit": "dice = 3"}, "bad-kit"),
        ({"seats": [{"name": " \u200b\x00"}]}, "bad-name"),
        ({"seats": [{"name": "A" * 25}]}, "bad-name"),
        ({"seats": [{"player": "nobody\x00"}]}, "unknown-player"),
        ({"seats": [{"bot": "os:system"}]}, "bad-request"),
        ({"seats": [{"name": "Ada", "handicap": {"rounds": 1}}]}, "unknown-rule"),
        ({"game": "appat", "seats": [{"bot": "expert"}] * 5}, "room-full"),
    ],
)
def test_a_room_that_cannot_be_played_is_refused_and_leaves_nothing(site, request_, code):
    device = Device(site)
    assert refusal(device.create, **request_) == code
    assert device.call("GET", "/api/device")["rooms"] == []
