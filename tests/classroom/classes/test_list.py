"""A class's list: namesakes, arrivals, departures, and its limits."""

import pytest

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.pupils import told_apart
from ardoise.store.players import Player
from tests.support.devices import PUZZLE, refusal
from tests.support.progress import export, upload
from tests.support.school import open_school, play_alone
from tests.support.traces import files_holding, tables_holding


def labels(school):
    return [pupil["label"] for pupil in school.look()["pupils"]]


def players_on(device):
    return {player["label"]: player["may"] for player in device.call("GET", "/api/device")["players"]}


def test_namesakes_are_told_apart_as_pupils_arrive_and_leave(school):
    assert labels(school) == ["Léa (CE1)", "Tom", "Inès", "Léa (CE2)"]
    school.teacher.call("POST", f"{school.path}/pupils", {"pupils": [{"name": "tom", "year": "CE1"}]})
    school.teacher.call("DELETE", f"/api/players/{school.ids[0]}")
    assert labels(school) == ["Tom (1)", "Inès", "Léa", "tom (2)"]
    assert list(players_on(school.tablet)) == labels(school)


def test_a_label_is_never_the_name_of_somebody_else():
    listed = [Player("", name, "CP") for name in ("Tom", "Tom (1)", "Tom")]
    assert told_apart(listed) == ["Tom (2)", "Tom (1)", "Tom (3)"]


def test_the_teachers_settings_reach_the_pupil_on_every_device(school):
    change = {"name": "Marie-Charlotte de La Rochefoucauld", "year": "CP", "settings": {"no_timer": True}}
    school.teacher.call("PATCH", f"/api/players/{school.ids[0]}", change)
    for device in (school.pupil, school.tablet):
        room = device.create(seats=[{"player": school.ids[0]}], puzzle=PUZZLE, rules={"seconds": 60})
        assert (room["seats"][0]["name"], room["setup"]["rules"]["seconds"]) == (change["name"], 0)
    assert upload(school.stranger, export(school.pupil, school.ids[0]))["player"]["name"] == change["name"]


def test_a_player_is_taken_into_the_class_with_their_past_games(school):
    teacher = school.teacher
    eva = teacher.add_player("Eva")
    play_alone(teacher, eva)
    for _tap in range(2):
        listed = teacher.call("POST", f"{school.path}/pupils", {"pupils": [{"player": eva, "year": "CE2"}]})["pupils"]
    assert [(each["id"], each["year"], each["answers"]) for each in listed[4:]] == [(eva, "CE2", 1)]
    school.stranger.call("POST", "/api/cards", {"card": listed[4]["card"]})
    assert len(school.stranger.call("GET", f"/api/players/{eva}/games")["games"]) == 1
    assert list(players_on(teacher)) == ["Eva"]


def test_nobody_elses_player_can_be_taken_in_and_a_refused_list_adds_nobody(school):
    theirs = school.stranger.add_player("Zoé")
    other = school.teacher.call("POST", "/api/classes", {"name": "CM1", "pupils": [{"name": "Noé"}]})["pupils"][0]["id"]
    for arrival, code in [
        ({"player": theirs}, "unknown-player"),
        ({"player": other}, "in-a-class"),
        ({"name": " "}, "bad-name"),
        ({"name": "a" * 61}, "bad-name"),
    ]:
        body = {"pupils": [{"name": "Ali"}, arrival]}
        assert refusal(school.teacher.call, "POST", f"{school.path}/pupils", body) == code
    assert len(labels(school)) == 4


def test_delete_on_a_pupils_device_only_forgets_them_there(school):
    lea, second = f"/api/players/{school.ids[0]}", school.with_card(0)
    play_alone(school.pupil, school.ids[0])
    school.pupil.call("DELETE", lea)
    assert (players_on(school.pupil), school.pupil.call("GET", "/api/device")["rooms"]) == ({}, [])
    school.teacher.call("POST", "/api/cards", {"card": school.pupils[0]["card"]})
    school.teacher.call("DELETE", lea, here=True)
    assert (players_on(school.teacher), players_on(second)) == ({}, {"Léa (CE1)": ["play", "read"]})
    assert school.look()["pupils"][0]["answers"] == 1


def test_deleting_a_pupil_and_then_the_class_leaves_no_name(db):
    with open_school(db, [("Philomène", "CP"), ("Barnabé", "CP")]) as school:
        teacher, (first, second) = school.teacher, school.ids
        play_alone(school.pupil, first)
        school.tablet.call("POST", "/api/path/CP-1", {"player": first})
        school.pupil.call("POST", "/api/path/CP-1", {"player": first})
        teacher.create(class_id=school.id, puzzle=PUZZLE)
        school.tablet.join(teacher.code, player=first)
        school.classmate.join(teacher.code, player=second)
        teacher.order("start")
        teacher.order("rematch", lobby=True)
        teacher.call("PATCH", f"/api/players/{first}", {"name": "Philippine"})
        gone = ("Philomène", "Philippine", first, school.pupils[0]["card"])
        assert {"players", "pupils", "rooms"} <= tables_holding(db, *gone)
        teacher.call("DELETE", f"/api/players/{first}")
        assert tables_holding(db, *gone) == files_holding(db, *gone) == set()
        assert [seat["name"] for seat in teacher.look()["seats"]] == ["Player 1", "Barnabé"]
        teacher.call("DELETE", school.path)
        gone = ("Barnabé", "Les Hiboux", second, school.id)
        assert tables_holding(db, *gone) == files_holding(db, *gone) == set()
        assert school.tablet.call("GET", "/api/device")["classes"] == []


def test_the_limits_are_kept(school, monkeypatch):
    crowd = [{"name": f"Élève {number}"} for number in range(limits.PUPILS_IN_CLASS - 3)]
    assert refusal(school.teacher.call, "POST", f"{school.path}/pupils", {"pupils": crowd}) == "too-many-pupils"
    assert len(school.teacher.call("POST", f"{school.path}/pupils", {"pupils": crowd[1:]})["pupils"]) == 100
    for name in ("CLASSES_ON_DEVICE", "DEVICES_OF_CLASS"):
        monkeypatch.setattr(limits, name, 1)
    assert refusal(school.teacher.call, "POST", "/api/classes", {"name": "CP"}) == "too-many-classes"
    assert refusal(school.with_key, "tablet") == "too-many-devices"
    monkeypatch.setattr(limits, "CLASSES", 1)
    assert refusal(school.stranger.call, "POST", "/api/classes", {"name": "CP"}) == "too-many-classes"


@pytest.mark.parametrize("site", ["javascript:alert(1)", "file:///a.html", "https://", "https://a b", "http://a@b/"])
def test_a_sites_address_is_a_web_address(school, site):
    assert refusal(school.teacher.call, "PATCH", school.path, {"site": site}) == "bad-site"
