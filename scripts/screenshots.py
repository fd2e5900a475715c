"""Takes the pictures in docs/images anew: `.venv/bin/python -m scripts.screenshots`, after `scripts/test`."""

import random
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

import ardoise
from tests.support.browser import PHONE, launch_chromium, start_game
from tests.support.class_screen import WHOLE_CLASS, make_class
from tests.support.records import answered, record
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
EXAMPLE = {"grid": "8534/3125/6498/2607", "targets": [24]}
SEATS = [{"name": "Ada"}, {"bot": "beginner"}]
PRACTISED = [
    ("6×6", 30, 0.15),
    ("7×7", 42, 0.55),
    ("7×8", 49, 0.4),
    ("8×8", 56, 0.25),
    ("9×9", 72, 0.3),
    ("8÷2", 6, 0.25),
    ("(6+7)×4", 48, 0.35),
    ("5×5×3", 50, 0.15),
]
"""A calculation, what a pupil who slips takes it for, and the odds of that."""


def picture(page: Page) -> bytes:
    page.wait_for_timeout(1000)
    return page.screenshot()


def path(page: Page) -> Iterator[bytes]:
    page.locator(".hero button").first.tap()
    page.locator("main button").first.tap()
    page.get_by_text("CP", exact=True).tap()
    page.locator(".die").first.wait_for()
    page.keyboard.type("?")
    yield picture(page)


def dice(page: Page) -> Iterator[bytes]:
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True, seats=SEATS)
    for answer in ("3x4x2", "1+2x8", "(5+1)x4", "9+8+7"):
        page.keyboard.type(f"{answer}\n")
        page.wait_for_timeout(700)
    page.locator('[data-cell="8"]').tap()
    page.locator(".key.sign").nth(1).tap()
    page.locator('[data-cell="4"]').tap()
    page.locator(".key.sign").nth(2).tap()
    yield picture(page)
    page.locator(".key.labelled").last.tap()
    page.locator("dialog .danger").tap()
    page.locator(".dice-answer.right").first.tap()
    yield picture(page)


def cogitus(page: Page) -> Iterator[bytes]:
    board = "......./......./..431../.62..../.4...../.16..../......."
    start_game(page, "cogitus", puzzle={"board": board, "hand": [1, 2, 5, 6, 7, 7, 8, 8]})
    page.locator('[data-tile="7"]').first.tap()
    yield picture(page)


def echec(page: Page) -> Iterator[bytes]:
    start_game(page, "echec", practice=True, puzzle={"tiles": "127194835J"})
    for _draw in range(2):
        page.wait_for_timeout(1000)
        page.locator(".ec-stuck").tap()
    page.wait_for_timeout(1000)
    page.keyboard.type("12+7=19\n8-3=")
    yield picture(page)


def phones(browser: Browser, url: str, lang: str) -> None:
    screens: list[bytes] = []
    for games in ([path], [dice, cogitus, echec]):  # a child of CP has dots on every die
        page = browser.new_page(base_url=url, locale=lang, reduced_motion="reduce", **PHONE)
        page.goto("/")
        screens += (screen for game in games for screen in game(page))
    row = browser.new_page(viewport={"width": 376 * len(screens) - 16, "height": 640})
    images = "".join(f'<img src="data:image/png;base64,{b64encode(screen).decode()}">' for screen in screens)
    row.set_content(f"<style>body {{margin: 0; display: flex; gap: 16px}} img {{border-radius: 18px}}</style>{images}")
    row.screenshot(path=IMAGES / f"phones-{lang}.png", omit_background=True)


def projector(browser: Browser, url: str, lang: str) -> None:
    page = browser.new_page(base_url=url, locale=lang, reduced_motion="reduce", viewport={"width": 1024, "height": 576})
    page.goto(f"/projector?code={ardoise.deal('unique-1', year='CM1', seed=3)['code']}")
    page.locator(".tray").wait_for()
    for _step in range(4):
        page.keyboard.press("PageDown")
        page.wait_for_timeout(500)
    (IMAGES / f"projector-{lang}.png").write_bytes(picture(page))


def class_grid(browser: Browser, server: Server, lang: str) -> None:
    """An invented class, with invented answers."""
    size: ViewportSize = {"width": 1280, "height": 760}
    page = browser.new_page(base_url=server.url, locale=lang, reduced_motion="reduce", viewport=size)
    page.goto("/")
    page.locator(".hero").wait_for()
    made = make_class(page, [(name, "CE2") for name, _year in WHOLE_CLASS[:8] + WHOLE_CLASS[11:23]])
    chance = random.Random(1)
    for pupil in made["pupils"]:
        weakness = chance.uniform(0.1, 1.5)
        answers = (
            answered(pupil["id"], text, slip if chance.random() < weakness * odds else None)
            for text, slip, odds in PRACTISED
            for _answer in range(chance.randint(3, 12))
        )
        record(server.db, *answers)
    page.goto(f"/class/{made['id']}")
    page.locator(".record-board").wait_for()
    (IMAGES / f"class-{lang}.png").write_bytes(picture(page))


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for lang in ("en", "fr"):
            phones(browser, server.url, lang)
            projector(browser, server.url, lang)
            class_grid(browser, server, lang)


if __name__ == "__main__":
    main()
