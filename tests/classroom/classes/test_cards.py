"""Cards and keys: how they are typed, replaced, throttled, and kept out of logs."""

import pytest

from ardoise.classroom.classes.cards import new_card, new_key, read_card
from ardoise.engine.refusal import Refusal
from ardoise.games.codes import ALPHABET
from ardoise.server.throttle import RATES, Rate, RateLimits
from tests.support.devices import PUZZLE, Device, answer, refusal
from tests.support.school import School, open_school, play_alone
from tests.support.server import Server
from tests.support.traces import tables_holding


def test_a_card_is_read_however_it_is_typed_and_any_one_slip_is_noticed():
    card = new_card()
    assert read_card(f" {card.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n") == card
    slips = {card[:place] + mark + card[place + 1 :] for place in range(len(card)) for mark in ALPHABET} - {card}
    for typed in (*slips, card[:-1], "", "\0", new_key()):
        with pytest.raises(Refusal, match=r"mistake|teacher's key"):
            read_card(typed)


def test_every_character_of_a_card_but_the_first_is_drawn_from_the_whole_alphabet():
    drawn = [new_card().replace("-", "") for _each in range(2_000)]
    assert [len({card[place] for card in drawn}) for place in range(14)] == [1] + [32] * 13


def test_a_guesser_waits_and_the_class_behind_the_same_address_does_not(tmp_path):
    frozen = RateLimits(RATES | {"wrong cards": (Rate(10, 0), Rate(30, 0))})
    with open_school(str(tmp_path / "school.db"), limits=frozen) as school:

        def guesses(device):
            wrong = [("/api/cards", {"card": new_card()}), ("/api/keys", {"key": new_key()})] * 6
            return [refusal(device.call, "POST", *each) for each in wrong]

        assert guesses(school.stranger) == ["unknown-card", "no-such-key"] * 5 + ["too-fast"] * 2
        assert refusal(school.stranger.call, "POST", "/api/cards", {"card": school.pupils[0]["card"]}) == "too-fast"
        with_new_cookies = [guesses(school.new_device()) for _each in range(3)]
        assert set(with_new_cookies[-1]) == {"too-fast"}
        assert school.pupil.call("GET", "/api/device")["players"][0]["id"] == school.ids[0]
        assert school.with_key("teacher").call("GET", school.path)["id"] == school.id


def test_a_new_key_voids_the_old_and_signs_out_the_teachers_other_devices(school):
    finder, tablet = school.with_key("teacher"), school.tablet
    key = school.teacher.call("POST", f"{school.path}/key")["key"]
    assert refusal(finder.call, "GET", school.path) == "unknown-class"
    assert refusal(school.with_key, "teacher") == "no-such-key"
    assert len(tablet.call("GET", "/api/device")["players"]) == 4
    assert finder.call("POST", "/api/keys", {"key": key.lower()})["role"] == "teacher"
    assert tables_holding(school.db, key, key.replace("-", "")) == set()


def test_a_replaced_card_stops_working_everywhere(db):
    with open_school(db) as school:
        lea, home, teacher = school.ids[0], school.pupil, school.teacher
        finished = play_alone(home, lea)
        stage = home.call("POST", "/api/path/CP-1", {"player": lea})["room"]
        shared = home.create(seats=[{"player": lea}, {"player": home.add_player("Papa")}], puzzle=PUZZLE)["code"]
        family = school.stranger.create(open=True, puzzle=PUZZLE)["code"]
        home.join(family, player=lea)
        school.stranger.order("start")
        card = teacher.call("POST", f"{school.path}/pupils/{lea}/card")["card"]

        assert refusal(school.with_card, 0) == "unknown-card"
        assert refusal(home.call, "GET", f"/api/players/{lea}/progress") == "unknown-player"
        for code in (finished, stage):
            assert refusal(home.call, "GET", f"/api/rooms/{code}/review") == "moved"
        assert home.call("GET", f"/api/rooms/{shared}")["mine"] == [1]
        assert refusal(home.play, 0, answer("(6-3)x8")) == "not-in-room"
        assert refusal(home.join, family, "Léa (CE1)") == "name-taken"

        phone = school.new_device()
        phone.call("POST", "/api/cards", {"card": card})
        assert phone.call("POST", "/api/path/CP-1", {"player": lea})["room"] == stage
        assert phone.call("GET", f"/api/rooms/{stage}")["mine"] == phone.join(family, player=lea)["mine"] == [0]


def test_on_a_server_a_replaced_card_closes_its_sockets_and_no_secret_is_logged():
    with Server() as server:
        school = School(lambda: Device(server.url))
        lea, home = school.ids[0], school.pupil
        school.teacher.create(class_id=school.id)
        home.join(school.teacher.code, player=lea)
        with home.socket() as in_class:
            home.code = home.call("POST", "/api/path/CP-1", {"player": lea})["room"]
            with home.socket() as alone:
                card = school.teacher.call("POST", f"{school.path}/pupils/{lea}/card")["card"]
                assert [each.next("closed")["error"]["code"] for each in (in_class, alone)] == ["not-in-room", "moved"]
        secrets = [school.key, card, school.pupils[0]["card"]]
        for secret in secrets:
            for body in ({"card": secret}, {"key": secret}, {"card": [secret]}, {"key": secret, "role": secret}):
                refusal(school.stranger.call, "POST", f"/api/{next(iter(body))}s", body)
            school.stranger.http.get(f"{server.url}/card/{secret}")
        assert server.url in server.log
        assert [secret for secret in secrets if secret[5:14] in server.log] == []
