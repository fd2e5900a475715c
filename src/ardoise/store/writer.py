"""Group commit: the changes that arrive during one commit share the next, and so share one sync of the disk."""

import asyncio

from ardoise.store import rooms
from ardoise.store.database import Database
from ardoise.store.rooms import Change
from ardoise.store.runner import Runner

LARGEST_BATCH = 200
GATHER = 0.01
"""Seconds left for changes to gather once several rooms are writing: a commit costs much the same for one or ten."""


class Writer:
    def __init__(self, database: Database, run: Runner) -> None:
        self._database = database
        self._run = run
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> bool:
        """True once it is on disk, false if the room had moved on; raises `Unavailable`. One at a time for a room."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[: len(batch)]
            outcome: set[str] | Exception
            try:
                changes = [change for change, _future in batch]
                outcome = await self._run(self._write, changes)
            except Exception as error:
                outcome = error
            for change, future in batch:
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(change.code in outcome)
            if len(batch) + len(self._waiting) > 1 and len(self._waiting) < LARGEST_BATCH:
                await asyncio.sleep(GATHER)

    def _write(self, changes: list[Change]) -> set[str]:
        with self._database.writing() as connection:
            return rooms.write(connection, changes)
