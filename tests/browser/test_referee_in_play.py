"""The referee screen declines what this device is playing. A plain round of dice has its own test."""

from playwright.sync_api import expect

from tests.support.browser import snapshot, start_game
from tests.support.dice_screen import EXAMPLE, finish_round, key

DECLINED = "playing that puzzle"


def test_echec_declines_the_tiles_in_play_and_no_others(visit):
    page = visit()
    start_game(page, "echec")
    tiles = snapshot(page)["view"]["players"][0]["tiles"]
    page.goto("/referee/echec")
    page.get_by_label("Tiles left over").fill(tiles[::-1])
    key(page, "Lay these tiles").tap()
    expect(page.get_by_text(DECLINED).first).to_be_visible()
    page.get_by_label("Tiles left over").fill(tiles + "1")
    key(page, "Lay these tiles").tap()
    expect(page.locator("main [role=status] h2").first).to_be_visible()


def test_cogitus_declines_the_hand_in_play_and_no_other(visit):
    page = visit()
    start_game(page, "cogitus", puzzle={"board": "/".join(["......."] * 7), "hand": [1, 2, 3, 4, 5, 6, 7, 8]})
    page.goto("/referee/cogitus")
    page.locator(".cog-typed-hand").tap()
    page.keyboard.type("87654321")
    key(page, "Ask the coach").tap()
    expect(page.get_by_text(DECLINED)).to_be_visible()
    page.keyboard.press("Backspace")
    page.keyboard.type("2")
    key(page, "Ask the coach").tap()
    expect(key(page, "Lay it")).to_be_visible()


def test_a_tray_is_declined_between_two_turns_and_in_any_game_of_dice(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE, seats=[{"name": "Ada"}, {"name": "Bob"}])
    key(page, "Ready!").tap()
    finish_round(page)
    expect(page.get_by_role("heading", name="Pass the device to Bob")).to_be_visible()
    for game in ("unique-1", "cible"):
        page.goto(f"/referee/{game}")
        if game == "cible":
            page.get_by_text("4 × 4").tap()
        key(page, "Solutions").tap()
        expect(page.get_by_text(DECLINED)).to_be_visible()
