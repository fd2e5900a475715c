"""The referee screens of Échec aux Maths and Cogitus, for owners of the boxes."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, snapshot
from tests.support.echec import cell, rows_shown

KIT = {"name": "mine.toml", "text": "[echec]\njoker-points = 25\ncoloured-sign-points = 5"}


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def copy_grid(page, lines, left=""):
    expect(cell(page, 0, 0)).to_be_visible()
    page.keyboard.type(lines)
    page.get_by_label("Tiles left over").fill(left)


def test_the_loaded_kit_reaches_the_referee_and_the_lesson(visit):
    page = visit("/referee/echec")
    page.evaluate("(kit) => localStorage.setItem('ardoise:kit', kit)", json.dumps(KIT))
    copy_grid(page, "1+2=3", "J")
    key(page, "Check and score").tap()
    expect(page.locator(".ec-sum dd")).to_have_text(["+45", "45"])
    expect(page.locator(".ec-sum small")).to_have_text("25 + 5 + 5 + 5 + 5")
    expect(page.get_by_text("Tiles count as in mine.toml.")).to_be_visible()
    page.goto("/learn/echec")
    page.get_by_text("The rules, in pictures").click()
    for words in ("A joker costs 25, a blue sign 5", "The round lasts 5:00", "take 3 points off", "Covering 2 takes 4"):
        expect(page.get_by_text(words)).to_be_visible()


def test_typed_lines_are_kept_and_play_goes_on_from_them(visit):
    page = visit("/referee/echec")
    expect(page.locator(".ec-signs")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    copy_grid(page, "6x7=4j", "347")
    key(page, "Lay these tiles").tap()
    expect(page.locator(".ec-picture").first).to_contain_text("6×7=42")
    expect(page.get_by_text("In 6 × 7 = 4★, the joker stands for 2.").first).to_be_visible()
    key(page, "Play on from here").tap()
    expect(page.locator(".ec-call.final")).to_be_visible()
    assert rows_shown(page) == ["", "", ".6*7=42"]
    assert snapshot(page)["view"]["players"][0]["rack"] == "347"


def test_an_impossible_position_is_questioned_and_clear_leaves_nothing_behind(visit):
    page = visit("/referee/echec")
    copy_grid(page, "12+7=19", "9" * 11)
    page.get_by_role("switch", name="This player called").check()
    page.get_by_label("Bonus card").fill("19")
    key(page, "Check and score").tap()
    expect(page.get_by_text("12 here, and the box has 8")).to_be_visible()
    expect(page.get_by_text("This call does not stand")).to_be_visible()
    expect(page.locator(".ec-sum")).to_contain_text("Bonus card")
    key(page, "Clear").tap()
    expect(page.locator(".ec-sum")).to_have_count(0)
    expect(page.get_by_label("Bonus card")).to_have_value("0")


@pytest.mark.parametrize("size", [16, pytest.param(24, marks=pytest.mark.full)])
@pytest.mark.needs_server
def test_cogitus_opens_on_a_whole_keypad_and_shows_nothing_stale(visit, size):
    page = visit("/referee/cogitus")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    expect(page.locator(".cog-keypad")).to_be_in_viewport(ratio=1)
    page.locator(".cog-typed-hand").tap()
    page.keyboard.type("7788")
    key(page, "Ask the coach").tap()
    expect(page.get_by_text("Put them back and draw again.")).to_be_visible()
    expect(page.locator(".die.green, .cog-plan")).to_have_count(0)
    expect(key(page, "Lay it")).to_have_count(0)

    page.locator('[data-cell="0"]').tap()
    page.keyboard.type("83")
    expect(page.locator(".cog-run")).to_have_text("11")
    expect(page.locator(".cog-sum dd")).to_have_text(["+133", "133"])
    # With no answer for the new position, the old one is not shown in its place.
    page.locator(".cog-typed-hand").tap()
    page.context.set_offline(True)
    page.keyboard.type("8")
    expect(page.locator(".cog-referee .note.wrong")).to_contain_text("cannot be reached")
    expect(page.locator(".cog-run, .cog-sum, .die.fault")).to_have_count(0)
