"""How the app feels in Chromium on a phone-sized screen: what a first visit loads, and how soon a tap shows."""

import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.figure import Figure
from tests.support.browser import PHONE, centre, launch_chromium, open_setup
from tests.support.server import Server

SLOWDOWN = 4
TAPS = 30
PRESS = 0.05
"""Seconds for which a quick finger stays down."""

# Chromium's Event Timing, as in Interaction to Next Paint: the slowest of a tap's press, lift and click to be shown.
# It counts in steps of 8 ms, and leaves out a tap that shows within 16.
WATCH_TAPS = """() => {
    window.delays = {};
    new PerformanceObserver((list) => {
        for (const {interactionId: tap, duration} of list.getEntries())
            if (tap) delays[tap] = Math.max(duration, delays[tap] ?? 0);
    }).observe({type: "event", durationThreshold: 16});
}"""
LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def dice_key(page: Page, turn: int) -> Locator:
    selectors = ('[data-cell="0"]', ".key.sign", '[data-cell="1"]', *[".key.labelled"] * 3)
    return page.locator(selectors[turn % len(selectors)]).first


def echec_key(page: Page, turn: int) -> Locator:
    return page.locator('[data-face="+"]' if turn % 6 < 3 else '[aria-label="Take back one tile"]').first


def cogitus_key(page: Page, turn: int) -> Locator:
    return page.locator(".tray button.die").nth(turn % 8)


SCREENS = {"unique-1": dice_key, "echec": echec_key, "cogitus": cogitus_key}


def first_visit(page: Page, game: str) -> Iterator[Figure]:
    page.goto("/")
    open_setup(page, game)
    page.locator(".dock .go").tap()
    page.locator(".fixed .key").first.wait_for()
    yield Figure(f"{game}: loaded from Home to play", page.evaluate(LOADED) / 1000, "kB", at_most=300)


def taps(page: Page, game: str) -> Iterator[Figure]:
    page.wait_for_timeout(1500)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_TAPS)
    for turn in range(TAPS):
        # Playwright's own tap runs its checks in the page, on the slowed processor, while the tap is being timed.
        x, y = centre(SCREENS[game](page, turn))
        time.sleep(0.05)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        time.sleep(PRESS)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(0.3)
    delays = page.evaluate("Object.values(delays)")
    name = f"{game}: tap to paint, CPU ÷ {SLOWDOWN}"
    yield Figure(f"{name}, median of {len(delays)}", statistics.median(delays), "ms", at_most=100)
    yield Figure(f"{name}, slowest", max(delays), "ms", at_most=100)


def run() -> Iterator[Figure]:
    with Server() as server, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        for game in SCREENS:
            with chromium.new_context(base_url=server.url, locale="en", **PHONE) as context:
                page = context.new_page()
                yield from first_visit(page, game)
                yield from taps(page, game)
