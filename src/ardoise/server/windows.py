"""Windows' event loop closes a listener for good when one visitor hangs up too early (cpython issue 93821).

Its other loop holds only 512 sockets, so this one is mended instead.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

ABORTED = (64, 995, 1236, 10053, 10054)
"""Windows' errors for a connection that ended before it was accepted."""


async def accept_next(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if getattr(error, "winerror", None) not in ABORTED or listener.fileno() == -1:
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[object]:
            return asyncio.ensure_future(accept_next(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
