"""A class's week, in four browsers. The test keeps its own count of the times tables, and the grid must agree."""

from collections import defaultdict

from playwright.sync_api import expect

import ardoise
from ardoise.arithmetic.expression import operations_in, value_of
from ardoise.arithmetic.reader import read_expression
from tests.support.cible_screen import answer_right, answer_wrong, expect_puzzle
from tests.support.class_screen import make_tablet, tap, tile
from tests.support.dice_screen import expect_answers, finish_round, solutions, type_in

NAMES = ["Léa (CE2)", "Tom", "Léa (CE1)", "Inès"]
TABLES = range(2, 11)


class Notebook:
    """First tries, by pupil and table."""

    def __init__(self):
        self.marks = defaultdict(list)

    def note(self, name, expression, *, right, dealt_for=None):
        products = [
            (value_of(step.left), value_of(step.right)) for step in operations_in(expression) if step.sign == "*"
        ]
        factors = {factor for pair in products if min(pair) > 1 for factor in pair}
        for table in (factors | {dealt_for}) & set(TABLES):
            self.marks[name, table].append(right)

    def play(self, page, name, table, puzzles, missed=()):
        for number in puzzles:
            expect_puzzle(page, number)
            if number in missed:
                self.note(name, answer_wrong(page), right=False, dealt_for=table)
                expect(page.locator(".cible-note.miss")).to_be_visible()
                answer_right(page)  # a correction does not count
            else:
                self.note(name, answer_right(page), right=True, dealt_for=table)

    def cell(self, name, table):
        right, tried = sum(self.marks[name, table]), len(self.marks[name, table])
        shares = {"Exceeded": 0.95 if tried >= 10 else 2, "Reached": 0.7, "Partly reached": 0.4, "Not reached": 0}
        level = next(level for level, share in shares.items() if right / tried >= share) if tried >= 5 else "No level"
        return f"{name} · Table of {table}, " + (f"{right}/{tried}, {level}" if tried else "No answer")


def paste_the_list(desk):
    desk.get_by_role("link", name="My class").click()
    tap(desk, "Make a class")
    desk.get_by_label("Pupils' names").fill("Prénom\tNiveau\nLéa\tCE2\nTom\tCE1\nLéa\tCE1\nInès\tCE2")
    expect(desk.locator(".newcomers li")).to_have_count(4)
    desk.get_by_role("button", name="Make the class").click()
    key = desk.locator(".big-code").inner_text()
    tap(desk, "To the class")
    tap(desk, "Skills")
    expect(desk.get_by_role("heading", name="No answers yet")).to_be_visible()
    return key, desk.url


def take_turn(tablet, name):
    tablet.goto("/players")
    tile(tablet, name).click()
    expect(tablet.locator(".turn b")).to_have_text(name)


def play_a_room(desk, tablets, notebook):
    desk.goto("/play/unique-1")
    tap(desk, "Invite")
    tap(desk, "CE1-CE2")
    link = f"/join/{desk.locator('.room-code').inner_text()}"
    for name, tablet in tablets.items():
        take_turn(tablet, name)
        tablet.goto(link)
        tap(tablet, "Join")
        expect(desk.locator(".seats")).to_contain_text(name)
    tap(desk, "Start")
    for name, tablet in tablets.items():
        tablet.locator(".dice-play").wait_for()
        text = max((each["text"] for each in solutions(tablet)), key=lambda text: text.count("×"))
        type_in(tablet, text)
        expect_answers(tablet, 1)
        notebook.note(name, read_expression(text), right=True)
        finish_round(tablet)
    expect(desk.get_by_role("button", name="Next round")).to_be_visible()


def mark_a_sheet(desk, notebook):
    """It is marked twice: the first time, Tom's answer is miscopied."""
    puzzle = ardoise.deal("cible", skill="table-7", level="easy", seed=1)
    right = ardoise.solve("cible", code=puzzle["code"])["solutions"][0]["text"]
    desk.goto(f"/mark?code={puzzle['code']}")
    for again, toms in enumerate(("1 + 1", right)):
        desk.get_by_label("names and answers").fill(f"Tom : {toms}\nLéa : {right}\nInès : absente\nKevin : {right}")
        tap(desk, "Mark the class")
        keeping = desk.locator(".mark-keeping")
        expect(keeping).to_contain_text("Marked absent: Inès")
        expect(keeping.locator(".stranger")).to_contain_text("Kevin")
        if again:
            expect(keeping).to_contain_text("The new marks replace the old")
        else:
            keeping.locator(".namesakes select").select_option("Léa (CE1)")
        tap(desk, "Keep for 2 pupils")
        expect(keeping).to_contain_text("2 answers are in the class's record")
        tap(desk, "Edit")
    for name in ("Tom", "Léa (CE1)"):
        notebook.note(name, read_expression(right), right=True, dealt_for=7)


def test_a_week_of_a_class_ends_in_the_grid_that_it_should(visit, server):
    desk, notebook = visit("/teacher", phone=False), Notebook()
    key, skills_tab = paste_the_list(desk)
    blue, red = (make_tablet(visit(), key) for _tablet in range(2))

    # Inès begins a stage of her path on one tablet, and goes on from the other.
    for tablet, puzzles in (blue, [1, 2]), (red, [3]):
        take_turn(tablet, "Inès")
        tablet.locator(".hero .onward").click()
        notebook.play(tablet, "Inès", 4, puzzles)
        expect_puzzle(tablet, puzzles[-1] + 1)

    tap(desk, "Work")
    desk.get_by_role("link", name="Give work").click()
    desk.get_by_role("combobox", name="Skill").select_option("CE2 · Table of 7")
    desk.get_by_role("radio", name="CE2").check()
    desk.locator("form button[type=submit]").click()
    expect(desk.locator(".toast")).to_have_text("The work is given.")
    take_turn(blue, "Léa (CE2)")
    blue.locator(".work-card").click()
    notebook.play(blue, "Léa (CE2)", 7, range(1, 7), missed=(1, 2, 3))

    play_a_room(desk, {"Tom": blue, "Inès": red}, notebook)
    mark_a_sheet(desk, notebook)

    desk.goto(skills_tab)
    expect(desk.locator("tbody tr")).to_have_count(4)
    shown = desk.locator("tbody button[aria-label*='Table of']").evaluate_all(
        "(all) => all.map((one) => one.ariaLabel)"
    )
    assert sorted(shown) == sorted(notebook.cell(name, table) for name in NAMES for table in TABLES)
    expect(desk.locator(".record-advice")).to_contain_text("To go overTable of 7With Léa (CE2)")
    expect(desk.locator(".work-card")).to_contain_text("1 of 2")
    desk.get_by_role("button", name="Léa (CE2) · Table of 7").click()
    expect(desk.locator(".record-answers li", has_text="Class work")).to_have_count(6 + 3)
    tap(desk, "Close")
    for name, sources in ("Tom", ["Marked sheet", "Nombre unique 1"]), ("Inès", ["Nombre unique 1", *["Path"] * 3]):
        desk.goto(skills_tab)
        desk.locator("tbody").get_by_role("link", name=name).click()
        desk.get_by_role("button", name="All answers · Whole period").click()
        expect(desk.locator(".record-answers .when")).to_contain_text(sources)
