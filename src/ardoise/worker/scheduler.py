"""With one thread, blocking calls take turns. What a call wrote is stored before it returns, or the next one begins."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, TypeVarTuple

from ardoise.locale import _
from ardoise.service.limits import Caller
from ardoise.store.database import Database, Unavailable
from ardoise.worker.packs import Packs
from ardoise.worker.page import Page

P = ParamSpec("P")
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

YIELDS = 12
"""More turns of the event loop than a move takes from its arrival to its acknowledgement."""


class Scheduler:
    def __init__(self, page: Page, packs: Packs, database: Database) -> None:
        self._page = page
        self._packs = packs
        self._database = database
        self._turn = asyncio.Lock()
        self._slow_turn = asyncio.Lock()

    async def run(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        return await self._packs.supplying(partial(self._run, lambda: call(*arguments)))

    async def run_slowly(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        return await self._packs.supplying(partial(self._run_slowly, lambda: call(*arguments)))

    async def work(self, caller: Caller, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
        return await self.run_slowly(partial(job, *arguments, **named))

    async def _run_slowly(self, call: Callable[[], T]) -> T:
        """Nothing can interrupt it, so whatever is under way finishes first."""
        async with self._slow_turn:
            for _turn in range(YIELDS):
                await asyncio.sleep(0)
                async with self._turn:
                    pass
            return await self._run(call)

    async def _run(self, call: Callable[[], T]) -> T:
        async with self._turn:
            try:
                return call()
            finally:
                if self._page.has_changed() and not await self._page.store():
                    self._database.close()  # its connections have cached what was just undone
                    raise Unavailable("not stored", _("This could not be saved on this device."))
