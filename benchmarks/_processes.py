"""What a server and its workers use, together."""

from collections.abc import Callable
from contextlib import suppress

import psutil

from tests.support.server import Server


def megabytes(server: Server) -> float:
    """Resident memory, so what the processes share is counted in each."""
    return _total(server, lambda process: process.memory_info().rss / 1e6)


def processor_seconds(server: Server) -> float:
    """With those of the workers that have ended."""
    return _total(server, lambda process: sum(process.cpu_times()[:4]))


def _total(server: Server, measure: Callable[[psutil.Process], float]) -> float:
    parent, total = psutil.Process(server.pid), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total
