"""A school year that was chosen once is kept."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import call, snapshot, start_game
from tests.support.dice_screen import finish_round, key, type_in


def play(page):
    key(page, "Play").tap()
    page.wait_for_url("**/room/*")
    return snapshot(page)["setup"]


@pytest.mark.parametrize(
    "game",
    [
        "unique-1",
        pytest.param("escargot", marks=pytest.mark.full),
        "echec",
        pytest.param("cogitus", marks=pytest.mark.full),
    ],
)
def test_play_on_a_learn_page_keeps_the_year_chosen_in_any_game(visit, game):
    page = visit("/play/unique-1")
    page.get_by_role("radio", name="CE1").tap()
    page.goto(f"/learn/{game}")
    setup = play(page)
    assert (setup["year"], setup["practice"]) == ("CE1", True)
    assert setup["rules"] == call(page, f"/api/games/{game}/rules?year=CE1")["rules"]


@pytest.mark.parametrize("kept", ["school", "choices:zero"])
def test_the_year_that_a_device_remembered_goes_to_its_players(visit, kept):
    page = visit("/backup")
    call(page, "/api/players", {"name": "Ada"})
    call(page, "/api/players", {"name": "Tom", "year": "6e"})
    stored = '{"practice": true, "level": null, "year": "CE2", "rules": {}}'
    page.evaluate("([name, value]) => localStorage.setItem(name, value)", [f"ardoise:{kept}", stored])
    page.goto("/")
    expect(page.get_by_role("link", name="Ada CE2")).to_be_visible()
    assert [player["year"] for player in call(page, "/api/device")["players"]] == ["CE2", "6e"]
    page.goto("/play/suite")
    expect(page.get_by_role("radio", name="CE2")).to_be_hidden()
    assert play(page)["year"] == "CE2"


def test_a_lesson_asks_for_no_product_of_a_child_who_only_adds(visit):
    page = visit("/backup")
    call(page, "/api/players", {"name": "Ada", "year": "CP"})
    for game in ("unique-1", "unique-2", "unique-3", "calculator", "zero", "suite", "appat"):
        page.goto(f"/learn/{game}")
        key(page, "Hint").tap()
        expect(key(page, "times")).to_have_count(0)
        type_in(page, page.locator(".note.dice-remark").inner_text().removeprefix("Try ").removesuffix("."))
        expect(page.locator(".dice-remark.right")).to_be_visible()


def test_replay_keeps_the_year_and_its_targets_for_the_next_rounds(visit):
    page = visit()
    start_game(page, "unique-3", year="CE1")
    before = snapshot(page)["setup"]
    finish_round(page)
    page.get_by_role("link", name="Replay").tap()
    assert play(page) == before | {"practice": True}
    finish_round(page)
    key(page, "Next round").tap()
    expect(page.locator(".dice-goal")).to_contain_text("Round 2")
    assert snapshot(page)["view"]["board"]["targets"][0] <= 35
