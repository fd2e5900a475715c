"""When the server's own process collects garbage. A full collection stops every room, for longer the more there are."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

LOOK_EVERY = 4.0
QUIET = 0.05
"""The share of a core under which a pause holds up hardly anybody."""


@asynccontextmanager
async def collecting_when_quiet() -> AsyncIterator[None]:
    """Makes up for the full collections that `server.py` makes rare."""
    task = asyncio.create_task(_collect_when_quiet())
    try:
        yield
    finally:
        task.cancel()


async def _collect_when_quiet() -> None:
    while True:
        before = time.process_time()
        await asyncio.sleep(LOOK_EVERY)
        _young, _middle, promotions = gc.get_count()
        if promotions and time.process_time() - before < QUIET * LOOK_EVERY:
            gc.collect()
