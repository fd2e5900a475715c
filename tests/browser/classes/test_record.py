"""The Skills and Reports tabs, on either edition. Their answers come from marked sheets."""

import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, call
from tests.support.class_screen import WHOLE_CLASS, make_class, saved, tap
from tests.support.pdfs import squeezed, texts

pytestmark = pytest.mark.full


def with_answers(page, pupils=WHOLE_CLASS):
    """Inès misses four of five in the table of 7, and Lou none."""
    made = make_class(page, pupils)
    for factor in range(3, 8):
        puzzle = {"game": "cible", "grid": f"7{factor}/{factor - 1}1", "targets": [7 * factor], "rules": {"dice": 2}}
        text = f"Lou : 7x{factor}\nInès : 7x{factor - (factor > 3)}"
        assert "error" not in call(page, f"/api/classes/{made['id']}/marks", {"marking": puzzle | {"text": text}})
    page.goto(f"/class/{made['id']}")
    page.locator(".record-board").wait_for()
    return made


def cell(page, name):
    return page.get_by_role("button", name=f"{name} · Table of 7,")


@pytest.mark.parametrize(("phone", "theme"), [(True, "dark"), (False, "light")])
def test_the_grid_of_a_whole_class_opens_on_answers_and_weeks(visit, phone, theme):
    page = visit(phone=phone, theme=theme)
    with_answers(page)
    assert_accessible(page)
    cell(page, "Inès").scroll_into_view_if_needed()
    expect(cell(page, "Inès")).to_have_accessible_name("Inès · Table of 7, 1/5, Not reached")
    expect(page.locator("tbody th").nth(1)).to_be_in_viewport()
    cell(page, "Inès").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Lou · Table of 7Reached, 5 right out of 5")
    expect(page.locator(".record-answers li")).to_have_count(5)
    assert_accessible(page)
    tap(page, "Close")
    page.get_by_role("link", name="Inès").click()
    page.get_by_role("button", name="Table of 7 · Week of").click()
    expect(page.locator(".record-answers li", has_text="A neighbouring table fact")).to_have_count(4)
    tap(page, "Close")
    assert_accessible(page)


def test_what_to_go_over_becomes_work_a_projection_or_a_sheet(visit):
    page = visit(phone=False)
    made = with_answers(page)
    tap(page, "Project")
    page.wait_for_url(re.compile("/projector$"))
    code = page.evaluate("JSON.parse(localStorage['ardoise:lesson']).puzzles[0].code")
    assert call(page, f"/api/codes/{code}")["rules"]["skill"] == "table-7"
    page.go_back()
    tap(page, "Print")
    expect(page.get_by_role("combobox", name="Skill")).to_have_value("CE2 · Table of 7")
    first = squeezed(texts(saved(page, "Save the PDF"))[0])
    assert ("Inès" in first, "Adam" in first) == (True, False)
    page.go_back()
    tap(page, "Give")
    page.locator("form button[type=submit]").click()
    expect(page.locator(".toast")).to_have_text("The work is given.")
    [work] = call(page, f"/api/classes/{made['id']}/work")["work"]
    assert (work["title"], work["missing"]) == ("Table of 7", [made["pupils"][1]["id"]])


def test_a_period_and_a_year_are_kept_and_exported_and_a_sheet_is_taken_out(visit):
    page = visit()
    with_answers(page)
    page.get_by_label("School year").select_option("CE2")
    expect(page.locator("tbody tr")).to_have_count(14)
    with saved(page, "Save as XLSX").open("rb") as file:
        assert load_workbook(file).worksheets[0].max_row == 1 + 14
    page.get_by_label("Period").select_option("Choose dates…")
    page.get_by_label("First day").fill("2020-02-01")
    page.get_by_label("Last day").fill("2020-01-06")
    tap(page, "Show this period")
    expect(page.locator(".toast")).to_have_text("The period ends before it starts.")
    page.get_by_label("Last day").fill("2020-03-06")
    tap(page, "Show this period")
    expect(page.get_by_role("heading", name="Too few answers to tell")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Period")).to_have_value("1 Feb – 6 Mar")
    expect(page.locator("tbody tr")).to_have_count(14)
    page.get_by_label("Period").select_option("This school year")
    tap(page, "Marked sheets")
    page.get_by_role("button", name="Take out:").first.click()
    tap(page, "Take it out")
    expect(cell(page, "Lou")).to_have_accessible_name("Lou · Table of 7, 4/4, No level")


def test_a_level_is_changed_printed_and_taken_back(visit):
    page = visit()
    with_answers(page, WHOLE_CLASS[:4])
    tap(page, "Reports")
    tap(page, "Pupil after")
    levels = page.get_by_role("radiogroup", name="Table of 7")
    expect(levels.get_by_label("Not reached")).to_be_checked()
    levels.get_by_label("Partly reached").check()
    [own] = texts(saved(page, "This page only"))
    assert [sign in squeezed(own) for sign in ("Inès", "1of5*", "Lou")] == [True, True, False]
    page.reload()
    expect(levels.get_by_label("Partly reached")).to_be_checked()
    assert_accessible(page)
    assert len(texts(saved(page, "PDF for 4 pupils"))) == 8
    notice = squeezed(texts(saved(page, "Save the notice"))[0])
    assert ("180days" in notice) != page.evaluate("'ardoise' in window")
    tap(page, "Go back to the suggestions")
    tap(page, "Forget them")
    expect(levels.get_by_label("Not reached")).to_be_checked()


def test_answers_given_to_the_wrong_namesake_move_to_the_right_one(visit):
    page = visit()
    made = make_class(page, [("Léa", "CE1"), ("Léa", "CE2")])
    puzzle = call(page, "/api/deal/cible", {"rules": {"skill": "table-7"}})
    page.goto(f"/mark?code={puzzle['code']}")
    page.get_by_label("names and answers").fill("Léa : 7x2\nKevin : 7x3")
    tap(page, "Mark the class")
    for name, counts in ("Léa (CE1)", [1, 0]), ("Léa (CE2)", [0, 1]):
        page.locator(".mark-names-told select").first.select_option(name)
        tap(page, "Keep for 1 pupil")
        expect(page.locator(".mark-keeping")).to_contain_text("1 answer is in the class's record")
        assert [pupil["answers"] for pupil in call(page, f"/api/classes/{made['id']}")["pupils"]] == counts
        page.reload()
    expect(page.locator(".mark-names-told select").first).to_have_value("Léa (CE2)")
    assert_accessible(page)
