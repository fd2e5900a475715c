"""Heavy libraries, such as typst, are fetched when a call first imports them. That call is then made again."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from importlib import invalidate_caches
from types import ModuleType
from typing import TypeVar

import msgspec

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.worker.page import Page

T = TypeVar("T")


class NotUnpacked(BaseException):
    """No `except Exception` on the way may take it for a bad file, or for a missing optional library."""


class Packs:
    """An import finder that finds nothing, and interrupts the imports that need a pack."""

    def __init__(self, page: Page) -> None:
        self._page = page
        later = msgspec.json.decode(page.later, type=dict[str, list[str]])
        self._pack_of = {module: pack for pack, modules in later.items() for module in modules}
        self._fetching: dict[str, asyncio.Future[None]] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> None:
        if name in self._pack_of:
            raise NotUnpacked(self._pack_of[name])

    async def supplying(self, attempt: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                return await attempt()
            except NotUnpacked as missing:
                (pack,) = missing.args
            if pack not in self._fetching:
                self._fetching[pack] = asyncio.ensure_future(self._unpack(pack))
            await self._fetching[pack]

    async def _unpack(self, pack: str) -> None:
        try:
            await self._page.unpack(pack)
        except Exception:
            del self._fetching[pack]
            message = _("The first time, this needs a download. Check the connection, then try again.")
            raise Refusal("not-downloaded", message) from None
        self._pack_of = {module: other for module, other in self._pack_of.items() if other != pack}
        invalidate_caches()
