"""The series screen, and the page that it exports."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from ardoise import series
from tests.support.browser import assert_accessible, assert_fits, call
from tests.support.pdfs import texts

FILE = Path(__file__).parents[2] / "fixtures" / "series-1.json"
TITLE = '</title><script>document.body.remove()</script> $style & "<b>l’été'


def test_a_series_is_changed_kept_and_projected_on_a_phone(visit, tmp_path):
    page = visit("/series")
    trays = page.locator(".series-entry .tray")
    page.get_by_role("button", name="Deal the series").click()
    expect(trays).to_have_count(5)
    first, second, *others = trays.all_text_contents()
    page.get_by_role("button", name="Move later").first.click()
    expect(trays).to_have_text([second, first, *others])
    page.get_by_role("button", name="Deal again").first.click()
    expect(trays.first).not_to_have_text(second)
    page.get_by_role("button", name="Undo").click()
    page.get_by_label("Heading of puzzle 2").fill("Mardi")
    page.reload()
    expect(trays).to_have_text([second, first, *others])
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    with page.expect_download() as saved:
        page.get_by_role("button", name="Series file").click()
    text = saved.value.path().read_text("utf-8")
    assert json.loads(text)["puzzles"][1]["label"] == "Mardi"

    page.get_by_role("link", name="Another series").click()
    (tmp_path / "cut.json").write_text(text[:-20], "utf-8")
    page.locator("input[type=file]").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    (tmp_path / "wide.json").write_text(text.replace("Mardi", "Février"), "utf-16")
    page.locator("input[type=file]").set_input_files(tmp_path / "wide.json")
    page.get_by_role("button", name="Project from here").nth(1).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("2/5 · Février")
    expect(page.locator(".tray")).to_have_text(first)
    page.keyboard.press("n")
    expect(page.locator(".tray")).to_have_text(others[0])

    page.keyboard.press("PageDown")
    expect(page.get_by_role("button", name="Slates up!")).to_be_visible()
    page.goto("/series")
    page.clock.set_system_time(datetime.now() + timedelta(days=1))
    page.goto("/projector")
    expect(page.locator(".tray")).to_have_text(others[1])


def test_the_library_takes_in_the_released_series_and_keeps_it_beside_a_new_one(visit):
    page, released = visit("/"), series(file=FILE, title="Old week")
    released["puzzles"][0]["label"] = "Lundi 4"
    page.evaluate("(series) => localStorage.setItem('ardoise:series', JSON.stringify(series))", released)
    page.goto("/series")
    page.get_by_role("link", name="Another series").click()
    for game in "Nombre unique 1", "Échec aux Maths":
        page.get_by_role("button", name=game).click()
    page.get_by_role("button", name="Deal the series").click()
    expect(page.locator(".series-entry .wall-pieces")).to_have_count(5)
    page.get_by_label("Title of the series").fill("Tiles")
    page.get_by_role("link", name="Back").click()
    listed = page.locator(".series-library b")
    expect(listed).to_have_text(["Tiles", "Old week"])
    assert_accessible(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(listed).to_have_text(["Tiles", "Old week"])

    page.goto("/backup")
    with page.expect_download() as backup:
        page.get_by_role("button", name="Save a backup").click()
    page.goto("/series")
    page.get_by_role("button", name="Delete the series “Old week”").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(listed).to_have_text(["Tiles"])
    page.goto("/backup")
    page.locator("input[type=file]").set_input_files(backup.value.path())
    page.get_by_role("button", name="Bring it back").click()
    expect(page.locator("dialog li")).to_have_text(["1 new series."])
    old, _tiles = call(page, "/api/series/library")["series"]
    assert call(page, f"/api/series/library/{old['id']}")["puzzles"] == released["puzzles"]

    page.goto(f"/series/{old['id']}")
    page.get_by_role("link", name="Sheets to print").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the PDF").click()
    first, *_others, key = texts(saved.value.path())
    assert all(text in sheet for text in ("Old week", "Lundi 4") for sheet in (first, key))


def test_a_projected_series_keeps_its_place_and_its_puzzles(visit):
    page = visit("/", phone=False)
    kept = call(page, "/api/series/library", series("zero", count=4, seed=1))["id"]
    title = page.get_by_role("heading", level=1)
    page.goto(f"/series/{kept}")
    page.get_by_role("button", name="Project it").click()
    expect(title).to_contain_text("1/4")
    page.keyboard.press("n")
    expect(title).to_contain_text("2/4")
    page.keyboard.type("1+2\n")
    expect(page.locator(".wall-line")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Project puzzle 2").click()
    expect(page.locator(".wall-sum")).to_have_text("1 + 2")

    page.keyboard.press("o")
    page.get_by_role("button", name="Show it").click()
    expect(title).to_have_text("Nombre unique 1")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("n")
    expect(title).to_contain_text("3/4")
    page.keyboard.press("PageDown")
    expect(page.get_by_role("button", name="Slates up!")).to_be_visible()

    # Another series in between, and a night, do not lose the place either.
    other = call(page, "/api/series/library", series("zero", count=2, seed=2))["id"]
    page.goto(f"/series/{other}")
    page.get_by_role("button", name="Project it").click()
    expect(title).to_contain_text("1/2")
    page.clock.set_system_time(datetime.now() + timedelta(days=1))
    page.goto(f"/series/{kept}")
    page.get_by_role("button", name="Project puzzle 4").click()
    expect(title).to_contain_text("4/4")


def test_the_exported_page_runs_with_no_server(browser, tmp_path):
    file = tmp_path / "week.html"
    series(file=FILE, title=TITLE, order=[2, 3], output=file)
    with browser.new_context(offline=True, viewport={"width": 1024, "height": 768}, reduced_motion="reduce") as context:
        faults, asked = [], []
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda request: asked.append(request.url.partition("#")[0]))
        page = context.new_page()
        page.clock.install()
        page.goto(file.as_uri())
        clock, solution = page.get_by_role("timer"), page.locator(".wall-sum:visible")
        expect(page).to_have_title(TITLE)
        expect(page.locator("h1")).to_have_text(f"1/3 · {TITLE} · Égalité zéro")
        expect(clock).to_have_text("3:00")

        for key in ("PageDown", "m"):
            page.keyboard.press(key)
        page.clock.fast_forward(120_000)
        page.reload()
        expect(clock).to_have_text(re.compile(r"1:\d\d"))
        page.clock.fast_forward(120_000)
        expect(page.locator(".wall-call:visible")).to_have_text("Slates up!")
        expect(solution).to_have_count(0)

        page.keyboard.press("PageDown")
        digits = re.findall(r"\d", solution.inner_text().partition("=")[0])
        assert sorted(page.locator(".die.on:visible").all_inner_texts()) == sorted(digits)
        assert len(digits) == 4
        assert_fits(page)
        for key in ("n", "ArrowRight", "ArrowRight", "ArrowRight"):
            page.keyboard.press(key)
        expect(page.locator(".slot.filled:visible")).to_have_count(15)
        expect(page.locator(".total:visible").last).to_have_text("3")
        assert_accessible(page)

        menu = page.get_by_label("Go to a puzzle")
        for choose in (lambda: menu.select_option("1"), lambda: menu.press("ArrowDown")):
            menu.focus()
            choose()
            chosen = page.locator("h1").inner_text()
            page.keyboard.press("ArrowRight")
            expect(page.locator(".go")).to_contain_text("Slates up!")
            expect(page.locator("h1")).to_have_text(chosen)
    assert (faults, set(asked)) == ([], {file.as_uri()})
