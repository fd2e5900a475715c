"""Échec aux Maths in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call, start_game, touch_drag
from tests.support.echec import cell, rows_shown, settled, tap_line

AGAINST_A_BOT = {
    "seats": [{"name": "Ada"}, {"bot": "beginner"}],
    "rules": {"tiles-each": 9, "rounds": 1},
    "puzzle": {"tiles": "213" + "479" + "824"},
}
EQUALITY, COMPARISON = "2*4+1-7=2", "8/4<39"


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def my_rows(page):
    """The grid, once the page and the server agree on it."""
    room = settled(page)
    rows = room["view"]["players"][room["seat"]]["grid"]["rows"]
    assert rows_shown(page) == rows
    return rows


def practise(page, tiles):
    """A round alone, with every tile drawn."""
    code = start_game(page, "echec", practice=True, rules={"seconds": 0}, puzzle={"tiles": tiles})
    for draw in range(1, len(tiles) // 3):
        stuck = {"type": "stuck", "round": 1, "draw": draw}
        call(page, f"/api/rooms/{code}/commands", {"id": str(draw), "seat": 0, "command": stuck})
    expect(page.locator(".ec-call.final")).to_be_visible()


@pytest.mark.short_set
def test_a_round_against_a_bot_by_touch(visit):
    page = visit(lang="fr")
    start_game(page, "echec", **AGAINST_A_BOT)
    for row, line in ((2, "2+1=3"), (4, "4<79")):
        tap_line(page, line, at=(row, 1))
        page.locator(".ec-call").tap()
        settled(page)
    assert my_rows(page) == ["", "", ".2+1=3", "", ".4<79"]
    assert_fits(page)
    assert_accessible(page)

    # One line is dragged back to the rack, and the other is tapped back.
    touch_drag(page, cell(page, 4, 2), page.locator(".ec-rack"))
    cell(page, 2, 3).tap()
    key(page, "Reprendre").tap()
    tap_line(page, EQUALITY)
    key(page, "Nouvelle ligne").tap()
    tap_line(page, COMPARISON)
    key(page, re.compile("^Échec aux Maths")).tap()

    expect(page.get_by_text("Tu as annoncé")).to_be_visible()
    expect(page.get_by_role("list", name="Lignes").get_by_role("listitem")).to_have_text(
        ["2 × 4 + 1 − 7 = 2", "8 ÷ 4 < 39"]
    )
    assert settled(page)["outcome"]["scores"][0] == 0
    assert_fits(page)
    assert_accessible(page)


def test_a_round_against_a_bot_by_keyboard(visit):
    page = visit(phone=False, theme="dark")
    start_game(page, "echec", **AGAINST_A_BOT)
    for line in ("2+1=3", "4<79"):
        page.keyboard.type(line)
        page.keyboard.press("Enter")
        settled(page)
    assert my_rows(page) == ["", "", ".2+1=3", "", ".4<79"]
    assert_fits(page)
    assert_accessible(page)

    for press in ["ArrowUp", "ArrowUp", "Delete"] * 2:
        page.keyboard.press(press)
    page.keyboard.type("2x4+1-2=7\n8:4>39")
    page.keyboard.press("Enter")
    expect(key(page, "Échec aux Maths!")).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.get_by_text("2 is not more than 39.")).to_be_visible()
    expect(page.locator(".ec-sum")).to_contain_text("doubled for the call(8 + 2 + 4 + 2 + 3 + 9) × 2+56")
    expect(page.get_by_role("heading", name="A way to lay everything")).to_be_visible()


def test_lines_are_crossed_moved_turned_and_undone(visit):
    page = visit()
    practise(page, "12719" + "48J5")
    tap_line(page, "12+7=19")
    expect(cell(page, 2, 7).locator(".ticked")).to_be_visible()

    # A second tap turns the cursor; the tile that is there is stepped over; a joker stands in for the missing 7.
    cell(page, 2, 2).tap()
    cell(page, 2, 2).tap()
    tap_line(page, "*4=7")
    crossed = ["", "", ".12+7=19", "..*", "..4", "..=", "..7"]
    assert my_rows(page) == crossed
    expect(cell(page, 6, 2)).to_have_attribute("aria-label", "joker as 7, row 7, column 3")
    expect(page.locator(".ec-remark")).to_have_text("2 × 4 makes 8, not 7.")

    touch_drag(page, cell(page, 2, 4), cell(page, 0, 0))
    assert my_rows(page) == ["12+7=19", ".*", ".4", ".=", ".7"]
    cell(page, 0, 4).tap()
    key(page, "Turn").tap()
    assert my_rows(page) == ["1", "2*4=7", "+", "7", "=", "1", "9"]
    key(page, "Take back").tap()
    assert my_rows(page) == ["", "2*4=7"]
    touch_drag(page, page.locator('[data-face="8"]'), cell(page, 1, 4))
    cell(page, 1, 1).tap()
    key(page, "Move").tap()
    cell(page, 5, 5).tap()
    assert my_rows(page) == [""] * 5 + [".....2*4=8"]

    page.reload()
    for _step in range(5):
        key(page, "Undo").tap()
    assert my_rows(page) == crossed


@pytest.mark.full
def test_typing_makes_room_and_says_why_it_cannot(visit):
    page = visit()
    practise(page, "127195")
    tap_line(page, "12+7=19", at=(0, 9))
    assert my_rows(page) == ["......12+7=19"]
    tap_line(page, "7", at=(4, 4))
    expect(page.locator(".ec-remark")).to_have_text("Your 7 is already laid. Take it back to use it.")
    tap_line(page, "7+12=", at=(0, 6))
    tap_line(page, "19")
    key(page, "Take back one tile").tap()
    assert my_rows(page) == ["......7+12=1"]

    # Zoomed, the grid follows the cursor, and a finger on an empty cell pans it.
    key(page, "Zoom in").tap()
    expect(cell(page, 0, 12)).to_be_in_viewport(ratio=0.9)
    touch_drag(page, cell(page, 4, 6), cell(page, 4, 12))
    expect(cell(page, 0, 12)).not_to_be_in_viewport()
    cell(page, 3, 3).tap()
    tap_line(page, "5")
    assert my_rows(page)[3] == "...5"


@pytest.mark.full
def test_a_hint_comes_in_three_steps(visit):
    page = visit()
    practise(page, "347")
    for words in ("Make a line with", "Use ", "Lay "):
        key(page, "Hint").tap()
        expect(page.locator(".ec-remark")).to_contain_text(words)
    key(page, "Lay it for me").tap()
    assert sorted(re.findall(r"\d", "".join(my_rows(page)))) == ["3", "4", "7"]


@pytest.mark.needs_server
def test_two_players_draw_dispute_take_a_joker_and_swap_through_an_outage(visit):
    ada, bob = visit(), visit()
    puzzle = {"tiles": "1J3" + "000" + "000"}
    code = start_game(ada, "echec", open=True, rules={"swaps": True, "tiles-each": 9}, puzzle=puzzle)
    call(bob, "/api/device")
    call(bob, f"/api/rooms/{code}/join", {"name": "Bob"})
    call(ada, f"/api/rooms/{code}/commands", {"id": "go", "seat": None, "command": {"type": "start"}})
    bob.goto(f"/room/{code}")

    # Bob's tiles answer his finger with no network, and Ada's draw leaves his line as it is.
    tap_line(bob, "+")
    bob.context.set_offline(True)
    tap_line(bob, "-")
    assert rows_shown(bob) == ["", "", ".+-"]
    tap_line(ada, "1J<3")
    key(ada, "I’m stuck").tap()
    settled(ada)
    key(bob, "I’m stuck").tap()
    bob.context.set_offline(False)
    expect(bob.locator(".ec-call")).to_contain_text("6 in the pile")
    tap_line(bob, "=")
    assert my_rows(bob) == ["", "", ".+-="]

    bob.locator(".ec-rival").tap()
    assert_accessible(bob)
    key(bob, "Dispute 1 < 3").tap()
    expect(ada.locator(".ec-remark")).to_have_text("Ada’s 1 < 3 is disputed. This line is true.")
    bob.locator(".ec-rival").tap()
    key(bob, "Take the joker with your <").tap()
    expect(cell(ada, 2, 2)).to_have_attribute("aria-label", "less than, row 3, column 3")

    bob.locator(".ec-rival").tap()
    bob.get_by_role("group", name="You give").get_by_label("joker").tap()
    bob.get_by_role("group", name="You get").get_by_label("0").tap()
    key(bob, "Offer the swap").tap()
    key(ada, "Yes").tap()
    assert settled(ada)["view"]["players"][0]["tiles"] == "0013J"


def test_the_first_example_can_be_tried(visit):
    page = visit("/learn/echec")
    page.locator(".ec-signs").scroll_into_view_if_needed()
    tap_line(page, "1+2=3")
    expect(page.locator(".ec-remark")).to_contain_text("Three more tiles")
    tap_line(page, "79<4")
    expect(page.locator(".ec-remark")).to_have_text("79 is not less than 4.")
    tap_line(page, ">", at=(4, 3))
    expect(page.locator(".ec-remark")).to_contain_text("Well done")
    assert_accessible(page)


def test_the_referee_scores_a_real_grid_and_lays_its_tiles(visit):
    page = visit("/referee/echec", phone=False)
    expect(cell(page, 0, 0)).to_be_visible()
    page.keyboard.type("6x7=4j\n2+3x4=20")
    page.get_by_label("Tiles left over").fill("9")
    key(page, "Check and score").click()
    expect(page.locator(".ec-sum dd")).to_have_text([f"+{9 + 3 * 2}", f"+{2 + 3 + 4 + 2 + 2}", "28"])
    expect(page.get_by_text("6 × 7 = 42")).to_be_visible()
    assert_accessible(page)
    key(page, "Lay these tiles").click()
    expect(page.get_by_role("heading", name="A way to lay everything")).to_be_visible()


@pytest.mark.full
def test_two_fingers_pinch_and_two_thumbs_type(visit):
    page = visit()
    practise(page, "123")
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    one, plus = (page.locator(f'[data-face="{face}"]').bounding_box() for face in "1+")
    one, plus = ((box["x"] + 9, box["y"] + 9) for box in (one, plus))
    touch("touchStart", one)
    touch("touchStart", one, plus)
    touch("touchEnd", one)
    touch("touchEnd")
    width = cell(page, 0, 0).bounding_box()["width"]
    touch("touchStart", (55, 115), (105, 115))
    touch("touchMove", (30, 115), (130, 115))
    touch("touchEnd")
    assert my_rows(page) == ["", "", ".1+"]
    assert cell(page, 0, 0).bounding_box()["width"] == pytest.approx(2 * width, abs=1)


@pytest.mark.needs_server
def test_a_dispute_is_read_whole_on_a_crowded_phone(visit):
    ada, bob = visit(lang="fr"), visit(lang="fr")
    seats = [{"name": "Marie-Charlotte"}, {"bot": "beginner"}, {"bot": "beginner"}]
    code = start_game(ada, "echec", open=True, seats=seats, rules={"bonus-cards": True}, puzzle={"tiles": "360" * 4})
    call(bob, f"/api/rooms/{code}/join", {"name": "Bob"})
    call(ada, f"/api/rooms/{code}/commands", {"id": "go", "seat": None, "command": {"type": "start"}})
    bob.goto(f"/room/{code}")
    tap_line(ada, "3+6=0")
    settled(ada)
    bob.locator(".ec-rival").first.tap()
    bob.get_by_role("button", name=re.compile("^Contester")).tap()
    expect(ada.locator(".ec-remark.wrong")).to_be_visible()
    words, rack = ada.locator(".ec-remark span").bounding_box(), ada.locator(".ec-rack").bounding_box()
    assert words["y"] + words["height"] <= rack["y"]
