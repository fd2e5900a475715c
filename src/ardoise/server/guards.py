"""What every request goes through before a route sees it, and the headers that every answer carries."""

import asyncio
import re
from fnmatch import fnmatchcase

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.server.addresses import Addresses
from ardoise.server.callers import caller_of
from ardoise.server.endpoints import refused
from ardoise.service.errors import bad_request
from ardoise.service.limits import Limits

LARGEST_BODY = 64 * 1024
LARGER_BODIES: dict[str, int] = {
    "/api/series": 1024 * 1024,
    "/api/mark": 22 * 1024 * 1024,
    "/api/class-list": 22 * 1024 * 1024,
    "/api/classes/*/marks": 22 * 1024 * 1024,
    "/api/classes/import": 16 * 1024 * 1024,
    "/api/progress/import": 16 * 1024 * 1024,
}
"""Routes that take a file, by the start of their path, in which * is an id."""
SECONDS_TO_SEND = 60

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: Limits) -> None:
        self._app = app
        self._addresses = addresses
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope["type"] == "http":
            send = _with_headers(send, _policy(connection.headers.get("host", "")))
        try:
            # A load balancer checks health by IP address, and learns nothing else.
            if scope["path"] != "/healthz":
                self._check(connection)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = _replay(await _read_body(connection, receive), receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                return await refused(connection, refusal)(scope, receive, send)
            return await send({"type": "websocket.close", "code": 1008})
        return await self._app(scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        addresses, host = self._addresses, connection.headers.get("host", "")
        if not addresses.answers_to(host):
            raise Refusal("bad-host", _("This server does not answer to this name. Start it with --public-url."))
        if (origin := connection.headers.get("origin")) is not None and not addresses.trusts(origin, host):
            raise Refusal("bad-origin", _("Another site cannot use this server."))
        if connection.scope["path"].startswith("/api/"):
            self._limits.take("requests", caller_of(connection))


def _policy(host: str) -> str:
    """Older versions of Safari do not count sockets in 'self'."""
    return f"{POLICY} ws://{host} wss://{host}" if re.fullmatch(r"[a-zA-Z0-9.-]+(:[0-9]+)?", host) else POLICY


async def _read_body(connection: HTTPConnection, receive: Receive) -> bytes:
    path = connection.scope["path"]
    largest = next((size for start, size in LARGER_BODIES.items() if fnmatchcase(path, f"{start}*")), LARGEST_BODY)
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > largest:
                    raise Refusal("too-large", _("This is too large: the most is {size} kB.", size=largest // 1024))
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise bad_request("the body was cut short")


def _replay(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replayed() -> Message:
        return waiting.pop() if waiting else await receive()

    return replayed


def _with_headers(send: Send, policy: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update({**HEADERS, "Content-Security-Policy": policy})
            headers.setdefault("Cache-Control", "no-store")
        await send(message)

    return sending
