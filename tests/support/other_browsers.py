"""Firefox and WebKit as a system has them, where Playwright drives only builds of its own."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable

PATIENCE = 120
FIND_KEY = """const [selector, name] = arguments;
    const isNamed = (key) => !name || [key.getAttribute("aria-label"), key.textContent.trim()].includes(name);
    const key = [...document.querySelectorAll(selector)].find(isNamed);
    const isMoving = document.getAnimations().some((each) =>
        each.playState === "running" && each.effect.getComputedTiming().endTime < 5000);
    return key && !isMoving && !key.disabled && !key.closest("[data-held]") ? key : null"""
WATCH_FAULTS = """window.faults = [];
    window.addEventListener("error", (event) => window.faults.push(event.message));
    window.addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
    window.addEventListener("securitypolicyviolation", (event) => window.faults.push(event.violatedDirective))"""
CALL = """const [address, body] = arguments;
    const request = {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
    const reply = window.ardoise ? window.ardoise.request({address, ...request}) : fetch(address, request);
    return reply.then((response) => response.json())"""


class Window:
    """What both drivers can do. `run(script, *arguments)` awaits a promise, and gives clickable elements."""

    def __init__(self, navigate, run):
        self._navigate, self.run = navigate, run

    def open(self, url):
        self._navigate("about:blank")
        self._navigate(url)
        self.run(WATCH_FAULTS)

    def until(self, script, *arguments):
        for _ in _polling():
            if found := self.run(script, *arguments):
                return found
        raise AssertionError(f"Not {arguments}, but: {self.run('return document.body.innerText')} {self.faults()}")

    def click(self, selector="button", name=None):
        """With the driver's mouse, which fails on a key that is covered or has no size."""
        self.until(FIND_KEY, selector, name).click()

    def expect(self, selector, text=""):
        shows = (
            "return [...document.querySelectorAll(arguments[0])].some((it) => it.textContent.includes(arguments[1]))"
        )
        self.until(shows, selector, text)

    def width(self, selector):
        return self.run("return document.querySelector(arguments[0]).getBoundingClientRect().width", selector)

    def call(self, path, body):
        reply = self.run(CALL, path, body)
        assert "error" not in reply, reply
        return reply

    def faults(self):
        return self.run("return window.faults")


def _polling():
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        yield
        time.sleep(0.1)


@contextmanager
def firefox(folder):
    """The one named by ARDOISE_FIREFOX, else the system's."""
    program = os.environ.get("ARDOISE_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is missing: scripts/test --full installs it"
    driver = Marionette(
        app="fxdesktop",
        bin=program,
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={"intl.accept_languages": "en"},
    )
    try:
        driver.start_session()
        driver.timeout.script = PATIENCE
        yield Window(driver.navigate, lambda script, *given: driver.execute_script(script, given, sandbox=None))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    """WebKitGTK, which shares Safari's engine and has no headless mode."""
    assert shutil.which("WebKitWebDriver"), "WebKit is missing: scripts/test --full installs it"
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}, start_new_session=True) as process:
        try:
            assert any(is_connectable(port, "127.0.0.1") for _ in _polling())
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()) as driver:
                driver.set_script_timeout(PATIENCE)
                yield Window(driver.get, driver.execute_script)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
