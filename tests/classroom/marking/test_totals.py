"""One mark for each pupil."""

import csv
import io

import pytest
from openpyxl import load_workbook

import ardoise
from tests.support.classes import TRAY, mark
from tests.support.command import ardoise as command

CODES = [ardoise.deal("unique-1", seed=seed)["code"] for seed in range(4)]
SHEETS = [",".join(CODES[:2]), ",".join(CODES[2:])]
HEADERS = {
    "one row": "Nom;Sujet;Défi 1;;Défi 2;",
    "puzzles above": ";;Défi 1;;Défi 2;\nNom;Sujet;Réponse 1;Réponse 2;Réponse 1;Réponse 2",
    "answers below": "Nom;Sujet;Défi 1;;Défi 2;\n;;R1;R2;R1;R2",
    "letters below": "Nom;Sujet;Défi 1;;Défi 2;\n;;a;b;a;b",
    "versions under any heading": "Nom;Feuille;Réponse au défi 1;;Réponse au défi 2;",
}


@pytest.fixture(scope="module")
def rows():
    a1, a2, b1, _b2 = (ardoise.solve(code=code)["solutions"][0]["text"] for code in CODES)
    return f"Lou;A;{a1};;;{a2}\nMax;B;{b1};;;\nEva;A;;;;\nSami;B;abs;;;\nUgo;;;;;"


def summary(report):
    return [(pupil["name"], pupil["version"], pupil["total"], pupil["absent"]) for pupil in report["pupils"]]


@pytest.mark.parametrize("header", HEADERS)
def test_one_total_for_a_sheet_of_two_puzzles(header, rows):
    report = ardoise.mark(text=f"{HEADERS[header]}\n{rows}", sheets=SHEETS)
    assert summary(report) == [
        ("Lou", "A", 24, False),
        ("Max", "B", 12, False),
        ("Eva", "A", 0, False),
        ("Sami", "B", None, True),
        ("Ugo", None, None, True),
    ]
    assert [(one["number"], one["points"]) for one in report["pupils"][0]["puzzles"]] == [(1, 2), (2, 2)]


def test_totals_are_exported_with_or_without_the_bonus(rows, tmp_path):
    (file := tmp_path / "class.csv").write_text(f"{HEADERS['one row']}\n{rows}", "utf-8")
    words = ["mark", file, "--sheet", SHEETS[0], "--sheet", SHEETS[1]]
    assert "--no-bonus" in command(*words, "--output", tmp_path / "marks.xlsx").out
    assert list(load_workbook(tmp_path / "marks.xlsx")["Marks"].values)[:2] == [
        ("Pupil", "Version", "Right", "Wrong", "Puzzle 1", "Puzzle 2", "Bonus", "Total"),
        ("Lou", "A", 2, 0, 2, 2, 20, 24),
    ]
    assert "bonus" not in command(*words, "--no-bonus", "--totals", tmp_path / "totals.csv").out
    table = csv.reader(io.StringIO((tmp_path / "totals.csv").read_text("utf-8-sig")), delimiter=";")
    assert [row[-1] for row in table] == ["Total", "4", "2", "0", "absent", "absent"]


@pytest.mark.parametrize(
    ("text", "is_absent"),
    [
        ("Nom;Réponse\nLou;6x4+0\nMax;Absent(e)", True),
        ("Nom;Présence;Réponse\nLou;présente;6x4+0\nMax;ABS;", True),
        ("Lou : 6x4+0\nMax (absent)", True),
        ("Nom;Réponse\nLou;6x4+0\nMax;?", False),
        ("Nom;R1;R2\nLou;6x4+0;\nMax;abs;1+2x8", False),
    ],
)
def test_absent_is_not_zero(text, is_absent):
    _lou, other = mark(text, **TRAY)["pupils"]
    assert (other["name"], other["absent"], other["total"] is None) == ("Max", is_absent, is_absent)


def test_the_command_gives_an_absent_pupil_no_points(tmp_path):
    (file := tmp_path / "class.csv").write_text("Name;Answer\nLou;6x4+0\nSami;abs")
    shown = command("mark", "unique-1", "--grid", TRAY["grid"], "--target", "24", file).out
    assert [line.split() for line in shown.splitlines() if "Sami" in line] == [["Sami", "absent"]]
