"""`ardoise serve`."""

import gc
import logging
import os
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
from ardoise.server.listening import LOOPBACK, listen, running_port
from ardoise.server.qr import print_qr
from ardoise.server.workers import LOG_FORMAT
from ardoise.service.operations.games import cards
from ardoise.store.database import Database, Unavailable
from ardoise.store.health import fingerprint, try_writing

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
    with closing(Database(db)) as database:
        if port is None and (running := running_port(fingerprint(database))):
            has_options = bool(lan or public_url or kit)
            _point_to(f"http://{LOOPBACK}:{running}/", open_browser, has_options, lang)
            return
        _check_saves(database)
        with closing(listen(port, lan)) as listener:
            port = listener.getsockname()[1]
            if lan and public_url is None and (address := lan_address()):
                public_url = f"http://{address}:{port}"
            addresses, local = Addresses(lan, public_url), f"http://{LOOPBACK}:{port}/"
            with open_app(database, addresses, kit, _configure) as app:
                config = _configure(app)
                _tune_process()
                announce(local, addresses, lang)
                if open_browser and _has_screen():
                    threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()
                    threading.Thread(target=cards, daemon=True).start()  # the games load while the browser does
                with suppress(KeyboardInterrupt):
                    uvicorn.Server(config).run([listener])


def _point_to(running: str, open_browser: bool, has_options: bool, lang: Language) -> None:
    print(_("Ardoise is already running at {url}", url=running).render(lang))
    if has_options:
        print(_("It keeps the options that it started with. To change them, stop it first.").render(lang))
    if open_browser and _has_screen():
        webbrowser.open(running)


def _check_saves(database: Database) -> None:
    try:
        with database.writing() as connection:
            try_writing(connection)
    except Unavailable as error:
        raise Refusal("bad-database", _("This database cannot save games: {cause}", cause=error.cause)) from None


def _configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="ardoise.server.windows:new_loop" if sys.platform == "win32" else "auto",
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
