"""A teacher prints sheets, a series and a kit."""

import re

from playwright.sync_api import expect

import ardoise
from tests.support.browser import assert_accessible
from tests.support.pdfs import squeezed, texts


def saved(page, key):
    with page.expect_download() as download:
        page.get_by_role("button", name=key).click()
    return texts(download.value.path())


def test_sheets_for_a_class_on_a_phone(visit):
    page = visit("/sheets?game=suite&year=ce2", lang="fr")
    expect(page.get_by_role("radio", name="La longue suite")).to_be_checked()
    page.get_by_role("group", name="Sujets différents").get_by_role("radio", name="2").check()
    page.get_by_label("Noms des élèves").fill("Zoé\nAli\n美玲")
    expect(page.get_by_text("3 pages, puis le corrigé")).to_be_visible()
    expect(page.get_by_role("region", name="Aperçu")).to_contain_text("美玲")
    page.wait_for_function("() => document.querySelector('img.print-page').naturalWidth > 0")
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    assert_accessible(page)
    first, second, _unnamed, key, _other_key = map(squeezed, saved(page, "Enregistrer le PDF"))
    assert "SujetANom:Zoé" in first
    assert "SujetBNom:Ali" in second
    assert "opérations:+−×" in first
    assert "Corrigé" in key
    expect(page.get_by_role("region", name="Aperçu").get_by_text("美玲")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_label("Noms des élèves")).to_have_value("Zoé\nAli\n美玲")

    # When the sheets come back, marking knows their codes and who had which.
    page.goto("/mark")
    page.get_by_role("button", name="Reprendre les dernières fiches").click()
    table, code = page.get_by_label("tapez ou collez"), page.get_by_label("Sujet B").input_value().split()[1]
    assert code in second
    step = ardoise.solve(code=code)["solutions"][0]["text"]
    table.fill(table.input_value().replace("Ali ; B ; ", f"Ali ; B ; ; {step}"))
    page.get_by_role("button", name="Corriger la classe").click()
    expect(page.locator(".mark-name")).to_have_text(["Zoé Sujet A", "Ali Sujet B", "美玲 Sujet A"])
    expect(page.locator(".mark-total")).to_have_text(["0 Points", "1 Points", "0 Points"])

    # Next week's codes do not meet these answers, which are not lost either.
    page.goto("/sheets")
    saved(page, "Enregistrer le PDF")
    page.wait_for_function("(old) => !localStorage['ardoise:draft:last-sheets'].includes(old)", arg=code)
    page.goto("/mark")
    page.get_by_role("button", name="Reprendre les dernières fiches").click()
    expect(page.get_by_text("mises de côté")).to_be_visible()
    assert step not in table.input_value()
    page.get_by_role("button", name="Les reprendre").click()
    expect(table).to_have_value(re.compile(re.escape(step)))
    assert code in page.get_by_label("Sujet B").input_value()


def test_a_class_list_from_a_file_is_shown_and_corrected_before_printing(visit):
    register = "Nom;Prénom;Surnom;Classe\rAUBRY;Inès;Nini;CE2\rPERRIN;Loïc;Lolo;CM1\rVASSEUR;Tom;Toto;CM1\r"
    page = visit("/sheets?game=zero", phone=False)
    file = {"name": "liste.csv", "mimeType": "text/csv", "buffer": register.encode("mac_roman")}
    page.locator("input[type=file]").set_input_files(file)
    reading = page.get_by_role("region", name="How it was read")
    expect(reading).to_contain_text("Line 2 is not in the encoding")
    reading.get_by_label("Encoding").select_option(label="Mac Roman")
    expect(reading).to_contain_text("3 pupils")
    reading.get_by_label("Column A").select_option(label="Left out")
    reading.get_by_role("button", name="Leave out row 4").click()
    first, second, _key = map(squeezed, saved(page, "Save the PDF"))
    assert "Name:Inès" in first
    assert "Name:Loïc" in second
    assert_accessible(page)
    reading.page.get_by_role("button", name="Remove the file").click()
    expect(page.get_by_label("Pupils' names")).to_have_value("Inès\nLoïc")


def test_a_series_a_mistyped_code_and_a_kit_on_a_desktop(visit):
    codes = [ardoise.deal(game, seed=1)["code"] for game in ("unique-1", "zero")]
    page = visit(f"/sheets?title=Week 1&codes={','.join(codes)}", phone=False, theme="dark")
    pupils, _key = saved(page, "Save the PDF")
    assert all(text in pupils for text in ["Week 1", *codes])
    page.goto(f"/sheets?codes={codes[0]},{codes[1][:-1]}")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Code 2:")
    page.get_by_role("link", name="Other puzzles").click()
    page.get_by_role("radio", name="A game to cut out").check()
    page.get_by_role("radio", name="Cogitus").check()
    expect(page.get_by_text("10 pages to print")).to_be_visible()
    assert_accessible(page)
    assert "The tiles" in saved(page, "Save the PDF")[1]
