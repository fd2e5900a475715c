import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import ardoise
from tests.support.browser import assert_accessible, start_game
from tests.support.classes import LAYOUTS, MARKS, as_csv, as_ods, as_xlsx, mark, marks
from tests.support.devices import PUZZLE, Device, answer


def assert_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


@pytest.mark.short_set
def test_a_teacher_marks_a_workbook_on_a_phone_then_saves_and_prints(visit):
    page = visit("/mark?game=unique-1", lang="fr")
    page.get_by_role("button", name="Corriger la classe").click()
    expect(page.get_by_role("alert")).to_contain_text("rien à corriger")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    file = {"name": "cm2.ods", "mimeType": "application/octet-stream", "buffer": as_ods(LAYOUTS["merged names"])}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("cm2.ods")).to_be_visible()
    page.get_by_role("button", name="Corriger la classe").click()
    expect(page.locator(".mark-total")).to_have_text([f"{total} Points" for total in ("16", "−2", "2", "0", "−8")])
    page.locator("summary:not([data-held])", has_text="Noël").click()  # it comes under the finger
    page.get_by_role("button", name="Juste 8 × (6 − 3)").click()
    expect(page.locator(".mark-pupil .die.on")).to_have_count(3)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Enregistrer en XLSX").click()
    assert marks(mark(saved.value.path().read_bytes())) == MARKS
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert all(words in printed for words in ("je sais pas", "Parenthèses oubliées", "Personne"))
    assert "Imprimer" not in printed


@pytest.mark.full
def test_an_excel_workbook_is_marked(visit):
    page = visit("/mark?game=unique-1")
    file = {"name": "cm2.xlsx", "mimeType": "application/octet-stream", "buffer": as_xlsx(LAYOUTS["merged names"])}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("cm2.xlsx")).to_be_visible()
    page.get_by_role("button", name="Mark the class").click()
    expect(page.locator(".mark-total")).to_have_text([f"{total} Points" for total in ("16", "−2", "2", "0", "−8")])


def test_a_wrong_guess_is_corrected_and_the_report_survives_back_and_reload(visit):
    # The class's mascot is taken for a pupil, the two Léos for one, and the teacher's hints for answers.
    rows = [
        ["Prénom", "Calcul", "Coup de pouce"],
        ["Léo", "(6-3)x8", "1+2x8"],
        ["Doudou", "6x4+0", ""],
        ["Mila", "6x4+0 ; 8+9+7", "5x4+3=24"],
        ["Léo", "1+2x8", ""],
        ["Sami", "abs", ""],
    ]
    page = visit("/mark?game=unique-1")
    page.locator("input[type=file]").set_input_files(
        {"name": "cm1.csv", "mimeType": "text/csv", "buffer": as_csv(rows)}
    )
    reading = page.get_by_role("region", name="How it was read")
    expect(reading).to_contain_text("4 pupils · 1 absent")
    reading.get_by_label("Column C").select_option(label="Left out")
    reading.get_by_role("radio", name="Namesakes").click()
    expect(reading).to_contain_text("5 pupils")
    reading.get_by_role("button", name="Leave out row 3").click()
    expect(reading).to_contain_text("4 pupils")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Mark the class").click()
    totals = page.locator(".mark-total")
    expect(page.locator(".mark-name")).to_have_text(["Léo", "Mila", "Léo", "Sami"])
    expect(totals).to_have_text(["2 Points", "14 Points", "−4 Points", "absent"])
    page.get_by_role("switch", name="Count the bonus").click()
    without_bonus = ["2 Points", "4 Points", "−4 Points", "absent"]
    expect(totals).to_have_text(without_bonus)
    page.reload()
    expect(totals).to_have_text(without_bonus)
    page.go_back()
    expect(reading.get_by_role("button", name="Keep row 3")).to_be_visible()
    page.go_forward()
    expect(totals).to_have_text(without_bonus)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the totals").click()
    assert [line.split(";")[-1] for line in saved.value.path().read_text().splitlines()[1:]] == [
        "2",
        "4",
        "-4",
        '"absent"',
    ]


def test_a_forms_own_columns_leave_the_answers_in_view_on_a_phone(visit):
    page = visit("/mark?game=unique-1")
    rows = [["Horodateur", "Adresse e-mail", "Prénom", "Calcul"], ["07/01/2027 14:05", "l@example.org", "Lou", "6x4+0"]]
    page.locator("input[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": as_csv(rows)})
    page.get_by_role("button", name="Leave out row 2").scroll_into_view_if_needed()
    expect(page.get_by_role("cell", name="6x4+0")).to_be_in_viewport(ratio=0.9)


def test_pasted_answers_survive_a_reload_and_stay_text(visit):
    code = ardoise.deal("unique-1", seed=1)["code"]
    solution = ardoise.solve(code=code)["solutions"][0]["text"]
    page = visit(f"/mark?code={code}", phone=False, theme="dark")
    page.get_by_label("type or paste").fill(f"Name\tAnswer\nBob\t08/04/2026\n<b>Ada</b>\t{solution}")
    page.reload()
    page.get_by_role("button", name="Mark the class").click()
    expect(page.locator(".mark-notices")).to_contain_text("Bob, cell B2")
    page.get_by_role("button", name="Sort by points").click()
    expect(page.locator(".mark-name")).to_have_text(["<b>Ada</b>", "Bob"])
    assert_accessible(page)
    page.get_by_role("link", name="Edit").click()
    expect(page.get_by_label("Puzzle code")).to_have_value(code)


def test_the_host_opens_a_rooms_results_round_by_round(visit, server):
    page, pupil = visit(phone=False), Device(server.url)
    code = start_game(page, "unique-1", open=True, seats=[], puzzle=PUZZLE)
    pupil.join(code, "Ada")
    page.get_by_role("button", name="Start").click()
    with pupil.socket() as socket:
        socket.until(lambda room: room["status"] == "playing")
    pupil.play(0, answer("(6-3)x8"))
    for command, number in ("done", 1), ("next", 1), ("done", 2):
        pupil.play(0, {"type": command, "round": number})
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="The class's results").click()
    expect(page.locator(".mark-pupil")).to_contain_text("No answer")
    page.get_by_role("combobox").select_option(label="Round 1")
    expect(page.locator(".mark-total")).to_have_text("2 Points")
