"""A class's file, its next year, its end, and the `class` verb."""

import asyncio
import json

import pytest

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.keeping import DAY, erase_idle
from ardoise.service.service import Service
from ardoise.store.database import moment
from ardoise.store.levels import read_levels, write_levels
from tests.support.command import ardoise
from tests.support.devices import refusal
from tests.support.school import School, open_school, play_alone
from tests.support.traces import contents, files_holding, tables_holding
from tests.support.work import begin, give, play, send_bytes

IMPORT = "/api/classes/import"


def database_of(school):
    return school.service.resources.rooms.database


@pytest.fixture
def busy(school):
    """Léa has played a game and half of her work, and has a level chosen by the teacher."""
    play_alone(school.pupil, school.ids[0])
    begin(school.pupil, school.ids[0], give(school, level="easy")["id"])
    play(school.pupil, "RM")
    with database_of(school).writing() as connection:
        write_levels(connection, school.ids[0], {"doubles": 2})
    return school


def test_a_class_arrives_whole_in_another_database_and_a_second_import_doubles_nothing(busy, db):
    file = busy.file()
    with open_school(db, []) as there:
        first = send_bytes(there.teacher, IMPORT, file)
        before = contents(database_of(there))
        second = send_bytes(there.teacher, IMPORT, file)
        assert (first["arrived"], first["new_cards"], first["added"], first["pupils"]) == (4, 0, 2, busy.ids)
        assert (second["arrived"], second["added"], second["key"]) == (0, 0, None)
        assert contents(database_of(there)) == before
        there.path, there.key, there.pupils = busy.path, first["key"], busy.pupils
        assert there.file() == file
        assert there.with_key("teacher").call("GET", busy.path)["pupils"] == busy.look()["pupils"]
        assert there.pupil.call("GET", "/api/device")["players"][0]["label"] == "Léa (CE1)"


def test_one_pupil_goes_to_another_class_of_the_same_server_once_and_with_a_new_card(busy):
    file, other = busy.file(pupil=busy.ids[0]), School(busy.new_device, [("Noé", "CE2")], "CE2")
    assert [each for each in ("Tom", busy.pupils[0]["card"]) if each.encode() in file] == []
    counts = [send_bytes(other.teacher, f"{IMPORT}?into={other.id}", file)["new_cards"] for _time in range(2)]
    _noe, lea = other.look()["pupils"]
    assert (counts, lea["answers"]) == ([1, 0], busy.look()["pupils"][0]["answers"])
    assert other.teacher.call("GET", f"{other.path}/work")["work"] == []
    assert refusal(other.teacher.call, "GET", f"/api/players/{busy.ids[0]}/progress") == "unknown-player"


def test_a_made_up_file_takes_neither_the_pupils_nor_the_cards_of_a_class(school):
    forged = school.file().replace(school.id.encode(), b"0" * 16)
    imported = send_bytes(school.stranger, IMPORT, forged)
    assert (imported["new_cards"], set(imported["pupils"]) & set(school.ids)) == (4, set())
    assert school.pupil.call("GET", "/api/device")["players"][0]["class_id"] == school.id


def test_a_damaged_file_is_refused_with_its_cause_and_writes_nothing(busy):
    good = json.loads(busy.file()) | {"id": "0" * 16}
    lea, before = good["pupils"][0], contents(database_of(busy))
    broken_game = json.loads(json.dumps(lea["progress"]).replace('"seat": 0', '"seat": 9', 1))
    changes = [{"name": ""}, {"card": "P000"}, {"levels": {"magic": 1}}, {"id": "../a"}, {"progress": broken_game}]
    files = [good | {"pupils": [lea | change]} for change in changes]
    files += [good | {"pupils": [lea, lea]}, good | {"site": "javascript:a"}, lea["progress"], [], {"kind": 1}]
    files += [
        good | {"pupils": [lea, lea | {"id": "1" * 16}]},
        good | {"work": [good["work"][0] | {"pupils": [0] * 101}]},
    ]
    for data in (*map(json.dumps, files), json.dumps(good)[:-9], b"", b"\xff\xfe\0"):
        assert refusal(send_bytes, busy.stranger, IMPORT, data) == "bad-file", data[:200]
    assert refusal(send_bytes, busy.stranger, IMPORT, json.dumps(good | {"format": 2})) == "newer-format"
    assert contents(database_of(busy)) == before


def test_moving_up_keeps_the_answers_and_clears_the_old_years_work_and_levels(busy):
    answers, route = busy.look()["pupils"][0]["answers"], f"{busy.path}/move-up"
    some = busy.teacher.call("POST", route, {"pupils": {busy.ids[1]: "CE1"}})["pupils"]
    assert [pupil["year"] for pupil in some] == ["CE1", "CE2", "CE2", "CE2"]
    assert len(busy.teacher.call("GET", f"{busy.path}/work")["work"]) == 1
    moved = busy.teacher.call("POST", route, {"pupils": {one["id"]: one["year"] for one in some}, "name": "Les Grands"})
    assert (moved["name"], [pupil["year"] for pupil in moved["pupils"]]) == ("Les Grands", ["CE2", "CM1", "CM1", "CM1"])
    assert (moved["pupils"][0]["answers"], busy.teacher.call("GET", f"{busy.path}/work")["work"]) == (answers, [])
    with database_of(busy).reading() as connection:
        assert read_levels(connection, busy.ids[:1]) == {busy.ids[0]: {}}


def test_moving_up_sent_twice_moves_once_and_keeps_the_new_years_work(school):
    school.teacher.call("PATCH", f"/api/players/{school.ids[3]}", {"year": "5e"})
    route, body = f"{school.path}/move-up", {"pupils": {one["id"]: one["year"] for one in school.look()["pupils"]}}
    first = school.teacher.call("POST", route, body)["pupils"]
    assert [pupil["year"] for pupil in first] == ["CE2", "CE2", "CM1", "5e"]
    give(school)
    given = school.teacher.call("GET", f"{school.path}/work")["work"]
    assert school.teacher.call("POST", route, body)["pupils"] == first
    assert school.teacher.call("GET", f"{school.path}/work")["work"] == given != []
    assert refusal(school.teacher.call, "POST", route, {}) == "bad-request"


def test_a_class_outlasts_a_summer_and_any_pupils_visit_keeps_it(school):
    unused, home = School(school.new_device, [("Barnabé", "CP")], "Les Castors"), school.pupil
    school.ahead = 100 * DAY
    home.call("GET", "/api/path", player=school.ids[0])
    erase_idle(database_of(school), moment() + (100 - limits.IDLE_DAYS) * DAY)
    assert tables_holding(school.db, "Barnabé") == {"players"}
    erase_idle(database_of(school), moment() + DAY)
    assert tables_holding(school.db, "Barnabé", unused.id) == files_holding(school.db, "Barnabé", "Castors") == set()
    assert len(school.look()["pupils"]) == 4


def test_a_running_server_deletes_idle_classes_by_itself(school, monkeypatch):
    monkeypatch.setattr(limits, "SWEEP_SECONDS", 0.01)
    later = Service(database_of(school), idle_days=180, clock=lambda: moment() + 181 * DAY)

    async def run_until_it_is_gone():
        async with later.running(), asyncio.timeout(60):
            while "Hiboux" in contents(database_of(school))["classes"]:
                await asyncio.sleep(0.02)

    asyncio.run(run_until_it_is_gone())
    assert refusal(school.look) == "unknown-class"


def test_the_verb_lists_reports_moves_and_deletes_a_class_and_replaces_its_key(busy, tmp_path):
    def run(*words, db=busy.db):
        return ardoise("class", *words, "--db", db, "--json").json

    file, elsewhere = tmp_path / "class.json", str(tmp_path / "elsewhere.db")
    assert [(each["name"], each["pupils"]) for each in run("list")["classes"]] == [("Les Hiboux", 4)]
    run("export", "les hiboux", "--output", file)
    assert file.read_bytes() == busy.file()
    assert [run("import", file, db=elsewhere)["added"] for _time in range(2)] == [2, 0]
    grid = run("report", busy.id, db=elsewhere)
    assert grid == run("report", busy.id)
    assert (grid["pupils"][0]["cells"]["doubles"]["tried"], grid["pupils"][0]["chosen"]) == (2, {"doubles": 2})
    assert run("report", busy.id, "--to", "2020-01-01")["pupils"][0]["cells"] == {}
    for name, start in (("a.csv", b"\xef\xbb\xbf"), ("a.xlsx", b"PK"), ("a.pdf", b"%PDF")):
        run("report", busy.id, "--output", tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    busy.key = run("key", busy.id)["key"]
    assert refusal(busy.look) == "unknown-class"
    assert busy.with_key("teacher").call("GET", busy.path)["id"] == busy.id
    assert ardoise("progress", "link", "Tom", "--db", busy.db, "--json").json["error"]["code"] == "in-a-class"
    assert run("delete", busy.id)["error"]["code"] == "not-confirmed"
    run("delete", busy.id, "--yes")
    assert (run("list")["classes"], files_holding(busy.db, "Inès")) == ([], set())
