"""Who is playing, who is said to win, and what deleting a player leaves."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call, snapshot, start_game
from tests.support.devices import Device
from tests.support.dice_screen import EXAMPLE, finish_round, key
from tests.support.traces import tables_holding

ONE_ROUND = {"puzzle": EXAMPLE, "rules": {"rounds": 1, "seconds": 0}}


def add_player(page, name):
    return call(page, "/api/players", {"name": name})["id"]


def games_of(page):
    players = call(page, "/api/device")["players"]
    return {each["name"]: call(page, f"/api/players/{each['id']}/progress")["finished"] for each in players}


def join(page, code, nickname, who=None):
    page.goto(f"/join/{code}")
    page.get_by_label("Your nickname").fill(nickname)
    if who:
        page.get_by_role("radio", name=who, exact=True).check()
    key(page, "Join").click()
    page.wait_for_url(f"**/room/{code}")


def test_each_child_on_a_tablet_has_their_own_seat_and_games(visit, server):
    host, tablet = Device(server.url), visit()
    code = host.create(open=True, **ONE_ROUND)["code"]
    add_player(tablet, "Anna")
    tablet.goto(f"/join/{code}")
    expect(tablet.get_by_role("radio", name="Anna")).to_be_checked()
    tablet.get_by_label("Your nickname").fill("Bilal")
    expect(tablet.get_by_role("radio", name="Somebody new")).to_be_checked()
    assert_accessible(tablet)
    key(tablet, "Join").tap()
    tablet.locator(".lobby").wait_for()
    host.order("start")
    finish_round(tablet)
    tablet.locator(".ending").wait_for()
    assert games_of(tablet) == {"Anna": 0, "Bilal": 1}

    host.order("rematch")
    tablet.locator(".dice-goal").wait_for()
    key(tablet, "Menu").tap()
    key(tablet, "Leave the game").tap()
    key(tablet, "Leave").tap()
    tablet.locator(".hero").wait_for()
    join(tablet, code, "Nana", who="Anna")
    room = snapshot(tablet)
    assert ([seat["name"] for seat in room["seats"]], room["mine"]) == (["Bilal", "Nana"], [1])
    assert list(games_of(tablet)) == ["Anna", "Bilal"]


def test_a_host_tells_thirty_pupils_apart_and_is_asked_before_removing_one(visit, server):
    for phone in (False, True):
        host = visit(phone=phone)
        code = start_game(host, "unique-1", open=True)
        for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234"[: 9 if phone else 30]:
            Device(server.url).join(code, f"Marie-Charlotte Dupont {letter}")
        expect(host.locator(".seat-line")).to_have_count(10 if phone else 31)
        cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
        assert host.locator(".seat-line .grow").evaluate_all(cut) == 0
    key(host, "Remove Marie-Charlotte Dupont B").tap()
    expect(host.get_by_role("dialog")).to_contain_text("Dupont B will have to choose another name")
    key(host, "Cancel").tap()
    assert not any(seat["removed"] for seat in snapshot(host)["seats"])


def test_a_deleted_child_is_left_nowhere(visit, server):
    page = visit()
    ada, child = add_player(page, "Ada"), add_player(page, "Quenotte")
    code = start_game(page, "unique-1", seats=[{"player": ada}, {"player": child}], **ONE_ROUND)
    page.goto("/sheets")
    page.get_by_label("names, one a line").fill("Ada\nQUENOTTE\nXiphoïde\nQuenottes")
    page.goto("/mark")
    page.locator("textarea").last.fill("Quenotte ; 9+8+7")
    page.goto("/players")
    key(page, "Rename Quenotte").tap()
    page.get_by_label("New name", exact=True).fill("Xiphoïde")
    key(page, "Save").tap()
    key(page, "Delete Xiphoïde").tap()
    key(page, "Delete").tap()
    expect(page.locator(".seat-line")).to_have_count(1)

    stored = page.evaluate("JSON.stringify({...localStorage, ...sessionStorage})").lower()
    assert ("xiphoïde" in stored, "quenotte" in stored.replace("quenottes", "")) == (False, False)
    assert page.evaluate("JSON.parse(localStorage['ardoise:sheets']).names") == "Ada\n???\n???\nQuenottes"
    assert tables_holding(server.db, "Quenotte", "Xiphoïde") == set()
    page.goto("/")
    expect(page.locator(".resume small")).to_have_text("Ada")
    page.goto(f"/room/{code}")
    page.locator(".hand-over .go").tap()
    finish_round(page)
    key(page, "New game").tap()
    page.locator(".dice-goal").wait_for()
    assert [seat["name"] for seat in snapshot(page)["seats"]] == ["Ada"]
