"""What every kind of class file comes down to: numbered rows of text cells."""

from collections.abc import Iterable
from typing import NamedTuple

from ardoise.engine.refusal import Refusal
from ardoise.locale import Message, _

MOST_MEGABYTES = 4
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_ROWS = 30_000
MOST_COLUMNS = 200


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it, from 1."""
    cells: dict[int, str]
    """By column, from 0. Empty cells are left out."""


class Tab(NamedTuple):
    """One sheet of a workbook. A text file has one, without a name."""

    name: str
    rows: list[Row]


class Notice(NamedTuple):
    """Something that was guessed or left out, which the teacher should look at."""

    kind: str
    message: Message
    row: int | None = None


def kept_rows(rows: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> list[Row]:
    """The rows that hold something, within the limits."""
    kept: list[Row] = []
    for number, written in rows:
        if not (cells := {column: text for column, cell in written if (text := cell.strip())}):
            continue
        if max(cells) >= MOST_COLUMNS:
            raise at_row(number, _("It goes beyond {most} columns.", most=MOST_COLUMNS))
        if len(kept) == MOST_ROWS:
            raise at_row(number, _("The file goes beyond {most} rows. Split it into several.", most=MOST_ROWS))
        kept.append(Row(number, cells))
    return kept


def at_row(row: int, cause: Message, code: str = "bad-file") -> Refusal:
    return Refusal(code, _("Row {row}: {cause}", row=row, cause=cause), row=row)


def too_large() -> Refusal:
    return Refusal("bad-file", _("This file is too large to mark. Copy the names and answers into a new one."))


def column_name(column: int) -> str:
    """
    >>> column_name(0), column_name(27)
    ('A', 'AB')
    """
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
