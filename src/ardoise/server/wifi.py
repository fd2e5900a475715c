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
from ardoise.service.context import Request as Body
from ardoise.service.context import Resources
from ardoise.service.routing import Operation, convert, read_json

Configure = Callable[[ASGIApp], uvicorn.Config]

LOOK = Operation("GET", "/api/wifi", f"{__name__}:WifiSwitch.look_at_switch")
MOVE = Operation("POST", "/api/wifi", f"{__name__}:WifiSwitch.move_switch")

OWN_NAMES = (LOOPBACK, "localhost")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class WifiRequest(Body, frozen=True):
    on: bool


class WifiPosition(msgspec.Struct):
    offered: bool
    """Whether this caller may move the switch."""
    on: bool


class WifiSwitch:
    def __init__(self, addresses: Addresses, resources: Resources, configure: Configure) -> None:
        self._addresses = addresses
        self._resources = resources
        self._configure = configure
        # Whoever gave --lan or --public-url has decided who comes in, and may have a proxy in front.
        self._exists = not (addresses.lan or addresses.public_url)
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._moving = asyncio.Lock()

    async def answer(self, request: Request) -> Response:
        if request.method == "POST":
            position = await self.move_switch(request, convert(read_json(await request.body()), WifiRequest))
        else:
            position = await self.look_at_switch(request)
        return Response(msgspec.json.encode(position), media_type="application/json")

    async def look_at_switch(self, context: Request) -> WifiPosition:
        return WifiPosition(self._exists and _is_from_this_machine(context), bool(self._serving))

    async def move_switch(self, context: Request, body: WifiRequest) -> WifiPosition:
        """For a page on the server's own machine: lets devices on the Wi-Fi join, or stops them."""
        # A page always names its origin, and the guards have checked that it is ours.
        if not ((await self.look_at_switch(context)).offered and "origin" in context.headers):
            raise Refusal("not-host", _("Only the computer that runs Ardoise can let other devices in."))
        await (self._turn_on(context) if body.on else self.turn_off())
        return await self.look_at_switch(context)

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


def _listen_on_the_network(port: int) -> socket.socket:
    if (address := lan_address()) is None:
        raise Refusal("no-network", _("This computer is on no network. Connect it to the Wi-Fi, then try again."))
    try:
        return open_listener(address, port)
    except OSError as error:
        raise unusable(port, error) from None
