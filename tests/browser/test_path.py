"""A child alone with a phone."""

import json

import pytest
from playwright.sync_api import expect

import ardoise
from ardoise.arithmetic.expression import value_of
from ardoise.arithmetic.reader import read_expression
from ardoise.games import REGISTRY
from tests.support.browser import assert_accessible, assert_fits, call, snapshot
from tests.support.cible_screen import expect_puzzle
from tests.support.dice_screen import key, tap_in
from tests.support.path import having_finished
from tests.support.path_screen import ONWARD, solve_puzzles, start_in_three_taps

TABLET = {"width": 820, "height": 1180}


def check(page, selector):
    expect(page.locator(selector)).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def players(page):
    return [(player["name"], player["year"]) for player in call(page, "/api/device")["players"]]


def test_a_new_child_plays_in_three_taps_finishes_a_stage_and_comes_back_to_the_next(visit):
    page = visit(lang="fr")
    home = page.url
    start_in_three_taps(page)
    assert players(page) == [("Renard", "CP")]
    solve_puzzles(page, 1, 6)
    check(page, ".stage-ending")
    expect(page.locator(".stage-cheers .star.won")).to_have_count(3)
    page.locator(ONWARD).tap()
    check(page, ".map")
    expect(page.locator(".stone:not(.closed)")).to_have_count(2)
    page.locator(ONWARD).tap()
    solve_puzzles(page, 1, 3)
    expect_puzzle(page, 4)
    left = snapshot(page)

    context = page.context
    page.close()
    page = context.new_page()
    page.goto(home)
    expect(page.locator(".hero h2")).to_have_text("Les doubles")
    assert_accessible(page)
    page.locator(ONWARD).tap()
    expect_puzzle(page, 4)
    assert (snapshot(page)["code"], snapshot(page)["view"]["board"]) == (left["code"], left["view"]["board"])


@pytest.mark.full
def test_progress_leads_a_new_child_to_the_path_and_then_opens_on_what_was_practised(visit):
    page = visit("/progress")
    page.get_by_role("link", name="Let's go!").tap()
    page.locator(".animals .key").first.tap()
    key(page, "CE1, 7 years old").tap()  # whose first stage is a skill of CP
    solve_puzzles(page, 1, 1)
    page.goto("/progress")
    expect(page.locator(".progress-skill:not(.new)").first).to_be_visible()
    expect(page.get_by_text("in a row")).to_have_count(0)


def test_a_name_that_is_refused_is_asked_again_and_the_year_is_kept_with_the_player(visit):
    page = visit("/welcome", theme="dark")
    check(page, ".animals")
    page.get_by_label("Or write your name").fill("Z" * 80)
    key(page, "Next").tap()
    key(page, "CE2, 8 years old").tap()
    expect(page.get_by_role("alert")).to_contain_text("Choose a name")
    page.get_by_label("Or write your name").fill("Zoé")
    key(page, "Next").tap()
    check(page, ".years")
    key(page, "CE2, 8 years old").tap()
    expect_puzzle(page, 1)
    assert (players(page), snapshot(page)["part_of"]) == ([("Zoé", "CE2")], "stage:CE2-1")


def test_skipping_still_makes_a_player_who_is_not_asked_again(visit):
    page = visit("/welcome")
    key(page, "Skip").tap()
    expect(page.locator(".years")).to_be_visible()
    key(page, "Skip").tap()
    expect_puzzle(page, 1)
    assert players(page) == [("Player 1", None)]
    page.goto("/")
    key(page, "Continue").tap()
    expect_puzzle(page, 1)


def test_the_player_s_settings_are_kept_with_them_and_take_the_hourglass_away(visit):
    page = visit("/play/unique-1")
    key(page, "Settings").tap()
    page.get_by_role("switch", name="No timer").tap()
    expect(page.get_by_role("heading", name="For Player 1")).to_be_visible()
    page.get_by_role("switch", name="Dice with dots").tap()
    assert_accessible(page)
    key(page, "Close").tap()
    key(page, "Play").tap()
    expect(page.locator(".dice-goal")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    assert call(page, "/api/device")["players"][0]["settings"] == {"spoken": False, "dots": True, "no_timer": True}


def arrive(visit, progress, **options):
    page = visit(**options)
    call(page, "/api/progress/import", json.loads(progress))
    page.goto("/")
    expect(page.locator(ONWARD)).to_contain_text("Continue")  # the site shows Home before it has heard of the import
    page.locator(ONWARD).tap()
    return page


@pytest.fixture(scope="module")
def three_stages(tmp_path_factory):
    return having_finished(tmp_path_factory.mktemp("child"), "CE1", 3)


def test_a_guided_round_shows_the_game_then_ends_by_itself(visit, three_stages):
    page = arrive(visit, three_stages, theme="dark", viewport=TABLET)
    check(page, ".stage-guide")
    for _step in range(3):
        page.locator(".stage-guide .go").tap()
    board = snapshot(page)["view"]["board"]
    rules = {"operations": board["signs"]}
    found = ardoise.solve("unique-1", grid=board["grid"], targets=board["targets"], rules=rules)["solutions"]
    for count, solution in enumerate(found[:3]):
        expect(page.locator(".stage-count")).to_have_text(f"{count}/3")
        tap_in(page, solution["text"], solution["cells"])
        key(page, "Hand in").tap()
    check(page, ".stage-ending")
    expect(page.locator(".stage-cheers")).to_contain_text("3 found all by yourself")
    key(page, "See the round").tap()
    expect(page.locator(".dice-summary")).to_be_visible()
    key(page, "Back").tap()
    expect(page.locator(".stage-cheers .star.won")).to_have_count(3)


@pytest.mark.full
def test_the_sand_of_the_last_match_waits_for_the_child(visit, tmp_path):
    page = arrive(visit, having_finished(tmp_path, "CP", 15))
    check(page, ".stage-guide")
    assert snapshot(page)["paused"]
    for _step in range(3):
        page.locator(".stage-guide .go").tap()
    expect(page.get_by_role("timer")).to_be_visible()
    assert [seat["bot"] for seat in snapshot(page)["seats"]] == [None, "beginner"]


@pytest.mark.needs_server
def test_every_game_has_a_guide_whose_calculations_are_true(visit):
    captions = visit().evaluate(
        """async (games) => {
            const {guideOf} = await import("/static/games/guides.js");
            const caption = ({picture}) => picture[1]?.children[0].props.text;
            return games.map((game) => guideOf(game, {limit: 15}).map(caption));
        }""",
        [game for game in REGISTRY if game != "cible"],
    )
    assert all(len(steps) >= 2 for steps in captions)
    equations = [text.split("=") for steps in captions for text in steps if text and "=" in text]
    assert len(equations) >= 8
    assert [value_of(read_expression(left)) for left, _right in equations] == [int(right) for _left, right in equations]
