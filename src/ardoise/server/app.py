"""The application, put together."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardoise.classroom.classes.limits import IDLE_DAYS
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.rooms.deciding import failure
from ardoise.server.addresses import Addresses
from ardoise.server.endpoints import Endpoints, refused
from ardoise.server.garbage import collecting_when_quiet
from ardoise.server.guards import Guards
from ardoise.server.pages import PAGES
from ardoise.server.pool import WorkPool
from ardoise.server.threads import room_threads
from ardoise.server.throttle import RateLimits
from ardoise.server.wifi import Configure, WifiSwitch
from ardoise.service.errors import bad_method
from ardoise.service.service import Service
from ardoise.store.database import Database


@contextmanager
def open_app(database: Database, addresses: Addresses, kit: Kit | None, configure: Configure) -> Iterator[Starlette]:
    limits = RateLimits()
    work = WorkPool(limits)
    with room_threads(work.run) as runners:
        service = Service(
            database,
            runners=runners,
            work=work,
            limits=limits,
            kit=kit,
            public_url=addresses.public_url,
            idle_days=IDLE_DAYS,
        )
        wifi = WifiSwitch(addresses, service.resources, configure)

        @asynccontextmanager
        async def lifespan(_app: Starlette) -> AsyncIterator[None]:
            async with work.running(), service.running(), collecting_when_quiet():
                yield
                await wifi.turn_off()

        app = Starlette(
            routes=[Route("/api/wifi", wifi.answer, methods=["GET", "POST"]), *Endpoints(service).routes(), *PAGES],
            exception_handlers=dict.fromkeys((Refusal, HTTPException, Exception), _answer_error),
            lifespan=lifespan,
        )
        app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
        app.add_middleware(Guards, addresses=addresses, limits=limits)
        yield app


async def _answer_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):  # every path is some page's, so the router can only mind the method
        return refused(request, bad_method())
    return refused(request, error if isinstance(error, Refusal) else failure())
