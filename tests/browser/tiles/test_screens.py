"""Échec aux Maths and Cogitus on a phone: nothing is hidden, stale or unexplained."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call, more_choices, snapshot, start_game
from tests.support.cogitus import puzzle_of_full
from tests.support.echec import cell, settled, tap_line

TWO_RIVALS = [{"name": "Ada"}, {"bot": "beginner"}, {"bot": "beginner"}]


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def phone(visit, text_size=16, **options):
    page = visit(**options)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    return page


def assert_apart(page, selector):
    """Each of these parts is whole on the screen, and none lies on another."""
    boxes = page.locator(selector).evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")
    assert len(boxes) > 1
    for box in boxes:
        assert min(box["left"], box["top"], 360 - box["right"], 640 - box["bottom"]) >= 0, box
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, (one, other)


@pytest.mark.parametrize("text_size", [16, 24])
def test_a_long_remark_hides_no_rival_tile_or_key(visit, text_size):
    page = phone(visit, text_size, lang="fr")
    rules = {"bonus-cards": True, "handicap": 2}  # so that the hint, which is drawn by chance, names two signs
    start_game(page, "echec", practice=True, seats=TWO_RIVALS, rules=rules, puzzle={"tiles": "234" * 4})
    tap_line(page, "2+3=4")
    for _stage in range(2):
        key(page, "Indice").tap()
        settled(page)
    assert len(page.locator(".ec-remark").inner_text()) > 56
    expect(page.locator(".ec-rival").last).to_be_in_viewport(ratio=1)
    assert_apart(page, ".ec-board, .ec-remark span, .ec-rival, .ec-bonus, .ec-rack, .keys > .key, .bar > button")
    assert_fits(page)


def test_the_cursor_keeps_off_the_next_tile_and_the_card_explains_the_points(visit):
    page = visit()
    start_game(page, "echec", rules={"bonus-cards": True, "coloured-squares": True}, puzzle={"tiles": "123" * 3})
    cell(page, 2, 1).tap()
    tap_line(page, "1+2=3")
    middle = cell(page, 4, 1).bounding_box()
    # The cursor's ring lies in the gap above, and a repaint may smooth the tile's round edges differently.
    face = {"x": middle["x"] + 6, "y": middle["y"] + 3, "width": middle["width"] - 12, "height": middle["height"] - 8}
    cell(page, 2, 1).tap()
    settled(page)
    apart = page.screenshot(clip=face, animations="disabled")
    cell(page, 3, 1).tap()
    expect(page.locator(".cursor.down")).to_have_text("+")
    assert page.screenshot(clip=face, animations="disabled") == apart

    key(page, f"Bonus card: {snapshot(page)['view']['players'][0]['card']}").tap()
    for words in ("A joker costs 10, a blue sign 2", "take 3 points off", "Covering 2", "the faster wins"):
        expect(page.locator("dialog")).to_contain_text(words)
    assert_accessible(page)


@pytest.mark.needs_server
def test_the_swap_sheet_forgets_a_tile_that_is_gone(visit):
    ada, bob = visit(), visit()
    seats, puzzle = [{"name": "Ada"}, {"bot": "beginner"}], {"tiles": "123" * 3}
    code = start_game(ada, "echec", open=True, seats=seats, rules={"swaps": True}, puzzle=puzzle)
    call(bob, f"/api/rooms/{code}/join", {"name": "Bob"})
    call(ada, f"/api/rooms/{code}/commands", {"id": "go", "seat": None, "command": {"type": "start"}})
    bob.goto(f"/room/{code}")
    # Any rival's sheet leads to the others'.
    bob.locator(".ec-rival").last.tap()
    bob.locator("dialog").get_by_role("button", name="Ada", exact=True).tap()
    give = bob.get_by_role("group", name="You give").get_by_role("button").first
    give.tap()
    wanted = "2" if give.inner_text() == "1" else "1"
    bob.get_by_role("group", name="You get").get_by_label(wanted).tap()
    expect(key(bob, "Offer the swap")).to_be_enabled()
    tap_line(ada, wanted)
    expect(key(bob, "Offer the swap")).to_be_disabled()


@pytest.mark.parametrize("text_size", [pytest.param(16, marks=pytest.mark.full), 24])
def test_a_cogitus_hint_stays_until_it_is_followed_and_the_score_adds_up(visit, text_size):
    page = phone(visit, text_size)
    start_game(page, "cogitus", practice=True, puzzle=puzzle_of_full(12))
    key(page, "Hint").tap()
    expect(page.locator(".die.green")).to_be_visible()
    hint = snapshot(page)["view"]["hint"]
    assert_apart(page, ".cog-grid, .cog-says, .cog-hand, .cog-bag, .keys > .key")
    assert_accessible(page)
    page.locator(f'[data-tile]:not([data-tile="{hint["tile"]}"])').first.tap()
    expect(page.locator(".die.green")).to_have_text(str(hint["tile"]))
    page.locator(f'[data-tile="{hint["tile"]}"]').first.tap()
    expect(page.locator(".cog-says")).to_have_text(hint["message"])

    key(page, "Stop").tap()
    page.locator("dialog").get_by_role("button", name="Stop").tap()
    tiles = page.locator(".cog-sum .die")
    expect(tiles).to_have_count(32 - 12)
    assert sum(map(int, tiles.all_text_contents())) == snapshot(page)["outcome"]["scores"][0]


@pytest.mark.full
def test_the_bar_of_a_contest_keeps_its_menu_with_large_text(visit):
    page = phone(visit, 32, lang="fr")
    start_game(page, "cogitus", practice=True, seats=TWO_RIVALS)
    expect(page.locator(".cog-hand")).to_be_visible()
    assert_apart(page, ".bar > .pill, .bar > .round, .cog-grid, .cog-says, .cog-hand, .cog-bag, .keys > .key")


def test_the_usual_cogitus_states_its_limit(visit):
    page = more_choices(visit("/play/cogitus"))
    expect(page.get_by_role("radio", name="As in the box")).to_be_checked()
    expect(page.get_by_text("Highest sum of a run: 11")).to_be_visible()


@pytest.mark.full
def test_no_page_of_these_games_scrolls_sideways_with_large_text(visit):
    page = phone(visit, 24, lang="fr")
    widths = {}
    for path in (f"/{screen}/{game}" for screen in ("play", "learn", "referee") for game in ("echec", "cogitus")):
        page.goto(path)
        page.locator("main .key").first.wait_for()
        widths[path] = page.evaluate("document.documentElement.scrollWidth")
    assert widths == dict.fromkeys(widths, 360)


@pytest.mark.needs_server
def test_a_late_cogitus_tile_is_explained_and_the_keys_below_hold_their_words(visit):
    host, page = visit(), phone(visit, 32, lang="fr")
    code = start_game(host, "cogitus", puzzle=puzzle_of_full(), open=True)
    commands = f"/api/rooms/{code}/commands"
    call(page, f"/api/rooms/{code}/join", {"name": "Zoé"})
    call(host, commands, {"id": "go", "seat": None, "command": {"type": "start"}})
    page.goto(f"/room/{code}")
    expect(page.locator(".cog-board")).to_be_visible()
    same_device = visit(storage_state=page.context.storage_state())
    page.context.set_offline(True)
    page.locator("[data-tile]").first.tap()
    page.locator('[data-cell="24"]').tap()
    for seat, device in enumerate((host, same_device)):
        call(device, commands, {"id": "stop", "seat": seat, "command": {"type": "stop"}})
    page.context.set_offline(False)
    expect(page.locator(".too-late")).to_contain_text("Trop tard")

    keys = page.locator(".keys.wrapping > *")
    expect(keys).to_have_count(3)
    assert_apart(page, ".keys.wrapping > *")
    assert keys.evaluate_all("(all) => all.map((key) => key.scrollWidth - key.clientWidth)") == [0, 0, 0]


def test_laying_a_hinted_line_says_when_it_moves_the_player_s_tiles(visit):
    page = visit()
    start_game(page, "echec", practice=True, puzzle={"tiles": "347"})
    for words in ("Make a line with", "Use ", "Lay "):
        key(page, "Hint").tap()
        expect(page.locator(".ec-remark")).to_contain_text(words)
    page.keyboard.type("74")
    key(page, "Lay it for me").tap()
    expect(page.locator(".ec-remark")).to_contain_text("I moved some of your tiles")
