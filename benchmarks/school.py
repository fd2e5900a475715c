"""A class asks for the same slow thing at the same moment, while others go on playing."""

import random
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import count

import ardoise
from ardoise.games.cogitus.board import SIDE, TILES, Placement, lay, placements, without
from benchmarks._processes import processor_seconds
from benchmarks.figure import Figure
from tests.support.devices import Device, answer, open_room
from tests.support.server import Server

PUPILS = 28
LIMIT = 11
TILES_LAID = 12
SLOWEST = 200
LAST = 5
BETWEEN_PROBES = 0.1

Action = Callable[[], object]


def run() -> Iterator[Figure]:
    with Server() as server:
        names = [f"Pupil {number}" for number in range(PUPILS + 1)]
        code = ardoise.deal("cogitus", seed=1, rules={"limit": LIMIT})["code"]
        host, *pupils, classmate = open_room(server.url, *names, game="cogitus", practice=True, code=code)
        _teacher, neighbour = open_room(server.url, "Neighbour", rules={"seconds": 0})
        chance, numbers = random.Random(1), count()
        others: dict[str, Action] = {
            "the host's command": lambda: host.order("lock", locked=next(numbers) % 2 == 0),
            "a stranger's new game": lambda: Device(server.url).create(level="easy"),
        }
        for pupil in pupils:
            _lay(pupil, TILES_LAID, chance)
        hints = [partial(pupil.play, seat, {"type": "hint"}) for seat, pupil in enumerate(pupils)]
        yield from _rush(server, "hint", hints, {"a classmate's move": _mover(classmate), **others})

        for pupil in (*pupils, classmate):
            _lay(pupil, len(TILES), chance)
        # Reviews open once the whole class has finished, so the move is made next door.
        others["a move in another room"] = lambda: neighbour.play(0, answer(f"{next(numbers)}+1+1"))
        with ThreadPoolExecutor(PUPILS) as background:

            def review(pupil: Device) -> None:
                """As in the app, the coach's score is asked for once the review has come."""
                background.submit(pupil.call, "GET", f"/api/codes/{pupil.review()['code']}/coach")

            yield from _rush(server, "review", [partial(review, pupil) for pupil in pupils], others)


def _lay(pupil: Device, tiles: int, chance: random.Random) -> None:
    """At random, which soon loses the game. A lost position costs the coach the most."""
    room = pupil.look()
    while (view := room["view"])["laid"] < tiles and view["phase"] == "playing":
        going_on = [fit for fit in view["fits"] if _leaves_a_move(view["board"], view["hand"], fit)]
        room = pupil.play(room["seat"], _laying(chance.choice(going_on or view["fits"])))


def _leaves_a_move(board: list[int], hand: list[int], fit: Mapping[str, int]) -> bool:
    after = lay(tuple(board), Placement(fit["cell"], fit["tile"]))
    return bool(placements(after, without(tuple(hand), [fit["tile"]]), LIMIT))


def _laying(fit: Mapping[str, int]) -> dict[str, object]:
    return {"type": "lay", "row": fit["cell"] // SIDE, "col": fit["cell"] % SIDE, "tile": fit["tile"]}


def _mover(pupil: Device) -> Action:
    """Lays a tile and takes it back, in turn."""
    room, turns = pupil.look(), count()
    moves = _laying(room["view"]["fits"][0]), {"type": "undo"}
    return lambda: pupil.play(room["seat"], moves[next(turns) % 2])


def _rush(server: Server, name: str, asked: Sequence[Action], probes: Mapping[str, Action]) -> Iterator[Figure]:
    with ThreadPoolExecutor(len(asked) + len(probes)) as threads:
        started, before = time.perf_counter(), processor_seconds(server)
        rush = [threads.submit(each) for each in asked]
        slowest = {label: threads.submit(_slowest, probe, rush) for label, probe in probes.items()}
        for each in rush:
            each.result()
        yield Figure(f"the last of {len(asked)} {name}s", time.perf_counter() - started, "s", at_most=LAST)
    yield Figure(f"the {name}s and what went on meanwhile", processor_seconds(server) - before, "s of processor")
    for label, wait in slowest.items():
        yield Figure(f"during the {name}s, {label} at worst", 1000 * wait.result(), "ms", at_most=SLOWEST)


def _slowest(probe: Action, rush: Sequence[Future[object]]) -> float:
    waits: list[float] = []
    while not waits or not all(each.done() for each in rush):
        time.sleep(BETWEEN_PROBES)
        started = time.perf_counter()
        probe()
        waits.append(time.perf_counter() - started)
    return max(waits)
