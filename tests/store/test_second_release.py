"""The database, files and links that the second release wrote. Every later release must open them: never change them.

They all come from one class. `database-0005.json` has what routes said of it then, less the wording, and for each room
under way the moves that come next.
"""

import json
from contextlib import contextmanager

import pytest

from ardoise.learning.skills import SKILLS
from ardoise.learning.slips import SLIP_NAMES
from ardoise.progress.path.stages import stages
from ardoise.server.callers import device_of
from ardoise.service.limits import Caller
from tests.support.progress import export
from tests.support.released import FIXTURES, like, restore_release
from tests.support.released import SECOND as HELD
from tests.support.school import open_school
from tests.support.work import begin, play, send_bytes, take_home

CLASS = f"/api/classes/{HELD['class']}"
READ = {read["path"]: read["holds"] for read in HELD["of_class"]}
LEA, TOM, OTHER_LEA = READ[CLASS]["pupils"]


@contextmanager
def on_that_day(db):
    with open_school(db, [], clock=lambda: HELD["now"]) as school:
        school.teacher.call("DELETE", school.path)
        yield school


def coming_back(school, name):
    device = school.new_device()
    device.caller = Caller(name, device_of(HELD["cookies"][name]))
    return device


def send(device, path, name):
    return send_bytes(device, path, (FIXTURES / name).read_bytes())


def the_class(teacher):
    for path, holds in READ.items():
        assert like(holds, teacher.call("GET", path)) == holds, path
    assert teacher.call("GET", f"{CLASS}/export", pupil=LEA["id"])["pupils"][0]["levels"] == HELD["levels"]
    assert teacher.call("GET", "/api/path", player=LEA["id"])["stones"][0]["stars"] == HELD["stars"]["CE1-1"]


def the_cards(school):
    for pupil in (LEA, TOM, OTHER_LEA):
        assert school.new_device().call("POST", "/api/cards", {"card": pupil["card"]})["id"] == pupil["id"]


def the_hand_ins(teacher):
    for status in ("counted", "known"):
        assert [each["status"] for each in send(teacher, "/api/hand-ins", "hand-in-1.txt")["receipts"]] == [status] * 2
    done = [teacher.call("GET", f"{CLASS}/work/{work}")["done"][TOM["id"]] for work in HELD["work"]]
    assert like(HELD["handed_in"], done) == HELD["handed_in"]


def the_daily_puzzles(device, player, released):
    """Only a day that was stored is promised to stay: a later release may deal the others differently."""
    for held in released:
        day = device.call("GET", f"/api/daily/{held['day']}", player=player)
        (found,) = (each for each in day["puzzles"] + day["enigmas"] if each["id"] == held["id"])
        assert like(held, found | {"day": day["day"]}) == held


def the_rooms(school):
    for held in HELD["under_way"]:
        device = coming_back(school, held["device"])
        device.code = held["room"]
        for move in held["moves"]:
            room = device.play(held["seat"], move)
        assert like(held["then"], room) == held["then"], room["game"]


def test_the_database_opens_whole_and_plays_on(db):
    """One test, since each step changes what the one before it looked at."""
    restore_release(db, "0005")
    with on_that_day(db) as school:
        for read in HELD["of_devices"]:
            assert like(read["holds"], coming_back(school, read["device"]).call("GET", read["path"])) == read["holds"]
        the_class(teacher := coming_back(school, "teacher"))
        the_daily_puzzles(teacher, HELD["player"], HELD["dailies"])
        imported = send(teacher, "/api/classes/import", "class-1.json")
        assert (imported["arrived"], imported["added"]) == (0, 0)
        the_class(teacher)
        the_rooms(school)
        the_hand_ins(teacher)
        the_cards(school)
        assert school.stranger.call("POST", "/api/keys", {"key": HELD["key"]})["id"] == HELD["class"]


def test_the_class_file_opens_whole_and_its_cards_and_hand_ins_still_serve(db):
    with on_that_day(db) as school:
        send(school.teacher, "/api/classes/import", "class-1.json")
        the_class(school.teacher)
        the_cards(school)
        the_hand_ins(school.teacher)


def test_the_pupil_s_file_joins_another_class(school):
    (pupil,) = send(school.teacher, f"/api/classes/import?into={school.id}", "class-1-one-pupil.json")["pupils"]
    released = READ[f"{CLASS}/pupils/{OTHER_LEA['id']}/answers"]
    assert like(released, school.teacher.call("GET", f"{school.path}/pupils/{pupil}/answers")) == released


@pytest.mark.parametrize("name", ["progress-1-answers.json", "progress-2.json"])
def test_a_progress_file_opens_whole(school, name):
    """Both formats hold the same player."""
    device, released = school.stranger, json.loads((FIXTURES / "progress-1-answers.json").read_bytes())
    player = send(device, "/api/progress/import", name)["player"]["id"]
    del released["format"]
    assert like(released, json.loads(export(device, player))) == released
    the_daily_puzzles(device, player, [each for each in HELD["dailies"] if each["status"] == "finished"])


def test_the_links_give_the_same_puzzles(school):
    device, text = school.stranger, (FIXTURES / "work-1.txt").read_text("utf-8")
    player, _first = take_home(device, text, TOM["card"])
    listed = device.call("GET", f"/api/players/{player}/work", today="2027-01-04")["work"]
    for work in HELD["work"]:
        puzzles = READ[f"{CLASS}/work/{work}"]["puzzles"]
        assert [each["count"] for each in listed if each["id"] == work] == [len(puzzles)]
        begin(device, player, work)
        play(device, "R")
        assert device.review(round=1)["code"] == puzzles[0]["code"]


def test_the_names_that_records_hold_keep_their_meaning():
    names = json.loads((FIXTURES / "names-2.json").read_bytes())
    assert set(names["skills"].split()) <= SKILLS.keys()
    assert set(names["slips"].split()) <= SLIP_NAMES.keys()
    assert [[name, stages()[name].game, stages()[name].skill] for name, *_held in names["stages"]] == names["stages"]
