"""Projector lessons, from a keyboard and a presentation remote alone."""

import re

from playwright.sync_api import expect

from ardoise import Match, deal
from ardoise.games.codes import write_code
from ardoise.puzzles.setups import make_setup
from tests.support.browser import assert_accessible, assert_fits

OLD_PROJECTOR = {"width": 1024, "height": 768}

CUT = """[...document.querySelectorAll(".wall-team span, .wall-goal, .wall-lines, .wall-earlier")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
    .map((box) => box.textContent)"""


def hunt_for(target):
    return write_code("unique-1", make_setup("unique-1").rules, {"grid": "8534/3125/6498/2607", "targets": [target]})


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def call_out(page, answer):
    page.keyboard.type(answer)
    press(page, "Enter")


def lit_digits(page):
    return sorted(page.locator(".tray .die.on").all_inner_texts())


def test_a_lesson_by_keyboard_alone(visit):
    page = visit("/", phone=False, viewport=OLD_PROJECTOR)
    page.clock.install()
    page.get_by_role("link", name="I teach").press("Enter")
    page.get_by_role("link", name="Projector").press("Enter")
    clock, line, points = page.get_by_role("timer"), page.locator(".wall-sum"), page.locator(".wall-team b")
    expect(page.locator(".tray .die")).to_have_count(16)

    press(page, "o")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Tab", "ArrowRight", "Tab", "Tab", *["ArrowRight"] * 6, "Tab", "Tab", "Tab")
    page.keyboard.type("8534312564982607")
    press(page, "Tab", "Control+a")
    call_out(page, "24")
    expect(page.get_by_role("button", name="6e")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".wall-targets b")).to_have_text("24")

    press(page, "PageDown")
    expect(page.get_by_role("button", name="Slates up!")).to_be_visible()
    page.clock.fast_forward(70_000)
    press(page, "p")
    expect(page.locator(".wall-clock .chip")).to_be_visible()
    press(page, "m")
    expect(clock).to_have_text(re.compile(r"2:[345]\d"))
    paused_at = clock.inner_text()
    page.clock.fast_forward(30_000)
    page.reload()
    expect(clock).to_have_text(paused_at)
    assert_fits(page)

    press(page, "p", ".")
    expect(page.locator(".wall-blank")).to_be_visible()
    page.clock.fast_forward(600_000)
    press(page, "b")
    expect(page.locator(".wall-blank")).to_have_count(0)
    expect(clock).to_have_text(re.compile(r"2:\d\d"))
    page.clock.fast_forward(180_000)
    expect(page.locator(".wall-call")).to_have_text("Slates up!")

    call_out(page, "(6-3)x")
    expect(page.get_by_role("alert")).to_be_visible()
    call_out(page, "8")
    expect(line).to_have_text("(6 − 3) × 8 = 24")
    assert lit_digits(page) == ["3", "6", "8"]
    press(page, "t")
    call_out(page, "8+5+3")
    expect(points).to_have_text(["2", "−4"])
    press(page, "u", "+")
    expect(points).to_have_text(["2", "1"])

    # The remote works even from the answer's field.
    press(page, "Enter", "PageDown", "ArrowRight")
    expect(page.locator(".wall-earlier li")).to_have_count(2)
    second = line.inner_text()
    assert lit_digits(page) == sorted(re.findall(r"\d", second.partition("=")[0]))
    page.reload()
    expect(line).to_have_text(second)
    expect(points).to_have_text(["2", "1"])
    assert_accessible(page)
    assert_fits(page)
    press(page, "PageUp")
    expect(page.locator(".wall-earlier li")).to_have_count(1)

    press(page, "f")
    page.wait_for_function("() => document.fullscreenElement")
    press(page, *["PageDown"] * 5)
    expect(page.get_by_role("button", name="Start the hourglass")).to_be_visible()
    press(page, "PageUp")
    expect(page.locator(".wall-earlier li")).to_have_count(5)

    # A mouse is enough for an answer too.
    for key in "On-screen keys", "8", "plus", "5", "plus", "4", "Clear", "3", "Check":
        page.locator(".wall-answer").get_by_role("button", name=key).click()
    expect(line).to_have_text("8 + 5 + 3")


def test_a_class_game_of_cogitus(visit):
    code = deal("cogitus", rules={"limit": 13}, seed=1)["code"]
    page = visit(f"/projector?code={code}", phone=False, lang="fr", viewport={"width": 1920, "height": 1080})
    tiles, news = page.locator(".cog-cell .die:not(.green, .fault)"), page.locator(".wall-news")
    match = Match("cogitus", code=code)
    first, second = match.view(0)["hand"][:2]

    page.keyboard.type(f"{first}d4")
    expect(tiles).to_have_count(1)
    page.keyboard.type(f"{second}a1")
    expect(news).to_have_class(re.compile("wrong"))
    expect(tiles).to_have_count(1)
    press(page, "Escape", "PageDown", "PageDown")
    expect(tiles).to_have_count(2)
    press(page, "PageUp")
    expect(tiles).to_have_count(1)
    assert_accessible(page)
    assert_fits(page)
    page.set_viewport_size(OLD_PROJECTOR)
    assert_fits(page)

    match.send(0, {"type": "lay", "row": 3, "col": 3, "tile": first})
    while match.outcome is None:
        fit = match.view(0)["fits"][0]
        match.send(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
        page.keyboard.type(f"{fit['tile']}{'abcdefg'[fit['col']]}{fit['row'] + 1}")
        expect(tiles).to_have_count(match.view(0)["laid"])
    page.reload()
    expect(news).to_contain_text(f"{match.outcome.scores[0]}." if match.outcome.scores[0] else "32")
    expect(page.locator(".wall-keys .go")).to_contain_text("Défi suivant")


def test_a_cogitus_move_is_read_however_it_is_spaced_and_is_never_a_shortcut(visit):
    code = deal("cogitus", rules={"limit": 15}, seed=1)["code"]
    page, match = visit(f"/projector?code={code}", phone=False), Match("cogitus", code=code)
    news, laid = page.locator(".wall-news"), page.locator(".cog-cell .die:not(.green, .fault)")
    absent = next(tile for tile in range(1, 9) if tile not in match.view(0)["hand"])
    for call in f"{absent} B4", f"{absent} E4", "9 F2", f"{absent} N4", f"{absent} on G8":
        page.keyboard.type(call)
        expect(news).to_have_class(re.compile("wrong"))
    expect(news).to_contain_text("no cell G8")
    expect(page.locator(".wall-blank, dialog, :fullscreen")).to_have_count(0)

    # All are typed at once, so some name tiles that the wall has not drawn yet.
    cells, typed = {}, ""
    for form in "{} {}{}", "{} {}{} ", "{} on {} {}\n", "{}, {}{}.", "{} en {}{}", "{}-{}{}", "{} sur {}{}":
        fit = match.view(0)["fits"][-1] if cells else {"row": 3, "col": 2, "tile": match.view(0)["hand"][0]}
        match.send(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
        cells[fit["row"] * 7 + fit["col"]] = fit["tile"]
        typed += form.format(fit["tile"], "ABCDEFG"[fit["col"]], fit["row"] + 1)
    page.keyboard.type(typed)
    expect(laid).to_have_count(len(cells))
    for cell, tile in cells.items():
        expect(page.locator(f'.cog-cell[data-cell="{cell}"] .die')).to_have_text(str(tile))
    expect(page.locator(".wall-keys .go")).to_contain_text("Suggest a move")
    press(page, "b")
    expect(page.locator(".wall-blank")).to_be_visible()


def test_six_teams_and_their_answers_fit_an_old_projector_and_a_reset_holds(visit):
    page = visit(f"/projector?code={hunt_for(24)}", phone=False, lang="fr", viewport=OLD_PROJECTOR)
    names = ["Les Rhinocéros", "Hippopotames", "Les Mathémagiciens bleus", "Les Écureuils volants", "W" * 24, "Lions"]
    press(page, "e")
    page.get_by_role("radio", name="6").check()
    for field, name in zip(page.locator(".wall-names input").all(), names, strict=True):
        field.fill(name)
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    points, earlier = page.locator(".wall-team b").first, page.locator(".wall-earlier li:visible")
    call_out(page, "(6-3)x8")
    expect(points).to_have_text("2")
    press(page, "e")
    page.locator("dialog .danger").click()
    page.locator("dialog:not(:has(input)) .danger").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "u")
    expect(page.locator(".wall-line")).to_have_count(0)
    expect(points).to_have_text("0")
    call_out(page, "(6-3)x8")
    expect(points).to_have_text("2")
    press(page, "u")
    expect(points).to_have_text("0")

    press(page, *"s" * 12)
    expect(earlier).to_have_count(11)
    assert page.evaluate(CUT) == []
    press(page, *"s" * 22)
    expect(page.locator(".wall-earlier li")).to_have_count(33)
    assert page.locator(".wall-earlier").get_attribute("data-more") == f"… +{33 - earlier.count()}"
    assert page.evaluate(CUT) == []
    assert_fits(page)


def test_two_years_side_by_side(visit):
    page = visit("/projector", phone=False, viewport=OLD_PROJECTOR)
    press(page, "o")
    page.get_by_role("radio", name="CE1").check()
    page.get_by_role("switch", name="A second puzzle").check()
    page.get_by_label("Second game").select_option("Cogitus")
    page.get_by_role("button", name="Show it").click()
    years = page.locator(".wall-year")
    expect(years).to_have_text(["CE1 · Nombre unique 1", "CE2 · Cogitus"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    first = page.locator(".tray").first.inner_text()
    press(page, "n")
    expect(page.locator(".tray").first).not_to_have_text(first, use_inner_text=True)
    expect(years).to_have_count(2)
    assert page.evaluate(CUT) == []

    rack = write_code("echec", make_setup("echec").rules, {"tiles": "123456789", "signs": "+-*/<"})
    page.goto(f"/projector?code={hunt_for(24)}&code={rack}")
    sums, forward = page.locator(".wall-sum"), page.locator(".wall-keys .go")
    expect(years).to_have_count(2)
    assert page.evaluate(CUT) == []
    press(page, "PageDown")
    expect(page.locator(".wall-clock:not(.still)")).to_have_count(2)
    press(page, "PageDown")
    call_out(page, "(6-3)x8")
    press(page, "y", "t")
    call_out(page, "2x3=6; 1+4=5")
    expect(sums).to_have_text(["(6 − 3) × 8 = 24", "2 × 3 = 6 ; 1 + 4 = 5"])
    expect(page.locator(".wall-team b")).to_have_text(["2", "6"])
    assert sorted(page.locator(".wall-pieces .on").all_inner_texts()) == sorted("236145+×")
    page.reload()
    expect(sums).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)

    press(page, *["PageDown"] * 5)
    expect(forward).to_contain_text("Other side")
    press(page, "PageDown", "PageDown")
    expect(page.locator(".wall-line.solution")).to_have_count(2)
    assert page.evaluate(CUT) == []
