"""Who is playing, who is said to win, and what deleting a player leaves."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call, snapshot, start_game
from tests.support.devices import Device, answer
from tests.support.dice_screen import EXAMPLE, expect_answers, finish_round, key, solutions, type_in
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


def trophies(page):
    return page.locator(".ending > .icon")


def test_the_banner_names_the_real_winner_and_gives_a_latecomer_no_score(visit, server):
    host, late, silly, ada = visit(), visit(), Device(server.url), Device(server.url)
    code = start_game(host, "unique-1", open=True, seats=[], puzzle=EXAMPLE, rules={"rounds": 2})
    silly.join(code, "Prout")
    ada.join(code, "Ada")
    key(host, "Start").tap()
    host.locator(".dice-goal").wait_for()
    silly.play(0, answer("(6-3)*8"))
    for seat, pupil in enumerate((silly, ada)):
        pupil.play(seat, answer("9+8+7"))
        pupil.play(seat, {"type": "done", "round": 1})
    key(host, "Next round").tap()
    host.locator(".dice-goal").wait_for()
    key(host, "Menu").tap()
    key(host, "The room").tap()
    key(host, "Remove Prout").tap()
    expect(host.get_by_role("dialog")).to_contain_text("brings the points back")
    key(host, "Confirm").tap()
    expect(host.locator(".scores li")).to_have_count(1)
    join(late, code, "Zoé")
    ada.play(1, {"type": "done", "round": 2})
    for page, shown in ((host, 1), (late, 0)):
        expect(page.locator(".ending h2")).to_have_text("Ada wins!")
        expect(trophies(page)).to_have_count(shown)
    expect(late.locator(".ending")).not_to_contain_text("Your score")
    assert games_of(late) == {"Zoé": 0}


def test_mistakes_earn_no_trophy_and_help_says_what_it_costs(visit):
    page = visit()
    seats = [{"player": add_player(page, "Ada")}]
    start_game(page, "unique-1", seats=seats, **ONE_ROUND)
    for wrong in ("1+2+3=24", "8+5+3=24"):
        type_in(page, wrong)
    expect_answers(page, 2)
    finish_round(page)
    expect(page.locator(".ending")).to_contain_text("8 points")
    expect(trophies(page)).to_have_count(0)

    for game in ("unique-1", "echec", "cogitus"):
        start_game(
            page, game, seats=seats, practice=True, level="easy", rules={} if game == "cogitus" else {"rounds": 1}
        )
        key(page, "Hint").tap()
        expect(page.locator(".toast")).to_have_text("No record with help")
    key(page, "Stop").tap()
    page.get_by_role("dialog").get_by_role("button", name="Stop").tap()
    expect(page.locator(".ending")).to_contain_text("No record with help")


def test_a_cogitus_replayed_as_a_match_sets_no_record(visit):
    def lay_and_stop(tiles):
        page.locator(".cog-limit").wait_for()
        for number in range(tiles + 1):
            room = snapshot(page)
            fit = {name: room["view"]["fits"][0][name] for name in ("row", "col", "tile")}
            command = {"type": "lay", **fit} if number < tiles else {"type": "stop"}
            call(page, f"/api/rooms/{room['code']}/commands", {"id": str(number), "seat": 0, "command": command})

    page = visit()
    start_game(page, "cogitus", seats=[{"player": add_player(page, "Ada")}], rules={"limit": 15})
    lay_and_stop(1)
    page.get_by_role("link", name="Replay").tap()
    page.get_by_role("radio", name="Match").check()
    key(page, "Play").tap()
    lay_and_stop(3)
    expect(page.locator(".ending")).to_contain_text("No record on a puzzle seen before")
    expect(trophies(page)).to_have_count(0)


def test_a_record_is_never_below_the_score_nor_under_another_name(visit):
    page = visit()
    seats = [{"player": add_player(page, name)} for name in ("Ada", "Bob")]
    start_game(page, "unique-1", seats=seats, level="easy", rules={"goal": 4, "seconds": 0})
    page.locator(".hand-over .go").tap()
    page.locator(".dice-goal").wait_for()
    type_in(page, solutions(page)[0]["text"])
    expect_answers(page, 1)
    finish_round(page)
    page.locator(".hand-over .go").tap()
    finish_round(page)
    expect(page.locator(".ending h2")).to_have_text("Ada wins!")
    expect(page.locator(".ending p")).to_have_text([re.compile(r"^Ada · Record: the goal in 0:\d\d$")])
