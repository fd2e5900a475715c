"""Home, settings, players, codes, Learn and the referee: what surrounds the games."""

import pytest
from playwright.sync_api import expect

from ardoise.games import REGISTRY
from tests.support.browser import assert_accessible, call, more_choices, open_setup, snapshot, start_game
from tests.support.dice_screen import EXAMPLE, key, tap_in, type_in

DICE_GAMES = [game for game, module in REGISTRY.items() if module.endswith(".dice.box")]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_whole_round_passes_axe(visit, lang, theme):
    page = visit(lang=lang, theme=theme, phone=lang == "fr")
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert_accessible(page)
    open_setup(page, "unique-1")
    more_choices(page).locator("details.card > summary:not([data-held])").click()
    assert_accessible(page)
    start_game(page, "unique-1", puzzle=EXAMPLE, practice=True, seats=[{"name": "Ada"}, {"bot": "beginner"}])
    type_in(page, "(6-3)*8")
    type_in(page, "1+2*8")
    expect(page.locator(".dice-remark.wrong")).to_be_visible()
    page.locator('[data-cell="5"]').click()
    assert_accessible(page)
    page.locator(".key.labelled").last.click()
    assert_accessible(page)
    page.locator("dialog .danger").click()
    page.locator(".dice-answer").last.click()
    assert_accessible(page)


def test_the_language_switch_reaches_the_server_s_words_and_is_kept(visit):
    page = visit(lang="fr-CA")
    page.locator('a[href$="/box/math-boggle"]').tap()
    expect(page.locator('a[href$="/play/unique-1"]')).to_contain_text("trois dés")
    page.go_back()
    key(page, "English").tap()
    page.locator('a[href$="/box/math-boggle"]').tap()
    expect(page.locator('a[href$="/play/unique-1"]')).to_contain_text("three")
    page.go_back()
    page.reload()
    expect(page.get_by_role("link", name="Referee and solver")).to_be_visible()


@pytest.mark.needs_server
def test_a_first_visit_and_a_first_game_load_under_300_kb(visit):
    page = visit(lang="fr")
    open_setup(page, "unique-1")
    key(page, "Jouer").tap()
    expect(page.locator(".dice-goal")).to_be_visible()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 300_000


def test_players_are_added_renamed_and_deleted(visit):
    page = visit("/players")
    page.get_by_label("A new player's name").fill("<i>Zoé</i>")
    key(page, "Add").tap()
    key(page, "Rename <i>Zoé</i>").tap()
    page.get_by_label("New name").fill("Zoé")
    key(page, "Save").tap()
    expect(key(page, "Zoé")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    key(page, "Delete Zoé").tap()
    key(page, "Delete").tap()
    expect(page.locator(".seat-line")).to_have_count(0)


def test_a_link_to_a_limit_10_cogitus_opens_at_10_on_a_device_set_to_12(visit):
    page = more_choices(visit("/play/cogitus"))
    page.get_by_role("radio", name="Medium").tap()
    code = call(page, "/api/deal/cogitus", {"rules": {"limit": 10}})["code"]
    page.goto("/")
    field = page.get_by_label("card code?")
    field.fill(code[:-1] + ("3" if code[-1] == "2" else "2"))
    key(page, "Open").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    field.fill(code.lower())
    key(page, "Open").tap()
    key(page, "Play").tap()
    page.wait_for_url("**/room/*")
    assert snapshot(page)["setup"]["rules"]["limit"] == 10


def test_a_school_year_a_bot_a_handicap_and_a_kit_reach_the_match(visit):
    page = more_choices(visit("/play/unique-2"))
    page.get_by_label("CE1").tap()
    key(page, "Add a bot").tap()
    key(page, "Handicap").first.tap()
    page.get_by_role("dialog").get_by_label("Starting points").fill("15")
    key(page, "Done").tap()
    expect(page.locator("[data-held]")).to_have_count(0)  # what was under the finger waits a moment
    page.get_by_text("House rules", exact=True).tap()
    kit = page.locator("input[type=file]")
    kit.set_input_files({"name": "bad.toml", "mimeType": "text/plain", "buffer": b"dice = [[1, 2]]"})
    expect(page.locator(".toast")).to_be_visible()
    faces = f"dice = {[[1, 2, 3, 1, 2, 3]] * 16}".encode("utf-16")
    kit.set_input_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": faces})
    expect(page.get_by_text("mine.toml")).to_be_visible()
    key(page, "Play").tap()
    expect(key(page, "You 15")).to_be_visible()
    room = snapshot(page)
    assert (room["setup"]["rules"]["penalty"], room["seats"][1]["bot"]) == (0, "beginner")
    assert set(room["view"]["board"]["grid"]) <= {1, 2, 3}


def test_each_lesson_s_hint_solves_its_exercise(visit):
    page = visit()
    for game in DICE_GAMES:
        page.goto(f"/learn/{game}")
        key(page, "Hint").tap()
        if game == "escargot":
            expect(page.locator(".dice-try button.slot.filled")).to_have_count(11)
            text = call(page, "/api/solve/escargot", {"grid": EXAMPLE["grid"], "max": 1})["solutions"][0]["text"]
            type_in(page, "".join(sign for sign in text if sign in "+−×÷")[-3:])
        else:
            type_in(page, page.locator(".note.dice-remark").inner_text().removeprefix("Try ").removesuffix("."))
        expect(page.locator(".dice-remark.right")).to_be_visible()
    assert_accessible(page)


def test_the_pictures_of_the_lessons_show_right_answers(visit):
    page = visit()
    for game in ("unique-1", "unique-2", "unique-3", "calculator", "zero"):
        page.goto(f"/learn/{game}")
        page.get_by_text("The rules, in pictures").tap()
        picture = page.locator(".lesson-picture").first
        text = picture.locator(".chip").inner_text()
        query = {"grid": EXAMPLE["grid"], "targets": [int(text.split("=")[1])], "answers": [text]}
        assert call(page, f"/api/check/{game}", query)["answers"][0]["verdict"] == "right"
        lit = picture.locator(".die.on").all_inner_texts()
        assert sorted(lit) == sorted(digit for digit in text.split("=")[0] if digit.isdigit())


@pytest.mark.short_set
def test_the_referee_checks_solves_and_plays_a_typed_tray(visit):
    page = visit("/referee")
    page.get_by_label("Row 1, column 1").tap()
    page.keyboard.type("1234567891234567")
    page.get_by_label("Target").fill("15")
    page.get_by_label("Answers, one per line").fill("(1+2) x 5\n9+9-3")
    key(page, "Check").tap()
    expect(page.locator(".dice-answer.right")).to_have_count(1)
    expect(page.locator(".dice-answer.wrong")).to_have_count(1)
    assert_accessible(page)
    key(page, "Solutions").tap()
    count = call(page, "/api/solve/unique-1", {"grid": "1234567891234567", "targets": [15]})["count"]
    expect(page.get_by_text(f"{count} solutions")).to_be_visible()
    key(page, "Play").tap()
    tap_in(page, "(1+2)*5", [0, 1, 4])
    key(page, "Hand in").tap()
    expect(page.locator(".dice-remark.right")).to_be_visible()


@pytest.mark.parametrize("path", ["/play/chess", "/room/BBBBBB", "/p/nonsense"])
def test_a_bad_address_says_so_and_leads_home(visit, path):
    page = visit(path)
    expect(page.get_by_role("alert")).not_to_contain_text("Something went wrong")
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".hero")).to_be_visible()


def test_settings_take_effect_at_once_and_are_kept(visit):
    page = visit()
    key(page, "Settings").tap()
    page.get_by_role("radio", name="Dark").tap()
    page.get_by_role("switch", name="Sounds").tap()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.reload()
    key(page, "Settings").tap()
    expect(page.get_by_role("radio", name="Dark")).to_be_checked()
    expect(page.get_by_role("switch", name="Sounds")).not_to_be_checked()
