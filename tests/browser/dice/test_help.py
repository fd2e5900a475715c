"""Taps, hints, lessons and sums that must not mislead."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, snapshot, start_game
from tests.support.dice import SNAIL
from tests.support.dice_screen import EXAMPLE, die, expect_answers, finish_round, key, tap_in, type_in

COVERED = """() => {
    const remark = document.querySelector(".dice-remark").getBoundingClientRect();
    return [...document.querySelectorAll(".die, .dice-bench, .dice-goal")].filter((part) => {
        const {top, bottom} = part.getBoundingClientRect();
        return top < remark.bottom && bottom > remark.top;
    }).length;
}"""


def remark(page):
    return page.locator(".dice-remark")


def cells_of(page, selector):
    return page.locator(selector).evaluate_all("(dice) => dice.map((die) => Number(die.dataset.cell))")


def expect_signs(page, signs):
    expect(page.locator("button.slot.filled")).to_have_text(list(signs.translate(str.maketrans("-*/", "−×÷"))))


@pytest.mark.parametrize("place", ["practice", pytest.param("match", marks=pytest.mark.full), "lesson"])
def test_the_tapped_dice_are_judged_and_a_slip_costs_nothing(visit, place):
    page = visit("/learn/unique-1")
    if place != "lesson":
        start_game(page, "unique-1", puzzle=EXAMPLE, practice=place == "practice")
    tap_in(page, "3*4", [2, 3])
    key(page, "Hand in").tap()
    expect(remark(page)).to_have_text("No fewer than 3 dice.")
    key(page, "times").tap()
    die(page, 12).tap()
    key(page, "Hand in").tap()
    expect(remark(page)).to_contain_text("do not touch")
    assert cells_of(page, "button.die.fault") == [2, 12]
    key(page, "Undo").tap()
    die(page, 6).tap()
    key(page, "Hand in").tap()
    if place != "match":
        expect(remark(page)).to_contain_text("Right!")
        assert cells_of(page, "button.die.on") == [2, 3, 6]
    if place != "lesson":
        finish_round(page)
        expect(page.locator(".dice-summary .big")).to_contain_text("+2")


def test_a_hint_to_the_nearest_result_stays_until_it_is_followed_and_scores(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE | {"targets": [97]}, practice=True)
    for words in ("no exact solution", "Start with", "As near as can be"):
        key(page, "Hint").tap()
        expect(remark(page)).to_contain_text(words)
    hint = snapshot(page)["view"]["me"]["hint"]
    assert remark(page).inner_text().count("=") == 1
    page.reload()
    calculation = hint["text"].removesuffix(" = 96")
    grid = EXAMPLE["grid"].replace("/", "")
    circled = {grid[cell]: cell for cell in hint["cells"]}
    tap_in(page, calculation, [circled[face] for face in calculation if face.isdigit()])
    expect(remark(page)).to_contain_text("As near as can be")
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.near")).to_be_visible()
    die(page, 0).tap()
    expect(remark(page)).to_have_count(0)
    finish_round(page)
    expect(page.locator(".dice-summary .big")).to_contain_text("+2")


@pytest.mark.parametrize("place", ["practice", "lesson"])
def test_an_escargot_hint_goes_on_from_the_child_s_signs_and_can_be_undone(visit, place):
    page = visit("/learn/escargot")
    if place == "practice":
        start_game(page, "escargot", puzzle={"grid": EXAMPLE["grid"]}, practice=True)
    expect(key(page, "Hint")).to_be_visible()
    page.keyboard.type(SNAIL[:12])
    key(page, "Hint").tap()
    expect_signs(page, SNAIL[:13])
    page.keyboard.type("*")
    key(page, "Hint").tap()
    expect(remark(page)).to_contain_text("I changed 1 of yours")
    expect_signs(page, SNAIL)
    key(page, "Undo").tap()
    expect_signs(page, SNAIL[:13] + "*")


def test_appat_says_why_an_answer_after_three_mistakes_scores_nothing(visit):
    page = visit()
    start_game(page, "appat", puzzle={"grid": EXAMPLE["grid"]}, practice=True)
    expect(key(page, "Hint")).to_be_visible()
    for count, text in enumerate(["8+5+3", "8+5+4", "8+4+3", "8+5-4"], start=1):
        type_in(page, text)
        expect_answers(page, count)
    expect(remark(page)).to_contain_text("after three mistakes")
    finish_round(page)
    expect(page.locator(".dice-answer.right")).to_contain_text("after three mistakes")
    expect(page.locator(".dice-tally")).to_contain_text("1 more after three mistakes")


def test_a_score_adds_up_from_a_head_start_and_earlier_rounds(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE, seats=[{"name": "Ada", "handicap": {"points": 7}}])
    tap_in(page, "(6-3)*8", [8, 4, 0])
    key(page, "Hand in").tap()
    expect_answers(page, 1)
    finish_round(page)
    rows = page.locator(".dice-tally li")
    expect(rows).to_have_text(["1 right answer+2", "This round+2", "Starting points+7", "Total9"])
    key(page, "Next round").tap()
    finish_round(page)
    expect(rows).to_have_text(["Points so far+9", "Total9"])


def test_the_lesson_of_egalite_zero_bars_what_its_levels_bar_and_has_the_key_that_it_names(visit):
    page = visit("/learn/zero")
    page.get_by_text("The rules, in pictures").tap()
    expect(page.get_by_text("No × or ÷ with a zero")).to_be_visible()
    tap_in(page, "9*8*7*0", [10, 11, 15, 14])
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.barred")).to_contain_text("no × or ÷ with a zero")
    page.keyboard.press("Escape")
    tap_in(page, "8-5+1-3", [0, 1, 5, 2])
    key(page, "State another result").tap()
    key(page, "1").tap()
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.near")).to_be_visible()


@pytest.mark.parametrize("size", ["100%", pytest.param("150%", marks=pytest.mark.full), "200%"])
def test_a_long_remark_covers_no_die_however_large_the_text(visit, size):
    page = visit(lang="fr")
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True)
    page.evaluate("(size) => document.documentElement.style.setProperty('font-size', size)", size)
    expect(die(page, 0)).to_be_visible()
    type_in(page, "1+2x8")
    expect(remark(page)).to_contain_text("parenthèses")
    assert page.evaluate(COVERED) == 0
    assert die(page, 0).bounding_box()["width"] >= 24
    if size == "100%":
        assert_accessible(page)
