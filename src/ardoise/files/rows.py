"""What every kind of class file comes down to: numbered rows of text cells."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.locale import Message, _

MOST_TEXT_BYTES = 4_000_000
MOST_TABLE_BYTES = 16_000_000
"""A workbook may hold photos."""
MOST_ROWS = 30_000
MOST_COLUMNS = 200


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it, from 1."""
    cells: dict[int, str]
    """By column, from 0. Empty cells are left out."""


class Tab(NamedTuple):
    """One sheet of a workbook."""

    rows: list[Row]
    fault: Refusal | None = None
    """The limit at which `rows` stop. It matters only if this is the sheet that is wanted."""


class Notice(Struct, frozen=True):
    """Something that was guessed or left out, which the teacher should look at."""

    kind: str
    message: Message
    row: int | None = None


def tab_of(rows: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> Tab:
    """The rows that hold something, within the limits."""
    kept: list[Row] = []
    try:
        for number, written in rows:
            if not (cells := {column: text for column, cell in written if (text := cell.strip())}):
                continue
            if max(cells) >= MOST_COLUMNS:
                raise too_wide(number)
            if len(kept) == MOST_ROWS:
                raise at_row(number, _("The file goes beyond {most} rows. Split it into several.", most=MOST_ROWS))
            kept.append(Row(number, cells))
    except Refusal as fault:
        return Tab(kept, fault)
    return Tab(kept)


def at_row(row: int, cause: Message, code: str = "bad-file") -> Refusal:
    return Refusal(code, _("Row {row}: {cause}", row=row, cause=cause), row=row)


def too_wide(row: int) -> Refusal:
    return at_row(row, _("It goes beyond {most} columns.", most=MOST_COLUMNS))


def too_large() -> Refusal:
    return Refusal("bad-file", _("This file is too large. Copy the names and answers into a new one."))


def column_name(column: int) -> str:
    """
    >>> column_name(0), column_name(27)
    ('A', 'AB')
    """
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
