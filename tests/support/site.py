"""The editions with no server: building them, a static host for the site, and a browser whose profile lasts."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import psutil

from tests.support.browser import PHONE, QUIET, call, chromium_path
from tests.support.dice_screen import EXAMPLE

ROOT = Path(__file__).parents[2]
PATIENCE = 90_000
READY = "performance.getEntriesByName('ardoise-ready').length > 0"


def build(folder):
    subprocess.run([sys.executable, "-m", "scripts.building", folder], cwd=ROOT, check=True)
    return Path(folder)


class Host:
    """Serves a folder as the plainest host would, two levels down, with no compression and no header of ours."""

    PATH = "/school/games/"

    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.before_answering = lambda name: None
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.PATH}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if not self.path.startswith(Host.PATH):
            self.host.asked.append(self.path)
            return self.send_error(404)
        self.path = self.path.removeprefix(Host.PATH)
        self.host.asked.append(self.path)
        self.host.before_answering(self.path)
        del self.headers["If-Modified-Since"]  # two builds may be a second apart
        self.path = f"/{self.path}"
        return super().do_GET()

    def log_message(self, *_arguments):
        pass


class Device:
    """A Chromium with a profile on disk, which can be closed or killed, then started again."""

    def __init__(self, playwright, profile, **options):
        self._playwright, self._profile = playwright, profile
        self._options = {"locale": "en", "reduced_motion": "reduce", **PHONE, **options}
        self.faults = []
        self.context = None

    def open(self, url):
        if self.context is None:
            self.context = self._playwright.chromium.launch_persistent_context(
                self._profile, executable_path=chromium_path(), args=QUIET, **self._options
            )
            self.context.set_default_timeout(PATIENCE)
            self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
            self.context.on("console", self._hear)
        page = self.context.new_page()
        page.goto(url, wait_until="commit")
        return page

    def _hear(self, line):
        # Python's lines come one by one.
        if self.faults or "Content Security Policy" in line.text or "Traceback" in line.text:
            self.faults.append(line.text)

    def close(self):
        context, self.context = self.context, None
        if context:
            context.close()

    def kill(self):
        """As a crash or a flat battery would: no page is told, and nothing is flushed."""
        own = [each for each in psutil.Process(os.getpid()).children(recursive=True) if self._owns(each)]
        assert own
        for process in own:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        while any(map(_is_running, own)):  # one that is syncing the disk still holds the profile's locks
            time.sleep(0.02)
        with suppress(Exception):
            self.close()

    def _owns(self, process):
        with suppress(psutil.Error):
            return f"--user-data-dir={self._profile}" in " ".join(process.cmdline())


def _is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1


def wait_for_engine(page):
    page.wait_for_function(READY)


def go(page, path):
    """As a link would, without loading the page again."""
    page.evaluate("(path) => { location.hash = path }", path)


def begin(page, **request):
    """Opens a practice round of the worked example, for a new player called Ada, and returns its room's code."""
    wait_for_engine(page)
    seats = [{"player": call(page, "/api/players", {"name": "Ada"})["id"]}]
    asked = {"game": "unique-1", "puzzle": EXAMPLE, "practice": True, "rules": {"seconds": 0}, "seats": seats}
    code = call(page, "/api/rooms", asked | request)["code"]
    go(page, f"/room/{code}")
    page.locator(".dice-play").wait_for()
    return code
