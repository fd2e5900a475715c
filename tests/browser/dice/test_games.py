"""Each of the eight dice games, played to its end."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, more_choices, open_setup, snapshot, start_game
from tests.support.dice_screen import (
    EXAMPLE,
    expect_answers,
    finish_round,
    key,
    solutions,
    tap_in,
    type_in,
)


def tab_to(page, name):
    for _ in range(60):
        if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText").startswith(name):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def press_key(page, name):
    tab_to(page, name)
    page.keyboard.press("Enter")


@pytest.mark.short_set
def test_a_match_by_touch_from_home_to_the_final_score(visit):
    page = visit()
    open_setup(page, "unique-1")
    more_choices(page)
    page.get_by_role("radio", name="Match").tap()
    page.get_by_text("House rules").tap()
    page.get_by_label("Points that end the match").fill("4")
    key(page, "Play").tap()
    for number in (1, 2):
        expect(page.locator(".dice-goal")).to_contain_text(f"Round {number}")
        assert_fits(page)
        easiest = solutions(page)[0]
        tap_in(page, easiest["text"], easiest["cells"])
        expect(page.locator(".dice-chips")).not_to_contain_text("=")
        key(page, "Hand in").tap()
        expect_answers(page, 1)
        expect(page.locator(".mark")).to_have_count(0)
        key(page, "Finish").tap()
        key(page, "I have finished").tap()
        expect(page.locator(".dice-summary")).to_contain_text("+2")
        if number == 1:
            key(page, "Next round").tap()
    expect(page.locator(".ending")).to_contain_text("4 points")
    key(page, "Earlier round").tap()
    expect(page.locator(".dice-summary")).to_contain_text("Round 1")
    expect(page.locator(".ending")).to_have_count(0)
    key(page, "New game").tap()
    expect(page.locator(".dice-goal")).to_contain_text("Round 1")


def test_a_match_by_keyboard_alone(visit):
    page = visit(phone=False)
    start_game(page, "unique-1", puzzle=EXAMPLE, rules={"goal": 6})
    tab_to(page, "8, row 1")
    for name in ("Enter", "*", "ArrowDown", "Enter", "x", "ArrowRight", "Enter"):
        page.keyboard.press(name)
    expect(page.locator(".dice-chips")).to_contain_text("8 × 3 × 1")
    press_key(page, "Hand in")
    type_in(page, "6*4+0")
    type_in(page, "6x9=54:2=27")
    type_in(page, "(5+1)*4")
    expect_answers(page, 4)
    press_key(page, "Strike out 6 × 9")
    expect_answers(page, 3)
    press_key(page, "Finish")
    press_key(page, "I have finished")
    expect(page.locator(".ending")).to_contain_text("6 points")
    expect(page.locator("main")).to_be_focused()
    expect(page.locator(".dice-summary")).to_contain_text("3 of 34 found")


@pytest.mark.parametrize("game", ["unique-2", "unique-3", "calculator", "zero"])
def test_a_hunt_with_its_hardest_solution_tapped_in(visit, game):
    page = visit()
    start_game(page, game, practice=True, rules={"goal": 2})
    hardest = solutions(page)[-1]
    tap_in(page, hardest["text"], hardest["cells"])
    expect(page.locator(".dice-chips")).to_contain_text(f"= {hardest['value']}")
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.right")).to_be_visible()
    assert_fits(page)
    finish_round(page)
    expect(page.locator(".ending")).to_contain_text("2 points")


def test_la_longue_suite_to_the_last_die(visit):
    page = visit()
    start_game(page, "suite", puzzle={"grid": EXAMPLE["grid"]}, seats=[{"name": "Ada"}, {"bot": "beginner"}])
    assert_accessible(page)
    for step, solution in enumerate(solutions(page), start=1):
        expect(page.locator(".die.base")).to_have_attribute("data-cell", str(step))
        expect(page.locator(".dice-targets b")).to_have_text(str(8 + step))
        expect(page.locator(".dice-sequence")).to_contain_text(f"{7 + step},")
        type_in(page, solution["text"])
    expect(page.locator(".ending")).to_contain_text("You win!")


def test_l_appat_through_six_turns(visit):
    page = visit()
    start_game(page, "appat", level="easy", rules={"rounds": 1})
    assert_accessible(page)
    points, faces = 0, []
    for turn in range(1, 7):
        expect(page.locator(".dice-goal")).to_contain_text(f"Turn {turn} of 6")
        faces.append(snapshot(page)["view"]["board"]["grid"][0])
        expect(page.locator(".cube")).to_have_count(0 if turn == 1 else 12)
        for solution in solutions(page)[:1]:
            type_in(page, solution["text"])
            expect_answers(page, 1)
            points += 1
        finish_round(page)
        if turn < 6:
            key(page, "Next turn").click()
    expect(page.locator(".ending")).to_be_visible()
    assert snapshot(page)["outcome"]["scores"][0] in (points, points + 5)
    assert len(set(faces)) > 1


def test_l_escargot_with_a_wrong_try_corrected(visit):
    page = visit()
    start_game(page, "escargot", puzzle={"grid": EXAMPLE["grid"]})
    signs = [sign for sign in solutions(page)[0]["text"] if sign in "+−×÷"]
    names = {"+": "plus", "−": "minus", "×": "times", "÷": "divided by"}
    for sign in [*signs[:-1], "×" if signs[-1] != "×" else "+"]:
        page.locator(".dice-keys").get_by_role("button", name=names[sign]).tap()
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.wrong")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Sign 14").tap()
    page.locator(".dice-keys").get_by_role("button", name=names[signs[-1]]).tap()
    expect(page.locator(".dice-spiral .total").last).to_contain_text("4")
    key(page, "Hand in").tap()
    expect(page.locator(".ending")).to_be_visible()
    assert snapshot(page)["outcome"]["winners"] == [0]


@pytest.mark.parametrize(("results", "warnings"), [("whole", 1), ("any", 0)])
def test_l_escargot_warns_of_a_total_that_the_rules_bar(visit, results, warnings):
    page = visit()
    start_game(page, "escargot", puzzle={"grid": EXAMPLE["grid"]}, rules={"results": results})
    page.locator(".dice-keys").get_by_role("button", name="divided by").tap()
    expect(page.locator(".dice-spiral .total")).to_contain_text("8/5")
    expect(page.locator(".dice-spiral .total.barred")).to_have_count(warnings)
    expect(page.locator(".dice-remark", has_text="8/5 is not a whole number")).to_have_count(warnings)
    assert_accessible(page)
