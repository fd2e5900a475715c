"""Two thousand players on one server process, on loopback. They run on the same machine, and take their share of it."""

import asyncio
import gc
import json
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import count

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks._processes import megabytes, processor_seconds
from benchmarks.figure import Figure
from tests.support.devices import Device, Socket, answer, open_room
from tests.support.postgres import postgres_server
from tests.support.server import Server

PLAYERS = 2000
RATES = (600, 800, 1000, 1300, 1600, 2000, 2500)
"""Commands a second. The first is the goal; the others are tried until one is too much."""
LOWER_RATES = (450, 300, 150)
"""Tried if the goal is too much, until one is held."""
SECONDS = 15
AT_ONCE = 16
"""Rooms that are being filled."""
SLOWEST = 100
SHEET = 50
ENDLESS = {"seconds": 3600, "rounds": 0, "goal": 1000}
ANSWERS = [
    f"{a}{one}{b}{other}{c}"
    for a in range(1, 10)
    for b in range(1, 10)
    for c in range(10)
    for one in "+*"
    for other in "+*"
]


def run() -> Iterator[Figure]:
    yield _first_page()
    yield from _on("SQLite", None, None)
    with postgres_server() as postgres:
        yield from _on("PostgreSQL", postgres.new_database(), postgres.new_database())


def _on(name: str, one: str | None, other: str | None) -> Iterator[Figure]:
    yield from crowd(f"{name}, classes of 40", one, 40)
    yield from crowd(f"{name}, families of 4", other, 4)
    yield from long_match(name, other)


def _first_page() -> Figure:
    started = time.perf_counter()
    with Server() as server:
        Device(server.url).http.get(server.url).raise_for_status()
        return Figure("from the command to the first page", time.perf_counter() - started, "s", at_most=1.5)


@dataclass
class Player:
    seat: int
    socket: ClientConnection
    answers: Iterator[str]


@dataclass
class Tally:
    due: dict[str, float] = field(default_factory=dict)
    waits: list[float] = field(default_factory=list)
    ids: Iterator[int] = field(default_factory=count)


def crowd(name: str, db: str | None, size: int) -> list[Figure]:
    with Server(db) as server:
        return asyncio.run(_ramp(name, server, _open_rooms(server, size)))


def _open_rooms(server: Server, size: int) -> list[list[Device]]:
    names = [f"Pupil {number}" for number in range(size)]
    with ThreadPoolExecutor(AT_ONCE) as threads:
        return list(threads.map(lambda _room: open_room(server.url, *names, rules=ENDLESS)[1:], range(PLAYERS // size)))


async def _ramp(name: str, server: Server, rooms: list[list[Device]]) -> list[Figure]:
    tally, figures, held, goal = Tally(), [], 0, RATES[0]
    async with AsyncExitStack() as stack:
        players = await _seat_all(stack, rooms, tally)
        gc.freeze()  # or the pauses of this process would be counted against the server
        stack.callback(gc.unfreeze)
        await asyncio.sleep(1)

        async def holds(rate: int) -> bool:
            before, label = processor_seconds(server), f"{name}, {rate} commands/s"
            waits = await _play(players, tally, rate, SECONDS)
            slowest, spent = waits[len(waits) * 99 // 100], processor_seconds(server) - before
            figures.append(Figure(f"{label}, 99th percentile", slowest, "ms", SLOWEST if rate == goal else None))
            if rate == goal:
                figures.append(Figure(f"{label}, median", waits[len(waits) // 2], "ms"))
                figures.append(Figure(f"{label}, server's processor", 100 * spent / SECONDS, "% of a core"))
                figures.append(Figure(f"{label}, server's memory", megabytes(server), "MB", at_most=500))
            return slowest <= SLOWEST

        with suppress(ConnectionClosed):  # a server that is far behind hangs up
            for rate in RATES:
                if not await holds(rate):
                    break
                held = rate
            for rate in LOWER_RATES:
                if not held and await holds(rate):
                    held = rate
    return [*figures, Figure(f"{name}, highest rate held", held, "commands/s", at_least=goal)]


async def _seat_all(stack: AsyncExitStack, rooms: list[list[Device]], tally: Tally) -> list[Player]:
    places, players = [(device, seat) for room in rooms for seat, device in enumerate(room)], []
    for first in range(0, len(places), 100):
        players += await asyncio.gather(*(_sit(stack, *place, tally) for place in places[first : first + 100]))
    return players


async def _sit(stack: AsyncExitStack, device: Device, seat: int, tally: Tally) -> Player:
    address = f"ws{device.url.removeprefix('http')}/api/rooms/{device.code}/socket"
    cookie = {"Cookie": f"ardoise_device={device.secret}"}
    socket = await stack.enter_async_context(
        connect(address, additional_headers=cookie, proxy=None, open_timeout=60, ping_interval=None, close_timeout=0)
    )
    await socket.recv()
    for task in (asyncio.create_task(_listen(socket, tally)), asyncio.create_task(_ping(socket))):
        stack.callback(task.cancel)
    return Player(seat, socket, iter(random.Random(seat).sample(ANSWERS, 500)))


async def _listen(socket: ClientConnection, tally: Tally) -> None:
    while message := await socket.recv(decode=False):
        if message.startswith(b'{"type":"done","id":"'):
            due = tally.due.pop(message.split(b'"', 8)[7].decode(), None)
            if due is not None:
                tally.waits.append(1000 * (time.perf_counter() - due))


async def _ping(socket: ClientConnection) -> None:
    """As the app does."""
    await asyncio.sleep(random.uniform(0, 4))
    while True:
        await socket.send('{"type":"ping"}')
        await asyncio.sleep(4)


async def _play(players: list[Player], tally: Tally, rate: int, seconds: float) -> list[float]:
    """Commands leave on a timetable, and each wait counts from it. One refused or unanswered waits for ever."""
    chance, due = random.Random(rate), time.perf_counter()
    tally.waits, tally.due = [], {}
    for _command in range(round(rate * seconds)):
        due += chance.expovariate(rate)
        await asyncio.sleep(max(0, due - time.perf_counter()))
        player, order = chance.choice(players), str(next(tally.ids))
        tally.due[order] = due
        command = answer(next(player.answers))
        await player.socket.send(json.dumps({"type": "command", "id": order, "seat": player.seat, "command": command}))
    give_up = time.perf_counter() + 5
    while tally.due and time.perf_counter() < give_up:
        await asyncio.sleep(0.05)
    return sorted([*tally.waits, *[float("inf")] * len(tally.due)])


def long_match(name: str, db: str | None, rounds: int = 200, timed: int = 20) -> Iterator[Figure]:
    """A new match and an old one play their rounds in turn, so that the machine's moods touch both alike."""
    with Server(db, throttled=False) as server:
        process, young, old = psutil.Process(server.pid), Device(server.url), Device(server.url)
        young.create(rules=ENDLESS)
        old.create(rules=ENDLESS)
        with young.socket() as early, old.socket() as late:
            for _round in range(rounds):
                _play_round(late, process)
            costs = [(_play_round(early, process), _play_round(late, process)) for _round in range(timed)]
    first, last = (1000 * sum(column) / timed for column in zip(*costs, strict=True))
    yield Figure(f"{name}, a command early in a match", first, "ms of processor")
    yield Figure(f"{name}, after {SHEET * rounds:,} commands", last, "ms of processor")
    yield Figure(f"{name}, late against early", last / first, "times", at_most=1.1)


def _play_round(socket: Socket, process: psutil.Process) -> float:
    """The server's processor time for each answer."""
    number, before = socket.room["view"]["round"], _processor_seconds(process)
    for text in ANSWERS[:SHEET]:
        socket.play(0, answer(text, number))
    spent = _processor_seconds(process) - before
    socket.play(0, {"type": "done", "round": number})
    socket.play(0, {"type": "next", "round": number})
    return spent / SHEET


def _processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
