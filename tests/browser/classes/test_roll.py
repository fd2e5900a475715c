"""The teacher's side of a class's list: making it, its pupils, its key, and the tools that use it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call
from tests.support.class_screen import make_class, saved, tap, tile, type_code
from tests.support.pdfs import squeezed, texts
from tests.support.progress import progress_file, saved_game


def pupils_tab(page, made, under=""):
    page.goto(f"/class/{made['id']}/pupils{under}")
    page.locator(".class-tabs").wait_for()


def listed(page, made):
    return call(page, f"/api/classes/{made['id']}")["pupils"]


def unfold(page, name):
    tile(page, name).click()
    page.locator("dialog summary:not([data-held])").click()


def test_a_pasted_list_becomes_a_class_of_two_years(visit):
    page = visit("/teacher")
    page.get_by_role("link", name="My class").click()
    tap(page, "Make a class")
    page.get_by_label("Pupils' names").fill("Prénom\tNiveau\nLéa\tCE2\nTom\t\nLéa\t\nInès\t\nJules\t")
    tap(page, "Leave out row 6")
    expect(page.locator(".newcomers li")).to_have_count(4)
    page.get_by_label("Year of Inès").select_option("CE2")
    assert_accessible(page)
    tap(page, "CE1")
    page.get_by_role("button", name="Make the class").dblclick()
    key = page.locator(".big-code").inner_text()
    assert key in squeezed(texts(saved(page, "Print the key"))[0])
    tap(page, "To the class")
    expect(page.locator(".name-tiles b")).to_have_text(["Léa (CE2)", "Tom", "Léa (CE1)", "Inès"])
    (made,) = call(page, "/api/device")["classes"]
    assert (made["name"], [pupil["year"] for pupil in listed(page, made)]) == ("CE1-CE2", ["CE2", "CE1", "CE1", "CE2"])
    page.go_back()
    expect(page.get_by_text("A key is shown only once")).to_be_visible()
    stored = page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
    assert key not in stored


@pytest.mark.full
def test_a_pupil_is_changed_given_a_new_card_and_leaves(visit):
    page = visit()
    made = make_class(page)
    pupils_tab(page, made)
    assert_accessible(page)
    unfold(page, "Tom")
    page.get_by_label("No timer").check()
    page.get_by_role("radio", name="CE2").check()
    assert_accessible(page)
    expect(tile(page, "Tom")).to_contain_text("CE2")
    tap(page, "Replace the card")
    expect(page.get_by_text("The old card stops working")).to_be_visible()
    tap(page, "Replace the card")
    expect(page.get_by_role("heading", name="The new card of Tom")).to_be_visible()
    card = squeezed(texts(saved(page, "Print the card"))[0])
    tap(page, "Close")
    unfold(page, "Tom")
    tap(page, "Rename")
    page.get_by_label("New name").fill("Thomas")
    tap(page, "Save")
    unfold(page, "Léa")
    tap(page, "Delete")
    expect(page.get_by_role("heading", name="Delete Léa")).to_be_visible()
    tap(page, "Delete")
    expect(page.locator(".name-tiles b")).to_have_text(["Thomas", "Inès"])
    tom = listed(page, made)[0]
    assert (tom["year"], tom["settings"]["no_timer"]) == ("CE2", True)
    assert tom["card"] in card
    assert made["pupils"][1]["card"] not in card


@pytest.mark.full
def test_arrivals_come_from_the_same_list_or_from_this_device_with_their_games(visit):
    page = visit()
    made = make_class(page)
    call(page, "/api/progress/import", json.loads(progress_file(saved_game("unique-1"), name="Eva")))
    pupils_tab(page, made, "/add")
    page.get_by_label("Pupils' names").fill("Léa\nNoé\nTom\nInès")
    expect(page.get_by_text("Already in the class: Léa, Tom and Inès.")).to_be_visible()
    tap(page, "Add to the class")
    tile(page, "Noé").wait_for()
    tap(page, "CP")
    expect(tile(page, "Noé").get_by_role("img", name="Spoken instructions")).to_be_visible()
    tap(page, "Add pupils")
    tap(page, "Eva")
    tap(page, "Add")
    expect(page.locator(".name-tiles b")).to_have_text(["Léa", "Tom", "Inès", "Noé", "Eva"])
    unfold(page, "Eva")
    file = saved(page, "Export")
    tap(page, "Close")
    unfold(page, "Tom")
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.get_by_text("join those of Tom, for good")).to_be_visible()
    tap(page, "Import")
    expect(page.locator(".toast")).to_have_text("1 game added for Tom.")


@pytest.mark.full
def test_the_key_opens_the_class_elsewhere_until_it_is_replaced(visit, server):
    desk = visit(phone=False)
    made, phone = make_class(desk), visit()
    type_code(phone, made["key"].lower())
    expect(phone).to_have_url(f"{server.url}/key")
    assert_accessible(phone)
    phone.get_by_role("button", name="Mine").click()
    expect(phone.get_by_role("heading", name="Les Hiboux")).to_be_visible()
    pupils_tab(desk, made, "/devices")
    expect(desk.get_by_role("button", name="Sign out")).to_have_count(2)
    assert_accessible(desk)
    tap(desk, "Make a new key")
    tap(desk, "Replace the key")
    key = desk.locator(".big-code").inner_text()
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("not open on this device")
    phone.goto(f"/#/key/{made['key']}")
    phone.get_by_role("button", name="Mine").click()
    expect(phone.get_by_role("alert")).to_contain_text("may have been replaced")
    phone.get_by_label("The teacher's key").fill(key)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="Les Hiboux")).to_be_visible()


@pytest.mark.full
def test_sheets_and_teams_take_the_list_in_one_tap(visit):
    page = visit(phone=False)
    made = make_class(page)
    page.goto("/sheets")
    page.get_by_role("radio", name="Les Hiboux").check()
    names = re.compile("Léa|Tom|Inès")
    assert names.findall("".join(texts(saved(page, "Save the PDF")))) == ["Léa", "Tom", "Inès"]
    page.goto(f"/sheets?class={made['id']}&pupils={made['pupils'][2]['id']}")
    assert names.findall("".join(texts(saved(page, "Save the PDF")))) == ["Inès"]
    page.goto("/projector?game=unique-1")
    page.locator(".wall-teams").wait_for()
    page.keyboard.press("e")
    tap(page, "Les Hiboux")
    first, second = (page.locator(".wall-members").nth(team).get_by_role("button") for team in (0, 1))
    expect(second).to_have_text(re.compile("Léa|Tom"))
    assert_accessible(page)
    tap(page, "Inès")
    expect(first).to_have_text(re.compile("Léa|Tom"))


@pytest.mark.full
def test_a_deleted_class_leaves_no_name_in_the_browser(visit):
    page = visit()
    made = make_class(page)
    page.goto(f"/sheets?class={made['id']}")
    saved(page, "Save the PDF")
    page.wait_for_function("JSON.stringify({...localStorage}).includes('Inès')")
    pupils_tab(page, made, "/keep")
    page.get_by_role("button", name="Delete the class").click()
    expect(page.get_by_text("Its 3 pupils go for good")).to_be_visible()
    tap(page, "Delete")
    expect(page.get_by_text("Give work, and see who needs what")).to_be_visible()
    assert not re.search("Léa|Tom|Inès", page.evaluate("JSON.stringify({...localStorage})"))


@pytest.mark.full
def test_a_class_moves_up_and_comes_back_from_its_file_and_a_pupil_changes_class(visit):
    page = visit()
    made = make_class(page)
    pupils_tab(page, made, "/keep")
    page.get_by_role("button", name="Move up a year").click()
    page.get_by_role("switch", name="Tom").uncheck()
    assert_accessible(page)
    tap(page, "Move 2 pupils up")
    expect(page.locator(".name-tiles button")).to_have_text(["Léa CE2", "Tom CE1", "Inès CM1"])
    unfold(page, "Inès")
    pupil = saved(page, "Export for another class")
    tap(page, "Close")
    tap(page, "Manage the class")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export the class").click()
    page.get_by_role("button", name="Delete the class").click()
    tap(page, "Delete")
    page.get_by_text("Give work, and see who needs what").wait_for()
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{"})
    expect(page.get_by_role("alert")).to_be_visible()
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_role("heading", name="Your key")).to_be_visible()
    tap(page, "To the class")
    expect(page.locator(".name-tiles button")).to_have_text(["Léa CE2", "Tom CE1", "Inès CM1"])
    pupils_tab(page, make_class(page, [("Noé", "CM1")]), "/add")
    page.locator("input[accept*=json]").set_input_files(pupil)
    expect(page.locator(".name-tiles button")).to_have_text(["Noé CM1", "Inès CM1"])
