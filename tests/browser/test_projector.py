"""Projector lessons, from a keyboard and a presentation remote alone."""

import re

from playwright.sync_api import expect

from ardoise import Match, deal
from tests.support.browser import assert_accessible, assert_fits

OLD_PROJECTOR = {"width": 1024, "height": 768}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def call_out(page, answer):
    page.keyboard.type(answer)
    press(page, "Enter")


def lit_digits(page):
    return sorted(page.locator(".tray .die.on").all_inner_texts())


def test_a_lesson_by_keyboard_alone(visit):
    page = visit("/", phone=False, viewport=OLD_PROJECTOR)
    page.clock.install()
    page.get_by_role("link", name="I teach").press("Enter")
    page.get_by_role("link", name="Projector").press("Enter")
    clock, line, points = page.get_by_role("timer"), page.locator(".wall-sum"), page.locator(".wall-team b")
    expect(page.locator(".tray .die")).to_have_count(16)

    press(page, "o")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Tab", "ArrowRight", "Tab", "Tab", *["ArrowRight"] * 6, "Tab", "Tab", "Tab")
    page.keyboard.type("8534312564982607")
    press(page, "Tab", "Control+a")
    call_out(page, "24")
    expect(page.get_by_role("button", name="6e")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".wall-targets b")).to_have_text("24")

    press(page, "PageDown")
    expect(page.get_by_role("button", name="Slates up!")).to_be_visible()
    page.clock.fast_forward(70_000)
    press(page, "p")
    expect(page.locator(".wall-clock .chip")).to_be_visible()
    press(page, "m")
    expect(clock).to_have_text(re.compile(r"2:[345]\d"))
    paused_at = clock.inner_text()
    page.clock.fast_forward(30_000)
    page.reload()
    expect(clock).to_have_text(paused_at)
    assert_fits(page)

    press(page, "p", ".")
    expect(page.locator(".wall-blank")).to_be_visible()
    page.clock.fast_forward(600_000)
    press(page, "b")
    expect(page.locator(".wall-blank")).to_have_count(0)
    expect(clock).to_have_text(re.compile(r"2:\d\d"))
    page.clock.fast_forward(180_000)
    expect(page.locator(".wall-call")).to_have_text("Slates up!")

    call_out(page, "(6-3)x")
    expect(page.get_by_role("alert")).to_be_visible()
    call_out(page, "8")
    expect(line).to_have_text("(6 − 3) × 8 = 24")
    assert lit_digits(page) == ["3", "6", "8"]
    press(page, "t")
    call_out(page, "8+5+3")
    expect(points).to_have_text(["2", "−4"])
    press(page, "u", "+")
    expect(points).to_have_text(["2", "1"])

    # The remote works even from the answer's field.
    press(page, "Enter", "PageDown", "ArrowRight")
    expect(page.locator(".wall-earlier li")).to_have_count(2)
    second = line.inner_text()
    assert lit_digits(page) == sorted(re.findall(r"\d", second.partition("=")[0]))
    page.reload()
    expect(line).to_have_text(second)
    expect(points).to_have_text(["2", "1"])
    assert_accessible(page)
    assert_fits(page)
    press(page, "PageUp")
    expect(page.locator(".wall-earlier li")).to_have_count(1)

    press(page, "f")
    page.wait_for_function("() => document.fullscreenElement")
    press(page, *["PageDown"] * 5)
    expect(page.get_by_role("button", name="Start the hourglass")).to_be_visible()
    press(page, "PageUp")
    expect(page.locator(".wall-earlier li")).to_have_count(5)

    # A mouse is enough for an answer too.
    for key in "On-screen keys", "8", "plus", "5", "plus", "4", "Clear", "3", "Check":
        page.locator(".wall-answer").get_by_role("button", name=key).click()
    expect(line).to_have_text("8 + 5 + 3")


def test_a_class_game_of_cogitus(visit):
    code = deal("cogitus", rules={"limit": 13}, seed=1)["code"]
    page = visit(f"/projector?code={code}", phone=False, lang="fr", viewport={"width": 1920, "height": 1080})
    tiles, news = page.locator(".cog-cell .die:not(.green, .fault)"), page.locator(".wall-news")
    match = Match("cogitus", code=code)
    first, second = match.view(0)["hand"][:2]

    page.keyboard.type(f"{first}d4")
    expect(tiles).to_have_count(1)
    page.keyboard.type(f"{second}a1")
    expect(news).to_have_class(re.compile("wrong"))
    expect(tiles).to_have_count(1)
    press(page, "Escape", "PageDown", "PageDown")
    expect(tiles).to_have_count(2)
    press(page, "PageUp")
    expect(tiles).to_have_count(1)
    assert_accessible(page)
    assert_fits(page)
    page.set_viewport_size(OLD_PROJECTOR)
    assert_fits(page)

    match.send(0, {"type": "lay", "row": 3, "col": 3, "tile": first})
    while match.outcome is None:
        fit = match.view(0)["fits"][0]
        match.send(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
        page.keyboard.type(f"{fit['tile']}{'abcdefg'[fit['col']]}{fit['row'] + 1}")
        expect(tiles).to_have_count(match.view(0)["laid"])
    page.reload()
    expect(news).to_contain_text(f"{match.outcome.scores[0]}." if match.outcome.scores[0] else "32")
    expect(page.locator(".wall-keys .go")).to_contain_text("Défi suivant")
