"""Screens that hold far more than usual, and other awkward corners."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, more_choices, start_game
from tests.support.dice_screen import finish_round, key

pytestmark = pytest.mark.full
SIDEWAYS = {"width": 640, "height": 360}


def assert_holds(holder):
    assert holder.evaluate("(e) => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1")


def overlapping(parts):
    return parts.evaluate_all(
        """(parts) => {
            const boxes = parts.map((part) => part.getBoundingClientRect());
            const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            return boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length;
        }"""
    )


def test_eight_long_targets_stay_on_their_slate(visit):
    page = visit(lang="fr")
    start_game(page, "calculator", rules={"target-count": 8, "target-digits": 3})
    for size in (page.viewport_size, SIDEWAYS):
        page.set_viewport_size(size)
        assert_holds(page.locator(".dice-goal"))


def test_huge_escargot_totals_hide_nothing(visit):
    page = visit()
    start_game(page, "escargot", puzzle={"grid": "9879/7898/7978/7897"})
    page.keyboard.type("*" * 14)
    assert overlapping(page.locator(".dice-spiral .total")) == 0
    assert_holds(page.locator(".dice-bench"))
    finish_round(page)
    assert_holds(page.locator(".dice-summary"))
    page.goto("/learn/escargot")
    page.get_by_text("The rules, in pictures").click()
    expect(page.locator(".lesson-picture .dice-spiral")).to_be_visible()
    assert overlapping(page.locator(".lesson-picture .dice-spiral .die")) == 0


def test_the_referee_s_baits_can_be_read_and_its_answers_outlast_a_reload(visit):
    page = visit("/referee/appat")
    expect(page.locator(".die.blue").first).to_have_css("color", "rgb(255, 255, 255)")
    key(page, "Check").tap()
    expect(page.get_by_role("alert")).to_contain_text("Write an answer")
    page.get_by_label("Answers, one per line").fill("8+5-4")
    page.reload()
    key(page, "Check").tap()
    expect(page.locator(".dice-answer.right")).to_be_visible()


def test_the_cogitus_coach_asks_for_a_hand(visit):
    page = visit("/referee/cogitus")
    key(page, "Ask the coach").tap()
    expect(page.get_by_text("Enter your tiles")).to_be_visible()


def test_long_names_leave_the_title_whole_and_a_large_tie_is_counted(visit):
    page = visit()
    seats = [{"name": letter * 20} for letter in "MWOQ"]
    start_game(page, "zero", seats=seats, rules={"rounds": 1})
    for _seat in seats:
        key(page, "Ready!").tap()
        finish_round(page)
    expect(page.locator(".ending")).to_contain_text("4 players share the win!")
    assert_holds(page.locator("h1"))
    assert_accessible(page)


@pytest.mark.needs_server
def test_a_host_gives_a_name_and_a_full_lobby_stays_usable(visit):
    page = more_choices(visit("/play/unique-1"))
    for _bot in range(9):
        key(page, "Add a bot").tap()
    page.reload()
    key(page, "Invite").tap()
    page.get_by_label("Your nickname").fill("Maman")
    key(page, "Open the room").tap()
    expect(page.locator(".crowd .seat-line")).to_have_count(10)
    expect(page.locator(".seat-line").first).to_contain_text("Maman")
    assert_accessible(page)


@pytest.mark.needs_server
def test_french_writes_the_first_of_a_month_and_a_name_s_full_stop_once(visit):
    written = visit(lang="fr").evaluate(
        """async () => {
            const {dateText} = await import("/static/core/dates.js");
            const {_} = await import("/static/core/i18n.js");
            const long = {weekday: "long", day: "numeric", month: "long"};
            return [
                dateText("2027-01-01", long), dateText("2027-01-21", long),
                dateText("2027-01-01", {month: "long", year: "numeric"}),
                ...["Lucas B.", "Zoé"].map((name) => _("{name} +{name}.", {name})),
            ];
        }"""
    )
    assert written == ["vendredi 1er janvier", "jeudi 21 janvier", "janvier 2027", "Lucas B. +Lucas B.", "Zoé +Zoé."]
