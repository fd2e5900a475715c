"""`ardoise serve`."""

import errno
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress

import uvicorn
from starlette.types import ASGIApp

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.locale import Language, _
from ardoise.rooms import limits
from ardoise.server.addresses import Addresses, lan_address, read_public_url
from ardoise.server.app import open_app
from ardoise.server.qr import print_qr
from ardoise.server.workers import LOG_FORMAT
from ardoise.service.operations.games import cards
from ardoise.store.database import Database

DEFAULT_PORT = 8642
OTHER_PORTS = 20
LARGEST_MESSAGE = 16 * 1024
PING_SECONDS = 10


def serve(
    port: int | None = None,
    lan: bool = False,
    db: str | None = None,
    open_browser: bool = True,
    public_url: str | None = None,
    kit: Kit | None = None,
    lang: Language = "en",
) -> None:
    """Serves until interrupted. With no port it takes the usual one or the next that is free; 0 takes any."""
    public_url = read_public_url(public_url) if public_url else None
    with closing(_listen(port, lan)) as listener, closing(Database(db)) as database:
        port = listener.getsockname()[1]
        if lan and public_url is None and (address := lan_address()):
            public_url = f"http://{address}:{port}"
        addresses, local = Addresses(lan, public_url), f"http://127.0.0.1:{port}/"
        with open_app(database, addresses, kit) as app:
            config = _configure(app)
            _tune_process()
            announce(local, addresses, lang)
            if open_browser and _has_screen():
                threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()
                threading.Thread(target=cards, daemon=True).start()  # the games load while the browser does
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])


def _configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it costs more time than it saves
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        log_config=None,
        log_level="warning",
        access_log=False,  # addresses hold room codes
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def announce(local: str, addresses: Addresses, lang: Language) -> None:
    print(_("Ardoise is at {url}", url=local).render(lang))
    if addresses.public_url:
        print(_("Other devices open {url}", url=f"{addresses.public_url}/").render(lang))
    if addresses.lan and addresses.public_url:
        print_qr(f"{addresses.public_url}/")
    elif addresses.lan:
        print(_("This machine seems to be on no network. Give its address with --public-url.").render(lang))
    print(_("Press Ctrl+C to stop. Games are saved as they are played.").render(lang), flush=True)


def _listen(port: int | None, lan: bool) -> socket.socket:
    """The socket queues visitors from now on, so its address can be given out before the server is ready."""
    for each in range(DEFAULT_PORT, DEFAULT_PORT + OTHER_PORTS) if port is None else [port]:
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", each), backlog=2048)
        except OSError as error:
            failure = error
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # accepted sockets inherit it
            return listener
    port = port or DEFAULT_PORT
    if failure.errno == errno.EADDRINUSE:
        raise Refusal("port-taken", _("Port {port} is taken. Choose another with --port.", port=port))
    cause = os.strerror(failure.errno or 0)
    raise Refusal("bad-port", _("Port {port} cannot be used ({cause}).", port=port, cause=cause))


def _tune_process() -> None:
    logging.basicConfig(format=LOG_FORMAT)
    # While a solver runs, each return from a system call waits this long for the interpreter.
    sys.setswitchinterval(0.001)
    # A collection stops every room: young ones stay small, full ones rare, and none looks at what the imports made.
    gc.freeze()
    gc.set_threshold(700, 4, 1000)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard == resource.RLIM_INFINITY else min(2 * limits.SOCKETS, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over our own output."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
