"""Whichever way a class is laid out, it is turned so that each pupil has a row."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from ardoise.classroom.lists.cells import GROUP_TITLE, Cell, Kind, folded, kind_of
from ardoise.classroom.lists.corrections import Layout, RowRole
from ardoise.classroom.lists.headings import NAMES, PERSON, SOMEBODY_ELSE, heading_of, number_in
from ardoise.classroom.lists.years import year_in
from ardoise.engine.checkpoint import checkpoint
from ardoise.files.rows import MOST_COLUMNS, MOST_ROWS, Row, too_large

TOP = 50
"""How far down a header may be."""


class TableRow(Struct):
    number: int
    cells: dict[int, Cell]
    role: RowRole = "pupil"

    def holds(self, *kinds: Kind) -> bool:
        return any(cell.kind in kinds for cell in self.cells.values())

    @property
    def is_pupil(self) -> bool:
        return self.role in ("pupil", "absent")

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]

    @property
    def place(self) -> int:
        """Its row in the file."""
        return next(iter(self.cells.values())).row


def with_kinds(rows: list[Row]) -> list[TableRow]:
    kind = cache(kind_of)
    judged = []
    for number, cells in rows:
        checkpoint()
        judged.append(TableRow(number, {at: Cell(number, at, text, kind(text)) for at, text in cells.items()}))
    return judged


def first_answered(rows: list[TableRow]) -> int:
    return next((place for place, row in enumerate(rows) if row.holds("calculation")), len(rows))


def guess_layout(rows: list[TableRow], has_answers: bool, is_prose: bool) -> Layout:
    if _repeated_headers(rows):
        return "blocks"
    if has_answers:
        return "columns" if not is_prose and _names_row(rows) is not None else "rows"
    if _group_titles(rows):
        return "blocks"
    return "cells" if _is_run_of_names(rows, is_prose) else "rows"


def turned(rows: list[TableRow], layout: Layout) -> list[TableRow]:
    if layout == "columns":
        kept = rows[_names_row(rows) or 0 :]
        return _renumbered(
            {at: row.cells[column] for at, row in enumerate(kept) if column in row.cells} for column in _columns(kept)
        )
    if layout == "cells":
        return _renumbered({0: cell} for row in rows for cell in row.cells.values())
    if layout == "blocks" and (starts := _repeated_headers(rows) or _group_titles(rows)):
        return _renumbered(
            {column - start: cell for column, cell in row.cells.items() if start <= column < end}
            for start, end in zip(starts, [*starts[1:], MOST_COLUMNS], strict=True)
            for row in rows
        )
    return rows


def _renumbered(rows: Iterable[dict[int, Cell]]) -> list[TableRow]:
    numbered = [TableRow(number, cells) for number, cells in enumerate(filter(None, rows), start=1)]
    if len(numbered) > MOST_ROWS:
        raise too_large()
    return numbered


def _columns(rows: list[TableRow]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def _names_row(rows: list[TableRow]) -> int | None:
    """The place of a row of pupils' names, above rows of answers that name nobody."""
    first = first_answered(rows)
    if not 0 < first < len(rows):
        return None
    left = _columns(rows)[0]

    def is_label(column: int, cell: Cell) -> bool:
        return column == left and bool(heading_of(cell.text) or number_in(cell.text))

    def is_heading(column: int, cell: Cell) -> bool:
        """Over calculations, Mark is a pupil."""
        is_worked = column in rows[first].cells and rows[first].cells[column].kind == "calculation"
        return bool(number_in(cell.text)) or heading_of(cell.text) not in (None, "other" if is_worked else None)

    answered = [row for row in rows[first : first + TOP] if row.holds("calculation")]
    named = [
        row
        for row in answered
        if (cell := row.cells.get(left)) and cell.kind != "calculation" and not is_label(left, cell)
    ]
    if 2 * len(named) > len(answered):
        return None
    for place, row in enumerate(rows[: min(first, TOP)]):
        names = {column: cell for column, cell in row.cells.items() if not is_label(column, cell)}
        is_headed = any(is_heading(column, cell) for column, cell in names.items())
        is_over = all(column in row.cells for column in rows[first].cells if column != left)
        if len(names) > 1 and is_over and not is_headed and all(cell.kind == "name" for cell in names.values()):
            return place
    return None


def _group_titles(rows: list[TableRow]) -> list[int]:
    """The first column of each of several lists that stand side by side, each under its year or its group."""
    if any(len(row.cells) > 1 and heading_of(text) in NAMES for row in rows[:TOP] for text in row.texts):
        return []
    for row in rows[:TOP]:
        titles = set(row.texts)
        if len(titles) == len(row.cells) > 1 and all(
            year_in(one) or GROUP_TITLE.fullmatch(folded(one)) for one in titles
        ):
            return list(row.cells)
    return []


def _repeated_headers(rows: list[TableRow]) -> list[int]:
    """The first column of each of several tables that stand side by side, under the same header."""
    for row in rows[:TOP]:
        columns, titles = list(row.cells), list(map(folded, row.texts))
        if row.holds("calculation"):
            break
        if any(SOMEBODY_ELSE.fullmatch(title) for title in titles) and any(map(PERSON.fullmatch, titles)):
            return []  # the second list is the parents'
        width = len(set(titles))
        if width < len(titles) and titles == titles[:width] * (len(titles) // width):
            return columns[::width] if any(heading_of(title) in NAMES for title in titles) else []
    return []


def _is_full_name(text: str) -> bool:
    return len(text.split()) > 1 and not text.isupper() and not heading_of(text)


def _is_run_of_names(rows: list[TableRow], is_prose: bool) -> bool:
    """Names that run on, as in “Zoé, Léo, Inès”, and are no surname beside a first name."""
    cells = [cell for row in rows if len(row.cells) > 1 for cell in row.cells.values()]
    cells = [cell for cell in cells if cell.column or not (is_prose and cell.text.endswith(":"))]
    if not cells or any(cell.kind != "name" or heading_of(cell.text) in NAMES for cell in cells):
        return False
    if len(rows) > 1 and all(_is_full_name(cell.text) for cell in cells):
        return True
    if len({cell.text.isupper() for cell in cells}) > 1 or any(heading_of(text) in NAMES for text in rows[0].texts):
        return len(rows) > 1 and is_prose and min(len(row.cells) for row in rows[1:]) > 3
    widths = {len(row.cells) for row in rows}
    if is_prose and 2 * sum(len(" ".join(row.texts).split()) == 1 for row in rows) > len(rows):
        return True  # most lines are a lone first name
    return len(rows) == 1 or (max(widths) > 2 and (is_prose or min(widths) > min(len(rows), 3)))
