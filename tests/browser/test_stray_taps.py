"""A tap counts only for the key that it was meant for.

The page's clock stands still between taps, so that "250 ms apart" holds on a busy machine too.
"""

import re
import time

import pytest
from playwright.sync_api import expect

from ardoise.games import REGISTRY
from tests.support.browser import call, centre, snapshot, start_game
from tests.support.cible_screen import answer_right, answer_wrong, expect_puzzle
from tests.support.dice_screen import EXAMPLE, expect_answers, key, solutions, type_in
from tests.support.echec import settled, tap_line

WAY_ON = "[data-way-on]"


def stop_time(page):
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    page.reload()
    return page


def tap_twice(page, target, *, between=None):
    """Once the player has had a look. `between` shows before the second tap, as on a fast connection."""
    expect(target).to_be_visible()
    page.clock.run_for(900)
    target.scroll_into_view_if_needed()
    spot = centre(target)
    page.touchscreen.tap(*spot)
    if between:
        expect(between).to_be_visible()
    page.clock.run_for(250)
    page.touchscreen.tap(*spot)


def tap_twice_on_a_slow_line(page, target):
    """No request is answered before the second tap."""
    expect(target).to_be_visible()
    waiting = []
    page.route("**/api/**", lambda route: waiting.append(route) if waiting is not None else route.continue_())
    tap_twice(page, target)
    page.clock.run_for(1000)
    target.tap(force=True)
    routes, waiting = waiting, None
    for route in routes:
        route.continue_()


def standing(page):
    room = settled(page)
    return room["match"], room["view"]["round"], room["status"]


def expect_the_review_to_stay(page):
    """Even under a finger that lands on the way on, or an Enter."""
    expect(page.locator(WAY_ON)).to_be_visible()
    before = standing(page)
    page.touchscreen.tap(*centre(page.locator(WAY_ON)))
    page.keyboard.press("Enter")
    assert standing(page) == before
    assert before[:2] == (1, 1)


def draw_every_tile(page):
    while (view := snapshot(page)["view"])["pile"]:
        stuck = {"type": "stuck", "round": 1, "draw": view["draw"]}
        call(page, f"/api/rooms/{page.url.split('/')[-1]}/commands", {"id": str(stuck), "seat": 0, "command": stuck})
    expect(page.locator(".ec-call.final")).to_be_visible()


@pytest.mark.parametrize("game", [game for game in REGISTRY if game != "cible"])  # which has no key that ends it
@pytest.mark.needs_server
def test_two_fast_taps_on_each_key_that_starts_or_ends_a_game(visit, game):
    page = stop_time(visit(f"/play/{game}"))
    tap_twice_on_a_slow_line(page, key(page, "Play"))
    page.wait_for_url("**/room/*")
    device = call(page, "/api/device")
    assert (len(device["rooms"]), len(device["players"])) == (1, 1)

    if game == "echec":
        draw_every_tile(page)
    ends, confirms = {"echec": ("I’m stuck", "End it"), "cogitus": ("Stop", "Stop")}.get(
        game, ("Finish", "I have finished")
    )
    confirm = page.get_by_role("dialog").get_by_role("button", name=confirms)
    tap_twice(page, key(page, ends), between=confirm)
    assert standing(page) == (1, 1, "playing")
    tap_twice(page, confirm, between=page.locator(WAY_ON))
    expect_the_review_to_stay(page)

    expect(page.locator(".dice-summary").or_(page.get_by_role("link", name="Replay")).first).to_be_visible()
    is_over = standing(page)[2] == "finished"
    tap_twice(page, page.locator(WAY_ON))
    expect(page.locator(WAY_ON)).to_have_count(0)
    assert standing(page) == ((2, 1, "playing") if is_over else (1, 2, "playing"))
    expect(page.locator(".toast, dialog")).to_have_count(0)


def test_a_late_or_double_tap_on_go_on_asks_no_hint_and_skips_no_ending_in_cible(visit):
    page = stop_time(visit())
    puzzle = {"grid": "281/354/623", "targets": [13]}
    start_game(page, "cible", rules={"skill": "bridge-ten", "rounds": 2}, puzzle=puzzle)
    expect(key(page, "Hint")).to_be_visible()
    page.clock.run_for(900)
    hint = centre(key(page, "Hint"))
    answer_right(page)
    while not key(page, "Hint").is_visible():  # the next puzzle comes by itself
        page.clock.run_for(100)
    expect_puzzle(page, 2)
    page.touchscreen.tap(*hint)
    assert settled(page)["view"]["me"]["hint"] is None

    page.clock.run_for(900)
    answer_wrong(page)
    expect(page.locator(".cible-note.miss")).to_be_visible()
    page.clock.run_for(900)
    answer_wrong(page, 1)
    tap_twice(page, key(page, "Go on"), between=page.locator(".cible-ending"))
    assert standing(page) == (1, 2, "finished")


def test_two_fast_taps_on_the_answer_that_ends_escargot(visit):
    page = stop_time(visit())
    start_game(page, "escargot", puzzle={"grid": EXAMPLE["grid"]})
    signs = re.sub("[^-+*/]", "", solutions(page)[0]["text"].translate(str.maketrans("−×÷", "-*/")))
    expect(key(page, "Hand in")).to_be_visible()
    page.keyboard.type(signs)
    tap_twice(page, key(page, "Hand in"), between=page.locator(".ending"))
    expect_the_review_to_stay(page)


def test_two_fast_taps_on_the_final_call(visit):
    page = stop_time(visit())
    start_game(page, "echec", rules={"operations": "+", "seconds": 0}, puzzle={"tiles": "213" + "479" + "824"})
    draw_every_tile(page)
    tap_line(page, "2+1=3", at=(1, 1))
    tap_line(page, "4+7=9", at=(3, 1))
    tap_line(page, "8<24", at=(5, 1))
    tap_twice(page, page.locator(".ec-call"), between=page.locator(".ending"))
    expect_the_review_to_stay(page)


def test_a_late_tap_starts_neither_the_next_childs_clock_nor_the_next_round(visit):
    page = stop_time(visit())
    code = start_game(page, "unique-1", puzzle=EXAMPLE, seats=[{"name": "Ada"}, {"name": "Bob"}])
    for seat, name in enumerate(("Ada", "Bob")):
        expect(page.get_by_text(f"Pass the device to {name}")).to_be_visible()
        page.touchscreen.tap(*centre(key(page, "Ready!")))
        page.keyboard.press("Enter")
        assert settled(page)["view"]["seats"][seat]["status"] == "waiting"
        tap_twice(page, key(page, "Ready!"), between=key(page, "Hand in"))
        # As when the sand runs out or a bot goes out, the round ends with no tap.
        call(page, f"/api/rooms/{code}/commands", {"id": name, "seat": seat, "command": {"type": "done", "round": 1}})
    expect_the_review_to_stay(page)


def test_two_fast_taps_strike_out_one_answer(visit):
    page = stop_time(visit())
    start_game(page, "unique-1", puzzle=EXAMPLE)
    expect(key(page, "Hand in")).to_be_visible()
    for answer in ("(6-3)*8", "9+8+7", "6*4+0"):
        type_in(page, answer)
    expect_answers(page, 3)
    page.locator(".dice-strip .pill").tap()
    tap_twice(page, page.get_by_role("dialog").get_by_role("button", name="Strike out").nth(1))
    assert len(settled(page)["view"]["me"]["sheet"]) == 2


@pytest.mark.needs_server
def test_two_fast_taps_make_one_player_one_room_and_one_bot(visit):
    host = stop_time(visit("/play/unique-1"))
    tap_twice(host, key(host, "Invite"), between=host.get_by_role("dialog"))
    host.get_by_label("Your nickname").fill("Ada")
    tap_twice_on_a_slow_line(host, key(host, "Open the room"))
    tap_twice(host, key(host, "Beginner"))
    expect(host.locator(".seat-line")).to_have_count(2)
    [room] = call(host, "/api/device")["rooms"]

    guest = stop_time(visit(f"/join/{room['code']}"))
    guest.get_by_label("Your nickname").fill("Bob")
    tap_twice_on_a_slow_line(guest, key(guest, "Join"))
    expect(guest.locator(".seat-line")).to_have_count(3)
    guest.goto("/players")
    guest.get_by_label("A new player").fill("Zoé")
    tap_twice_on_a_slow_line(guest, key(guest, "Add"))
    expect(guest.locator(".seat-line")).to_have_count(2)
    names = [[player["name"] for player in call(page, "/api/device")["players"]] for page in (host, guest)]
    assert names == [["Ada"], ["Bob", "Zoé"]]
    tap_twice(host, key(host, "Start"), between=key(host, "Hand in"))
    assert len(settled(host)["seats"]) == 3
    expect(host.locator(".toast, dialog, .dice-remark")).to_have_count(0)


def test_two_fast_taps_take_one_puzzle_out_of_a_series(visit):
    page = stop_time(visit("/series"))
    tap_twice(page, key(page, "Deal the series"))
    expect(page.locator(".series-entry")).to_have_count(5)
    tap_twice(page, key(page, "Remove from the series").first)
    expect(page.locator(".series-entry")).to_have_count(4)
