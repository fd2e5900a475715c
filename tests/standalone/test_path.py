"""The path with no server and no network."""

import pytest
from playwright.sync_api import expect

from tests.standalone.test_offline import KEPT
from tests.support.browser import assert_accessible, snapshot
from tests.support.cible_screen import expect_puzzle
from tests.support.path_screen import ONWARD, solve_puzzles, start_in_three_taps


@pytest.mark.full
def test_a_child_starts_closes_the_browser_halfway_and_finishes_the_stage_offline(host, device):
    page = device.open(host.url)
    start_in_three_taps(page)
    solve_puzzles(page, 1, 3)
    expect_puzzle(page, 4)
    left = snapshot(page)["view"]["board"]
    page.locator(".bar a.round").first.tap()
    expect(page.locator(".map")).to_be_visible()
    page.locator(".bar a.round").first.tap()
    expect(page.get_by_text(KEPT)).to_be_visible()
    host.stop()
    device.close()

    page = device.open(host.url)
    expect(page.locator(".hero h2")).to_have_text("Sums up to 10")
    page.locator(ONWARD).tap()
    expect_puzzle(page, 4)
    assert snapshot(page)["view"]["board"] == left
    solve_puzzles(page, 4, 6)
    expect(page.locator(".stage-cheers .star.won")).to_have_count(3)
    assert_accessible(page)
    page.locator(ONWARD).tap()
    page.locator(".path .onward").tap()
    expect_puzzle(page, 1)
    assert snapshot(page)["part_of"] == "stage:CP-2"
