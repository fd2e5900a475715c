"""A series as a file: JSON with a version. docs/formats.md describes it."""

import json
import re
from collections.abc import Sequence

import msgspec

from ardoise.classroom.series.entries import Entry, Series, check_count, one_line
from ardoise.engine.options import Choice, read_choice
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import LEVELS, YEARS
from ardoise.files.text import decode_text
from ardoise.games import offering
from ardoise.games.codes import read_code
from ardoise.locale import Message, _
from ardoise.locale.typed import encodable

FORMAT = "ardoise-series"
VERSION = 1


def to_document(series: Series) -> dict[str, object]:
    return {"format": FORMAT, "version": VERSION, **json.loads(msgspec.json.encode(series))}


def write_series(series: Series) -> bytes:
    return (json.dumps(to_document(series), ensure_ascii=False, indent=2) + "\n").encode()


def read_series(data: bytes) -> Series:
    if data.startswith(b"%PDF-"):
        raise _an_export()
    text = decode_text(data)
    if not (start := text.lstrip().lower()):
        raise _bad(_("This file is empty."))
    if start.startswith("<!doctype html"):
        raise _an_export()
    if not start.startswith("{") and FORMAT not in start:
        raise _not_a_series()
    return from_document(_parse(text))


def from_document(document: object) -> Series:
    """Keys that this version does not know are passed over."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_a_series()
    version = document.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise Refusal("newer-format", _("This series comes from a newer Ardoise. Update Ardoise to open it."))
    if version not in (VERSION, str(VERSION)):
        raise _bad(_("This series has no version number that Ardoise knows."))
    puzzles = document.get("puzzles")
    if not isinstance(puzzles, list):
        raise _bad(_("This series has no list of puzzles."))
    check_count(len(puzzles))
    return Series(
        title=one_line(_text(document, "title")),
        year=_choice(document, "year", YEARS),
        puzzles=tuple(_numbered_entry(number, puzzle) for number, puzzle in enumerate(puzzles, 1)),
    )


def _parse(text: str) -> object:
    try:
        return json.loads(_mended(text), strict=False, object_pairs_hook=_without_twins)
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
            raise _bad(_("This series file is cut short: its end is missing.")) from None
        near = error.doc.split("\n")[error.lineno - 1][max(0, error.colno - 20) :][:60].strip()
        message = _(
            "Line {line} of this series file cannot be read, near “{near}”. Check its commas and straight quotes.",
            line=error.lineno,
            near=near,
        )
        raise Refusal("bad-series", message, line=error.lineno) from None
    except Refusal:
        raise
    except (ValueError, RecursionError):
        raise _not_a_series() from None


def _mended(text: str) -> str:
    """An e-mail turns indents into no-break spaces, and deleting the last puzzle by hand leaves its comma behind."""
    plain = "\n".join(line.strip() for line in text.rstrip().split("\n"))
    return re.sub(r",(?=\n+[]}])", "", plain)


def _without_twins(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Two files merged by hand would otherwise lose one list without a word."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key.strip().lower(), value) != value:
            raise _bad(_("“{key}” is given twice in this series file.", key=one_line(key[:40])))
    return fields


def _numbered_entry(number: int, puzzle: object) -> Entry:
    try:
        return _entry(puzzle if isinstance(puzzle, dict) else {"code": puzzle})
    except Refusal as refusal:
        message = _("Puzzle {number}: {cause}", number=number, cause=refusal.message)
        raise Refusal(refusal.code, message, puzzle=number) from None


def _entry(puzzle: dict[str, object]) -> Entry:
    """The file's `game` is for people: the code says which it is."""
    opened = read_code(_text(puzzle, "code"))
    offering(opened.game, "series")
    label = one_line(_text(puzzle, "label"))
    return Entry(code=opened.code, game=opened.game, level=_choice(puzzle, "level", LEVELS), label=label)


def _text(fields: dict[str, object], key: str) -> str:
    value = fields.get(key)
    if isinstance(value, list | dict | bool):
        raise _bad(_("{name} must be a text.", name=key))
    return "" if value is None else encodable(str(value))


def _choice(fields: dict[str, object], key: str, choices: Sequence[Choice]) -> Choice | None:
    try:
        return read_choice(key, _text(fields, key).strip() or None, choices)
    except Refusal as refusal:
        raise _bad(refusal.message) from None


def _bad(message: Message) -> Refusal:
    return Refusal("bad-series", message)


def _not_a_series() -> Refusal:
    return _bad(_("This is not a series file. Choose the .json file that Ardoise saved."))


def _an_export() -> Refusal:
    return _bad(_("This file is for showing or printing. To change a series, open its .json file."))
