"""Playing a dice game in a browser, as a person does."""

import ast

from playwright.sync_api import expect

from tests.support.browser import call, snapshot

EXAMPLE = {"grid": "8534/3125/6498/2607", "targets": [24]}
SIGN_KEYS = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times", ast.Div: "divided by"}
AS_PYTHON = str.maketrans("−×÷", "-*/")


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def die(page, cell):
    return page.locator(f'button.die[data-cell="{cell}"]')


def tap_in(page, text, cells):
    """Taps a calculation whose digits are on `cells`, in written order."""
    tree = ast.parse(text.translate(AS_PYTHON), mode="eval").body
    digits = sorted((node for node in ast.walk(tree) if isinstance(node, ast.Constant)), key=lambda n: n.col_offset)
    _tap(page, tree, dict(zip(digits, cells, strict=True)))


def _tap(page, node, cells):
    if node in cells:
        die(page, cells[node]).tap()
        return
    # A step on the right is made first, and waits as a chip.
    waits = node.right not in cells
    if waits:
        _tap(page, node.right, cells)
    _tap(page, node.left, cells)
    key(page, SIGN_KEYS[type(node.op)]).tap()
    (page.locator(".chip.aside").last if waits else die(page, cells[node.right])).tap()


def type_in(page, text):
    page.keyboard.type(text.translate(AS_PYTHON).replace(" ", ""))
    page.keyboard.press("Enter")


def finish_round(page):
    key(page, "Finish").click()
    key(page, "I have finished").click()


def solutions(page):
    """What the solver lists for the position that the page shows."""
    room = snapshot(page)
    game, board = room["game"], room["view"]["board"]
    query = {"grid": "".join(map(str, board["grid"])), "rules": {"zero-product": board["rules"]["zero-product"]}}
    if game == "appat":
        query = {"dice": [board["grid"][cell] for cell in board["hand"]]}
    if game not in ("suite", "escargot", "zero"):
        query["targets"] = board["targets"]
    return call(page, f"/api/solve/{game}", query)["solutions"]


def expect_answers(page, count):
    """Waits until the server holds that many answers on the player's sheet."""
    expect(page.locator(".dice-answer-list li")).to_have_count(count)
    expect(page.locator(".dice-answer-list li small")).to_have_count(0)


def seconds_left(page):
    clock = page.get_by_role("timer")
    expect(clock).to_contain_text(":")
    minutes, seconds = clock.inner_text().split(":")
    return 60 * int(minutes) + int(seconds)
