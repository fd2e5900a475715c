"""What a route is given: `async def route(visit: Visiting)`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.kits import read_kit
from ardoise.locale import LANGUAGES, Language, _
from ardoise.rooms.manager import Rooms
from ardoise.server.addresses import Reach, network_of
from ardoise.server.errors import language
from ardoise.server.throttle import Caller, Throttle
from ardoise.server.work import WorkPool
from ardoise.store import players

T = TypeVar("T")

COOKIE = "ardoise_device"
SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def _encoder(lang: Language) -> msgspec.json.Encoder:
    return msgspec.json.Encoder(enc_hook=lambda message: message.render(lang))


ENCODERS = {lang: _encoder(lang) for lang in LANGUAGES}


@dataclass(frozen=True)
class Site:
    """What lasts as long as the server does."""

    rooms: Rooms
    reach: Reach
    kit: Kit
    throttles: dict[str, Throttle]
    work_pool: WorkPool


def device_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def device_of(secret: str) -> str:
    """Only this hash is stored, so a copy of the database lets nobody act as a device."""
    return sha256(secret.encode()).hexdigest()[:32]


def caller_of(connection: HTTPConnection) -> Caller:
    secret = device_secret(connection)
    return Caller(
        network_of(connection.client.host if connection.client else ""), device_of(secret) if secret else None
    )


class Visit:
    """One request, or one socket."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.site: Site = connection.app.state.site
        self.rooms: Rooms = self.site.rooms
        self.lang = language(connection)
        self.caller = caller_of(connection)

    @cached_property
    def device(self) -> str:
        if self.caller.device is None:
            raise Refusal("no-device", _("Ardoise needs its cookie to keep your seat. Allow it, then reload the page."))
        return self.caller.device

    def kit(self, text: str | None) -> Kit:
        """The one that came with the request, or else the server's."""
        return read_kit(text) if text else self.site.kit

    async def work(self, slow: Callable[[], T]) -> T:
        """Runs slow work off the event loop, within the caller's share."""
        return await self.site.work_pool.run(self.caller, slow)

    async def player(self, player_id: str) -> players.Player:
        """One of this device's own players."""
        device = self.device
        return own_player(await self.rooms.read(lambda connection: players.of_device(connection, device)), player_id)

    def encode(self, value: Any) -> bytes:
        return ENCODERS[self.lang].encode(value)

    def reply(self, value: Any, status: int = 200) -> Response:
        """JSON from Structs, dicts and Messages."""
        return Response(self.encode(value), status, media_type="application/json")


def own_player(own: list[players.Player], player_id: str) -> players.Player:
    for player in own:
        if player.id == player_id:
            return player
    raise Refusal("unknown-player", _("This device has no such player."))


async def _visit(connection: HTTPConnection) -> Visit:
    return Visit(connection)


Visiting = Annotated[Visit, Depends(_visit)]
