"""The service, for the one device that this browser is."""

import asyncio
import gc
import sys
from contextlib import AsyncExitStack

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language
from ardoise.rooms.live import Runners
from ardoise.service.limits import Caller
from ardoise.service.replies import refuse
from ardoise.service.service import Service
from ardoise.store.database import Database
from ardoise.worker.packs import Packs
from ardoise.worker.page import Page
from ardoise.worker.scheduler import Scheduler

THIS_DEVICE = Caller("", "browser")


class Host:
    _service: Service

    def __init__(self, page: Page) -> None:
        self._page = page
        self._packs = Packs(page)
        self._lasting = AsyncExitStack()
        self._conversations: dict[int, tuple[asyncio.Queue[str | None], asyncio.Task[None]]] = {}

    async def start(self, lang: Language) -> str | None:
        """Returns the reason if the database cannot be opened."""
        sys.meta_path.insert(0, self._packs)
        try:
            database = await self._packs.supplying(self._open_database)
        except Refusal as refusal:
            return refusal.message.render(lang)
        # So Ardoise starts even where nothing can be stored. If a migration is lost, it is made again.
        self._page.keep()
        scheduler = Scheduler(self._page, self._packs, database)
        runners = Runners(short=scheduler.run, commits=scheduler.run, slow=scheduler.run_slowly)
        self._service = Service(
            database, runners=runners, work=scheduler.work, public_url=self._page.public_url, has_one_device=True
        )
        await self._lasting.enter_async_context(self._service.running())
        gc.freeze()
        gc.enable()
        return None

    async def answer(self, method: str, address: str, body: memoryview, lang: Language) -> tuple[object, ...]:
        """The status, the headers as pairs, and the body."""
        try:
            reply = await self._packs.supplying(lambda: self._service.answer(THIS_DEVICE, method, address, bytes(body)))
        except Refusal as refusal:
            reply = refuse(refusal, lang)
        return reply.status, list(reply.headers.items()), reply.body

    def converse(self, number: int, address: str) -> None:
        inbox: asyncio.Queue[str | None] = asyncio.Queue()

        async def send(message: str) -> None:
            self._page.tell(number, message)

        async def hold() -> None:
            try:
                await self._service.converse(THIS_DEVICE, address, inbox.get, send)
            finally:
                del self._conversations[number]
                self._page.tell(number, None)

        self._conversations[number] = inbox, asyncio.create_task(hold())

    def say(self, number: int, message: str | None) -> None:
        if number in self._conversations:
            self._conversations[number][0].put_nowait(message)

    async def _open_database(self) -> Database:
        return Database(self._page.database_path)
