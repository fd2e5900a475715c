"""The browser app. It draws every page itself, so each page's address gives the same document."""

import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from fastapi import APIRouter, Request, Response
from sqlalchemy import select

from ardoise.locale import browser_catalogue
from ardoise.server.assets import TYPES, Asset
from ardoise.server.context import Visiting
from ardoise.server.errors import not_found

STATIC = Path(__file__).parents[2] / "app"
FILE_NAME = re.compile(r"([\w-]{1,60}/){0,5}[\w-]{1,60}(\.\w{1,20}){1,2}", re.ASCII)

router = APIRouter(tags=["app"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(visit: Visiting) -> dict[str, str]:
    """Fails with 503 when the database does not answer."""
    await visit.rooms.read(lambda connection: connection.execute(select(1)))
    return {"status": "ok"}


@router.get("/api/catalogue", response_model=dict[str, list[str]])
def catalogue(request: Request) -> Response:
    """The app's French messages, by their English."""
    return _catalogue().answer(request)


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
async def static_file(request: Request, name: str) -> Response:
    file = STATIC / name
    if not (FILE_NAME.fullmatch(name) and file.suffix in TYPES and file.is_file()):
        raise not_found()
    return _file(file, file.stat().st_mtime_ns).answer(request)


@router.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
async def page(request: Request, path: str) -> Response:
    first = path.partition("/")[0]
    if first == "api" or "." in first:
        raise not_found()
    return await static_file(request, "index.html")


@lru_cache(maxsize=1024)
def _file(file: Path, _modified: int) -> Asset:
    return Asset(file.read_bytes(), file.suffix)


@cache
def _catalogue() -> Asset:
    return Asset(msgspec.json.encode(browser_catalogue()), ".json")
