"""A screen's style sheet stays in the page once it is loaded, so it must leave the other screens as they were."""

import re

from playwright.sync_api import expect

from ardoise.files.browser_app import APP
from tests.support.browser import open_setup

ALWAYS_LOADED = [APP / name for name in re.findall(r'"/static/(\S+\.css)"', (APP / "index.html").read_text("utf-8"))]
# Shared pieces, which the sheets above only place.
PIECES = {"emblem", "picture"}


def selectors(sheet):
    css = re.sub(r"/\*.*?\*/", "", sheet.read_text("utf-8"), flags=re.DOTALL)
    lists = [each for each in re.findall(r"([^{};]+)\{", css) if not re.match(r"\s*(@|from\b|to\b|\d)", each)]
    return [selector.strip() for each in lists for selector in re.split(r",(?![^(]*\))", each)]


def classes(selector):
    return set(re.findall(r"\.([\w-]+)", selector))


def test_each_rule_of_a_screen_names_a_class_of_its_own():
    common = {name for sheet in ALWAYS_LOADED for selector in selectors(sheet) for name in classes(selector)} - PIECES
    rules = [
        (sheet.name, each) for sheet in APP.rglob("*.css") if sheet not in ALWAYS_LOADED for each in selectors(sheet)
    ]
    assert "card" in common
    assert len(rules) > 100
    assert [(sheet, selector) for sheet, selector in rules if classes(selector) <= common] == []


def test_a_sheet_that_two_screens_use_is_loaded_once(visit):
    page = visit()
    open_setup(page, "echec")
    page.locator('a[href$="/learn/echec"]').click()
    expect(page.locator(".ec-bench")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".ec-play")).to_be_visible()
    expect(page.locator('link[href$="/echec/play.css"]')).to_have_count(1)
