"""What a lost connection, the rules and the results cost: nothing alone, and no seat in a shared room."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call, start_game
from tests.support.dice_screen import EXAMPLE, expect_answers, finish_round, key, seconds_left, type_in
from tests.support.echec import settled, tap_line

SAND = 10


def open_from_menu(page, name):
    key(page, "Menu").tap()
    page.get_by_role("link", name=name).tap()
    expect(key(page, "Menu")).to_have_count(0)


def order(page, code, command, seat=None):
    room = call(page, f"/api/rooms/{code}/commands", {"id": str(time.time()), "seat": seat, "command": command})
    assert "error" not in room, room
    return room


@pytest.mark.needs_server
def test_alone_being_offline_reading_the_rules_or_crashing_costs_no_time_and_no_answer(visit):
    left, pages = {}, {}
    for way in ("offline", "rules", "crash"):
        page = pages[way] = visit()
        code = start_game(page, "unique-1", puzzle=EXAMPLE, rules={"seconds": SAND})
        type_in_once_playing(page, "6*4+0")
        if way == "offline":
            page.context.set_offline(True)
            expect(page.get_by_role("alert")).to_contain_text("The clock waits")
            for answer in ("(6-3)*8", "9+8+7"):
                type_in(page, answer)
        elif way == "rules":
            open_from_menu(page, "Learn the rules")
        else:
            # No `pagehide`, and nothing left in the browser but its cookie.
            pages[way] = visit(storage_state={"cookies": page.context.cookies(), "origins": []})
            page.context.set_offline(True)
            page.context.close()
        left[way] = code
    time.sleep(SAND + 1)  # the sand would have run out

    pages["offline"].context.set_offline(False)
    expect_answers(pages["offline"], 3)
    pages["rules"].get_by_role("link", name="Back to the game").tap()
    assert seconds_left(pages["rules"]) > 0
    pages["crash"].goto(f"/room/{left['crash']}")
    assert seconds_left(pages["crash"]) > 0
    # Back on screen, the sand runs out as usual.
    for way, points in (("offline", "+6"), ("rules", "+2"), ("crash", "+2")):
        expect(pages[way].locator(".dice-summary")).to_contain_text(points)


@pytest.mark.full
def test_closing_the_tab_stops_the_clock(visit):
    page = visit()
    start_game(page, "unique-1", puzzle=EXAMPLE, rules={"seconds": 2 * SAND})
    type_in_once_playing(page, "6*4+0")
    address, later = page.url, page.context.new_page()
    page.close()
    time.sleep(2 * SAND + 1)

    later.goto(address)
    expect_answers(later, 1)
    assert seconds_left(later) > 0
    expect(later.locator(".dice-summary")).to_contain_text("+2", timeout=60_000)


def type_in_once_playing(page, answer):
    expect(key(page, "Hand in")).to_be_visible()
    type_in(page, answer)
    expect_answers(page, 1)


@pytest.mark.needs_server
def test_in_a_shared_room_the_review_shows_what_came_too_late(visit):
    host, guest = visit(), visit()
    code = start_game(host, "unique-1", open=True, puzzle=EXAMPLE)
    call(guest, f"/api/rooms/{code}/join", {"name": "Bob"})
    guest.goto(f"/room/{code}")
    order(host, code, {"type": "start"})
    expect(key(guest, "Hand in")).to_be_visible()
    bob = visit(storage_state=guest.context.storage_state())
    guest.context.set_offline(True)
    expect(guest.get_by_role("alert")).to_contain_text("if you are back in time")
    for answer in ("(6-3)*8", "9+8+7"):
        type_in(guest, answer)
    for seat, page in enumerate((host, bob)):
        order(page, code, {"type": "done", "round": 1}, seat)
    guest.context.set_offline(False)
    expect(guest.locator(".too-late li")).to_have_count(2)
    guest.reload()
    expect(guest.locator(".too-late")).to_contain_text("after the end of the round")
    assert_accessible(guest)

    order(host, code, {"type": "rematch", "game": "echec", "rules": {"tiles-each": 9}})
    expect(guest.locator(".ec-frame")).to_be_visible()
    digit = next(tile for tile in settled(guest)["view"]["players"][1]["tiles"] if tile.isdigit())
    guest.context.set_offline(True)
    tap_line(guest, digit)
    for draw in (1, 2, 3):
        for seat, page in enumerate((host, bob)):
            order(page, code, {"type": "stuck", "round": 1, "draw": draw}, seat)
    guest.context.set_offline(False)
    expect(guest.locator(".too-late")).to_contain_text("Your last tiles")


def test_a_practice_left_in_its_second_round_is_in_progress(visit):
    page = visit()
    player = call(page, "/api/players", {"name": "Ada"})
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True, seats=[{"player": player["id"]}])
    type_in_once_playing(page, "(6-3)*8")
    finish_round(page)
    key(page, "Next round").tap()
    expect(page.locator(".dice-goal")).to_contain_text("Round 2")
    page.goto("/progress?show=games")
    page.locator(f"a[href*='/progress/{player['id']}/']").tap()
    expect(page.locator(".dice-summary")).to_contain_text("+2")
    expect(key(page, "Back")).to_be_visible()


@pytest.mark.needs_server
def test_the_host_stays_while_reading_and_finds_every_result_again(visit):
    host, pupil = visit(), visit()
    code = start_game(host, "unique-1", open=True, puzzle=EXAMPLE, rules={"rounds": 1})
    call(pupil, f"/api/rooms/{code}/join", {"name": "Léo"})
    pupil.goto(f"/room/{code}")
    order(host, code, {"type": "start"})
    type_in_once_playing(pupil, "9+8+7")
    for seat, page in enumerate((host, pupil)):
        order(page, code, {"type": "done", "round": 1}, seat)
    hosts_line = pupil.locator(".scores li", has_text="Ada")
    for path in (f"/learn/unique-1?room={code}", f"/mark?room={code}"):
        host.goto("/")
        expect(hosts_line).to_contain_text("offline")
        host.goto(path)
        expect(hosts_line).not_to_contain_text("offline")

    order(host, code, {"type": "rematch", "game": "cogitus"})
    for seat, page in enumerate((host, pupil)):
        order(page, code, {"type": "stop"}, seat)
    expect(pupil.locator(".cog-review")).to_be_visible()
    host.goto("/")
    host.get_by_role("link", name=f"Room {code}").tap()
    open_from_menu(host, "results")
    expect(host.locator(".scores")).to_contain_text("Léo")
    assert_accessible(host)
    host.get_by_label("Game").select_option(index=0)
    expect(host.locator(".scores .total")).to_have_text(["12", "0"])
    with host.expect_download() as saved:
        key(host, "Save as CSV").tap()
    assert "Léo" in saved.value.path().read_text(encoding="utf-8-sig")
