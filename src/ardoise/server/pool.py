"""Slow work, such as solving, dealing or typesetting: in processes, on every core, and only so much of it."""

import asyncio
import logging
import os
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import cast

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms.deciding import failure
from ardoise.server.backlog import Backlog, Job
from ardoise.server.workers import JobResult, Worker
from ardoise.service.limits import Caller, Limits, P, T
from ardoise.store.runner import Arguments

log = logging.getLogger(__name__)

WAITING = 500
WAITING_FOR_ONE = 8

MOST_CORES = 8
KEPT_READY = 2
GROW_AFTER = 0.1
"""Seconds for which every worker is busy before another is started."""

# Typst and the allocator keep what they once needed, so only the end of a process gives its memory back.
BYTES_FOR_ONE = 250_000_000
BYTES_AT_REST = 220_000_000
"""For all the workers together."""
REST = 2.0
TIDY_EVERY = 1.0


class WorkPool:
    """A worker for each core, and one more that is kept for quick jobs. They start when needed."""

    def __init__(self, limits: Limits, cores: int | None = None) -> None:
        self._limits = limits
        self._size = (cores or min(_cores(), MOST_CORES)) + 1
        self._backlog = Backlog()
        self._asked: Counter[Caller] = Counter()
        self._workers: set[Worker] = set()
        self._starting: set[Worker] = set()
        self._idle: list[Worker] = []
        """The last to have worked is the next, so that the others come to rest."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._growth: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._spawn(self._tidy())
        try:
            yield
        finally:
            self._size = 0
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await asyncio.gather(*(asyncio.to_thread(worker.stop) for worker in self._workers))

    async def __call__(self, caller: Caller, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
        """Charges the caller for the processor time that the job takes; raises `too-fast` or `busy`."""
        self._limits.check("seconds of work", caller)
        if self._asked.total() >= WAITING or self._asked[caller] >= WAITING_FOR_ONE:
            raise Refusal("busy", _("The server has too much to work out. Try again in a moment."))
        self._asked[caller] += 1
        try:
            return await self._submit(partial(job, *arguments, **named), caller)
        finally:
            self._asked -= Counter([caller])

    async def run(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """For a room's own work, which is never refused and which nobody pays for."""
        return await self._submit(partial(call, *arguments), None)

    async def _submit(self, call: Callable[[], T], caller: Caller | None) -> T:
        job = Job(call, caller, asyncio.get_running_loop().create_future())
        self._backlog.add(job)
        self._dispatch()
        return cast(T, await job.answer)

    # Jobs

    def _dispatch(self) -> None:
        while self._idle and (job := self._backlog.take(last_worker=self._busy >= self._size - 1)):
            if job.answer.cancelled():
                self._backlog.finish(job)
            else:
                self._spawn(self._work(self._idle.pop(), job))
        if self._backlog and not self._workers:
            self._start(1)
        elif self._busy and not self._idle and self._growth is None:
            self._growth = asyncio.get_running_loop().call_later(GROW_AFTER, self._grow)

    async def _work(self, worker: Worker, job: Job) -> None:
        began, report, alive = False, None, True
        try:
            running = worker.submit(job.call)
            began = True
            report = await running
            self._answer(job, report)
        except BrokenExecutor:
            alive = False
            self._retry(job, began=began)
        except Exception as error:
            _fail(job, error)
        self._backlog.finish(job, report.seconds if report else None)
        worker.last_job, worker.memory = time.monotonic(), report.memory if report else worker.memory
        if alive and worker.memory <= BYTES_FOR_ONE:
            self._idle.append(worker)
        else:
            self._retire(worker)
        self._dispatch()

    def _answer(self, job: Job, report: JobResult) -> None:
        if job.caller:  # even one who has hung up
            self._limits.spend("seconds of work", job.caller, report.seconds)
        if report.refusal:
            _fail(job, report.refusal)
        elif not job.answer.done():
            job.answer.set_result(report.result)

    def _retry(self, job: Job, *, began: bool) -> None:
        """Jobs write nothing, so a second try is harmless. A third would let one job kill every worker."""
        log.warning("A worker died before finishing %s", job.kind)
        if began and job.retried:
            _fail(job, failure())
        else:
            job.retried |= began
            self._backlog.add(job, first=True)

    # Workers

    @property
    def _busy(self) -> int:
        return len(self._workers) - len(self._starting) - len(self._idle)

    def _grow(self) -> None:
        self._growth = None
        if not self._idle:
            self._start(max(1, len(self._backlog)) - len(self._starting))

    def _start(self, count: int) -> None:
        for _each in range(min(count, self._size - len(self._workers))):
            try:
                worker = Worker()
            except OSError as error:
                self._cannot_start(error)
                return
            self._workers.add(worker)
            self._starting.add(worker)
            self._spawn(self._welcome(worker))

    async def _welcome(self, worker: Worker) -> None:
        try:
            await worker.start()
        except (BrokenExecutor, OSError) as error:
            self._retire(worker)
            self._cannot_start(error)
        else:
            self._idle.insert(0, worker)
        self._starting.remove(worker)
        self._dispatch()

    def _cannot_start(self, error: Exception) -> None:
        """With no worker left, those who wait are told to try again, which starts another."""
        log.error("A worker could not start: %s", error)
        while not self._workers and (job := self._backlog.take(last_worker=False)):
            self._backlog.finish(job)
            _fail(job, failure())

    def _retire(self, worker: Worker) -> None:
        self._workers.remove(worker)
        asyncio.get_running_loop().run_in_executor(None, worker.stop)

    async def _tidy(self) -> None:
        """It waits first, so that no worker starts while the first page is being served."""
        while True:
            await asyncio.sleep(TIDY_EVERY)
            resting = [worker for worker in self._idle if worker.is_idle_for(REST)]
            for worker in sorted(resting, key=lambda worker: -worker.memory):
                if sum(each.memory for each in self._workers) > BYTES_AT_REST:
                    self._idle.remove(worker)
                    self._retire(worker)
            if len(self._workers) < KEPT_READY and not self._starting:
                self._start(1)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _fail(job: Job, error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
