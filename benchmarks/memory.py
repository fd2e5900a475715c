"""What all the server's processes hold together, after the work that needs the most."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice, product

from benchmarks._processes import megabytes
from benchmarks.figure import Figure
from tests.support.devices import PUZZLE, Device
from tests.support.server import Server

PRINTS = 8
SHEETS = 30
SLIDES = 200
RULE_SETS = 132
REST = 5
MOST = 400


def run() -> Iterator[Figure]:
    with Server(throttled=False) as server, ThreadPoolExecutor(1) as watcher:
        teacher = Device(server.url)
        teacher.http.timeout = 300
        time.sleep(REST)
        yield Figure("at rest", megabytes(server), "MB")
        for name, work in (("printing", _print), ("house rules", _solve)):
            working, peak = watcher.submit(work, teacher), 0.0
            while not working.done():
                peak = max(peak, megabytes(server))
                time.sleep(0.05)
            working.result()
            yield Figure(f"{name}, at the peak", peak, "MB")
            time.sleep(REST)
            yield Figure(f"{name}, {REST} s later", megabytes(server), "MB", at_most=MOST)


def _print(teacher: Device) -> None:
    def download(path: str, body: object) -> None:
        teacher.http.post(teacher.url + path, json=body).raise_for_status()

    names = [f"Pupil {number}" for number in range(SHEETS)]
    for seed in range(PRINTS):
        download("/api/sheets", {"game": "unique-1", "count": 4, "versions": 4, "names": names, "seed": seed})
    series = teacher.call("POST", "/api/series/deal", {"games": ["unique-1"], "count": SLIDES, "seed": 1})
    download("/api/series/export?format=slides", series)


def _solve(teacher: Device) -> None:
    signs = ["".join(some) for size in (4, 3, 2, 1) for some in combinations("+-*/", size)]
    names = ("sameness", "touch", "zero-product", "results", "operations")
    sets = product(("digits", "formula"), ("group", "path"), (True, False), ("any", "whole"), signs)
    with ThreadPoolExecutor(4) as askers:
        bodies = [{**PUZZLE, "rules": dict(zip(names, each, strict=True))} for each in islice(sets, RULE_SETS)]
        list(askers.map(lambda body: teacher.call("POST", "/api/solve/unique-3", body), bodies))
