"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from ardoise.engine.setup import Kit
from ardoise.rooms.manager import Rooms
from ardoise.server import shapes
from ardoise.server.addresses import Reach
from ardoise.server.context import Site
from ardoise.server.errors import answer_errors
from ardoise.server.guards import Guards
from ardoise.server.routes import (
    daily,
    devices,
    marking,
    pages,
    progress,
    projector,
    puzzles,
    rooms,
    series,
    sheets,
    socket,
)
from ardoise.server.throttle import RATES, Throttle
from ardoise.server.work import WorkPool
from ardoise.store.database import Database

API_VERSION = "1"

# `pages` answers every other address, so it stays last.
ROUTERS = (
    socket.router,
    rooms.router,
    devices.router,
    puzzles.router,
    marking.router,
    sheets.router,
    projector.router,
    series.router,
    daily.router,
    progress.router,
    pages.router,
)


def create_app(database: Database, reach: Reach, kit: Kit) -> FastAPI:
    throttles = {name: Throttle(*rates) for name, rates in RATES.items()}
    site = Site(Rooms(database), reach, kit, throttles, WorkPool(throttles["seconds of work"]))

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with site.rooms.running():
            yield
        site.work_pool.close()

    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(title="Ardoise", version=API_VERSION, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router, responses={"default": {"model": shapes.Refused, "description": "A refusal"}})
    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
    app.add_middleware(Guards, site=site)
    return app
