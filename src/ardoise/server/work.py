"""Slow work, such as solving, dealing or typesetting: off the event loop, and only so much of it."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from ardoise.engine.checkpoint import time_check
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.server.threads import Threads
from ardoise.service.limits import Caller, Limits, P, T

THREADS = 2
WAITING = 500
WAITING_FOR_ONE = 8
SECONDS_FOR_ONE = 10.0


class Stopwatch:
    """Adds up the processor time of calls, in whichever threads they run."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def time(self, work: Callable[..., T], /, *arguments: object, **named: object) -> T:
        """Work that outlasts its share is refused at its next `checkpoint`."""
        started = time.thread_time()

        def watch() -> None:
            if time.thread_time() - started > SECONDS_FOR_ONE:
                raise Refusal("too-much-work", _("This takes too long to work out. Send less at a time."))

        before = time_check.set(watch)
        try:
            return work(*arguments, **named)
        finally:
            time_check.reset(before)
            self.seconds += time.thread_time() - started


class WorkPool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = Threads(THREADS, "work")
        self._waiting: Counter[Caller] = Counter()

    async def __call__(self, caller: Caller, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
        """Charges the caller for the processor time that the job takes; raises `too-fast` or `busy`."""
        with self._limits.timing("seconds of work", caller, partial(job, *arguments, **named)) as timed:
            if self._waiting.total() >= WAITING or self._waiting[caller] >= WAITING_FOR_ONE:
                raise Refusal("busy", _("The server has too much to work out. Try again in a moment."))
            self._waiting[caller] += 1
            try:
                return await self._threads(timed)
            finally:
                self._waiting -= Counter([caller])

    def close(self) -> None:
        self._threads.close(wait=False)
