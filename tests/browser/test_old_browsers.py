"""Chromium, made to deny what the oldest supported browsers lack, must draw and play as it does with it."""

import pytest
from playwright.sync_api import expect

import ardoise
from ardoise import series
from tests.support.browser import start_game

pytestmark = pytest.mark.needs_server

OLD = """
CSS.supports = () => false;
for (const name of ["with", "toSorted", "toSpliced", "toReversed", "findLast", "findLastIndex"])
  delete Array.prototype[name];
"""
IPHONE = """
Object.defineProperty(document, "fullscreenEnabled", {value: false});
AudioContext.prototype.resume = () => { window.audioStarted = true };
"""
BOXES = """() => [...document.querySelectorAll("main button, main .tile, main .die")].map((each) => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return [x, y, width, height];
})"""
SAME_BOXES = f"""(wanted) => {{
    const boxes = ({BOXES})().flat();
    return boxes.length === wanted.length && boxes.every((each, place) => Math.abs(each - wanted[place]) < 2);
}}"""
NATIVE = "[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText).join()"


@pytest.mark.parametrize("phone", [True, pytest.param(False, marks=pytest.mark.full)], ids=["phone", "desktop"])
@pytest.mark.parametrize("game", ["unique-1", "echec", "cogitus"])
def test_a_game_is_laid_out_the_same_with_no_container_queries(visit, game, phone):
    page = visit(phone=phone)
    start_game(page, game, practice=True)
    page.wait_for_function("document.querySelectorAll('main button').length > 8")
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finish?.())).catch(() => {})")
    wanted = [number for box in page.evaluate(BOXES) for number in box]
    page.add_init_script(OLD)
    page.reload()
    page.wait_for_function(f"!/:has\\(|@container|\\dcq[wh]/.test({NATIVE})")
    page.wait_for_function(SAME_BOXES, arg=wanted)


def test_an_exported_series_is_laid_out_the_same_too(browser, tmp_path):
    series("unique-1", count=1, seed=1, output=(file := tmp_path / "week.html"))
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(file.as_uri())
        wanted = [number for box in page.evaluate(BOXES) for number in box]
        page.add_init_script(OLD)
        page.reload()
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert not page.evaluate(f"/:has\\(|@container|\\dcq[wh]/.test({NATIVE})")
        assert page.evaluate(SAME_BOXES, wanted)


def test_the_newer_methods_of_lists_are_supplied(visit):
    page = visit()
    page.add_init_script(OLD)
    page.reload()
    results = """(list = [3, 1, 2]) => [
        list.with(-1, 9), list.toSorted(), list.toSpliced(0, 1), list.toReversed(),
        list.findLast((each) => each > 1), list.findLastIndex((each) => each > 2), list]"""
    assert page.evaluate(f"({results})()") == [[3, 1, 9], [1, 2, 3], [1, 2], [2, 1, 3], 2, 0, [3, 1, 2]]


def test_an_older_browser_is_told_so(visit):
    page = visit()
    page.add_init_script("delete window.reportError")
    page.reload()
    expect(page.get_by_text("too old for Ardoise")).to_be_visible()
    expect(page.get_by_text("trop ancien")).to_be_visible()


def test_an_iphone_gets_no_full_screen_key_and_its_audio_starts_at_a_key(visit, tmp_path):
    page = visit(f"/projector?code={ardoise.deal('unique-1', seed=1)['code']}", phone=False)
    expect(page.get_by_role("button", name="Full screen")).to_have_count(1)
    page.add_init_script(IPHONE)
    page.reload()
    expect(page.get_by_role("button", name="Teams")).to_have_count(1)
    expect(page.get_by_role("button", name="Full screen")).to_have_count(0)
    ardoise.series("unique-1", count=1, seed=1, output=tmp_path / "week.html")
    page.goto((tmp_path / "week.html").as_uri())
    expect(page.locator('[data-does="fill"]')).to_have_count(0)
    page.keyboard.press("Space")
    assert page.evaluate("window.audioStarted")
