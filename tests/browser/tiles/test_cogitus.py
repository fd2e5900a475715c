"""Cogitus in a real browser."""

import pytest
from playwright.sync_api import expect

from ardoise.games.cogitus.notation import read_board
from tests.support.browser import assert_accessible, assert_fits, call, snapshot, start_game, touch_drag
from tests.support.cogitus import FULL, HARD, board_of, laying_order, puzzle_of_full, spoilt_game


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def tile(page, value):
    return page.locator(f'[data-tile="{value}"]').first


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *moves):
    for number, value in moves:
        tile(page, value).tap()
        cell(page, number).tap()


def laid_tiles(page):
    return page.locator(".cog-cell .die:not(.green)")


def test_a_whole_game_by_touch(visit):
    page, moves = visit(reduced_motion="no-preference"), laying_order()
    call(page, "/api/device")
    player = call(page, "/api/players", {"name": "Ada"})
    start_game(page, "cogitus", puzzle=puzzle_of_full(), seats=[{"player": player["id"]}])
    for number, value in moves[:2]:
        touch_drag(page, tile(page, value), cell(page, number), steps=3)
        expect(cell(page, number)).to_have_text(str(value))
    page.emulate_media(reduced_motion="reduce")
    tap(page, *moves[2:14])
    expect(page.get_by_text("Bag: 10")).to_be_visible()

    page.reload()
    expect(laid_tiles(page)).to_have_count(14)
    tile(page, 8).tap()
    expect(page.locator(".cog-fit")).to_have_text(["10", "11"])
    cell(page, 2).tap()
    expect(page.locator(".cog-says")).to_have_text("6 + 5 + 8 makes 19, which is more than 11.")
    expect(page.locator(".die.fault")).to_have_text(["6", "5", "8"])
    assert_fits(page)
    assert_accessible(page)

    tap(page, *moves[14:-1])
    page.emulate_media(reduced_motion="no-preference")
    tap(page, moves[-1])
    expect(page.locator(".confetti")).to_have_count(1)
    expect(page.get_by_role("heading", name="Full grid!")).to_be_visible()
    room = snapshot(page)
    assert (room["outcome"]["scores"], room["records"][0]["best"]) == ([0], 0)


def test_a_whole_game_by_keyboard_in_french(visit):
    page, moves = visit(phone=False, lang="fr", theme="dark"), laying_order()
    start_game(page, "cogitus", puzzle=puzzle_of_full())
    for count, (number, value) in enumerate(moves, start=1):
        page.keyboard.type(str(value))
        row, col = divmod(page.evaluate("Number(document.activeElement.dataset.cell)"), 7)
        down, right = number // 7 - row, number % 7 - col
        for arrow in ["ArrowDown"] * down + ["ArrowUp"] * -down + ["ArrowRight"] * right + ["ArrowLeft"] * -right:
            page.keyboard.press(arrow)
        page.keyboard.press("Enter")
        if count < len(moves):
            expect(page.locator(".cog-tally .big").first).to_have_text(str(count))
    expect(page.get_by_role("heading", name="Grille complète")).to_be_visible()
    expect(page.get_by_role("heading", name="Coup 32")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(laid_tiles(page)).to_have_count(31)
    assert_fits(page)
    assert_accessible(page)


def test_a_hint_warns_that_it_costs_the_record_and_undo_takes_it_back(visit):
    page = visit(phone=False)
    start_game(page, "cogitus", level="easy")
    page.keyboard.type("?")
    key(page, "Show a hint").click()
    expect(page.locator(".cog-plan")).to_have_count(31)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Now lay a second tile beside it.")).to_be_visible()
    page.keyboard.press("Backspace")
    expect(laid_tiles(page)).to_have_count(0)
    assert snapshot(page)["view"]["sets_record"] is False


@pytest.mark.short_set
def test_the_review_shows_the_losing_move_and_plays_on_from_before_it(visit):
    page = visit()
    # Two tiles are left, and this move takes away the other one's only place.
    first = start_game(page, "cogitus", puzzle={"board": "65..371/.65.7.8/8.4312./362..47/.4.541./.16..28/..5.72."})
    tap(page, (38, 3))
    key(page, "Previous move").tap()
    key(page, "See this move").tap()
    expect(page.get_by_text("no full grid was possible any more")).to_be_visible()
    expect(cell_fault := page.locator(".die.fault")).to_have_count(1)
    expect(page.get_by_text("Chance of a full grid (estimate)")).to_be_visible()
    assert_accessible(page)
    key(page, "Better move").tap()
    expect(cell_fault).to_have_count(0)
    expect(page.locator(".die.green")).to_have_count(1)
    expect(key(page, "Play on from here")).to_have_count(0)
    key(page, "Try that move again").tap()
    expect(page.locator(".cog-hand .die")).to_have_count(2)
    assert snapshot(page)["code"] != first


@pytest.mark.needs_server
@pytest.mark.needs_server
def test_the_score_shows_before_the_review_comes(visit):
    page, held = visit(), []
    page.route("**/api/rooms/*/review*", lambda route: held.append(route))
    start_game(page, "cogitus", puzzle={"board": "65..371/.65.7.8/8.4312./362..47/.4.541./.16..28/..5.72."})
    tap(page, (38, 3))
    expect(page.get_by_text("The coach is thinking…")).to_be_visible()
    expect(page.locator(".cog-review")).to_contain_text("Your score: 8 points")
    expect(laid_tiles(page)).to_have_count(31)
    held[0].continue_()
    expect(page.get_by_text("Chance of a full grid (estimate)")).to_be_visible()


def test_two_players_pass_one_device_round(visit):
    page, moves = visit(), laying_order()
    start_game(page, "cogitus", puzzle=puzzle_of_full(30), seats=[{"name": "Ada"}, {"name": "Bob"}])
    expect(page.get_by_text("Pass the device to Ada")).to_be_visible()
    key(page, "Ready!").tap()
    tap(page, *moves[30:])
    key(page, "Next player").tap()
    key(page, "Ready!").tap()
    tap(page, moves[30])
    page.reload()
    expect(page.locator(".cog-hand .die")).to_have_count(1)
    key(page, "Stop").tap()
    page.locator("dialog").get_by_role("button", name="Stop").tap()
    expect(page.get_by_role("heading", name="Ada wins!")).to_be_visible()


@pytest.mark.needs_server
def test_a_host_watches_a_contest_and_ends_it(visit):
    host, pupil = visit(phone=False), visit()
    code = start_game(host, "cogitus", puzzle=puzzle_of_full(), open=True, seats=[{"bot": "beginner"}])
    call(pupil, f"/api/rooms/{code}/join", {"name": "Zoé"})
    call(host, f"/api/rooms/{code}/commands", {"id": "go", "seat": None, "command": {"type": "start"}})
    pupil.goto(f"/room/{code}")
    tap(pupil, *laying_order()[:2])
    expect(key(pupil, "Hint")).to_have_count(0)
    expect(host.get_by_role("listitem").filter(has_text="Zoé")).to_contain_text("2/32")
    expect(host.locator(".cog-board")).to_have_count(0)
    key(host, "End the contest").click()
    host.locator("dialog").get_by_role("button", name="End the contest").click()
    expect(pupil.get_by_text("A full grid was still within reach.")).to_be_visible()
    expect(host.locator(".cog-chart")).to_be_visible()


def test_the_first_example_teaches_the_limit(visit):
    page = visit("/learn/cogitus")
    tap(page, (25, 8))
    expect(page.locator(".cog-note")).to_have_text("4 + 5 + 8 makes 17, which is more than 11.")
    assert_accessible(page)
    for move in [(31, 2), (32, 8), (15, 3)]:
        tap(page, move)
        expect(cell(page, move[0]).locator(".last")).to_be_visible()
    expect(page.locator(".cog-note")).to_contain_text("Well done!")


def test_an_owner_of_the_box_types_a_board_in_and_plays_on(visit):
    page = visit("/referee/cogitus")
    status = page.locator(".cog-referee [role=status]")
    cell(page, 0).tap()
    page.keyboard.type("19")
    expect(status).to_contain_text("There is no 9 in the bag")
    page.get_by_text("Type or paste the board").tap()
    page.locator("textarea").fill(board_of(*FULL.split("/")[:4]).replace("/", "\n"))
    key(page, "Use this board").tap()
    expect(status).to_contain_text("Score: 56 points.")
    page.locator(".cog-typed-hand").tap()
    key(page, "4").tap()
    key(page, "Ask the coach").tap()
    expect(page.locator(".die.green")).to_have_text("4")
    assert_accessible(page)
    key(page, "Lay it").tap()
    expect(status).to_contain_text("Score: 52 points.")
    key(page, "Play on from here").tap()
    expect(page.get_by_text("12 tiles to go, worth 52.")).to_be_visible()


def test_an_enigma_with_a_wrong_tile_hints_and_its_reasoning(visit):
    page = visit()
    start_game(page, "cogitus", puzzle=HARD, rules={"enigma": True})
    tile(page, 8).tap()
    expect(page.locator(".cog-says")).to_have_text("Where does the 8 go?")
    expect(page.locator(".cog-fit")).to_have_count(0)
    cell(page, 20).tap()
    tap(page, (21, 8))
    key(page, "Hint").tap()
    expect(page.locator(".cog-says")).to_contain_text("Take it back.")
    cell(page, 20).tap()
    expect(page.locator(".die.own")).to_have_count(1)

    page.reload()
    key(page, "Hint").tap()
    expect(cell(page, 20)).to_have_accessible_name("Crossed, row 3, column 7")
    assert_fits(page)
    assert_accessible(page)
    solution = call(page, "/api/solve/cogitus", {"board": HARD["board"], "rules": {"enigma": True}})["steps"]
    tap(page, *((number, step["tile"]) for step in solution if (number := 7 * step["row"] + step["col"]) != 21))
    expect(page.get_by_role("heading", name="Enigma solved!")).to_be_visible()
    key(page, "Next step").tap()
    expect(page.locator(".cog-reason")).to_contain_text("Step 1 of 8. Try the 8 in the crossed cell")
    assert_accessible(page)


@pytest.mark.full
def test_a_past_game_gives_the_coach_s_score_and_the_losing_position(visit):
    page, moves = visit(), laying_order()
    call(page, "/api/device")
    player = call(page, "/api/players", {"name": "Ada"})["id"]
    start_game(page, "cogitus", puzzle=puzzle_of_full(18), seats=[{"player": player}])
    tap(page, *moves[18:24], slip := spoilt_game()[1])
    expect(cell(page, slip.cell)).to_have_text(str(slip.tile))
    key(page, "Stop").tap()
    page.locator("dialog").get_by_role("button", name="Stop").tap()
    expect(page.locator(".cog-coach")).to_have_text("The coach, same bag: 0 points")

    (past,) = call(page, f"/api/players/{player}/games")["games"]
    page.goto(f"/progress/{player}/{past['match']}")
    expect(page.locator(".cog-coach")).to_contain_text("0 points")
    assert_accessible(page)
    key(page, "Keep that position").tap()
    kept = call(page, f"/api/codes/{page.locator('.big-code').inner_text()}")["puzzle"]
    key(page, "Close").tap()
    key(page, "Try that move again").tap()
    expect(page.locator(".cog-bag")).to_contain_text("Bag: 0")
    view = snapshot(page)["view"]
    assert (view["laid"], view["hand"], view["board"]) == (24, kept["hand"], list(read_board(kept["board"])))
