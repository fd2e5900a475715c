"""Dealing, changing and exporting a series."""

import html
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from ardoise import check, series
from ardoise.games.codes import read_code
from ardoise.games.dice.dealing.rating import rate_puzzle
from ardoise.games.dice.rules import resolved
from tests.support.command import ardoise

FILE = Path(__file__).parents[2] / "fixtures" / "series-1.json"
DICE_GAMES = ["unique-1", "unique-2", "unique-3", "calculator", "zero", "suite", "appat", "escargot"]


def codes(made):
    return [puzzle["code"] for puzzle in made["puzzles"]]


def rating(code):
    opened = read_code(code)
    return rate_puzzle(opened.game, opened.puzzle, resolved(opened.rules))


def test_a_mix_takes_turns_and_each_game_gets_harder():
    made = series("unique-1", "unique-2", count=12, year="CE2", seed=1)
    assert [puzzle["game"] for puzzle in made["puzzles"]] == ["unique-1", "unique-2"] * 6
    assert [puzzle["level"] for puzzle in made["puzzles"]] == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4
    assert {read_code(code).rules["operations"] for code in codes(made)} == {"+-*"}
    for ratings in ([rating(code) for code in codes(made)[start::2]] for start in (0, 1)):
        assert ratings == sorted(ratings)
        assert ratings[0] < ratings[-1]


def test_a_seed_repeats_a_series():
    assert series(count=2, seed="a") == series(count=2, seed="a") != series(count=2, seed="b")


@pytest.mark.parametrize(("year", "limits"), [(None, [13, 12, 11]), ("CE1", [15, 15, 14]), ("5e", [12, 11, 11])])
def test_cogitus_tightens_round_the_years_limit(year, limits):
    assert [puzzle["puzzle"]["limit"] for puzzle in series("cogitus", count=3, year=year)["puzzles"]] == limits


def test_in_a_mix_a_rule_goes_to_the_games_that_have_it():
    hunt, cogitus = map(read_code, codes(series("zero", "cogitus", count=2, rules={"seconds": 60, "limit": 15})))
    assert (hunt.rules["seconds"], cogitus.rules["limit"]) == (60, 15)


def test_dealing_again_changes_one_puzzle_and_keeps_its_heading_and_rules():
    before, after = series(file=FILE), series(file=FILE, redeal=[1], seed=1)
    old, new = before["puzzles"][0], after["puzzles"][0]
    assert new["code"] != old["code"]
    assert (new["label"], new["level"], after["puzzles"][1:]) == (old["label"], old["level"], before["puzzles"][1:])
    assert read_code(new["code"]).rules == read_code(old["code"]).rules


def test_the_command_reorders_a_file_in_place(tmp_path):
    file = tmp_path / "week.json"
    file.write_bytes(FILE.read_bytes())
    ran = ardoise("series", "--file", file, "--order", "3,1", "--title", "Week 2", "--output", file)
    first, second, third = codes(series(file=FILE))
    assert (codes(series(file=file)), series(file=file)["title"]) == ([third, first, second], "Week 2")
    assert ran.status == 0
    assert third in ran.out
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("--count 0", "bad-count"),
        ("--count 201", "bad-count"),
        ("--rule limit=12", "unknown-rule"),
        ("--count 2 --redeal 3", "no-such-puzzle"),
        ("--count 2 --order 0", "no-such-puzzle"),
        ("--file week.json --year CM1", "bad-usage"),
        ("--file week.json", "no-file"),
        ("--output week.json --output week.docx", "bad-output"),
        ("--output a.pdf --sheets a.pdf", "bad-output"),
        ("--count 1 --output nowhere/week.json", "bad-output"),
    ],
)
def test_a_refusal_writes_nothing(words, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert ardoise("series", *words.split(), "--json").json["error"]["code"] == code
    assert list(tmp_path.iterdir()) == []


def test_the_referee_accepts_every_solution_of_the_page(tmp_path):
    made = series(*DICE_GAMES, count=8, level="easy", seed=1, output=tmp_path / "page.html")
    walls = (tmp_path / "page.html").read_text("utf-8").split("<section")[1:]
    for code, wall in zip(codes(made), walls, strict=True):
        solutions = [html.unescape(text) for text in re.findall(r'class="wall-sum"[^>]*>([^<]*)', wall)]
        assert {answer["verdict"] for answer in check(code=code, answers=solutions)["answers"]} == {"right"}


def test_slides_and_sheets_hold_every_puzzle(tmp_path):
    made = series(file=FILE, title="#Week *2*", output=tmp_path / "slides.pdf", sheets=tmp_path / "sheets.pdf")
    slides, sheets = PdfReader(tmp_path / "slides.pdf"), PdfReader(tmp_path / "sheets.pdf")
    assert slides.pages[0].mediabox.width / slides.pages[0].mediabox.height == pytest.approx(16 / 9, abs=0.01)
    for pdf in (slides, sheets):
        text = " ".join(page.extract_text() for page in pdf.pages)
        assert [wanted for wanted in ["#Week *2*", *codes(made)] if wanted not in text] == []


@pytest.mark.parametrize("verb", ["deal", "series"])
def test_the_command_line_calls_a_level_as_its_game_does(verb):
    assert "as in the box" in ardoise(verb, "cogitus", "--level", "rulebook", "--lang", "en").out.lower()
