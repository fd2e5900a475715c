"""The path in a browser, by touch and with no word read."""

from tests.support.cible_screen import answer_right, expect_puzzle

ONWARD = "main .onward"


def start_in_three_taps(page, rank=0):
    for keys in (page.locator(ONWARD), page.locator(".animals .key").first, page.locator(".years .key").nth(rank)):
        keys.tap()
    expect_puzzle(page, 1)


def solve_puzzles(page, first, last):
    for number in range(first, last + 1):
        expect_puzzle(page, number)
        answer_right(page)
