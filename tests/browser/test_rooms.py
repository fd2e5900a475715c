"""Several devices in one room."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call, snapshot, start_game
from tests.support.dice_screen import EXAMPLE, expect_answers, finish_round, key, seconds_left, type_in
from tests.support.echec import rows_shown, settled, tap_line
from tests.support.server import Server

# A tablet whose clock is 71 seconds fast, and whose steady clock stands still while it sleeps.
UNRULY_CLOCKS = """
    const [date, steady] = [Date.now, performance.now.bind(performance)];
    window.slept = 0;
    Date.now = () => date() + 71_000;
    performance.now = () => steady() - window.slept;
"""

pytestmark = pytest.mark.needs_server


def join(page, name):
    page.get_by_label("Your nickname").fill(name)
    key(page, "Join").click()
    expect(page.locator(".lobby")).to_be_visible()


def menu(page, name):
    key(page, "Menu").click()
    key(page, name).click()


def test_a_hunt_then_an_echec_round_with_one_device_offline_midway(visit):
    host = visit()
    code = start_game(host, "unique-1", open=True, puzzle=EXAMPLE, rules={"goal": 4})
    guest = visit()
    guest.get_by_label("A room, puzzle or card code?").fill(code.lower())
    key(guest, "Open").tap()
    guest.get_by_label("Your nickname").fill("Ada")
    key(guest, "Join").click()
    expect(guest.get_by_role("alert")).to_be_visible()
    join(guest, "<b>Zoé</b>")
    assert [player["name"] for player in call(guest, "/api/device")["players"]] == ["<b>Zoé</b>"]
    expect(host.locator(".seat-line").last).to_contain_text("<b>Zoé</b>")
    assert_accessible(host)
    key(host, "Start").tap()

    expect(guest.locator(".dice-goal")).to_contain_text("24")
    guest.context.set_offline(True)
    expect(guest.get_by_role("alert")).to_contain_text("Offline")
    for answer in ("(6-3)*8", "9+8+7"):
        type_in(guest, answer)
    type_in(host, "6*4+0")
    expect_answers(host, 1)
    assert snapshot(host)["view"]["seats"][1]["progress"] == 0
    guest.context.set_offline(False)
    expect_answers(guest, 2)
    expect(guest.get_by_role("alert")).to_have_count(0)
    for page in (host, guest):
        finish_round(page)
    expect(guest.locator(".ending")).to_contain_text("You win!")
    expect(host.locator(".scores .total")).to_have_text(["14", "2"])

    menu(host, "Another game")
    host.get_by_label("Game", exact=True).select_option(label="Échec aux Maths")
    expect(host.get_by_text("Bonus cards")).to_be_attached()
    key(host, "Choose this game").tap()
    expect(guest.get_by_role("heading", name="Échec aux Maths")).to_be_visible()
    next_deal = call(host, "/api/deal/echec", {"rules": {"tiles-each": 9, "rounds": 1}, "seed": 1})["code"]
    for number, command in enumerate(({"type": "rematch", "code": next_deal, "lobby": True}, {"type": "start"})):
        assert "error" not in call(host, f"/api/rooms/{code}/commands", {"id": str(number), "command": command})
    play_echec(host, guest)


def give_up(page):
    """Taps "I'm stuck", once the screen has stopped taking a tap as one meant for the last draw."""
    while (room := snapshot(page))["now"] - room["view"]["drawn_at"] < 700:
        page.wait_for_timeout(200)
    key(page, "I’m stuck").tap()
    settled(page)


def play_echec(host, guest):
    expect(guest.locator(".ec-frame")).to_be_visible()
    room = snapshot(guest)
    digits = [tile for tile in room["view"]["players"][1]["tiles"] if tile.isdigit()]
    guest.context.set_offline(True)
    tap_line(guest, f"{digits[0]}+{digits[1]}")
    give_up(host)
    guest.context.set_offline(False)
    assert settled(guest)["view"]["players"][1]["grid"]["rows"] == rows_shown(guest) != []
    give_up(guest)
    give_up(host)
    give_up(guest)
    give_up(host)
    expect(guest.get_by_text("The others are stuck")).to_be_visible()
    give_up(guest)
    key(guest, "End it").tap()
    for page in (host, guest):
        expect(page.locator(".ending")).to_be_visible()


def test_the_host_pauses_and_removes_and_every_clock_follows_the_server(visit):
    host = visit(phone=False)
    code = start_game(host, "unique-1", open=True, puzzle=EXAMPLE)
    key(host, "Watch without playing").click()
    pupil = visit(f"/join/{code}")
    pupil.add_init_script(UNRULY_CLOCKS)
    pupil.reload()
    join(pupil, "Prout")
    key(host, "Remove Prout").click()
    key(host, "Confirm").click()
    pupil.get_by_role("link", name="Join again").tap()
    join(pupil, "Léo")
    expect(host.locator(".seat-line")).to_have_text(["LLéo Handicap"])
    key(host, "Start").click()

    expect(pupil.locator(".dice-goal")).to_be_visible()
    pupil.evaluate("window.slept = 60_000")
    expect(pupil.get_by_role("timer")).to_contain_text("2:")
    menu(host, "Pause")
    expect(pupil.get_by_role("heading", name="Paused")).to_be_visible()
    expect(pupil.locator(".die")).to_have_count(0)
    left = 180 - snapshot(host)["now"] / 1000
    host.reload()
    key(host, "Resume").click()
    shown = [seconds_left(page) for page in (pupil, host)]
    assert all(179 - snapshot(host)["now"] / 1000 <= seconds <= left + 1 for seconds in shown)


def test_play_goes_on_after_the_server_is_killed(visit):
    with Server() as server:
        page = visit(url=server.url, phone=False)
        start_game(page, "unique-1", puzzle=EXAMPLE)
        type_in(page, "(6-3)*8")
        expect_answers(page, 1)
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Offline")
        type_in(page, "9+8+7")
        server.start()
        expect_answers(page, 2)
        finish_round(page)
        expect(page.locator(".dice-summary")).to_contain_text("+4")


def test_an_echec_room_plays_the_level_and_rules_that_its_host_saw(visit):
    host, guest = visit("/play/echec"), visit()
    expect(host.locator(".more-choices > summary")).to_contain_text("Medium")
    key(host, "Invite").tap()
    host.get_by_label("Your nickname").fill("Ada")
    key(host, "Open the room").tap()
    expect(host.locator(".lobby")).to_contain_text("Medium")
    alone = snapshot(host)
    call(guest, f"/api/rooms/{alone['code']}/join", {"name": "Bob"})
    expect(host.locator(".seat-line")).to_have_count(2)
    assert snapshot(host)["setup"] == alone["setup"]
    menu(host, "Another game")
    expect(host.get_by_role("dialog")).to_contain_text("Level")
    key(host, "Choose this game").tap()
    expect(host.locator(".lobby")).to_contain_text("As they fall")


def test_a_late_joiner_does_not_lead_echec_with_no_points(visit):
    host, guest, late = visit(), visit(), visit()
    code = start_game(host, "echec", open=True, rules={"tiles-each": 9})
    call(guest, f"/api/rooms/{code}/join", {"name": "Bob"})
    key(host, "Start").tap()
    expect(host.locator(".ec-play")).to_be_visible()
    call(late, f"/api/rooms/{code}/join", {"name": "Zoé"})
    for draw in (1, 2, 3):
        for seat, page in enumerate((host, guest)):
            stuck = {"type": "stuck", "round": 1, "draw": draw}
            call(page, f"/api/rooms/{code}/commands", {"id": str(draw), "seat": seat, "command": stuck})
    expect(host.locator(".scores li")).to_have_count(2)
    assert len(snapshot(host)["seats"]) == 3
    expect(host.locator(".page")).not_to_contain_text("Zoé")


def test_the_offline_notice_leaves_the_clock_in_sight(visit):
    page = visit(lang="fr")
    start_game(page, "echec")
    expect(page.locator(".ec-clock")).to_be_visible()
    page.context.set_offline(True)
    notice = page.locator(".offline").bounding_box()
    assert notice["x"] + notice["width"] <= page.locator(".ec-clock").bounding_box()["x"]


def test_a_cogitus_contest_fits_a_phone_with_a_long_name(visit):
    page = visit(lang="fr")
    start_game(page, "cogitus", seats=[{"name": "Ada"}, {"name": "Marie-Charlotte"}])
    page.locator(".hand-over .go").tap()
    expect(page.locator(".bar button.pill")).to_contain_text("0/32")
    assert_fits(page)


@pytest.mark.full
@pytest.mark.parametrize(("game", "seats"), [("cible", []), ("cible", [{"name": "Ada"}]), ("escargot", [])])
def test_the_host_stops_waiting_for_a_child_who_does_not_answer(visit, game, seats):
    host = visit()
    rules = {"enigma": True, "rounds": 2} if game == "escargot" else {}
    code = start_game(host, game, open=True, seats=seats, rules=rules)
    guests = [visit(f"/join/{code}") for _guest in range(2)]
    for guest, name in zip(guests, ("Zoé", "Max"), strict=True):
        join(guest, name)
    key(host, "Start").click()
    guests[0].locator(".tray").wait_for()
    if seats:
        call(host, f"/api/rooms/{code}/commands", {"id": "a", "seat": 0, "command": {"type": "done", "round": 1}})
    key(host, "Stop waiting").wait_for()
    assert_accessible(host)
    key(host, "Stop waiting").click()
    expect(host.get_by_role("dialog")).to_contain_text("Not finished yet: Zoé and Max.")
    key(host, "End it").click()
    host.locator("[data-way-on]:enabled").click()
    expect(host.locator("[data-way-on]:enabled")).to_have_count(0)
    view = snapshot(guests[0])["view"]
    assert (view["round"], view["me"]["status"]) == (2, "playing")
    expect(key(guests[0], "Stop waiting")).to_have_count(0)
