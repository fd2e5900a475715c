"""The jobs that wait for a worker, and which goes next. A job's kind is its function, whose cost is learnt."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ardoise.service.limits import Caller

# Seconds of processor time.
QUICK = 0.03
UNKNOWN = 0.1
LONG = 0.5


@dataclass(eq=False)
class Job:
    call: Callable[[], object]
    caller: Caller | None
    """None for what a room does by itself."""
    answer: asyncio.Future[object]
    retried: bool = False

    @property
    def function(self) -> Callable[..., object]:
        function = self.call
        while isinstance(function, partial):
            function = function.func
        return function

    @property
    def kind(self) -> str:
        return f"{self.function.__module__}.{self.function.__qualname__}"

    @property
    def can_wait(self) -> bool:
        return getattr(self.function, "can_wait", False)


class Backlog:
    def __init__(self) -> None:
        self._waiting: dict[str, deque[Job]] = {}
        self._running: Counter[str] = Counter()
        self._costs: dict[str, float] = {}

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def add(self, job: Job, *, first: bool = False) -> None:
        queue = self._waiting.setdefault(job.kind, deque())
        queue.insert(0 if first else len(queue), job)

    def take(self, *, last_worker: bool) -> Job | None:
        """The oldest job of the kind that has the fewest workers, and then the cheapest. Call `finish` after it."""
        urgent = [kind for kind, jobs in self._waiting.items() if not jobs[0].can_wait]
        kinds = [kind for kind in urgent or self._spare(last_worker) if not last_worker or self._may_pass(kind)]
        if not kinds:
            return None
        kind = min(kinds, key=lambda kind: (self._running[kind], self._cost(kind)))
        job = self._waiting[kind].popleft()
        if not self._waiting[kind]:
            del self._waiting[kind]
        self._running[kind] += 1
        return job

    def finish(self, job: Job, seconds: float | None = None) -> None:
        self._running[job.kind] -= 1
        if seconds is not None:
            self._costs[job.kind] = (3 * self._costs.get(job.kind, seconds) + seconds) / 4

    def _spare(self, last_worker: bool) -> list[str]:
        """Jobs that can wait get one worker, and never the last."""
        return [] if last_worker else [kind for kind in self._waiting if not self._running[kind]]

    def _cost(self, kind: str) -> float:
        return self._costs.get(kind, UNKNOWN)

    def _may_pass(self, kind: str) -> bool:
        """The last worker must be free again soon, and not go to a crowd that holds the others."""
        return self._cost(kind) <= (QUICK if self._running[kind] else LONG)
