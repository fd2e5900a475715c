"""What browser tests share: starting Chromium, opening a game, and checks that hold on every screen."""

import os
import shutil
from functools import cache
from pathlib import Path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SPILLING = """[...document.querySelectorAll(".key")]
    .filter((key) => key.scrollWidth > key.clientWidth + 1).map((key) => key.textContent)"""


def chromium_path():
    """The one named by ARDOISE_CHROMIUM, else the system's, else Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first takes half the processor time
    return os.environ.get("ARDOISE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


def call(page, path, body=None):
    """Calls a route as the page's device."""
    return page.evaluate(
        """async ([path, body]) => {
            const headers = {"Content-Type": "application/json"};
            const request = body ? {method: "POST", headers, body: JSON.stringify(body)} : {method: "GET"};
            return (await (window.ardoise?.request({address: path, ...request}) ?? fetch(path, request))).json();
        }""",
        [path, body],
    )


def start_game(page, game, **request):
    """Makes a room as `POST /api/rooms` does, opens it and returns its code."""
    call(page, "/api/device")
    room = call(page, "/api/rooms", {"game": game, "seats": [{"name": "Ada"}], **request})
    assert "error" not in room, room
    path = f"/room/{room['code']}"
    if page.evaluate("'ardoise' in window"):  # loading the site again would cost seconds
        before = page.locator("#app > div").first.element_handle()
        page.evaluate("(path) => { location.hash = path }", path)
        page.wait_for_function("(screen) => !screen.isConnected", arg=before)
    else:
        page.goto(path)
    page.locator("main > *").first.wait_for()
    return room["code"]


def open_setup(page, game):
    """From Home to a game's set-up, through its box."""
    link = page.locator(f'a[href$="/play/{game}"]')
    if game not in ("echec", "cogitus"):
        page.locator('a[href$="/box/math-boggle"]').click()
    link.click()


def more_choices(page):
    """Unfolds a set-up's level, players and house rules."""
    page.locator(".more-choices > summary:not([data-held])").click()
    return page


def snapshot(page):
    """The room that the page is in, as the server has it."""
    return call(page, f"/api/rooms/{page.url.split('/')[-1]}")


@cache
def _axe_source():
    return AXE.read_text(encoding="utf-8")


def assert_accessible(page):
    page.locator(".not-yet[data-held]").first.wait_for(state="detached")
    page.evaluate(f"window.axe || (() => {{ {_axe_source()} }})(); null")
    violations = page.evaluate(
        """async (tags) => {
            const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 5000);
            await Promise.allSettled(ending.map((each) => each.finished));
            // Whatever happens to be half under the dock is one scroll away, and is measured whole.
            const docks = [...document.querySelectorAll(".dock")];
            for (const dock of docks) dock.style.position = "static";
            const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"], preload: false});
            for (const dock of docks) dock.style.position = "";
            return violations.flatMap(({nodes}) => nodes.map((node) => `${node.html} ${node.failureSummary}`));
        }""",
        WCAG_22_AA,
    )
    assert violations == [], "\n".join(violations)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], "It scrolls sideways"
    assert page.evaluate(SPILLING) == [], "A key's text spills out of it"


def assert_fits(page):
    """The page does not scroll either way."""
    size = page.evaluate(
        "({width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight})"
    )
    assert size == page.viewport_size, size


def touch_drag(page, source, target, steps=6):
    """Drags with a finger. Playwright's own `drag_to` sends mouse events even on a touch screen."""
    (x0, y0), (x1, y1) = (centre(each) for each in (source, target))
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x0, "y": y0}]})
    for step in range(1, steps + 1):
        point = {"x": x0 + (x1 - x0) * step / steps, "y": y0 + (y1 - y0) * step / steps}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
