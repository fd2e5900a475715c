"""A series file opens the same however it was saved again, and a bad one says why."""

import json
from pathlib import Path

import pytest

from ardoise import Refusal, series
from ardoise.classroom.series.file import read_series, write_series

RELEASED = Path(__file__).parents[2] / "fixtures" / "series-1.json"
TEXT = RELEASED.read_text("utf-8")
DOCUMENT = json.loads(TEXT)


def changed(**fields):
    return json.dumps(DOCUMENT | fields)


def test_a_released_file_opens_the_same_and_is_written_the_same():
    opened = series(file=RELEASED)
    assert (opened["title"], opened["year"]) == ("Période 2 : l’été", "CM1")
    assert opened["puzzles"][0]["puzzle"] == {"grid": "5376/6063/1904/0537", "targets": [30]}
    assert write_series(read_series(TEXT.encode())) == TEXT.encode()


RESAVED = {
    "Notepad": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "ANSI": TEXT.encode("cp1252"),
    "PowerShell": TEXT.encode("utf-16"),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "pasted from an e-mail": ("\n\n" + TEXT.replace("  ", "\u00a0\u00a0")).encode(),
    "minified and sorted": json.dumps(DOCUMENT, sort_keys=True, separators=(",", ":")).encode(),
    "decomposed accents": TEXT.replace("é", "e\u0301").encode(),
    "codes typed again": TEXT.replace("AGK3-Z21T-4DBR-HVZD-0076", " agk3 z21t 4dbr hvzd oo76").encode(),
    "a comma left at the end": TEXT.replace("}\n  ]", "},\n  ]").encode(),
    "capitals": TEXT.replace('"level": "easy"', '"Level": "Easy"').encode(),
    "as --json prints it": json.dumps(series(file=RELEASED)).encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_saved_again_reads_the_same(how):
    assert read_series(RESAVED[how]) == read_series(TEXT.encode())


def test_bare_codes_are_enough():
    text = '{"format": "ardoise-series", "version": 1, "puzzles": ["A75V-8MF1-8RT3-00SG"]}'
    assert [entry.game for entry in read_series(text.encode()).puzzles] == ["escargot"]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (" \n", "bad-series", "empty"),
        ("Zoé;24", "bad-series", "not a series file"),
        ('{"header": {}}', "bad-series", "not a series file"),
        ('{"a":' * 100_000, "bad-series", "not a series file"),
        ("<!doctype html><html>", "bad-series", "open its .json file"),
        ("%PDF-1.7", "bad-series", "open its .json file"),
        ("// CM1 B\n" + TEXT, "bad-series", "Line 1"),
        (TEXT[:-9], "bad-series", "cut short"),
        (TEXT[:140], "bad-series", "cut short"),
        (TEXT.replace('"CM1"', "“CM1”"), "bad-series", "Line 5"),
        ("\n\n" + TEXT.replace('"CM1"', "“CM1”"), "bad-series", "Line 7"),
        (TEXT.replace('"year"', '"puzzles": [], "year"'), "bad-series", "“puzzles” is given twice"),
        (TEXT.replace("AMMQ", "AMNQ"), "bad-code", "Puzzle 2: This code has a typing mistake"),
        (TEXT.replace('"hard"', '"dur"'), "bad-series", "Puzzle 3: level cannot be “dur”"),
        (changed(version=2), "newer-format", "Update Ardoise"),
        (changed(version=None), "bad-series", "no version"),
        (changed(puzzles=[]), "bad-count", "1 to 200"),
        (changed(puzzles={}), "bad-series", "no list of puzzles"),
        (changed(title=["x"]), "bad-series", "title must be a text"),
        (changed(title="x" * 121), "bad-title", "120 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_the_cause(text, code, cause):
    with pytest.raises(Refusal) as refused:
        read_series(text.encode())
    assert refused.value.code == code
    assert cause in str(refused.value)
    assert refused.value.message.render("fr") != str(refused.value)
