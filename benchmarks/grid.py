"""How long a class's grid takes by the clock, slips included: from a server, among ten classes, and on the site."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright
from sqlalchemy import insert, literal, select, update

from ardoise.store.database import Database
from ardoise.store.schema import answers, class_devices
from ardoise.worker.host import THIS_DEVICE
from benchmarks.figure import Figure
from tests.support import site
from tests.support.devices import Device
from tests.support.records import practice, record
from tests.support.school import School
from tests.support.server import Server

PUPILS, ANSWERS_EACH, CLASSES = 30, 3000, 10
LISTED: list[tuple[str, str | None]] = [(f"Pupil {place}", "CM1" if place % 2 else "CE2") for place in range(PUPILS)]
RUNS = 9
DISK = site.ROOT / "src/ardoise/app/standalone/disk.js"
TIMED_GET = """async (address) => {
    const start = performance.now();
    const reply = await (await ardoise.request({method: "GET", address})).json();
    return [performance.now() - start, reply];
}"""
STORE = """async ([disk, file]) => {
    const bytes = new Uint8Array(await (await fetch(file)).arrayBuffer());
    const blocks = Array.from({length: bytes.length / 4096}, (_, at) => [at, bytes.slice(4096 * at, 4096 * (at + 1))]);
    await new (await import(disk)).Disk().write({size: bytes.length, blocks});
}"""


def run() -> Iterator[Figure]:
    with Server(throttled=False) as alone, Server(throttled=False) as crowded:
        schools = [_school(alone, 1), _school(crowded, CLASSES)]
        # In turns, so that whatever else the machine does falls on both. The first of each warms its server.
        times = [[_served(school) for school in schools] for _run in range(1 + RUNS)]
        one, ten = (median(own) for own in zip(*times[1:], strict=True))
        yield Figure(f"{PUPILS} pupils with {ANSWERS_EACH:,} answers each, from a server", one, "ms", at_most=200)
        yield Figure("the same, the first time", times[0][0], "ms")
        yield Figure(f"with {CLASSES} such classes in the database, against one", ten / one, "times", at_most=1.5)
        first, *later = _on_site(alone, schools[0])
    yield Figure("on the site", median(later), "ms", at_most=1000)
    yield Figure("the same, the first time", first, "ms")


def _school(server: Server, classes: int) -> School:
    """The other classes get copies of the first's answers."""
    first, *others = (School(lambda: Device(server.url), LISTED) for _class in range(classes))
    record(server.db, *(practice(pupil, ANSWERS_EACH, seed=place) for place, pupil in enumerate(first.ids)))
    with closing(Database(server.db)) as database, database.writing() as connection:
        for own, copy in (pair for other in others for pair in zip(first.ids, other.ids, strict=True)):
            columns = [literal(copy) if column.name == "player" else column for column in answers.c]
            connection.execute(
                insert(answers).from_select([*answers.c], select(*columns).where(answers.c.player == own))
            )
    return first


def _served(school: School) -> float:
    start = time.perf_counter()
    reply = school.teacher.http.get(f"{school.teacher.url}{school.path}/grid")
    took = time.perf_counter() - start
    _check(reply.json())
    return 1000 * took


def _on_site(server: Server, school: School) -> Iterator[float]:
    """The server's database is put in the browser's storage, with the browser as the teacher's device."""
    with closing(Database(server.db)) as database, database.writing() as connection:
        connection.execute(update(class_devices).values(device=THIS_DEVICE.device))
    with (
        TemporaryDirectory() as scratch,
        site.Host(site.build(scratch) / "site") as host,
        sync_playwright() as playwright,
        closing(site.Device(playwright, Path(scratch, "profile"), service_workers="block")) as device,
    ):
        with closing(sqlite3.connect(server.folder / "ardoise.db")) as source:
            source.execute("VACUUM INTO ?", [str(host.folder / "class.db")])
        (host.folder / "blank.html").touch()
        shutil.copy(DISK, host.folder)
        page = device.open(f"{host.url}blank.html")
        page.evaluate(STORE, [f"{host.url}{DISK.name}", f"{host.url}class.db"])
        page.goto(host.url)
        site.wait_for_engine(page)
        for _run in range(1 + RUNS):
            took, grid = page.evaluate(TIMED_GET, f"{school.path}/grid")
            _check(grid)
            yield took


def _check(grid: Any) -> None:
    tried = [sum(cell["tried"] for cell in pupil["cells"].values()) for pupil in grid["pupils"]]
    assert all([len(tried) == PUPILS, min(tried) > ANSWERS_EACH, grid["slips"], grid["go_over"]]), grid
