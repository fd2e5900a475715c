"""Playing Cible in a browser, by touch and with no word read."""

from itertools import permutations

from playwright.sync_api import expect

import ardoise
from ardoise.arithmetic.expression import Operation, value_of
from ardoise.arithmetic.reader import read_expression
from ardoise.arithmetic.signs import PRINTED
from tests.support.browser import snapshot

GREEN_KEY = ".cible-actions .go"
# The next puzzle comes by itself, so a busy machine could look for the applause too late.
NOTE_APPLAUSE = """() => {
    const root = document.documentElement;
    delete root.dataset.applauded;
    new MutationObserver((_changes, observer) => {
        if (!document.querySelector(".cible-play.first, .cible-play.found")) return;
        observer.disconnect();
        root.dataset.applauded = "";
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def die(page, cell):
    return page.locator(f'.cible-play [data-cell="{cell}"]')


def board(page):
    return snapshot(page)["view"]["board"]


def tap_calculation(page, shown, expression, cells):
    """Each step's longer side first, so that the other is one die wherever it can be."""
    cells = iter(cells)

    def with_cells(part):
        return (
            next(cells)
            if isinstance(part, int)
            else Operation(with_cells(part.left), part.sign, with_cells(part.right))
        )

    def tap(part):
        if isinstance(part, int):
            return die(page, part).tap()
        left, right = part.left, part.right
        if isinstance(left, int) and not isinstance(right, int) and part.sign in "+*":
            left, right = right, left
        if not isinstance(right, int):
            tap(right)
        tap(left)
        if len(shown["signs"]) > 1:
            page.locator(".cible-keys .sign", has_text=PRINTED[part.sign]).tap()
        return die(page, right).tap() if isinstance(right, int) else page.locator(".chip.aside").last.tap()

    tap(with_cells(expression))


def solution(shown):
    rules = {"dice": shown["most"], "operations": shown["signs"]}
    return ardoise.solve("cible", grid=shown["grid"], targets=shown["targets"], rules=rules)["solutions"][0]


def answer_right(page):
    shown = board(page)
    easiest = solution(shown)
    tap_calculation(page, shown, read_expression(easiest["text"]), easiest["cells"])
    page.evaluate(NOTE_APPLAUSE)
    page.locator(GREEN_KEY).tap()
    expect(page.locator("html[data-applauded]")).to_be_attached()
    return read_expression(easiest["text"])


def answer_wrong(page, nth=0):
    """Of a two-dice puzzle, the nth nearest miss."""
    shown = board(page)
    grid, sign, (target,) = shown["grid"], shown["signs"][0], shown["targets"]
    pairs = [(a, b) for a, b in permutations(range(len(grid)), 2) if b in shown["neighbours"][a] and grid[a] >= grid[b]]
    steps = {Operation(grid[a], sign, grid[b]): (a, b) for a, b in pairs}
    step = sorted((step for step in steps if value_of(step) != target), key=lambda step: abs(value_of(step) - target))[
        nth
    ]
    tap_calculation(page, shown, step, steps[step])
    page.locator(GREEN_KEY).tap()
    return step


def expect_puzzle(page, number):
    expect(page.locator(".cible-dots > span").nth(number - 1).locator(".present")).to_be_visible()
