"""A room that this process holds in memory: it takes requests in order, commits, and only then answers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from ardoise.engine.refusal import Refusal
from ardoise.engine.slow import Postponed
from ardoise.rooms import bots, seating
from ardoise.rooms.audience import Audience, Watcher
from ardoise.rooms.deciding import Action, Decision, QueuedRequest, Setback, decide, failure, load
from ardoise.rooms.draft import Draft, Environment, Preparation
from ardoise.rooms.room import State
from ardoise.store import rooms
from ardoise.store.database import Database, Unavailable
from ardoise.store.runner import Runner, run_inline
from ardoise.store.writer import Writer

log = logging.getLogger(__name__)
T = TypeVar("T")

LARGEST_BATCH = 64
TRIES_WITHOUT_LOCK = 3
REST = 1_000
"""Milliseconds before a room tries again by itself after a failure."""


RunJob = Callable[[Callable[[], object]], Awaitable[object]]
Waiting = tuple[QueuedRequest, asyncio.Future[None] | None]


class Runners(NamedTuple):
    """How rooms run what blocks. Each kind has its own, so that none waits for another."""

    short: Runner
    """Queries."""
    commits: Runner
    slow: Runner
    """What bots think, and what they deal. It may be another process."""
    decisions: Runner | None = None
    """Deciding a room's next version, which may be done twice. By default it is `short`."""


INLINE = Runners(run_inline, run_inline, run_inline)


@dataclass
class Process:
    """What the live rooms of one server process share."""

    id: str
    database: Database
    writer: Writer
    environment: Environment
    run: Runner
    run_slowly: Runner
    run_decision: Runner
    watchers: set[Watcher] = field(default_factory=set)
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task


class LiveRoom:
    def __init__(self, process: Process, state: State, receipts: Iterable[int] = ()) -> None:
        self.state = state
        self.audience = Audience(process.watchers)
        self.used = process.environment.clock()
        self.deleted = False
        self._process = process
        self._receipts = set(receipts)
        self._queue: list[Waiting] = []
        self._stale = False
        self._heard = 0
        self._serving = False
        self._thinking: set[int] = set()
        self._resting_until = 0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._serving or bool(self._thinking or self.audience.watchers)

    @property
    def _behind(self) -> bool:
        return self._stale or self._heard > self.state.version

    async def request(
        self, action: Action | None = None, receipt: int | None = None, work: RunJob | None = None
    ) -> None:
        """Returns once the action is committed and `state` holds it; raises `Refusal`. With none, only catches up.

        `work` runs the action's slow calls, for somebody who pays for them.
        """
        self.used = self._process.environment.clock()
        await self._carry_out(action, receipt, work or self._process.run_slowly)

    def hear(self, version: int | None) -> None:
        """Learns which version is stored, if any. It may be one that this process is just committing."""
        if version is None:
            self._stale = True
        else:
            self._heard = max(self._heard, version)
        if not self._serving:
            self.nudge()

    def nudge(self, action: Action | None = None) -> None:
        """Has the room look at its clock and its sockets."""
        now = self._process.environment.clock()
        if now >= self._resting_until and (action or not self._queue):
            self._enqueue(QueuedRequest(action, now), None)

    def sleep(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _carry_out(self, action: Action | None, receipt: int | None, work: RunJob) -> None:
        """A request that needs slow work leaves the queue while it is done, and then comes back as a new one."""
        preparation = Preparation()
        while True:
            future: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._enqueue(QueuedRequest(action, self._process.environment.clock(), receipt, preparation), future)
            try:
                return await future
            except Postponed as postponed:
                call = postponed.call
            try:
                preparation.results.append((call, await work(call.job())))
            except Refusal:
                raise
            except Exception:
                log.exception("A command of %s failed", self.state.room.plan.game)
                raise failure() from None

    def _enqueue(self, request: QueuedRequest, future: asyncio.Future[None] | None) -> None:
        self._queue.append((request, future))
        if not self._serving:
            self._serving = True
            self._process.spawn(self._serve())

    async def _serve(self) -> None:
        while batch := self._queue[:LARGEST_BATCH]:
            del self._queue[: len(batch)]
            setbacks: Sequence[Setback | None]
            try:
                setbacks = await self._commit([request for request, _future in batch], any(each[1] for each in batch))
            except Exception as error:
                setbacks = await self._refuse(batch, error)
            for (_request, future), setback in zip(batch, setbacks, strict=True):
                if future is None or future.done():
                    continue
                if setback:
                    future.set_exception(setback)
                else:
                    future.set_result(None)
        self._serving = False
        self._set_alarm()
        if self._behind:
            self.nudge()

    async def _refuse(self, batch: list[Waiting], error: Exception) -> list[Refusal | None]:
        """Whoever only looks gets what is stored, although a move, a deadline or a connection could not be written."""
        refusal = self._fail(error)
        looks = [request.action is None and future is not None for request, future in batch]
        if isinstance(error, Unavailable) and any(looks):
            try:
                await self._reload()
            except Exception as unread:
                return [self._fail(unread)] * len(batch)
            return [None if look else refusal for look in looks]
        return [refusal] * len(batch)

    def _fail(self, error: Exception) -> Refusal:
        self._stale = True
        self._resting_until = self._process.environment.clock() + REST
        if not isinstance(error, Refusal):
            log.error("A room of %s failed", self.state.room.plan.game, exc_info=error)
            self._resting_until += 10 * REST
            return failure()
        if error.code == "unknown-room":
            self.deleted = True
            self.audience.announce(urgent=True)
        return error

    async def _commit(self, requests: list[QueuedRequest], awaited: bool) -> list[Setback | None]:
        """Decides outside any lock, and again if another process moved first. Only a room that keeps losing locks."""
        process = self._process
        presence = partial(seating.connect, server=process.id, devices=self.audience.devices())
        for _try in range(TRIES_WITHOUT_LOCK):
            if self._behind:
                await self._reload()
            decision = await process.run_decision(
                decide, self.state, self._receipts, requests, presence, process.environment
            )
            if decision.change:
                stands = await process.writer.commit(decision.change)
            else:
                # Even a refusal must rest on the latest version.
                stands = not awaited or await process.run(self._is_latest)
            if stands:
                break
            self._stale = True
        else:
            loaded, decision = await process.run(self._commit_under_lock, requests, presence)
            self._catch_up(*loaded)
        if decision.change:
            self._adopt(decision.state, decision.change.receipts, urgent=decision.urgent)
        self._resting_until = 0
        self._wake_bots()
        return decision.setbacks

    async def _reload(self) -> None:
        self._stale, self._heard = False, 0
        self._catch_up(*await self._process.run(self._load))

    def _load(self) -> tuple[State, Sequence[int]]:
        with self._process.database.reading() as connection:
            return load(connection, self.state.code, self.state)

    def _is_latest(self) -> bool:
        with self._process.database.reading() as connection:
            return rooms.versions(connection, [self.state.code]) == {self.state.code: self.state.version}

    def _commit_under_lock(
        self, requests: list[QueuedRequest], presence: Action
    ) -> tuple[tuple[State, Sequence[int]], Decision]:
        with self._process.database.writing() as connection:
            state, receipts = loaded = load(connection, self.state.code, self.state, lock=True)
            decision = decide(state, self._receipts.union(receipts), requests, presence, self._process.environment)
            if decision.change:
                rooms.write(connection, [decision.change])
        return loaded, decision

    def _catch_up(self, state: State, receipts: Sequence[int]) -> None:
        old = self.state
        if state.version < old.version:  # the database was restored from a backup
            self._receipts.clear()
        if state is not old:
            same_room = replace(state.room, wakes={}) == replace(old.room, wakes={})
            self._adopt(state, receipts, urgent=not same_room or state.alarms() != old.alarms())

    def _adopt(self, state: State, receipts: Iterable[int], *, urgent: bool) -> None:
        self.state = state
        self._receipts.update(receipts)
        self.audience.announce(urgent=urgent)

    def _set_alarm(self) -> None:
        self.sleep()
        alarms = self.state.alarms()
        alarms += [alarm for seat, alarm in self.state.bot_alarms().items() if seat not in self._thinking]
        if self._resting_until:
            alarms = [self._resting_until]
        if alarms and not self.deleted:
            delay = min(alarms) - self._process.environment.clock() + 1
            self._timer = asyncio.get_running_loop().call_later(max(delay, 1) / 1000, self._ring)

    def _ring(self) -> None:
        self._resting_until = 0
        self.nudge()

    def _wake_bots(self) -> None:
        now = self._process.environment.clock()
        for seat, alarm in self.state.bot_alarms().items():
            if alarm <= now and seat not in self._thinking:
                self._thinking.add(seat)
                self._process.spawn(self._think(seat))

    async def _think(self, seat: int) -> None:
        seen, process = self.state, self._process
        move = await bots.ask(process.run_slowly, seen, seat, process.environment.clock())

        def play(draft: Draft) -> None:
            bots.play(draft, seen, seat, move)

        try:
            await self._carry_out(play, None, process.run_slowly)
        except Refusal:
            await asyncio.sleep(REST / 1000)
        self._thinking.discard(seat)
        self._set_alarm()
