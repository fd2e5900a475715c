"""Cible's play screen, and its skill in the teacher's tools."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call, snapshot, start_game
from tests.support.cible_screen import GREEN_KEY, answer_right, answer_wrong, board, die, expect_puzzle, solution
from tests.support.dice_screen import key

THIRTEEN = {"rules": {"skill": "bridge-ten", "rounds": 3}, "puzzle": {"grid": "281/354/623", "targets": [13]}}
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    const voices = [
        {name: "distant", lang: "fr-FR", localService: false, default: true},
        {name: "english", lang: "en-GB", localService: true},
        ...(LOCAL ? [{name: "local", lang: "fr-CA", localService: true}] : []),
    ];
    const speak = (words) => { said.push([words.voice.name, words.text]); setTimeout(() => words.onend()) };
    Object.defineProperty(window, "speechSynthesis", {value: {getVoices: () => voices, cancel() {}, speak}});
"""


def with_settings(page, **settings):
    call(page, "/api/device")
    call(page, "/api/players", {"name": "Zoé", "settings": settings})
    return page


def test_a_match_by_touch_with_a_miss_a_hint_a_worked_example_and_a_review(visit):
    page = visit()
    start_game(page, "cible", **THIRTEEN)
    for cell in (0, 8):
        die(page, cell).tap()
    expect(page.locator(".cible-touch")).to_be_visible()
    die(page, 1).tap()
    expect(page.locator(".cible-calculation")).to_have_text("2+8")
    page.locator(GREEN_KEY).tap()
    expect(page.locator(".cible-note.miss")).to_contain_text("2 + 8 = 10")
    assert_accessible(page)

    key(page, "Hint").tap()
    expect(page.locator(".cible-lesson")).to_contain_text("10 + 1 = 11")
    expect(page.locator(".cible-lesson .counter")).to_have_count(11)
    expect(page.locator(".die.hinted")).to_have_count(0)
    key(page, "Hint").tap()
    expect(page.locator(".die.hinted")).to_have_count(2)
    assert_fits(page)
    answer_right(page)

    expect_puzzle(page, 2)
    answer_wrong(page)
    expect(page.locator(".cible-note.miss")).to_be_visible()
    answer_wrong(page, 2)
    expect(page.locator(".cible-play.shown .cible-lesson")).to_be_visible()
    assert_accessible(page)
    page.locator(GREEN_KEY).tap()
    expect_puzzle(page, 3)
    expect(page.locator(".cible-play .die")).to_have_count(4)
    answer_right(page)

    expect(page.get_by_role("heading", name="1 of 3 at the first try")).to_be_visible()
    assert_accessible(page)
    page.locator(".cible-past").first.tap()
    expect(page.locator("dialog .dice-answer")).to_have_count(2)


def test_a_reload_keeps_the_dice_chosen_and_a_double_tap_hands_in_once(visit):
    page = visit(theme="dark")
    start_game(page, "cible", **THIRTEEN)
    die(page, 1).tap()
    page.goto(f"/room/{snapshot(page)['code']}")
    expect(die(page, 1)).to_have_attribute("aria-pressed", "true")
    die(page, 5).tap()
    page.locator(GREEN_KEY).dblclick(force=True)
    expect(page.locator(".cible-note.miss")).to_contain_text("one away")
    assert len(snapshot(page)["view"]["me"]["sheet"]) == 1
    assert_accessible(page)


def test_the_keyboard_alone_plays_and_each_turn_is_announced(visit):
    page = visit(phone=False)
    puzzle = {"grid": "786/239/451", "targets": [40]}
    start_game(page, "cible", rules={"rounds": 1, "dice": 3}, puzzle=puzzle)
    expect(page.locator("#announcer")).to_have_text("Make 40 with 3 dice that touch.")
    page.keyboard.type("(2+3)x9")
    page.keyboard.press("Backspace")
    page.keyboard.type("8")
    expect(page.locator(".cible-calculation")).to_have_text("(2 + 3) × 8")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("1 of 1 at the first try")


def test_two_chips_join_in_a_calculation_of_four_dice(visit):
    page = visit()
    start_game(page, "cible", rules={"dice": 4, "operations": "+*"}, puzzle={"grid": "76/89", "targets": [114]})
    answer_right(page)
    assert snapshot(page)["view"]["ended"][0]["mark"] == "first"


@pytest.mark.needs_server
@pytest.mark.parametrize("has_local_voice", [True, False])
def test_instructions_are_spoken_by_a_local_voice_or_not_at_all(visit, has_local_voice):
    page = with_settings(visit(lang="fr"), spoken=True)
    page.add_init_script(VOICES.replace("LOCAL", str(has_local_voice).lower()))
    start_game(page, "cible", **THIRTEEN)
    expect(key(page, "Lire à voix haute")).to_have_count(int(has_local_voice))
    answer_right(page)
    expect_puzzle(page, 2)
    said = [[voice, " ".join(text.split())] for voice, text in page.evaluate("said")[:2]]
    expected = [["local", "Fais 13 avec 2 dés qui se touchent."], ["local", "Bravo ! 5 plus 8 égale 13"]]
    assert said == (expected if has_local_voice else [])


@pytest.mark.needs_server
def test_dice_have_dots_in_every_dice_game_for_a_player_who_asks(visit):
    page = with_settings(visit(), dots=True)
    for game in ("cible", "unique-1", "escargot"):
        start_game(page, game, level="easy")
        dice = page.locator(".tray .die").evaluate_all(
            "(dice) => dice.map((die) => [die.textContent[0], die.querySelector('path + path').getAttribute('d')])"
        )
        assert len(dice) >= 9
        assert [dots.count("M") for _digit, dots in dice] == [int(digit) for digit, _dots in dice]


def test_a_skill_is_chosen_before_playing_and_in_the_projector(visit):
    page = visit("/play/cible", phone=False)
    page.get_by_label("Skill").select_option(label="CE2 · Table of 7")
    key(page, "Play").click()
    expect(page.locator(".cible-calculation")).to_have_text("×")
    assert snapshot(page)["setup"]["rules"]["skill"] == "table-7"

    page.goto("/projector")
    page.locator(".wall .tray").wait_for()
    key(page, "Choose a puzzle (O)").click()
    page.get_by_role("combobox", name="Game").select_option(label="Cible")
    page.get_by_label("Skill").select_option(label="CP · Pairs that make 10")
    key(page, "Show it").click()
    expect(page.locator(".wall .die")).to_have_count(9)
    expect(page.locator(".wall-targets")).to_have_text("Make 10")


def finish_with_hints(page, code):
    path, room = f"/api/rooms/{code}/commands", call(page, f"/api/rooms/{code}")
    while room["status"] == "playing":
        view = room["view"]
        text = (view["me"]["hint"] or {}).get("text")
        move = (
            {"type": "next"}
            if view["phase"] == "review"
            else {"type": "answer", "text": text}
            if text
            else {"type": "hint"}
        )
        room = call(page, path, {"id": str(room["version"]), "seat": 0, "command": move | {"round": view["round"]}})


def test_one_expression_is_written_by_touch_from_left_to_right(visit):
    page = visit()
    call(page, "/api/device")
    player = {"player": call(page, "/api/players", {"name": "Zoé", "year": "5e"})["id"]}
    finish_with_hints(page, call(page, "/api/path/5e-1", player)["room"])
    page.goto(f"/room/{call(page, '/api/path/5e-2', player)['room']}")
    easiest = solution(board(page))
    cells, text = iter(easiest["cells"]), f"({easiest['text']})"
    for mark in text.replace(" ", ""):
        (die(page, next(cells)) if mark.isdigit() else page.locator(".cible-keys .sign", has_text=mark)).tap()
    expect(page.locator(".cible-calculation")).to_have_text(text)
    assert_accessible(page)
    assert_fits(page)
    page.locator(GREEN_KEY).tap()
    expect(page.locator(".cible-dot.first")).to_be_visible()
