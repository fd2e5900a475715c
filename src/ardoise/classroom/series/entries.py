"""A series: puzzles in the order in which a class meets them, each held by its code."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Level, Year
from ardoise.locale import _

WEEK = 5
MOST_PUZZLES = 200
LONGEST_TITLE = 120


class Entry(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    level: Level | None = None
    """What it was dealt at, and is dealt at again."""
    label: str = ""
    """The teacher's own heading, such as a date."""


class Series(Struct, frozen=True, kw_only=True):
    title: str = ""
    year: Year | None = None
    puzzles: tuple[Entry, ...]


def one_line(text: str) -> str:
    r"""A title or a label, as every export can show it.

    >>> one_line("  Pe\u0301riode\t2\n")
    'Période 2'
    """
    shown = "".join(" " if unicodedata.category(mark) in ("Cc", "Cs", "Zl", "Zp") else mark for mark in text)
    line = unicodedata.normalize("NFC", " ".join(filter(None, shown.split(" ")))).strip()
    if len(line) > LONGEST_TITLE:
        raise Refusal("bad-title", _("A title or a label has at most {most} characters.", most=LONGEST_TITLE))
    return line


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_PUZZLES:
        raise Refusal("bad-count", _("A series holds from 1 to {most} puzzles.", most=MOST_PUZZLES))


def place_of(series: Series, number: int) -> int:
    """People count puzzles from 1."""
    if not 1 <= number <= len(series.puzzles):
        message = _("There is no puzzle {number}: they go from 1 to {last}.", number=number, last=len(series.puzzles))
        raise Refusal("no-such-puzzle", message)
    return number - 1


def retitled(series: Series, title: str) -> Series:
    return replace(series, title=one_line(title))


def reordered(series: Series, numbers: Sequence[int]) -> Series:
    """The named puzzles come first, then the others as they were."""
    places = dict.fromkeys([*(place_of(series, number) for number in numbers), *range(len(series.puzzles))])
    return replace(series, puzzles=tuple(series.puzzles[place] for place in places))
