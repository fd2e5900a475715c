"""The referee accepts every answer that a key or a slide prints, as read back from the PDF."""

import re
from itertools import combinations

import pytest

import ardoise
from ardoise.classroom.printing.slides import slides
from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY, offering
from ardoise.games.codes import read_code, write_code
from ardoise.puzzles.setups import make_setup
from tests.support.cases import TRAY
from tests.support.pdfs import reader, squeezed, texts

EQUATION = re.compile(r"^([(\d][()\d +−×÷]* = *\d+( *; *|$))+$", re.MULTILINE)
YOUNG = {"year": "CE2"}
STRICT = {"level": "hard", "rules": {"touch": "path", "zero-product": False}}
HUNTS = ["unique-1", "unique-2", "unique-3", "calculator", "zero"]


def code_of(game, puzzle, **rules):
    return write_code(game, make_setup(game, level="rulebook", rules=rules).rules, puzzle)


def keys(file, puzzles):
    """The text under each puzzle's code in the key."""
    text = "\n".join(page for page in texts(file) if "Answer key" in page)
    codes = ["\\s*".join(puzzle["code"]) for puzzle in puzzles]
    _before, *entries = re.split("|".join(codes), text)
    assert len(entries) == len(puzzles)
    return zip(puzzles, entries, strict=True)


def key_of(code):
    opened = read_code(code)
    return offering(opened.game, "print").paper().key(opened, default_kit(), 8)


def equations(text):
    return [line for line in map(str.strip, text.splitlines()) if EQUATION.match(line)]


@pytest.mark.parametrize(
    ("game", "asked"),
    [(game, YOUNG) for game in [*HUNTS, "suite", "appat", "escargot"]] + [("unique-2", STRICT), ("suite", STRICT)],
)
def test_every_calculation_of_a_key_is_right(tmp_path, game, asked):
    made = ardoise.sheet(game, count=3, per_page=4, seed=1, output=tmp_path / "a.pdf", **asked)
    for puzzle, entry in keys(made["output"], made["puzzles"]):
        answers = [" ; ".join(equations(entry))] if game == "escargot" else equations(entry)
        checked = ardoise.check(answers=answers, code=puzzle["code"])["answers"]
        solved = ardoise.solve(code=puzzle["code"])
        expected = {"escargot": 1, "unique-3": 9, "suite": len(solved["solutions"])}.get(game) or min(
            30, solved["count"]
        )
        if game == "appat":  # two of its solutions may have the same steps
            expected = len({one["shown"] for one in ardoise.solve(code=puzzle["code"], **asked)["solutions"]})
        assert [answer["verdict"] for answer in checked] == ["right"] * expected
        assert {int(answer.split("=")[-1]) for answer in answers} >= set(puzzle.get("targets", ()))


@pytest.mark.parametrize("asked", [YOUNG, {"level": "hard"}])
def test_an_echec_key_lays_the_rack(tmp_path, asked):
    made = ardoise.sheet("echec", count=2, seed=1, output=tmp_path / "a.pdf", **asked)
    for puzzle, entry in keys(made["output"], made["puzzles"]):
        worked = key_of(puzzle["code"])
        cells = "".join(worked.picture.notes.get(cell) or face or "." for cell, face in enumerate(worked.picture.faces))
        rows = re.findall(".{13}", cells)
        checked = ardoise.check(code=puzzle["code"], rows=rows, tiles="")
        assert checked["valid"]
        assert sorted(re.sub(r"[^\dJ]", "", cells)) == sorted(puzzle["tiles"])
        assert len(checked["lines"]) == len(worked.lines) > 0
        assert "".join(worked.picture.faces) in squeezed(entry).replace("J", "")
        assert all(squeezed(line) in squeezed(entry) for line in worked.lines)


def test_a_cogitus_key_can_be_played_move_by_move(tmp_path):
    made = ardoise.sheet("cogitus", level="easy", count=3, seed=1, output=tmp_path / "a.pdf")
    for puzzle, entry in keys(made["output"], made["puzzles"]):
        picture = key_of(puzzle["code"]).picture
        order = sorted(picture.notes, key=lambda cell: int(picture.notes[cell]))
        grid, match = picture.faces, ardoise.Match("cogitus", 1, code=puzzle["code"])
        for cell in order:
            match.send(0, {"type": "lay", "row": cell // 7, "col": cell % 7, "tile": int(grid[cell])})
        assert match.outcome.scores == (0,)
        assert "".join(f"{grid[cell]}{order.index(cell) + 1}" for cell in sorted(order)) in squeezed(entry)


@pytest.mark.parametrize("limit", [10, 11, 15])
def test_no_two_cogitus_puzzles_share_their_grid(limit):
    keys = [key_of(ardoise.deal("cogitus", rules={"limit": limit}, seed=seed)["code"]) for seed in range(6)]
    assert all(len(key.picture.notes) == 32 for key in keys)
    for one, other in combinations(keys, 2):
        assert sum(face == same != "" for face, same in zip(one.picture.faces, other.picture.faces, strict=True)) < 16


@pytest.mark.parametrize(("puzzles", "listed"), [(1, 34), (2, 34), (3, 30), (4, 18), (6, 10)])
def test_a_key_lists_the_solutions_that_its_page_has_room_for(tmp_path, puzzles, listed):
    code = code_of("unique-1", {"grid": TRAY, "targets": [24]})
    made = ardoise.sheet(codes=[code] * puzzles, per_page=4, paper="letter", output=tmp_path / "a.pdf")
    (key,) = (page for page in texts(made["output"]) if "Answer key" in page)
    assert squeezed(key).count("=24") == puzzles * listed


def test_a_key_says_when_there_is_nothing_to_find(tmp_path):
    ones = "1111/1111/1111/1111"
    codes = [
        code_of("unique-1", {"grid": ones, "targets": [99]}),
        code_of("escargot", {"grid": ones}, operations="+"),
        code_of("suite", {"grid": "9000/0000/0000/0000"}),
        code_of("echec", {"tiles": "777", "signs": "+-*/<"}),
    ]
    made = ardoise.sheet(codes=codes, output=tmp_path / "a.pdf")
    hunt, snail, suite, rack = (entry for _puzzle, entry in keys(made["output"], made["puzzles"]))
    assert "These come nearest" in hunt
    assert [answer["verdict"] for answer in ardoise.check(answers=equations(hunt), code=codes[0])["answers"]] == [
        "near"
    ]
    assert "no solution" in snail
    assert "No way was found to make 10" in suite
    assert "Left over" in rack
    assert slides("", codes, kit=default_kit()).pages == 1 + 2 * len(codes)


def test_a_cogitus_position_that_was_typed_in_prints_too(tmp_path):
    full = "65..371/.65.7.8/8.4312./362..47/.4.541./316..28/8.5.72."
    positions = [{"board": full, "hand": [], "bag": []}, {"board": f".{full[1:]}", "hand": [6], "bag": []}]
    codes = [code_of("cogitus", position, limit=11) for position in positions]
    made = ardoise.sheet(codes=codes, per_page=2, output=tmp_path / "a.pdf")
    assert re.sub(r"\D", "", full) in squeezed(texts(made["output"])[0])
    assert [len(key_of(code).picture.notes) for code in codes] == [0, 1]
    assert slides("", codes, kit=default_kit()).pages == 5


def test_slides_show_each_puzzle_and_then_its_solutions():
    code = code_of("unique-1", {"grid": TRAY, "targets": [24]})
    made = slides("Semaine *1*", [code, code], kit=default_kit(), lang="fr", labels=["Lundi"])
    title, question, answers, second, _answers = texts(made.pdf)
    size = reader(made.pdf).pages[0].mediabox
    assert size.width / size.height == pytest.approx(16 / 9, abs=0.001)
    assert "Semaine *1*" in title
    assert "Lundi" in question
    assert "Défi 2" in second
    assert TRAY.replace("/", "") in squeezed(question)
    assert "=" not in question
    assert [answer["verdict"] for answer in ardoise.check(answers=equations(answers), code=code)["answers"]] == [
        "right"
    ] * 3


def test_every_game_has_its_slides_and_none_runs_over():
    codes = [ardoise.deal(game, level="easy", seed=1)["code"] for game in REGISTRY]
    made = slides("美", codes, kit=default_kit())
    pages = [squeezed(page) for page in texts(made.pdf)]
    assert made.pages == len(pages) == 1 + 2 * len(codes) + 2  # a Suite's fifteen steps take three slides
    assert all(any(code in page for code in codes) for page in pages[1:])
    assert len(made.notices) == 1
