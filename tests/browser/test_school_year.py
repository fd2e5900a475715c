"""A school year that was chosen once is kept."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import call, snapshot, start_game
from tests.support.dice_screen import finish_round, key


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
