"""The pupils' side: a card on any device, and names on a class tablet."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call
from tests.support.class_screen import WHOLE_CLASS, make_class, make_tablet, tap, tile, type_code
from tests.support.path_screen import solve_puzzles

CUT_WORDS = """[...document.querySelectorAll(".name-tiles b")].flatMap(({firstChild: text}) =>
    [...text.data.matchAll(/[^ -]+/g)].filter(({index, 0: word}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(String))"""


def names_show(page):
    expect(page.get_by_role("heading", name="Tap your name")).to_be_visible()


def is_turn_of(page, name):
    expect(page.locator(".turn b")).to_have_text(name)


def test_a_scanned_card_opens_its_pupil_and_is_in_no_address(visit, server):
    teacher, home = visit(), visit()
    made, asked = make_class(teacher), []
    card = made["pupils"][0]["card"]
    home.on("request", lambda request: asked.append(request.url))
    type_code(home, card[:-1] + "AB"[card.endswith("A")])
    expect(home.get_by_role("alert")).to_contain_text("This code has a mistake")
    home.goto(f"/#/card/{card}")
    expect(home.get_by_role("heading", name="Hello, Léa!")).to_be_visible()
    history = home.context.new_cdp_session(home).send("Page.getNavigationHistory")["entries"]
    assert [url for url in asked + [entry["url"] for entry in history] if card[:4] in url] == []
    tap(home, "Let's go!")
    tap(home, "Players")
    expect(home.get_by_role("button", name="Delete Léa")).to_be_visible()
    expect(home.get_by_role("button", name="Rename Léa")).to_have_count(0)
    tap(home, "Delete Léa")
    tap(home, "Forget here")
    expect(home.get_by_role("button", name="Delete Léa")).to_have_count(0)
    assert len(call(teacher, f"/api/classes/{made['id']}")["pupils"]) == 3


@pytest.mark.full
def test_a_pupil_is_offered_nothing_that_is_the_teachers(visit, server):
    made, home = make_class(visit(), [("Noé", None)]), visit()
    type_code(home, made["pupils"][0]["card"].replace("-", " ").lower())
    expect(home.get_by_role("heading", name="Hello, Noé!")).to_be_visible()
    assert_accessible(home)
    tap(home, "Let's go!")
    expect(home.get_by_text("Your path · stage 1")).to_be_visible()
    tap(home, "Settings")
    expect(home.get_by_text("Your teacher chooses")).to_be_visible()
    expect(home.get_by_label("French school year").or_(home.get_by_label("No timer"))).to_have_count(0)
    home.goto("/progress")
    expect(home.get_by_text("Your card opens it")).to_be_visible()
    expect(home.get_by_role("button", name="Import")).to_have_count(0)


@pytest.mark.full
def test_a_device_becomes_a_tablet_and_only_the_key_brings_the_class_back(visit):
    page = visit()
    call(page, "/api/players", {"name": "Maîtresse"})
    made = make_class(page, WHOLE_CLASS)
    page.goto(f"/class/{made['id']}/pupils/devices")
    tap(page, "Make this device a class tablet")
    page.get_by_label("The teacher's key").fill(made["key"])
    tap(page, "Hand it to the pupils")
    expect(page.locator(".name-tiles button")).to_have_count(28)
    assert_accessible(page)
    for width, height in (360, 640), (768, 1024), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        assert page.evaluate(CUT_WORDS) == []
    tile(page, "Zoé").click()
    page.reload()
    is_turn_of(page, "Zoé")
    expect(page.get_by_role("link", name="Progress")).to_have_count(0)
    page.goto("/progress")
    expect(page.get_by_role("alert")).to_contain_text("does not show past answers")
    for path in "/mark", "/backup", f"/class/{made['id']}":
        page.goto(path)
        expect(page.get_by_label("The teacher's key")).to_be_visible()
    page.get_by_label("The teacher's key").fill(made["key"])
    page.get_by_role("button", name="Mine").click()
    expect(page.get_by_role("heading", name="Les Hiboux")).to_be_visible()


@pytest.mark.full
def test_the_names_come_back_after_idling_and_each_pupil_finds_their_own_place(visit):
    page = visit()
    page.clock.install()
    page.reload()
    make_tablet(page, make_class(page)["key"])
    tile(page, "Tom").click()
    page.locator(".hero .onward").click()
    page.wait_for_url("**/room/*")
    room = page.url
    page.clock.fast_forward("03:05")
    tile(page, "Tom").click()
    expect(page.get_by_role("heading", name="Stage 1")).to_be_visible()
    assert page.url == room
    page.clock.fast_forward("03:05")
    tile(page, "Léa").click()
    is_turn_of(page, "Léa")
    page.goto("/room/" + room.split("/")[-1])
    is_turn_of(page, "Léa")
    tap(page, "Next pupil")
    names_show(page)


@pytest.mark.full
def test_the_names_come_back_after_a_stage(visit):
    page = visit()
    make_tablet(page, make_class(page)["key"])
    tile(page, "Tom").click()
    page.locator(".hero .onward").click()
    solve_puzzles(page, 1, 6)
    tap(page, "Continue")
    names_show(page)
    tile(page, "Tom").click()
    expect(page.get_by_role("heading", name="path")).to_be_visible()


@pytest.mark.full
def test_a_teacher_signs_a_tablet_out_from_her_own_device(visit, server):
    desk = visit(phone=False)
    made = make_class(desk)
    tablet = make_tablet(visit(), made["key"])
    desk.goto(f"/class/{made['id']}/pupils/devices")
    desk.get_by_role("listitem").filter(has_text="A class tablet").get_by_role("button", name="Sign out").click()
    tap(desk, "Sign out")
    expect(desk.get_by_role("button", name="Sign out")).to_have_count(1)
    tile(tablet, "Tom").click()
    expect(tablet.get_by_role("link", name="I teach")).to_be_visible()
    expect(tablet.locator("#app").get_by_text("Tom")).to_have_count(0)


@pytest.mark.full
def test_a_room_for_the_class_seats_pupils_under_their_own_names(visit, server):
    desk = visit(phone=False)
    made = make_class(desk)
    desk.goto("/play/unique-1")
    tap(desk, "Invite")
    tap(desk, "Les Hiboux")
    expect(desk.get_by_text("Still to come: Léa, Tom and Inès.")).to_be_visible()
    link = f"/join/{desk.locator('.room-code').inner_text()}"
    tablet, phone = make_tablet(visit(), made["key"]), visit(link)
    tablet.goto(link)
    tile(tablet, "Tom").click()
    is_turn_of(tablet, "Tom")
    tap(tablet, "Join")
    phone.get_by_label("The code on your card").fill(made["pupils"][2]["card"])
    assert_accessible(phone)
    tap(phone, "Join")
    expect(desk.get_by_text("Still to come: Léa.")).to_be_visible()
    assert_accessible(desk)
    tablet.goto("/players")
    tile(tablet, "Léa").click()
    assert_accessible(tablet)
    tablet.get_by_role("button", name="Play with the class").click()
    expect(tablet.locator(".seat-line", has_text="you")).to_contain_text("Léa")
    tap(desk, "Remove Inès")
    tap(desk, "Confirm")
    tap(phone, "Join again")
    expect(phone.get_by_role("radio", name="Inès")).to_be_checked()
    tap(phone, "Join")
    expect(desk.locator(".seats")).to_contain_text("Inès")
