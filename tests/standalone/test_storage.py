"""Nothing that was acknowledged is lost, and nothing that was not stored is acknowledged."""

import json
import random
import sqlite3
from base64 import b64encode
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ardoise.server.callers import device_of
from ardoise.worker.host import THIS_DEVICE
from tests.support.browser import assert_accessible, call
from tests.support.dice_screen import EXAMPLE, expect_answers, key, seconds_left, type_in
from tests.support.released import SECOND, like
from tests.support.site import ROOT, begin, go, wait_for_engine

FIXTURES = ROOT / "tests/fixtures"
KEEP_ANSWERING = """(code) => {
    let number = 0;
    const send = () => {
        const command = {type: "answer", round: 1, text: `${++number}+0`};
        line.send(JSON.stringify({type: "command", id: `${number}`, seat: 0, command}));
    };
    const onMessage = (text) => {
        const {type, id} = JSON.parse(text);
        if (type === "done") console.log(`acknowledged ${id}`);
        if (type === "done" || number === 0) send();
    };
    const line = ardoise.converse(`/api/rooms/${code}/socket`, {onMessage, onLoss() {}});
}"""
PUT_ON_DISK = """async (file) => {
    const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
    const opening = indexedDB.open("ardoise", 1);
    opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks");
        for (let at = 0; at < bytes.length; at += 4096) blocks.put(bytes.slice(at, at + 4096), at / 4096);
        opening.result.createObjectStore("label").put({stamp: "old", size: bytes.length}, 0);
    };
    await new Promise((resolve) => { opening.onsuccess = resolve });
    opening.result.close();
}"""
COUNT_BLOCKS = """() => {
    const {put} = IDBObjectStore.prototype;
    window.written = new Map();
    IDBObjectStore.prototype.put = function (...given) {
        written.set(this.transaction, (written.get(this.transaction) ?? 0) + 1);
        return put.apply(this, given);
    };
}"""

READ_AMID_MOVES = """(code) => {
    const ask = (method, path, body) =>
        ardoise.request({method, address: `/api/rooms/${code}${path}`, body}).then((reply) => reply.json());
    const move = (id) => JSON.stringify({id, seat: 0, command: {type: "answer", round: 1, text: `${id}+0`}});
    const asked = ["1", "2", "3"].flatMap((id) => [ask("POST", "/commands", move(id)), ask("GET", "")]);
    return Promise.all(asked.map((reply) => reply.then(({error, view}) => error?.code ?? view.me.sheet.length)));
}"""


def answers_in(page, code):
    room = call(page, f"/api/rooms/{code}")
    return [answer["text"] for answer in room["view"]["me"]["sheet"]]


def open_with_database(device, host, script, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(script)
    page = device.open(f"{host.url}licences.txt")  # of the same origin, and not the app
    page.evaluate(PUT_ON_DISK, b64encode((folder / "old.db").read_bytes()).decode())
    page.goto(host.url)
    return page


@pytest.mark.parametrize("kills", [1, pytest.param(20, marks=[pytest.mark.full, pytest.mark.timeout(1200)])])
def test_a_browser_killed_under_play_loses_no_acknowledged_move(host, device, kills):
    chance, acknowledged = random.Random(1), {}
    for life in range(kills + 1):
        page = device.open(host.url)
        wait_for_engine(page)
        for code, numbers in acknowledged.items():
            stored = answers_in(page, code)
            assert stored == [f"{number}+0" for number in range(1, len(stored) + 1)]
            assert len(stored) >= len(numbers) > 0
        if life == kills:
            break
        asked = {"game": "unique-1", "puzzle": EXAMPLE, "rules": {"seconds": 0}, "seats": [{"name": "Ada"}]}
        code = call(page, "/api/rooms", asked)["code"]
        heard, enough = acknowledged.setdefault(code, []), chance.randint(1, 12)
        page.on("console", lambda line, heard=heard: line.text.startswith("acknowledged") and heard.append(line.text))
        with page.expect_console_message(lambda line, enough=enough: line.text == f"acknowledged {enough}"):
            page.evaluate(KEEP_ANSWERING, code)
        device.kill()


@pytest.mark.full
def test_two_tabs_take_turns_and_a_closed_one_stops_the_clock(host, new_device):
    device = new_device(service_workers="block")
    # With no word between the tabs, only the disk's stamp stands between them.
    device.open("about:blank")
    device.context.add_init_script("delete window.BroadcastChannel")
    first = device.open(host.url)
    code = begin(first, rules={"seconds": 600})
    type_in(first, "(6-3)x8")
    expect_answers(first, 1)

    second = device.open(f"{host.url}#/room/{code}")
    expect_answers(second, 1)
    type_in(second, "6x4+0")
    expect_answers(second, 2)
    expect(first.get_by_role("alert")).to_contain_text("in use in another tab")
    assert_accessible(first)

    type_in(first, "1+2x8")
    expect_answers(first, 3)
    expect(second.get_by_role("alert")).to_contain_text("in use in another tab")
    assert answers_in(first, code) == ["(6-3)x8", "6x4+0", "1+2x8"]

    left = seconds_left(first)
    device.close()
    an_hour_later = device.open("about:blank")
    device.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(
            body=f"{{ const now = Date.now; Date.now = () => now() + 3600000 }} {route.fetch().text()}",
            content_type="text/javascript",
        ),
    )
    an_hour_later.goto(f"{host.url}#/room/{code}")
    expect_answers(an_hour_later, 3)
    assert left - 60 < seconds_left(an_hour_later) <= left + 6


def test_full_storage_is_said_at_once_and_the_move_waits(host, device):
    page = device.open(host.url)
    code = begin(page)
    type_in(page, "(6-3)x8")
    expect_answers(page, 1)
    origin = page.evaluate("location.origin")
    device.close()  # or Chromium would go on for half a minute with the space that it last counted

    page = device.open("about:blank")
    session = device.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(f"{host.url}#/room/{code}")
    expect_answers(page, 1)
    type_in(page, "6x4+0")
    expect(page.get_by_role("alert")).to_contain_text("this device is full")
    assert call(page, "/api/players", {"name": "Bob"})["error"]["code"] == "unavailable"
    assert [player["name"] for player in call(page, "/api/device")["players"]] == ["Ada"]
    assert page.evaluate(READ_AMID_MOVES, code) == ["unavailable", 1] * 3
    assert answers_in(page, code) == ["(6-3)x8"]
    expect(page.locator(".dice-answer-list li small")).to_have_count(1)

    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect_answers(page, 2)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect_answers(page, 2)


@pytest.mark.full
def test_forbidden_storage_is_said_at_once_and_the_referee_still_works(host, device):
    page = device.open("about:blank")
    page.add_init_script(
        """for (const name of ["indexedDB", "localStorage", "caches"])
            Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError") }})"""
    )
    page.goto(f"{host.url}#/play/zero")
    expect(page.get_by_role("alert")).to_contain_text("does not let Ardoise store anything")
    key(page, "Play").click()
    expect(page.locator(".toast")).to_have_text("This could not be saved on this device.")
    assert call(page, "/api/solve/unique-1", EXAMPLE)["count"] == 34


@pytest.mark.full
def test_a_released_database_opens_and_a_move_costs_the_same_however_large_it_is(host, device, tmp_path):
    held = json.loads((FIXTURES / "database-0001.json").read_bytes())
    script = f"""{(FIXTURES / "database-0001.sql").read_text("utf-8")}
        UPDATE players SET device = '{THIS_DEVICE.device}' WHERE id = '{held["player"]}';
        WITH RECURSIVE days(day) AS (SELECT 1 UNION ALL SELECT day + 1 FROM days LIMIT 3000)
        INSERT INTO dailies SELECT day, 'zero', hex(randomblob(1000)) FROM days;"""
    page = open_with_database(device, host, script, tmp_path)
    go(page, "/progress?show=games")
    expect(page.locator("section:has(> h3:text-is('Past games')) a").first).to_be_visible()
    games = call(page, f"/api/players/{held['player']}/games")["games"]
    assert {game["match"] for game in games} & {game["match"] for game in held["finished"]}

    code = begin(page)
    page.evaluate(COUNT_BLOCKS)
    command = {"type": "answer", "round": 1, "text": "(6-3)x8"}
    assert "error" not in call(page, f"/api/rooms/{code}/commands", {"id": "1", "seat": 0, "command": command})
    assert 0 < page.evaluate("Math.min(...written.values())") <= page.evaluate("[...written.values()].at(-1)") < 20
    assert (tmp_path / "old.db").stat().st_size > 1000 * 4096


@pytest.mark.full
def test_what_the_second_release_kept_in_a_browser_opens(host, device, tmp_path):
    """`PUT_ON_DISK` is its layout, and "browser" its device. The dump is a server's, whose teacher moves in."""
    moved = "UPDATE {} SET device = 'browser' WHERE device = '" + device_of(SECOND["cookies"]["teacher"]) + "';"
    script = (FIXTURES / "database-0005.sql").read_text("utf-8")
    script += "".join(moved.format(table) for table in ("players", "members", "series", "class_devices"))
    wait_for_engine(page := open_with_database(device, host, script, tmp_path))
    for read in SECOND["of_class"]:
        assert like(read["holds"], call(page, read["path"])) == read["holds"], read["path"]


@pytest.mark.full
@pytest.mark.parametrize(
    ("stamp", "said"), [("", None), ("INSERT INTO alembic_version VALUES ('9999')", "newer Ardoise")]
)
def test_migrations_run_here_and_a_newer_database_is_refused(host, device, tmp_path, stamp, said):
    page = open_with_database(device, host, f"CREATE TABLE alembic_version (version_num TEXT); {stamp}", tmp_path)
    if said:
        expect(page.get_by_role("alert")).to_contain_text(said)
    else:
        begin(page)
        page.reload()
        page.locator(".tray").wait_for()
