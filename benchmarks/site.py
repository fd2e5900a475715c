"""The edition with no server, in Chromium: what it downloads, how soon it starts and answers, and the memory it holds.

Times are by the clock, so each one that is compared is taken in turn with its baseline.
"""

import asyncio
import gzip
import json
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from playwright.sync_api import Page, sync_playwright

import ardoise
from ardoise.games import REGISTRY
from ardoise.service.limits import Caller
from ardoise.service.service import Service
from ardoise.store.database import Database
from benchmarks.figure import Figure
from scripts.building.cache import PYODIDE
from tests.support.browser import call
from tests.support.site import Device, Host, build, wait_for_engine

VISITS = 5
TRAYS = 10
EXAMPLE = {"grid": "8534/3125/6498/2607", "targets": [24]}
READY_AT = "performance.getEntriesByName('ardoise-ready')[0].startTime"
STOCK_READY_AT = """async () => {
    const {loadPyodide} = await import(new URL("pyodide.mjs", location.href));
    await loadPyodide();
    return performance.now();
}"""
TIMED_POST = """async ([address, body]) => {
    const start = performance.now();
    const reply = await (await ardoise.request({method: "POST", address, body: JSON.stringify(body)})).json();
    return [performance.now() - start, reply];
}"""
COMMAND_IDS = map(str, count())


def post(page: Page, address: str, body: object) -> tuple[float, Any]:
    """The milliseconds from the page's request to its reading the reply, and that reply."""
    took, reply = page.evaluate(TIMED_POST, [address, body])
    assert "error" not in reply, (address, body, reply)
    return took, reply


def command(page: Page, code: str, **fields: object) -> tuple[float, Any]:
    return post(page, f"/api/rooms/{code}/commands", {"id": next(COMMAND_IDS), "seat": 0, "command": fields})


def practise(page: Page, game: str, **request: object) -> tuple[float, Any]:
    return post(page, "/api/rooms", {"game": game, "practice": True, "seats": [{"name": "Ada"}], **request})


def compressed_size(host: Host, names: Iterable[str]) -> int:
    files = {host.folder / (name or "index.html") for name in names}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def is_engine(name: str) -> bool:
    return name.endswith(".bin") or name.startswith("worker-")


def first_visit(device: Device, host: Host) -> Iterator[Figure]:
    """The engine is held back, to show that Home does without it. No service worker fetches ahead."""
    shown = Event()
    host.before_answering = lambda name: is_engine(name) and shown.wait()
    page = device.open(host.url)
    try:
        page.locator('a[href="#/play/cogitus"]').wait_for()
        home = [name for name in host.asked if not is_engine(name)]
    finally:
        shown.set()
    yield Figure("Home, compressed", compressed_size(host, home) / 1e3, "kB", at_most=300)
    wait_for_engine(page)
    yield from memory(page)
    screens = [str(file) for file in host.folder.glob("app-*/**/*.*")]
    size = compressed_size(host, [*host.asked, *screens])
    yield Figure("all that those games fetched, and every screen, compressed", size / 1e6, "MB", at_most=9)
    device.close()


def offline_copy(device: Device, host: Host) -> Iterator[Figure]:
    host.asked.clear()
    with device.open(host.url) as page:
        page.locator(".works-offline").wait_for()
    yield Figure("kept for offline use, with marking, compressed", compressed_size(host, host.asked) / 1e6, "MB")


def return_visits(device: Device, host: Host) -> Iterator[Figure]:
    """Both are timed from the start of navigation, and neither's first visit counts."""
    ours, games, stock = [], [], []
    with Host(PYODIDE) as pyodide:
        for _visit in range(1 + VISITS):
            with device.open(host.url) as page:
                wait_for_engine(page)
                ours.append(page.evaluate(READY_AT))
                games.append(practise(page, "unique-1")[0])
            with device.open(pyodide.url) as page:
                stock.append(page.evaluate(STOCK_READY_AT))
    yield Figure("stock Pyodide booted, median", median(stock[1:]), "ms")
    yield Figure("a return visit ready to play, median", median(ours[1:]), "ms")
    yield Figure("a return visit against stock Pyodide", median(ours[1:]) / median(stock[1:]), "times", at_most=0.7)
    yield Figure("then the first game dealt, median", median(games[1:]), "ms")


def verdicts(page: Page) -> Iterator[Figure]:
    """Each is stored before its reply."""
    code = practise(page, "unique-1", puzzle=EXAMPLE, rules={"seconds": 0})[1]["code"]
    right = [each["text"] for each in call(page, "/api/solve/unique-1", EXAMPLE)["solutions"][:20]]
    times = [command(page, code, type="answer", round=1, text=text)[0] for text in [*right, "1+2x8", "6x4+1", "9+9+6"]]
    yield Figure(f"a verdict, median of {len(times)}", median(times), "ms", at_most=30)
    yield Figure("a verdict, slowest", max(times), "ms")


def listings(page: Page, service: Service) -> Iterator[Figure]:
    """The same request to the same service, here and there. The first pass warms both."""
    address = "/api/solve/unique-3"
    queries = [{"code": ardoise.deal("unique-3", seed=seed)["code"]} for seed in range(TRAYS)]

    async def natively(query: object) -> tuple[float, Any]:
        start = time.perf_counter()
        reply = json.loads((await service.answer(Caller("", None), "POST", address, json.dumps(query).encode())).body)
        return 1000 * (time.perf_counter() - start), reply

    times = []
    with ThreadPoolExecutor(1) as thread:  # Playwright has this one's event loop
        for query in 2 * queries:
            (there, listed), (here, expected) = (
                post(page, address, query),
                thread.submit(asyncio.run, natively(query)).result(),
            )
            assert listed == expected, query
            times.append((there, here))
    browser, native = map(sum, zip(*times[TRAYS:], strict=True))
    yield Figure("a warm unique-3 listing, native, mean", native / TRAYS, "ms")
    yield Figure("a warm unique-3 listing, in the browser, mean", browser / TRAYS, "ms")
    yield Figure("a warm unique-3 listing against native", browser / native, "times", at_most=4)


def play_a_round(page: Page, game: str) -> None:
    """With a hint, and up to its review."""
    room = practise(page, game)[1]
    code = room["code"]
    if game == "cogitus":
        command(page, code, type="hint")
        command(page, code, type="stop")
    elif game == "echec":
        command(page, code, type="hint", round=1)
        while "error" in call(page, f"/api/rooms/{code}/review?round=1"):
            room = command(page, code, type="stuck", round=1, draw=room["view"]["draw"])[1]
    else:
        command(page, code, type="hint", round=1)
        command(page, code, type="done", round=1)
    review = call(page, f"/api/rooms/{code}/review?round=1")
    assert "error" not in review, (game, review)


def memory(page: Page) -> Iterator[Figure]:
    for game in REGISTRY:
        play_a_round(page, game)
    held = page.workers[0].evaluate("memoryBytes()")
    yield Figure(f"WebAssembly memory after all {len(REGISTRY)} games", held / 1e6, "MB", at_most=200)


def run() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as scratch,
        Host(build(scratch) / "site") as host,
        sync_playwright() as playwright,
        closing(Device(playwright, Path(scratch, "newcomer"), service_workers="block")) as newcomer,
        closing(Device(playwright, Path(scratch, "profile"))) as device,
        closing(Database(f"{scratch}/native.db")) as database,
    ):
        yield from first_visit(newcomer, host)
        yield from offline_copy(device, host)
        yield from return_visits(device, host)
        page = device.open(host.url)
        wait_for_engine(page)
        yield from verdicts(page)
        yield from listings(page, Service(database))
