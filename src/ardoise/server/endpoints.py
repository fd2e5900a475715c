"""The service over HTTP and sockets."""

import asyncio
import secrets
from contextlib import suppress
from functools import cache
from urllib.parse import quote

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language
from ardoise.server.assets import Asset
from ardoise.server.callers import COOKIE, caller_of, device_secret, language_of
from ardoise.server.listening import DATABASE_HEADER
from ardoise.server.wifi import LOOK, MOVE
from ardoise.service.errors import is_final
from ardoise.service.operations import CONVERSATION, OPERATIONS
from ardoise.service.replies import Reply, refuse
from ardoise.service.service import Service
from ardoise.store.health import fingerprint

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
TRY_AGAIN_LATER = 1013
SECONDS_BEFORE_A_CHECK = 0.05
DESCRIBED = (*OPERATIONS, LOOK, MOVE)


class Endpoints:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._constants: dict[tuple[str, Language], Asset] = {}
        self._checking: asyncio.Task[Reply] | None = None

    def routes(self) -> list[BaseRoute]:
        return [
            WebSocketRoute(CONVERSATION, self._socket),
            Route("/api/device", self._device),
            *(Route(operation.path, self._constant) for operation in OPERATIONS if operation.constant),
            Route("/api/{operation:path}", self._operation, methods={operation.method for operation in OPERATIONS}),
            Route("/healthz", self._health),
            Route("/openapi.json", _openapi),
        ]

    async def _operation(self, request: Request) -> Response:
        return _response(await self._ask(request))

    async def _health(self, request: Request) -> Response:
        """Anybody may ask, at any rate, and a check writes to the disk: those who ask together share one."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check_health(request))
        response = _response(await asyncio.shield(self._checking))
        response.headers[DATABASE_HEADER] = fingerprint(self._service.resources.rooms.database)
        return response

    async def _check_health(self, request: Request) -> Reply:
        await asyncio.sleep(SECONDS_BEFORE_A_CHECK)
        return await self._ask(request)

    async def _device(self, request: Request) -> Response:
        secret = device_secret(request) or secrets.token_urlsafe(32)
        response = _response(await self._ask(request, secret))
        public_url = self._service.resources.public_url
        secure = request.scope["scheme"] == "https" or public_url == f"https://{request.headers['host']}"
        response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
        return response

    async def _constant(self, request: Request) -> Response:
        key = (request.scope["path"], language_of(request))
        if key not in self._constants:
            if (reply := await self._ask(request)).status != 200:
                return _response(reply)
            self._constants[key] = Asset(reply.body, ".json")
        return self._constants[key].answer(request)

    async def _ask(self, request: Request, secret: str | None = None) -> Reply:
        # The guards have bounded the body of any other method.
        method, body = ("GET", b"") if request.method in ("GET", "HEAD") else (request.method, await request.body())
        caller = caller_of(request, secret)
        return await self._service.answer(caller, method, _address(request), body, language_of(request))

    async def _socket(self, socket: WebSocket) -> None:
        async def receive() -> str | bytes | None:
            frame = await socket.receive()
            return (frame.get("text") or frame.get("bytes") or "") if frame["type"] == "websocket.receive" else None

        async def send(message: str) -> None:
            try:
                await socket.send_text(message)
            except RuntimeError:  # how Starlette and uvicorn say that the socket closed a moment ago
                raise WebSocketDisconnect from None

        with suppress(WebSocketDisconnect):
            await socket.accept()
            caller, lang = caller_of(socket), language_of(socket)
            if refusal := await self._service.converse(caller, _address(socket), receive, send, lang):
                with suppress(RuntimeError):
                    await socket.close(1000 if is_final(refusal) else TRY_AGAIN_LATER, refusal.code)


def refused(connection: HTTPConnection, refusal: Refusal) -> Response:
    return _response(refuse(refusal, language_of(connection)))


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers)


def _address(connection: HTTPConnection) -> str:
    return f"{quote(connection.scope['path'])}?{connection.scope['query_string'].decode('latin-1')}"


def _openapi(request: Request) -> Response:
    return _openapi_document().answer(request)


@cache
def _openapi_document() -> Asset:
    from ardoise.service.openapi import openapi

    return Asset(openapi(DESCRIBED), ".json")
