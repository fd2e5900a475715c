"""One process of the pool, from both sides. It is spawned, as Windows and macOS require, so it inherits nothing."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import NamedTuple

from ardoise.engine.refusal import Refusal
from ardoise.games import REGISTRY, find_game
from ardoise.server.stopwatch import Stopwatch

LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"


class JobResult(NamedTuple):
    result: object
    refusal: Refusal | None
    seconds: float
    """Of processor time."""
    memory: int
    """The bytes that the worker holds afterwards."""


class Worker:
    """It has an executor to itself, so that it can die or be stopped alone."""

    def __init__(self) -> None:
        self.memory = 0
        self.last_job: float | None = None
        """When it ended."""
        context = multiprocessing.get_context("spawn")
        self._watched, self._held = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(1, context, _prepare, (self._watched,))

    async def start(self) -> None:
        self.memory = await asyncio.wrap_future(self._executor.submit(_memory))

    def submit(self, job: Callable[[], object]) -> asyncio.Future[JobResult]:
        """Raises `BrokenExecutor`: at once if the process was known to be dead, or else from the future."""
        return asyncio.wrap_future(self._executor.submit(_run, job))

    def is_idle_for(self, seconds: float) -> bool:
        return self.last_job is not None and time.monotonic() - self.last_job >= seconds

    def stop(self) -> None:
        """Even in the middle of a job. It blocks until the process has gone."""
        self._held.close()
        self._executor.shutdown()
        self._watched.close()


def _prepare(watched: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process of a terminal
    threading.Thread(target=_exit_with, args=[watched], daemon=True).start()
    logging.basicConfig(format=LOG_FORMAT)
    gc.disable()
    import_module("ardoise.service.operations.rooms")
    for game in REGISTRY:
        find_game(game)
    gc.freeze()
    gc.enable()


def _exit_with(watched: Connection) -> None:
    """Nothing is ever sent. The system closes the server's end however the server dies."""
    with suppress(EOFError, OSError):
        watched.recv_bytes()
    os._exit(0)


def _run(job: Callable[[], object]) -> JobResult:
    stopwatch, result, refusal = Stopwatch(), None, None
    try:
        result = stopwatch.time(job)
    except Refusal as refused:
        refusal = refused
    return JobResult(result, refusal, stopwatch.seconds, _memory())


def _memory() -> int:
    import psutil

    return psutil.Process().memory_info().rss
