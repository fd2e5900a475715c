"""Slow work, such as solving, dealing or typesetting: off the event loop, and only so much of it."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ardoise.engine.checkpoint import time_check
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.server.throttle import Caller, Throttle

T = TypeVar("T")

THREADS = 2
WAITING = 500
WAITING_FOR_ONE = 8
SECONDS_FOR_ONE = 10.0


class Stopwatch:
    """Adds up the processor time of calls, in whichever threads they run."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def time(self, work: Callable[..., T], *arguments: object) -> T:
        """Work that outlasts its share is refused at its next `checkpoint`."""
        started = time.thread_time()

        def watch() -> None:
            if time.thread_time() - started > SECONDS_FOR_ONE:
                raise Refusal("too-much-work", _("This takes too long to work out. Send less at a time."))

        before = time_check.set(watch)
        try:
            return work(*arguments)
        finally:
            time_check.reset(before)
            self.seconds += time.thread_time() - started


class WorkPool:
    def __init__(self, seconds: Throttle) -> None:
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(THREADS, "ardoise-work")
        self._waiting: Counter[Caller] = Counter()

    async def run(self, caller: Caller, work: Callable[[], T]) -> T:
        """Charges the caller for the processor time that `work` takes; raises `too-fast` or `busy`."""
        self._seconds.check(caller)
        if self._waiting.total() >= WAITING or self._waiting[caller] >= WAITING_FOR_ONE:
            raise Refusal("busy", _("The server has too much to work out. Try again in a moment."))
        stopwatch = Stopwatch()
        self._waiting[caller] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, stopwatch.time, work)
        finally:
            self._waiting -= Counter([caller])
            self._seconds.spend(caller, stopwatch.seconds)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
