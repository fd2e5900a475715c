"""The rooms of one server process. Any number of processes may serve the same database."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms import limits, seating
from ardoise.rooms.audience import Watcher
from ardoise.rooms.credit import Past
from ardoise.rooms.deciding import load
from ardoise.rooms.draft import Environment
from ardoise.rooms.live import LiveRoom, Process, Runners
from ardoise.rooms.names import read_room_code, unknown_room
from ardoise.rooms.opening import NewRoom, check_space
from ardoise.store import rooms
from ardoise.store.database import Database, Moment, Unavailable, moment
from ardoise.store.listener import Listener
from ardoise.store.runner import Arguments
from ardoise.store.writer import Writer

log = logging.getLogger(__name__)
T = TypeVar("T")

KEPT_IN_MEMORY = 60_000
SWEEP_EVERY = 600_000
WOKEN_AT_ONCE = 100
DELETED_AT_ONCE = 10


class Rooms:
    def __init__(self, database: Database, runners: Runners, clock: Callable[[], Moment] = moment) -> None:
        self.database = database
        self.clock = clock
        self.run = runners.short
        self.environment = Environment(clock, Past(database.reading))
        writer = Writer(database, runners.commits)
        self._process = Process(
            secrets.token_hex(6),
            database,
            writer,
            self.environment,
            self.run,
            runners.slow,
            runners.decisions or self.run,
        )
        self._live: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._unreadable: set[str] = set()
        self._next_beat = self._next_sweep = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        process, loop = self._process, asyncio.get_running_loop()
        listener = Listener(self.database, lambda code, version: loop.call_soon_threadsafe(self._hear, code, version))
        if self.database.is_postgresql:
            listener.start()
        process.spawn(self._maintain())
        try:
            yield
        finally:
            listener.stop()
            for live in self._live.values():
                live.sleep()
            self._live.clear()
            for task in process.tasks:
                task.cancel()
            await asyncio.gather(*process.tasks, return_exceptions=True)

    def spawn(self, chore: Coroutine[object, object, None]) -> None:
        """It is cancelled when the rooms stop."""
        self._process.spawn(chore)

    async def read(self, query: Callable[[Connection, *Arguments], T], /, *arguments: *Arguments) -> T:
        """Runs a short query, which is given a connection and then the arguments."""
        return await self.run(self._read, query, *arguments)

    async def write(self, query: Callable[[Connection, *Arguments], T], /, *arguments: *Arguments) -> T:
        """Runs a short transaction, and returns once it is committed."""
        return await self.run(self._write, query, *arguments)

    async def create(self, new: NewRoom) -> LiveRoom:
        await self.read(check_space)
        while new.state.code in self._live or not await self._process.writer.commit(new.change):
            new = new.with_another_code()
        live = self._live.setdefault(new.state.code, LiveRoom(self._process, new.state))
        live.nudge()
        return live

    async def find(self, typed: str, device: str) -> LiveRoom:
        """The room with this code. To any other device than its own, a closed room does not exist."""
        live = await self._open(read_room_code(typed))
        if not live.state.room.open and device != live.state.room.host:
            await live.request()  # it may just have moved to this device
            if device not in live.state.room.members:
                raise unknown_room()
            live.state.room.admit(device)
        live.used = self.clock()
        return live

    @contextmanager
    def watching(self, live: LiveRoom, device: str) -> Iterator[Watcher]:
        """The device counts as connected from the room's next request until the end of this block."""
        watchers, everybody = live.audience.watchers, self._process.watchers
        own = sum(watcher.device == device for watcher in watchers)
        if len(everybody) >= limits.SOCKETS or own >= limits.SOCKETS_OF_DEVICE_IN_ROOM:
            raise Refusal("busy", _("Too many screens are open. Close some, then try again."))
        watcher = Watcher(device)
        watchers.add(watcher)
        everybody.add(watcher)
        try:
            yield watcher
        finally:
            everybody.remove(watcher)
            watchers.remove(watcher)
            if self._live.get(live.state.code) is live:
                live.used = self.clock()
                live.nudge()

    async def _open(self, code: str) -> LiveRoom:
        if code in self._live and not self._live[code].deleted:
            return self._live[code]
        if code not in self._loading:
            self._loading[code] = self._process.spawn(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom:
        try:
            loaded = await self.read(load, code, None)
        finally:
            del self._loading[code]
        if code not in self._live or self._live[code].deleted:
            self._live[code] = LiveRoom(self._process, *loaded)
        return self._live[code]

    def _hear(self, code: str, version: int | None) -> None:
        if (live := self._live.get(code)) and (version is None or version > live.state.version):
            live.hear(version)

    async def _maintain(self) -> None:
        while True:
            for chore in (self._poll, self._beat, self._sweep):
                try:
                    await chore()
                except Unavailable:
                    pass
                except Exception:
                    log.exception("Maintenance failed")
            await asyncio.sleep(limits.POLL / 1000)

    async def _poll(self) -> None:
        """Finds what other processes changed, and what fell due with no process watching."""
        now = self.clock()
        for code, live in list(self._live.items()):
            if live.deleted or (not live.busy and live.used < now - KEPT_IN_MEMORY):
                self._live.pop(code).sleep()
        codes, skipped = list(self._live), list(self._unreadable)
        versions, overdue = await self.read(
            lambda connection: (
                rooms.versions(connection, codes),
                rooms.overdue(connection, now, WOKEN_AT_ONCE, skipped),
            )
        )
        for code in codes:
            self._hear(code, versions.get(code))
        for code in overdue:
            try:
                (await self._open(code)).nudge()
            except Unavailable:
                raise
            except Exception as error:
                log.error("A room cannot be opened: %s", error)
                self._unreadable.add(code)

    async def _beat(self) -> None:
        """Shows that this process lives, and disconnects the devices of those that do not."""
        now = self.clock()
        if not self._live or now < self._next_beat:
            return
        self._next_beat = now + limits.SERVER_SILENCE // 5
        named = {live: live.state.room.servers() for live in self._live.values()}
        living = await self.write(rooms.beat, self._process.id, now, limits.SERVER_SILENCE)
        for live, servers in named.items():
            for dead in servers - living:
                live.nudge(partial(seating.connect, server=dead, devices=set()))

    async def _sweep(self) -> None:
        now = self.clock()
        if now < self._next_sweep:
            return

        def sweep(connection: Connection) -> int:
            rooms.forget(connection, codes := rooms.idle(connection, now - limits.IDLE, DELETED_AT_ONCE))
            return len(codes)

        if not await self.write(sweep):
            self._next_sweep = now + SWEEP_EVERY
            self._unreadable.clear()

    def _read(self, query: Callable[[Connection, *Arguments], T], /, *arguments: *Arguments) -> T:
        with self.database.reading() as connection:
            return query(connection, *arguments)

    def _write(self, query: Callable[[Connection, *Arguments], T], /, *arguments: *Arguments) -> T:
        with self.database.writing() as connection:
            return query(connection, *arguments)
