"""The threads in which a server runs what its rooms must not wait for."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from ardoise.rooms.live import Runners
from ardoise.store.runner import Arguments, Runner, T


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, f"ardoise-{name}")

    async def __call__(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, call, *arguments)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


@contextmanager
def room_threads(slow: Runner) -> Iterator[Runners]:
    short, commits = Threads(8, "room"), Threads(1, "writer")
    try:
        yield Runners(short, commits, slow)
    finally:
        commits.close()
        short.close()
