"""Work in real browsers: given and done with a server, and out and back by link with none."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call
from tests.support.cible_screen import answer_right, answer_wrong, expect_puzzle
from tests.support.class_screen import make_class, saved, tap
from tests.support.records import answered, record
from tests.support.site import wait_for_engine

PUPILS = [("Lou", "CP"), ("Tom", "CP"), ("Inès", "CE1")]


def solve(page, numbers):
    for number in numbers:
        expect_puzzle(page, number)
        answer_right(page)


def with_card(visit, pupil):
    page = visit()
    call(page, "/api/cards", {"card": pupil["card"]})
    page.reload()
    return page


def give_doubles(visit):
    """To Lou and Tom, from the grid's link. Gives the teacher's page, and Lou's on her first puzzle."""
    teacher = visit(phone=False)
    made = make_class(teacher, PUPILS)
    lou, tom, _ines = made["pupils"]
    teacher.goto(f"/class/{made['id']}/work?skill=doubles&pupils={lou['id']},{tom['id']}")
    tap(teacher, "Give to 2 pupils")
    expect(teacher.locator(".work-heading")).to_contain_text("Lou and Tom are missing")
    pupil = with_card(visit, lou)
    pupil.get_by_role("button", name="For the class Doubles · 0 of 6").tap()
    expect_puzzle(pupil, 1)
    return teacher, pupil


@pytest.mark.needs_server
def test_work_is_given_in_one_tap_and_its_first_answer_is_seen(visit):
    teacher, pupil = give_doubles(visit)
    answer_right(pupil)
    teacher.reload()
    teacher.get_by_role("button", name="Lou Under way").click()
    expect(teacher.locator("dialog .mark.right")).to_have_count(1)


@pytest.mark.full
@pytest.mark.needs_server
def test_work_is_resumed_finished_and_read(visit):
    teacher, pupil = give_doubles(visit)
    answer_wrong(pupil)
    expect(pupil.locator(".cible-note.miss")).to_be_visible()
    solve(pupil, [1, 2])
    expect_puzzle(pupil, 3)
    pupil.goto("/")
    pupil.get_by_role("button", name="For the class Doubles · 2 of 6").tap()
    solve(pupil, [3, 4, 5, 6])
    expect(pupil.get_by_text("5 of 6 at the first try")).to_be_visible()
    assert_accessible(pupil)
    assert_fits(pupil)
    tap(pupil, "Continue")
    expect(pupil.get_by_role("link", name="All your work is done")).to_be_visible()

    teacher.reload()
    expect(teacher.locator(".work-heading")).to_contain_text("1 of 2 handed inTom is missing")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Lou 5 of 6 at the first try").click()
    expect(teacher.locator("dialog .mark.right")).to_have_count(6)
    expect(teacher.locator("dialog .mark.wrong")).to_have_count(1)


@pytest.mark.full
def test_five_weeks_are_dealt_and_withdrawn(visit):
    teacher = visit()
    teacher.goto(f"/class/{make_class(teacher, PUPILS)['id']}/work")
    teacher.get_by_role("link", name="Five weeks at once").click()
    expect(teacher.locator(".work-skills li").first).to_be_visible()
    assert_accessible(teacher)
    tap(teacher, "Give to 2 pupils")
    expect(teacher.locator(".toast")).to_contain_text("Now do the same for CE1.")
    teacher.get_by_role("link", name="Five weeks at once").click()
    expect(teacher.get_by_role("button", name="Give to 1 pupil")).to_be_visible()
    teacher.go_back()
    expect(teacher.locator(".work-card")).to_have_count(20)
    assert_accessible(teacher)
    teacher.locator(".work-card").nth(2).click()
    tap(teacher, "Withdraw")
    tap(teacher, "Withdraw it and the days after")
    expect(teacher.locator(".work-card")).to_have_count(2)


@pytest.mark.full
@pytest.mark.needs_server
def test_a_series_leads_from_game_to_game(visit):
    teacher = visit(phone=False)
    made = make_class(teacher, PUPILS)
    dealt = call(teacher, "/api/series/deal", {"games": ["unique-1", "cible"], "count": 2, "year": "CP"})
    call(teacher, "/api/series/library", dealt | {"title": "<b>Monday</b>"})
    teacher.goto(f"/class/{made['id']}/work/give")
    teacher.get_by_label("A series").check()
    assert_accessible(teacher)
    tap(teacher, "Give to 3 pupils")
    expect(teacher.locator(".work-heading h2")).to_have_text("<b>Monday</b>")

    pupil = with_card(visit, made["pupils"][0])
    pupil.get_by_role("button", name="For the class").tap()
    tap(pupil, "Finish")
    pupil.locator("dialog .danger").tap()
    expect(pupil.get_by_role("heading", name="On to the next!")).to_be_visible()
    tap(pupil, "Continue")
    solve(pupil, [1])
    expect(pupil.get_by_text("1 of 2 at the first try")).to_be_visible()


@pytest.mark.full
@pytest.mark.needs_server
@pytest.mark.parametrize("edition", ["site"], ids=["on_site"])
def test_homework_goes_out_and_comes_back_between_two_browsers(visit, static_host):
    teacher = visit(phone=False)
    made = make_class(teacher, PUPILS)
    lou, tom, _ines = made["pupils"]
    teacher.goto(f"/class/{made['id']}/work?skill=doubles")
    tap(teacher, "Give to 3 pupils")
    tap(teacher, "Send home")
    expect(teacher.locator("dialog")).to_contain_text("Homework is on trust")
    expect(teacher.locator(".work-qr")).to_have_count(0)  # this computer's own address is dead at home
    work_file = saved(teacher, "Save")
    tap(teacher, "The site's address")
    teacher.get_by_label("Address", exact=True).fill(static_host.url)
    tap(teacher, "Save")
    expect(teacher.locator(".work-qr")).to_be_visible()
    assert_accessible(teacher)
    link = teacher.get_by_label("Link", exact=True).input_value()

    home = visit()
    home.goto(link)
    home.get_by_label("The code on your card").fill(lou["card"].lower())
    assert_accessible(home)
    tap(home, "Open")
    home.get_by_label("Your first name").fill("Loulou")
    tap(home, "That's me")
    solve(home, [1, 2])
    expect_puzzle(home, 3)
    home.goto("/")
    wait_for_engine(home)
    home.get_by_role("button", name="For the class Doubles · 2 of 6").tap()
    solve(home, [3, 4, 5, 6])
    tap(home, "Hand in my work")
    expect(home.locator(".work-qr")).to_be_visible()
    assert_accessible(home)
    hand_in = home.get_by_label("Link", exact=True).input_value()
    assert hand_in.startswith(f"{static_host.url}#/work/")
    tap(home, "I have handed it in")

    # Her brother has the file, and scans his card.
    home.locator("input[type=file]").set_input_files(work_file)
    expect(home.get_by_role("button", name="Loulou")).to_be_visible()
    home.goto(f"/card/{tom['card']}")
    tap(home, "Loulou")
    expect(home.get_by_role("dialog")).to_contain_text("Loulou already has a card here.")
    tap(home, "Close")
    home.get_by_label("Somebody else's first name").fill("Tom")
    tap(home, "That's me")
    tap(home, "Tom")
    expect_puzzle(home, 1)

    home.goto(hand_in)
    expect(home.get_by_text("a class that is not open on this device")).to_be_visible()
    expect(home.get_by_role("button", name="Copy the text")).to_be_visible()
    hand_in_file = saved(home, "Save")

    teacher.goto(hand_in)
    expect(teacher.locator(".receipts")).to_have_text("Lou · DoublesCounted")
    teacher.get_by_role("link", name="See the answers").click()
    expect(teacher.get_by_role("button", name="Lou 6 of 6 at the first try")).to_be_visible()
    teacher.goto(f"/class/{made['id']}/work/hand-ins")
    teacher.locator("input[type=file]").set_input_files([hand_in_file, work_file])
    expect(teacher.locator(".receipts li")).to_contain_text(["Already counted", "holds no hand-in"])
    teacher.get_by_label("Paste your pupils' links").fill(f"Bonjour,\n{hand_in[:90]}\n> {hand_in[90:]} {hand_in[:-20]}")
    tap(teacher, "Mark them")
    expect(teacher.locator(".receipts li")).to_contain_text(["Already counted", "part of it is missing"])
    assert_accessible(teacher)
    assert [each["answers"] for each in call(teacher, f"/api/classes/{made['id']}")["pupils"]] == [6, 0, 0]
    assert not any("ARD01SE" in asked for asked in static_host.asked)


@pytest.mark.full
def test_one_pupil_s_level_is_no_verdict_on_the_class(visit, server):
    teacher = visit()
    made = make_class(teacher, PUPILS)
    for pupil, verdict in zip(made["pupils"], ("Too few answers to tell", "Nothing to go over"), strict=False):
        record(server.db, answered(pupil["id"], "4 + 4", times=5))
        teacher.goto("/")
        teacher.get_by_role("link", name="Les Hiboux").click()
        expect(teacher.get_by_role("heading", name=verdict)).to_be_visible()
