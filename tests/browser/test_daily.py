"""The daily puzzles in a browser."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call, snapshot
from tests.support.dice_screen import finish_round, key
from tests.support.progress import open_days
from tests.support.server import Server

ZONE = "Pacific/Honolulu"  # where 23:59 is already tomorrow in Greenwich


def set_clock(page, day, time):
    page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T{time}").replace(tzinfo=ZoneInfo(ZONE)))


def choose(page, game):
    title = next(card["title"] for card in call(page, "/api/games")["games"] if card["id"] == game)
    page.locator(".daily-others > summary:not([data-held])").click()
    page.locator(".daily-others button").filter(has=page.get_by_text(title, exact=True)).click()


def test_a_puzzle_begun_at_2359_and_ended_at_0001_counts_for_its_day_and_the_next_opens(visit):
    eve, morrow = open_days()
    page = visit("/learn/zero", timezone_id=ZONE)
    set_clock(page, eve, "23:59")
    page.goto("/daily")
    choose(page, "unique-1")
    page.locator(".dice-play").wait_for()
    begun = snapshot(page)

    set_clock(page, morrow, "00:01")
    finish_round(page)
    key(page, "Today's puzzles").click()
    expect(page.get_by_text("1 day in a row. Play one to keep it going!")).to_be_visible()
    player = call(page, "/api/device")["players"][0]["id"]
    statuses = [call(page, f"/api/daily/{day}?player={player}")["puzzles"][0]["status"] for day in (eve, morrow)]
    assert statuses == ["finished", "new"]

    expect(page.get_by_text("Your favourite")).to_be_visible()
    key(page, "Play").click()
    page.locator(".dice-play").wait_for()
    assert (begun["daily"], snapshot(page)["daily"]) == (eve, morrow)
    assert snapshot(page)["view"]["board"]["grid"] != begun["view"]["board"]["grid"]
    finish_round(page)
    key(page, "Today's puzzles").click()
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("link", name="Today's puzzles 1 played 2 days in a row")).to_be_visible()


def test_a_try_is_left_resumed_shared_and_reviewed(visit):
    page = visit()
    page.get_by_role("link", name="Today's puzzles").click()
    choose(page, "unique-1")
    page.locator(".dice-play").wait_for()
    room = page.url
    key(page, "Menu").click()
    key(page, "Leave the game").click()
    key(page, "Leave").click()
    page.get_by_role("link", name="Today's puzzles").click()
    key(page, "Carry on").click()
    key(page, "Resume").click()
    assert page.url == room
    finish_round(page)

    key(page, "Share my result").click()
    _date, _title, result, way = page.locator(".daily-shared").inner_text().splitlines()
    assert result.startswith("🟩 0 points · ")
    assert call(page, f"/api/rooms/{snapshot(page)['code']}/review")["code"] in way
    key(page, "Close").click()
    key(page, "Today's puzzles").click()
    expect(page.locator(".daily-done")).to_contain_text("0 points")
    assert_accessible(page)
    page.locator(".daily-done .game-card").click()
    expect(page.get_by_text("No answer this time.")).to_be_visible()
    key(page, "Back").click()
    expect(page.get_by_role("heading", name="Today's puzzles")).to_be_visible()


@pytest.mark.full
def test_yesterday_is_played_from_the_calendar_and_mends_no_streak(visit):
    eve, morrow = open_days()
    page = visit("/learn/zero", timezone_id=ZONE)
    set_clock(page, morrow, "08:00")
    page.goto("/daily")
    page.locator(f'.daily-week a[href$="/daily/{eve}"]').click()
    expect(page.get_by_text("It does not count for the streak.")).to_be_visible()
    choose(page, "zero")
    page.locator(".dice-play").wait_for()
    finish_round(page)
    key(page, "Daily puzzles").click()
    expect(page.locator(".daily-week .late")).to_have_count(1)
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_text("Finish one puzzle to start a streak.")).to_be_visible()

    key(page, "Calendar").click()
    expect(key(page, "Next month")).to_be_disabled()
    key(page, "Previous month").click()
    earlier = date.fromisoformat(morrow).replace(day=1) - timedelta(days=2)
    tile = page.locator(f'.daily-days a[href$="/daily/{earlier}"]')
    tile.wait_for()
    assert_accessible(page)
    tile.click()
    expect(page.locator(".daily-top h2")).to_contain_text(f"{earlier.day} {earlier:%B}")
    page.goto("/daily/2999-01-01")
    expect(page.get_by_role("alert")).to_have_text("This day has no puzzles to play.")
    expect(key(page, "Play")).to_have_count(0)


@pytest.mark.full
@pytest.mark.needs_server
def test_a_shared_link_is_a_friend_s_own_try_or_else_the_same_puzzle(visit):
    public = "https://ardoise.example"
    with Server(args=["--public-url", public]) as server:
        ada = visit("/daily", url=server.url)
        choose(ada, "zero")
        ada.locator(".dice-play").wait_for()
        played = snapshot(ada)
        finish_round(ada)
        key(ada, "Share my result").click()
        link = ada.locator(".daily-shared").inner_text().splitlines()[-1]
        assert link.startswith(f"{public}/p/")

        for year, daily in ((None, played["daily"]), ("CE1", None)):
            friend = visit("/learn/zero", url=server.url)
            call(friend, "/api/players", {"name": "Bob", "year": year})
            friend.goto(link.removeprefix(public))
            friend.locator("main .key.go").first.click()
            friend.locator(".dice-play").wait_for()
            room = snapshot(friend)
            assert (room["view"]["board"]["grid"], room["daily"]) == (played["view"]["board"]["grid"], daily)
