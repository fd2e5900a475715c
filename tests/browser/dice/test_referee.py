"""The referee screen, for a real tray."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import snapshot, start_game
from tests.support.dice_screen import EXAMPLE, finish_round, key


def test_a_result_goes_as_soon_as_its_question_changes(visit):
    page = visit("/referee/unique-1")
    result = page.locator("h2[role=status]")
    answers = page.get_by_label("Answers, one per line")
    changes = [
        ("Solutions", lambda: page.get_by_label("Target").fill("25")),
        ("Solutions", lambda: page.get_by_label("Row 1, column 1").fill("7")),
        ("Check", lambda: answers.fill("3x4x1")),
        ("Check", lambda: (page.get_by_text("House rules").tap(), page.get_by_label("Points lost").fill("1"))),
    ]
    answers.fill("3x4x2")
    for verb, change in changes:
        key(page, verb).tap()
        expect(result).to_be_visible()
        change()
        page.keyboard.press("Tab")
        expect(result).to_have_count(0)


def test_a_target_or_a_die_is_never_read_as_another_number(visit):
    page = visit("/referee/unique-1")
    for typed in ("-5", "2.5", "2,5", "1 000", "x"):
        page.get_by_label("Target").fill(typed)
        key(page, "Solutions").tap()
        expect(page.get_by_role("alert")).to_contain_text(f"not “{typed}”")
    page.goto("/referee/appat")
    page.get_by_label("Your dice").fill("8 -5 3")
    key(page, "Solutions").tap()
    expect(page.get_by_role("alert")).to_contain_text("not “-”")


def test_appat_is_played_with_the_typed_dice(visit):
    page = visit("/referee/appat")
    page.get_by_label("Row 1, column 1").fill("9")
    expect(page.get_by_label("Your dice")).to_have_value("9 5 3 4")
    page.get_by_label("Your dice").fill("7 7 2")
    key(page, "Play").tap()
    expect(page.locator("button.die:not(.far, .blue)")).to_have_text(["7", "7", "2"])
    expect(page.locator("button.die.blue")).to_have_text(["1", "2", "4", "9"])


@pytest.mark.parametrize("game", ["unique-1", pytest.param("appat", marks=pytest.mark.full)])
def test_the_referee_declines_the_tray_in_play_until_its_round_is_over(visit, game):
    page = visit()
    code = start_game(page, game, puzzle=EXAMPLE if game == "unique-1" else {"grid": EXAMPLE["grid"]})
    assert snapshot(page)["status"] == "playing"
    page.goto(f"/referee/{game}")
    page.get_by_label("Answers, one per line").fill("3x4x2")
    for verb in ("Solutions", "Check"):
        key(page, verb).tap()
        expect(page.get_by_role("alert")).to_contain_text("playing that puzzle")
        page.get_by_label("Row 2, column 2").fill("7")
        key(page, verb).tap()
        expect(page.locator("h2[role=status]")).to_be_visible()
        page.get_by_label("Row 2, column 2").fill("1")
    page.goto(f"/room/{code}")
    finish_round(page)
    expect(page.locator(".dice-summary")).to_be_visible()
    page.goto(f"/referee/{game}")
    key(page, "Solutions").tap()
    expect(page.locator(".dice-solution").first).to_be_visible()
