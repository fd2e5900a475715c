"""Escargot enigmas in play, on the wall, on sheets and in a series."""

import pytest
from playwright.sync_api import expect

import ardoise
from tests.support.browser import assert_accessible, assert_fits, more_choices, snapshot, start_game
from tests.support.dice import ENIGMA
from tests.support.dice_screen import key
from tests.support.pdfs import squeezed, texts

SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def switch(page):
    return page.get_by_role("switch", name="Enigma")


def gaps(page):
    return page.locator("button.slot")


def test_an_enigma_is_chosen_at_set_up_and_solved_by_tapping(visit):
    page = visit("/play/escargot")
    switch(page).check()
    expect(more_choices(page).get_by_role("group", name="Level").get_by_role("radio")).to_have_count(3)
    key(page, "Play").tap()
    expect(gaps(page)).to_have_count(5)
    expect(page.locator(".slot.given")).to_have_count(10)
    expect(page.get_by_role("timer")).to_have_count(0)
    assert_accessible(page)
    assert_fits(page)
    board = snapshot(page)["view"]["board"]
    solution = ardoise.solve("escargot", grid=board["grid"], signs=board["given"])["solutions"][0]["signs"]
    for sign, given in zip(solution, board["given"], strict=True):
        if given == "?":
            key(page, SIGN_NAMES[sign]).tap()
    key(page, "Hand in").tap()
    expect(page.locator(".dice-summary")).to_have_text("Enigma solved!")


@pytest.mark.full
def test_given_signs_stay_whatever_is_pressed_and_hints_reason(visit):
    page = visit(phone=False)
    start_game(page, "escargot", puzzle=ENIGMA, rules={"enigma": True}, practice=True)
    given, remark = page.locator(".slot.given"), page.locator(".dice-remark")
    expect(given).to_have_text(list("÷+−+÷−÷++="))
    page.keyboard.type("*******")
    for pressed in ["Backspace"] * 7 + ["ArrowLeft", "Escape", "ArrowRight", "+", "Enter"]:
        page.keyboard.press(pressed)
    expect(remark).to_have_text("4 signs are missing.")
    expect(gaps(page)).to_have_text(["", "+", "", "", ""])
    expect(given).to_have_text(list("÷+−+÷−÷++="))
    key(page, "Hint").click()
    expect(remark).to_contain_text("You have 1 before this 7.")
    expect(gaps(page).first).to_have_attribute("aria-current", "true")
    key(page, "Hint").click()
    expect(remark).to_contain_text("From 1, only + 7 works.")
    page.reload()
    expect(remark).to_contain_text("From 1, only + 7 works.")
    expect(gaps(page)).to_have_text(["+", "+", "", "", ""])


@pytest.mark.full
def test_the_projector_explains_an_enigma_gap_by_gap(visit):
    page = visit("/projector", phone=False)
    page.locator(".tray").wait_for()
    page.keyboard.press("o")
    page.get_by_role("combobox", name="Game").select_option(label="L’escargot")
    switch(page).check()
    key(page, "Show it").click()
    holes = page.locator(".enigma .slot:not(.filled)")
    for left in range(5, 0, -1):
        expect(holes).to_have_count(left)
        page.keyboard.press("s")
    expect(holes).to_have_count(0)
    expect(page.locator(".wall-why")).to_contain_text("the rest needs")
    assert_accessible(page)


@pytest.mark.full
def test_a_series_of_enigmas_shows_their_gaps(visit):
    page = visit("/series", phone=False)
    key(page, "L’escargot").click()
    page.locator(".series-games [aria-pressed=true]").first.click()
    switch(page).check()
    page.locator("button.go").click()
    expect(page.locator(".series-entry .enigma")).to_have_count(5)
    assert_accessible(page)


@pytest.mark.full
def test_sheets_ask_for_enigmas_only_of_a_game_that_has_them(visit):
    page = visit("/sheets?game=escargot", phone=False)
    switch(page).check()
    page.get_by_text("Hard", exact=True).click()
    expect(switch(page)).to_be_checked()
    with page.expect_download() as saved:
        page.locator("button.go").click()
    assert "Findthemissingsigns" in squeezed(texts(saved.value.path())[0])
    page.locator(".print-games label").first.click()
    expect(switch(page)).to_have_count(0)
