"""The threads in which a server runs what its rooms must not wait for."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context

from ardoise.engine.checkpoint import WouldBlock, on_event_loop, time_check
from ardoise.rooms.live import Runners
from ardoise.store.runner import Arguments, Runner, T

SECONDS_ON_LOOP = 0.01


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, f"ardoise-{name}")

    async def __call__(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, call, *arguments)

    async def unless_quick(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """For a call that changes nothing. Going to a thread and back costs more than deciding most moves."""
        with suppress(WouldBlock):
            return copy_context().run(_on_event_loop, lambda: call(*arguments))
        return await self(call, *arguments)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _on_event_loop(call: Callable[[], T]) -> T:
    until = time.thread_time() + SECONDS_ON_LOOP

    def watch() -> None:
        if time.thread_time() > until:
            raise WouldBlock

    on_event_loop.set(True)
    time_check.set(watch)
    return call()


@contextmanager
def room_threads(slow: Runner) -> Iterator[Runners]:
    short, commits = Threads(8, "room"), Threads(1, "writer")
    try:
        yield Runners(short, commits, slow, short.unless_quick)
    finally:
        commits.close()
        short.close()
