"""The daily puzzles in a browser."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call, snapshot
from tests.support.dice_screen import finish_round, key
from tests.support.progress import open_days

ZONE = "Pacific/Honolulu"  # where 23:59 is already tomorrow in Greenwich


def set_clock(page, day, time):
    page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T{time}").replace(tzinfo=ZoneInfo(ZONE)))


def first_puzzle(page):
    return page.locator(".daily-games button").first


def test_a_puzzle_begun_at_2359_and_ended_at_0001_counts_for_its_day_and_the_next_opens(visit):
    eve, morrow = open_days()
    page = visit("/learn/zero", timezone_id=ZONE)
    set_clock(page, eve, "23:59")
    page.goto("/daily")
    first_puzzle(page).click()
    page.locator(".dice-play").wait_for()
    begun = snapshot(page)

    set_clock(page, morrow, "00:01")
    finish_round(page)
    key(page, "Today's puzzles").click()
    expect(page.get_by_text("1 day in a row. Play one to keep it going!")).to_be_visible()
    player = call(page, "/api/device")["players"][0]["id"]
    statuses = [call(page, f"/api/daily/{day}?player={player}")["puzzles"][0]["status"] for day in (eve, morrow)]
    assert statuses == ["finished", "new"]

    first_puzzle(page).click()
    page.locator(".dice-play").wait_for()
    assert (begun["daily"], snapshot(page)["daily"]) == (eve, morrow)
    assert snapshot(page)["view"]["board"]["grid"] != begun["view"]["board"]["grid"]
    finish_round(page)
    key(page, "Today's puzzles").click()
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("link", name="Today's puzzles 1 of 10 played 2 days in a row")).to_be_visible()


@pytest.mark.short_set
def test_a_try_is_left_resumed_shared_and_reviewed(visit):
    page = visit()
    page.get_by_role("link", name="Today's puzzles").click()
    first_puzzle(page).click()
    page.locator(".dice-play").wait_for()
    room = page.url
    key(page, "Menu").click()
    key(page, "Leave the game").click()
    key(page, "Leave").click()
    page.get_by_role("link", name="Today's puzzles").click()
    page.get_by_role("button", name="Begun: tap to go on").click()
    key(page, "Resume").click()
    assert page.url == room
    finish_round(page)

    key(page, "Share my result").click()
    _date, marks, result = page.locator(".daily-shared").inner_text().splitlines()
    assert marks == "🟩" + "⬜" * 9
    assert result.split(" · ")[1] == "0 points"
    key(page, "Close").click()
    key(page, "Today's puzzles").click()
    expect(first_puzzle(page)).to_contain_text("0 points")
    assert_accessible(page)
    first_puzzle(page).click()
    expect(page.get_by_text("No answer this time.")).to_be_visible()
    key(page, "Back").click()
    expect(page.get_by_role("heading", name="Today's puzzles")).to_be_visible()
