"""A room's conversation with a device: commands in, snapshots out. It knows no socket."""

import asyncio
from collections.abc import Awaitable, Callable

from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.rooms.audience import Watcher
from ardoise.rooms.commands import Envelope
from ardoise.rooms.live import LiveRoom
from ardoise.rooms.names import unknown_room
from ardoise.rooms.snapshot import Snapshot
from ardoise.service.context import Context
from ardoise.service.errors import ErrorDetail, describe, is_final
from ardoise.service.replies import encode
from ardoise.service.room_access import find_room, show, submit
from ardoise.service.routing import convert, read_json

PAUSE_WHEN_TOO_FAST = 0.005
"""Seconds, which keep a flood of messages from taking the whole event loop."""

Receive = Callable[[], Awaitable[str | bytes | None]]
"""Waits for the device's next message. None means that it has hung up."""
Send = Callable[[str], Awaitable[None]]


class CommandMessage(Envelope, frozen=True, tag="command", forbid_unknown_fields=False): ...


class LookMessage(Struct, frozen=True, tag="look"):
    seat: int | None


class PingMessage(Struct, frozen=True, tag="ping"): ...


class RoomMessage(Struct, tag="room"):
    room: Snapshot


class DoneMessage(Struct, tag="done"):
    id: str
    room: Snapshot


class RefusedMessage(Struct, tag="refused"):
    id: str | None
    error: ErrorDetail


class ClosedMessage(RefusedMessage, tag="closed"): ...


class PongMessage(Struct, tag="pong"):
    now: int


FromDevice = CommandMessage | LookMessage | PingMessage
ToDevice = RoomMessage | DoneMessage | RefusedMessage | ClosedMessage | PongMessage


async def converse(context: Context, code: str, seat: int | None, receive: Receive, send: Send) -> Refusal | None:
    async def tell(message: ToDevice) -> None:
        await send(encode(message, context.lang).decode())

    try:
        live = await find_room(context, code)
        with context.rooms.watching(live, context.device) as watcher:
            await live.request()
            await Conversation(context, live, watcher, seat, tell).hold(receive)
    except Refusal as refusal:
        await tell((ClosedMessage if is_final(refusal) else RefusedMessage)(None, describe(refusal, context.lang)))
        return refusal
    return None


class Conversation:
    """Each has its own tasks, so a device that does not read holds up nobody else."""

    def __init__(
        self,
        context: Context,
        live: LiveRoom,
        watcher: Watcher,
        seat: int | None,
        tell: Callable[[ToDevice], Awaitable[None]],
    ) -> None:
        self._context = context
        self._live = live
        self._watcher = watcher
        self._seat = seat
        self._tell = tell
        self._shown: tuple[int, int | None] | None = None
        self._turn = asyncio.Lock()
        """Held from a command to its answer, so that `done` comes before any snapshot that shows its effect."""

    async def hold(self, receive: Receive) -> None:
        """Until the device hangs up, or a `Refusal` sends it away."""
        await self._show()
        tasks = [asyncio.create_task(self._listen(receive)), asyncio.create_task(self._follow_room())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        for ending in endings:
            if isinstance(ending, Exception):
                raise ending

    async def _follow_room(self) -> None:
        while await self._watcher.news.wait():
            async with self._turn:
                self._watcher.news.clear()
                await self._show()

    async def _show(self) -> None:
        if self._live.deleted:
            raise unknown_room()
        self._live.state.room.admit(self._context.device)
        if self._shown != (self._live.state.version, self._seat):
            await self._tell(RoomMessage(self._snapshot()))

    async def _listen(self, receive: Receive) -> None:
        while (data := await receive()) is not None:
            async with self._turn:
                await self._read(data)

    async def _read(self, data: str | bytes) -> None:
        given, context = None, self._context
        if not context.resources.limits.allows("messages", context.caller):
            await asyncio.sleep(PAUSE_WHEN_TOO_FAST)
        try:
            try:
                given = read_json(data)
            finally:
                context.count("messages")
            await self._answer(convert(given, FromDevice))
        except Refusal as refusal:
            refused = given.get("id") if isinstance(given, dict) else None
            await self._tell(RefusedMessage(refused, describe(refusal, context.lang)))

    async def _answer(self, message: FromDevice) -> None:
        match message:
            case CommandMessage():
                await submit(self._context, self._live, message)
                await self._tell(DoneMessage(message.id, self._snapshot()))
            case LookMessage(seat):
                self._seat, self._shown = seat, None
                self._watcher.news.set()
            case PingMessage():
                await self._tell(PongMessage(self._live.state.time(self._context.rooms.clock())))

    def _snapshot(self) -> Snapshot:
        self._shown = (self._live.state.version, self._seat)
        return show(self._context, self._live, self._seat)
