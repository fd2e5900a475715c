"""The app takes backups and class files apart itself: the released ones, and those that something has changed."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import call
from tests.support.devices import PUZZLE, answer
from tests.support.dice_screen import key
from tests.support.odd_values import spoilt
from tests.support.released import FIXTURES, SECOND, like
from tests.support.server import Server

BACKUP = (FIXTURES / "backup-1.json").read_text("utf-8")
TRY_EACH = """async (texts) => {
    const {readBackup, restore} = await import("/static/screens/backup/file.js");
    const codes = [];
    for (const text of texts) {
        const restoring = readBackup(new Blob([text])).then((backup) => restore(backup, false));
        codes.push(await restoring.then(() => "taken", (error) => error.code ?? `${error.stack} ${text}`));
    }
    return codes;
}"""
IMPORT_CLASS = """async (bytes) => {
    const {importClass} = await import("/static/teacher/class/transfer.js");
    return importClass(new Blob([Uint8Array.from(bytes)])).catch((error) => ({refused: error.code}));
}"""


@pytest.fixture
def alone(edition):
    """A class is in a database once, so these tests cannot share a server."""
    if edition == "site":
        yield {}
        return
    with Server(throttled=False) as running:
        yield {"url": running.url}
        assert "Traceback" not in running.log, running.log


def bring_back(page, data):
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
    key(page, "Bring it back").click()
    expect(page.get_by_text("The backup is back")).to_be_visible()


@pytest.mark.full
def test_the_released_backup_opens_whole(visit, alone):
    page, released = visit("/backup", **alone), json.loads(BACKUP)
    bring_back(page, BACKUP.encode())
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for read in SECOND["of_class"]:
        assert like(read["holds"], call(page, read["path"])) == read["holds"], read["path"]
    (zoe,) = (each for each in call(page, "/api/device")["players"] if not each["class_id"])
    assert page.evaluate("JSON.parse(localStorage['ardoise:player'])") == zoe["id"]
    progress = json.loads(released["players"][0]["progress"])
    assert like(progress, call(page, f"/api/players/{zoe['id']}/export")) == progress
    assert [each["title"] for each in call(page, "/api/series/library")["series"]] == ["Semaine 12"]


@pytest.mark.full
@pytest.mark.needs_server
def test_odd_values_in_a_backup_are_refused_or_reported_and_break_no_page(visit, alone):
    page, valid = visit("/backup", **alone), json.loads(BACKUP)
    odd_values = [None, 12345678, "12345678", "\x00\ud800", [], {}, [None]]
    emptied = valid | {"players": [], "series": [], "classes": []}
    odd = [emptied | {name: part} for name in valid for part in spoilt(valid[name], odd_values)]
    texts = [*map(json.dumps, [*odd_values, *odd]), "", BACKUP[:-9], "[" * 10**5]
    assert set(page.evaluate(TRY_EACH, texts)) == {"taken", "bad-file", "newer-format"}

    names = "language theme school chairs:unique-1 choices:unique-1 lesson teams projector sheets series-choices"
    for value in (5, ["?"]):
        remembered = dict.fromkeys(set(names.split()) - ({"chairs:unique-1"} if value != 5 else set()), value)
        page.goto("/backup")
        bring_back(page, json.dumps(emptied | {"remembered": remembered}).encode())
        for path in ("/", "/play/unique-1", "/sheets", "/series", "/projector"):
            page.goto(path)
            expect(page.locator("main .key:visible").first).to_be_visible()
            expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.full
@pytest.mark.needs_server
def test_the_app_changes_neither_a_name_nor_a_long_number_of_a_class_file(visit, alone):
    page = visit("/backup", **alone)
    made = call(page, "/api/classes", {"name": "CE1", "pupils": [{"name": "Léa"}]})
    path, lea = f"/api/classes/{made['id']}", made["pupils"][0]["id"]
    asked = {"game": "unique-1", "seats": [{"player": lea}], "puzzle": PUZZLE, "rules": {"seconds": 0, "rounds": 1}}
    room = call(page, "/api/rooms", asked)["code"]
    for number, move in enumerate([answer(f"{'9' * 20}x{'9' * 20}=3"), {"type": "done", "round": 1}]):
        call(page, f"/api/rooms/{room}/commands", {"id": str(number), "seat": 0, "command": move})
    file = page.request.get(f"{path}/export").text()
    assert f"[{'9' * 20}," in file
    assert page.evaluate(IMPORT_CLASS, list(file.encode("cp1252", "replace"))) == {"refused": "bad-file"}
    for encoding in ("utf-8-sig", "utf-16"):
        assert page.request.delete(path).ok
        assert page.evaluate(IMPORT_CLASS, list(file.encode(encoding)))["faults"] == []
        assert page.request.get(f"{path}/export").text() == file
