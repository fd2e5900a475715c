"""The progress page in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, call, snapshot
from tests.support.command import ardoise
from tests.support.devices import PUZZLE, answer
from tests.support.dice_screen import key
from tests.support.progress import NOON, as_released, class_games, progress_file, read_progress, saved_game


def history(finished=NOON):
    return progress_file(
        saved_game("cogitus", finished),
        saved_game("echec", finished + 1, accuracy={}),
        saved_game("unique-1", finished + 2, accuracy={"+": (9, 10), "-": (2, 8)}),
    )


def choose_file(page, data):
    page.locator("input[type=file]").set_input_files(
        {"name": "zoe.json", "mimeType": "application/json", "buffer": data}
    )


@pytest.mark.short_set
def test_progress_is_imported_exported_and_deleted(visit):
    page = visit()
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_text("Your slate is still clean")).to_be_visible()
    choose_file(page, b"Dear diary")
    expect(page.locator(".toast")).to_contain_text("This is no progress file")
    choose_file(page, history())
    expect(page.locator(".toast")).to_have_text("3 games added for Zoé.")
    expect(page.locator(".progress-skill:not(.new)").first).to_be_visible()
    choose_file(page, history())
    key(page, "Add them to Zoé").click()
    expect(page.locator(".toast")).to_contain_text("Nothing new")
    with page.expect_download() as saving:
        key(page, "Export").click()
    assert [game.result for game in read_progress(saving.value.path().read_bytes()).games] == [
        game.result for game in read_progress(history()).games
    ]

    key(page, "Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Your slate is still clean")).to_be_visible()


def test_a_missed_fact_shows_on_the_map_and_is_practised_in_one_tap(visit):
    page = visit()
    player = call(page, "/api/players", {"name": "Ada", "year": "CE2"})["id"]
    for texts in (["(1+2)*8"], ["(6-3)*8", "(1+2)*8", "7*8=54"]):
        request = {"game": "unique-1", "puzzle": PUZZLE, "rules": {"rounds": 1}, "seats": [{"player": player}]}
        code = call(page, "/api/rooms", request)["code"]
        for number, move in enumerate([*map(answer, texts), {"type": "done", "round": 1}]):
            assert "error" not in call(
                page, f"/api/rooms/{code}/commands", {"id": str(number), "seat": 0, "command": move}
            )
    page.goto("/progress")
    expect(page.get_by_role("button", name="Table of 8")).to_contain_text("3 right of the last 4")
    assert_accessible(page)
    key(page, "Games").click()
    expect(page.get_by_role("img", name="Scores, from the oldest")).to_be_visible()
    assert_accessible(page)
    key(page, "Tables").click()
    expect(page.locator("button.progress-fact.known")).to_have_text(["24", "24"])
    expect(page.locator("button.progress-fact.practise")).to_have_count(2)
    assert_accessible(page)
    key(page, "Practise: 7 × 8").click()
    page.wait_for_url("**/room/*")
    room = snapshot(page)
    assert (room["game"], room["setup"]["rules"]["skill"]) == ("cible", "table-8")
    page.go_back()
    expect(key(page, "Practise: 7 × 8")).to_be_visible()


def test_a_player_from_the_command_line_reviews_a_game_of_each_box(visit, server, tmp_path):
    (file := tmp_path / "zoe.json").write_bytes(history(NOON + 10))
    page = visit(ardoise("progress", "import", file, "--db", server.db, "--json").json["link"])
    key(page, "Games").click()
    games = page.locator("section:has(> h3:text-is('Past games')) a")
    for place, shown in enumerate((".dice-summary", ".ec-review", ".cog-verdict")):
        games.nth(place).click()
        page.locator(shown).wait_for()
        assert_fits(page)
        if shown == ".dice-summary":
            expect(page.locator(shown)).to_contain_text("Round 2")
            key(page, "Earlier round").click()
            expect(page.locator(shown)).to_contain_text("Round 1")
        key(page, "Back").click()
    page.reload()
    expect(games).to_have_count(3)


@pytest.mark.full
def test_a_file_too_long_for_one_request_is_imported_in_parts(visit):
    page, file = visit("/progress"), as_released(class_games("unique-1", 150))
    assert len(file) > 16 * 1024 * 1024
    choose_file(page, b"x" * len(file))
    expect(page.locator(".toast")).to_contain_text("This is no progress file")
    choose_file(page, file[: file.rindex(b'"seat":0,"finished"')] + file[file.rindex(b',"finished"') + 1 :])
    expect(page.locator(".toast")).to_contain_text("Game 150 of this file is damaged. Only some", timeout=120_000)
    choose_file(page, file)
    expect(page.locator(".toast")).to_contain_text("added for Zoé", timeout=120_000)
    expect(page.locator(".progress-figures")).to_contain_text("150")


def test_a_record_names_its_level_as_its_game_does(visit):
    page = visit("/progress")
    choose_file(page, progress_file(saved_game("cogitus", record="level=rulebook")))
    expect(page.locator(".toast")).to_contain_text("added")
    page.goto("/progress?show=games")
    expect(page.locator(".progress-game").first).to_contain_text("As in the box")
