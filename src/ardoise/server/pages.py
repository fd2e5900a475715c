"""The browser app. It draws every page itself, so each page's address gives the same document."""

import re
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardoise.engine.refusal import not_found
from ardoise.files.browser_app import APP
from ardoise.server.assets import TYPES, Asset

FILE_NAME = re.compile(r"([\w-]{1,60}/){0,5}[\w-]{1,60}(\.\w{1,20}){1,2}", re.ASCII)


async def static_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    file = APP / name
    if not (FILE_NAME.fullmatch(name) and file.suffix in TYPES and file.is_file()):
        raise not_found()
    return _file(file, file.stat().st_mtime_ns).answer(request)


async def page(request: Request) -> Response:
    first = request.path_params["path"].partition("/")[0]
    if first == "api" or "." in first:
        raise not_found()
    return await static_file(request)


@lru_cache(maxsize=1024)
def _file(file: Path, _modified: int) -> Asset:
    return Asset(file.read_bytes(), file.suffix)


# The second takes any address, so they come after the other routes.
PAGES = (Route("/static/{name:path}", static_file), Route("/{path:path}", page))
