"""Writing answers, and what the screen says back."""

from playwright.sync_api import expect

from tests.support.browser import snapshot, start_game
from tests.support.dice_screen import (
    EXAMPLE,
    die,
    expect_answers,
    finish_round,
    key,
    seconds_left,
    tap_in,
    type_in,
)


def test_a_reload_finds_the_same_sheet_clock_and_half_made_answer(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE)
    tap_in(page, "(6-3)*8", [8, 4, 0])
    key(page, "Hand in").dblclick()
    expect_answers(page, 1)
    expect(page.locator(".dice-remark")).to_have_count(0)
    tap_in(page, "5+1", [1, 5])
    expect(page.get_by_role("timer")).not_to_have_text("3:00")
    before = seconds_left(page)
    page.reload()
    expect_answers(page, 1)
    expect(page.locator(".dice-chips")).to_contain_text("5 + 1")
    shown, room = seconds_left(page), snapshot(page)
    assert (room["view"]["me"]["ends"] - room["now"]) / 1000 - 2 <= shown <= before
    page.get_by_role("link", name="Back").tap()
    page.locator(".resume").tap()
    expect_answers(page, 1)


def test_practice_explains_each_answer_and_hands_back_what_it_cannot_read(visit):
    page = visit(phone=False)
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True)
    type_in(page, "1+2)x8")
    expect(page.locator(".dice-remark.unreadable")).to_be_visible()
    expect(page.get_by_label("Your calculation")).to_have_value("1+2)x8")
    page.keyboard.press("Home")
    type_in(page, "(")
    expect(page.locator(".dice-remark.right")).to_contain_text("(1 + 2) × 8 = 24")
    expect(page.locator("#announcer")).to_contain_text("(1 + 2) × 8 = 24")
    expect(key(page, "You 2")).to_be_visible()
    type_in(page, "8x3+0")
    expect(page.locator(".dice-remark.wrong")).to_contain_text("touch")
    expect(page.locator(".die.fault")).to_have_count(2)
    expect(page.locator(".die.on")).to_have_count(1)


def test_hints_come_one_at_a_time_and_a_step_can_be_undone(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True)
    for words in ("circled dice", "Start with", "= 24"):
        key(page, "Hint").tap()
        expect(page.locator(".dice-remark")).to_contain_text(words)
        expect(page.locator(".die.hinted")).to_have_count(3)
    tap_in(page, "8*5", [0, 1])
    expect(die(page, 15)).to_contain_class("far")
    expect(die(page, 6)).not_to_contain_class("far")
    key(page, "Undo").tap()
    die(page, 4).tap()
    expect(page.locator(".dice-chips")).to_contain_text("8 × 3 = 24")


def test_a_nearest_result_is_stated_with_digit_keys_and_scores(visit):
    page = visit()
    start_game(page, "unique-1", puzzle={"grid": "1111/1111/1111/1119", "targets": [20]})
    tap_in(page, "(1+1)*9", [10, 14, 15])
    key(page, "State another result").tap()
    expect(key(page, "plus")).to_have_count(0)
    for digit in "18":
        key(page, digit).tap()
    key(page, "Hand in").tap()
    expect_answers(page, 1)
    finish_round(page)
    expect(page.locator(".dice-answer.near")).to_contain_text("+2")


def test_the_review_lights_a_missed_solution_and_replays_the_puzzle(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE)
    finish_round(page)
    page.locator(".dice-solution").first.tap()
    expect(page.locator(".die.on")).to_have_count(3)
    expect(page.get_by_text("Step by step")).to_contain_text("24")
    page.get_by_role("link", name="Replay").tap()
    key(page, "Play").tap()
    expect(key(page, "Hint")).to_be_visible()
    assert "".join(page.locator("button.die").all_inner_texts()) == "8534312564982607"


def test_two_players_pass_one_device_without_seeing_each_other_s_sheet(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE, seats=[{"name": "Ada"}, {"name": "<b>Bob</b>"}])
    for name, answer in (("Ada", "(6-3)*8"), ("<b>Bob</b>", "9+8+8")):
        expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
        expect(page.locator(".die")).to_have_count(0)
        expect(page.locator("#announcer")).to_have_text("")
        key(page, "Ready!").tap()
        expect(page.locator(".dice-goal")).to_be_visible()
        expect_answers(page, 0)
        type_in(page, answer)
        expect_answers(page, 1)
        finish_round(page)
    expect(page.locator(".scores .total")).to_have_text(["12", "−4"])
    expect(page.locator(".dice-summary")).to_contain_text("0 of 34 found")
    key(page, "Ada").tap()
    expect(page.locator(".dice-summary")).to_contain_text("1 of 34 found")


def test_finishing_warns_of_a_calculation_that_is_not_handed_in(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE)
    expect(page.locator(".dice-goal")).to_be_visible()
    page.keyboard.type("6*4+0")
    key(page, "Finish").tap()
    expect(page.get_by_role("dialog")).to_contain_text("not handed in")
