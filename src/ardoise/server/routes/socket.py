"""A room's socket: commands in, snapshots out."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec import Meta, Struct

from ardoise.engine.refusal import Refusal
from ardoise.rooms.audience import Watcher
from ardoise.rooms.commands import Order
from ardoise.rooms.live import LiveRoom
from ardoise.rooms.names import unknown_room
from ardoise.server.context import Visit
from ardoise.server.errors import STATUS_OF, bad_request, describe
from ardoise.server.guards import read_json
from ardoise.server.room_access import find_room, send_order, show

TRY_AGAIN_LATER = 1013
PAUSE_WHEN_TOO_FAST = 0.005
"""Seconds, which keep a flood of messages from taking the whole event loop."""

router = APIRouter()


class Command(Struct, frozen=True, tag="command"):
    id: Annotated[str, Meta(min_length=1, max_length=100)]
    command: dict[str, Any]
    seat: int | None = None
    match: int | None = None


class Look(Struct, frozen=True, tag="look"):
    seat: int | None


class Ping(Struct, frozen=True, tag="ping"): ...


Incoming = Command | Look | Ping


@router.websocket("/api/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str) -> None:
    visit = Visit(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            live = await find_room(visit, code)
            with visit.rooms.watching(live, visit.device) as watcher:
                await live.request()
                await Line(socket, visit, live, watcher).hold()
        except Refusal as refusal:
            for_good = STATUS_OF.get(refusal.code, 400) < 429
            kind = "closed" if for_good else "refused"
            await _send(socket, visit.encode({"type": kind, "id": None, "error": describe(refusal, visit.lang)}))
            with suppress(RuntimeError):
                await socket.close(1000 if for_good else TRY_AGAIN_LATER, refusal.code)


class Line:
    """Each socket has its own tasks, so one that does not read holds up nobody else."""

    def __init__(self, socket: WebSocket, visit: Visit, live: LiveRoom, watcher: Watcher) -> None:
        self._socket = socket
        self._visit = visit
        self._live = live
        self._watcher = watcher
        asked = socket.query_params.get("seat", "")
        self._seat = int(asked) if asked.isdecimal() and len(asked) < 9 else None
        self._shown: tuple[int, int | None] | None = None
        self._turn = asyncio.Lock()
        """Held from a command to its answer, so that `done` comes before any snapshot that shows its effect."""

    async def hold(self) -> None:
        """Until the browser hangs up, or a `Refusal` sends it away."""
        await self._show()
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._tell())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        for ending in endings:
            if isinstance(ending, Exception):
                raise ending

    async def _tell(self) -> None:
        while await self._watcher.news.wait():
            async with self._turn:
                self._watcher.news.clear()
                await self._show()

    async def _show(self) -> None:
        if self._live.deleted:
            raise unknown_room()
        self._live.state.room.admit(self._visit.device)
        if self._shown != (self._live.state.version, self._seat):
            await self._send({"type": "room", "room": self._snapshot()})

    async def _listen(self) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            async with self._turn:
                await self._answer(frame.get("text") or frame.get("bytes") or "")

    async def _answer(self, data: str | bytes) -> None:
        given, throttle = None, self._visit.site.throttles["messages"]
        if not throttle.allows(self._visit.caller):
            await asyncio.sleep(PAUSE_WHEN_TOO_FAST)
        try:
            try:
                given = read_json(data)
            finally:
                throttle.take(self._visit.caller)
            await self._obey(_read(given))
        except Refusal as refusal:
            order = given.get("id") if isinstance(given, dict) else None
            await self._send({"type": "refused", "id": order, "error": describe(refusal, self._visit.lang)})

    async def _obey(self, message: Incoming) -> None:
        match message:
            case Command():
                order = Order(message.id, message.command, message.seat, message.match)
                await send_order(self._visit, self._live, order)
                await self._send({"type": "done", "id": message.id, "room": self._snapshot()})
            case Look(seat):
                self._seat, self._shown = seat, None
                self._watcher.news.set()
            case Ping():
                await self._send({"type": "pong", "now": self._live.state.room.time(self._visit.rooms.clock())})

    def _snapshot(self) -> dict[str, Any]:
        self._shown = (self._live.state.version, self._seat)
        return show(self._visit, self._live, self._seat)

    async def _send(self, message: dict[str, Any]) -> None:
        await _send(self._socket, self._visit.encode(message))


async def _send(socket: WebSocket, message: bytes) -> None:
    try:
        await socket.send_text(message.decode())
    except RuntimeError:  # how Starlette and uvicorn say that the socket closed a moment ago
        raise WebSocketDisconnect from None


def _read(given: Any) -> Incoming:
    try:
        message: Incoming = msgspec.convert(given, Incoming)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None
    return message
