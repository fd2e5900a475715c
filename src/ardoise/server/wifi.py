"""The switch in Invite that lets devices on the Wi-Fi join a server which was started for its own machine alone.

While it is on, the same application also listens on the machine's address on that network, and answers to it.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

import msgspec
import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.server.addresses import Addresses, lan_address
from ardoise.server.listening import LOOPBACK, open_listener, unusable
from ardoise.service import context
from ardoise.service.errors import bad_request
from ardoise.service.routing import read_json

Configure = Callable[[ASGIApp], uvicorn.Config]

OWN_NAMES = (LOOPBACK, "localhost")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class Wish(context.Request, frozen=True):
    on: bool


class Position(msgspec.Struct):
    offered: bool
    """Whether this caller may move the switch."""
    on: bool


class WifiSwitch:
    def __init__(self, addresses: Addresses, resources: context.Resources, configure: Configure) -> None:
        self._addresses = addresses
        self._resources = resources
        self._configure = configure
        # Whoever gave --lan or --public-url has decided who comes in, and may have a proxy in front.
        self._exists = not (addresses.lan or addresses.public_url)
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._moving = asyncio.Lock()

    async def answer(self, request: Request) -> Response:
        offered = self._exists and _is_from_this_machine(request)
        if request.method == "POST":
            # A page always names its origin, and the guards have checked that it is ours.
            if not (offered and "origin" in request.headers):
                raise Refusal("not-host", _("Only the computer that runs Ardoise can let other devices in."))
            await (self._turn_on(request) if _read_wish(await request.body()).on else self.turn_off())
        return Response(msgspec.json.encode(Position(offered, bool(self._serving))), media_type="application/json")

    async def _turn_on(self, request: Request) -> None:
        async with self._moving:
            if self._serving:
                return
            listener = _listen_on_the_network(request.scope["server"][1])
            config = self._configure(request.app)
            config.lifespan = "off"  # the application is running already
            server = _SecondServer(config)
            self._serving = server, asyncio.create_task(server.serve([listener]))
            self._publish("http://{}:{}".format(*listener.getsockname()))

    async def turn_off(self) -> None:
        """Devices that came in this way are disconnected, and keep their seats."""
        async with self._moving:
            if self._serving:
                (server, task), self._serving = self._serving, None
                self._publish(None)
                server.should_exit = True
                await task

    def _publish(self, url: str | None) -> None:
        self._addresses.public_url = self._resources.public_url = url


class _SecondServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl+C is for the first, which then stops this one."""
        return nullcontext()


def _is_from_this_machine(request: Request) -> bool:
    """A proxy on this machine connects from it too, so any sign of one is enough to say no."""
    arrived_at, _port = request.scope["server"]
    is_relayed = any(name.startswith(PROXY_HEADERS) for name in request.headers)
    return arrived_at == LOOPBACK and request.url.hostname in OWN_NAMES and not is_relayed


def _read_wish(body: bytes) -> Wish:
    try:
        return msgspec.convert(read_json(body), Wish)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None


def _listen_on_the_network(port: int) -> socket.socket:
    if (address := lan_address()) is None:
        raise Refusal("no-network", _("This computer is on no network. Connect it to the Wi-Fi, then try again."))
    try:
        return open_listener(address, port)
    except OSError as error:
        raise unusable(port, error) from None
