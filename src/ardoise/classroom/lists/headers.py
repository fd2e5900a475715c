"""Finding a table's header: under titles, over two rows, or again before each group of pupils."""

from collections.abc import Mapping
from functools import lru_cache

from ardoise.classroom.lists.cells import PUPIL, Cell, Kind
from ardoise.classroom.lists.corrections import RowRole
from ardoise.classroom.lists.headings import NAMES, heading_of, number_in
from ardoise.classroom.lists.layouts import TOP, TableRow, first_answered
from ardoise.engine.checkpoint import checkpoint
from ardoise.files.rows import MOST_COLUMNS, too_wide

Header = dict[int, str]

FEW = 12
DATA: tuple[Kind, ...] = ("calculation", "grade", "moment", "date", "email", "code")


def take_header(rows: list[TableRow], told: Mapping[int, RowRole]) -> Header:
    """Gives the rows of headers and of titles their roles, and moves later cells under the first header."""
    places = [place for place, row in enumerate(rows) if told.get(row.number) == "header"] or _guess(rows, told)
    if not places:
        return {}
    first = [place for place in places[:2] if place <= places[0] + 1]
    header = _joined([rows[place] for place in first])
    for place, row in enumerate(rows[: first[-1] + 1]):
        row.role = "header" if place in first else "ignored"
    repeats = [rows[place].texts for place in first]
    moves: dict[int, int] = {}
    for row in rows[first[-1] + 1 :]:
        if told.get(row.number, "header") == "header" and (
            row.number in told or row.texts in repeats or _is_header(row)
        ):
            row.role = "header"
            moves = {} if row.texts in repeats and len(first) > 1 else _moves(row, header)
        if moves:
            row.cells = dict(sorted((moves.get(column, column), cell) for column, cell in row.cells.items()))
    return header


def _guess(rows: list[TableRow], told: Mapping[int, RowRole]) -> list[int]:
    """The row that says most about names and answers. A title may mention either, and even give an example."""
    first = first_answered(rows)
    merits = {}
    for place, row in enumerate(rows[: min(first + 1 + first_answered(rows[first + 1 :]), TOP)]):
        if row.number in told or row.holds("calculation"):
            continue
        found = [heading_of(cell.text) for column, cell in row.cells.items() if not _is_profile(rows, place, column)]
        has_names, has_answers = bool({*NAMES} & {*found}), "answer" in found or any(map(number_in, row.texts))
        if (has_names and has_answers) or (place < first and (has_names or (has_answers and len(found) > 1))):
            is_label = len(found) == 2 and row.texts[0].endswith(":") and not found[1]  # “Name: Ms Hill”
            merits[place] = (not is_label, has_names, has_answers, min(sum(map(bool, found)), 2), -place)
    if not merits:
        return [place for place in _above_data(rows) or _unlike_those_below(rows) if rows[place].number not in told]
    best = max(merits, key=merits.__getitem__)
    if best + 1 < len(rows) and rows[best + 1].number not in told and _is_lower(rows[best], rows[best + 1]):
        return [best, best + 1]
    return [best - 1, best] if best and rows[best - 1].number not in told and _is_upper(rows[best - 1]) else [best]


def _is_profile(rows: list[TableRow], place: int, column: int) -> bool:
    """“Pupil” heads a column of names, but not when it fills one."""
    text = rows[place].cells[column].text
    around = [row.cells[column].text for row in rows[max(place - 2, 0) : place + 3] if column in row.cells]
    return len(rows[place].cells) > 1 and bool(PUPIL.fullmatch(text)) and 2 * around.count(text) > len(around) > 1


def _above_data(rows: list[TableRow]) -> list[int]:
    """With no heading that is known: a row of words just above the first dates or calculations."""
    place = next((place for place, row in enumerate(rows[:TOP]) if row.holds(*DATA)), 0)
    if not place or len(rows[place - 1].cells) < 2 or rows[place - 1].holds("nothing", "number", "year"):
        return []
    below = [column for column, cell in rows[place].cells.items() if cell.kind in DATA]
    titles = [cell.text for column, cell in rows[place - 1].cells.items() if column in below]
    return [place - 1] if titles and not any(title[0].islower() and " " in title for title in titles) else []


def _unlike_those_below(rows: list[TableRow]) -> list[int]:
    """In any language: a first row of words, over a column whose cells all have another look."""
    below = rows[1:FEW]
    if len(below) < 2 or len(rows[0].cells) < 2 or any(cell.kind != "name" for cell in rows[0].cells.values()):
        return []
    for column, cell in rows[0].cells.items():
        looks = {_look(row.cells[column]) if column in row.cells else None for row in below}
        if len(looks) == 1 and looks != {_look(cell)} and looks & {"capitals", "label", "year", "number"}:
            return [0]
    return []


def _look(cell: Cell) -> str:
    return "capitals" if cell.kind == "name" and cell.text.isupper() else cell.kind


def _known(row: TableRow) -> int:
    return sum(bool(heading_of(text) or number_in(text)) for text in row.texts)


def _is_header(row: TableRow) -> bool:
    if row.holds(*DATA) or len(row.cells) < 2:
        return False
    return 2 * _known(row) > len(row.cells) and any(heading_of(text) in NAMES for text in row.texts)


def _is_upper(row: TableRow) -> bool:
    """Headings such as “Puzzle 1”, each over several columns."""
    return not row.holds(*DATA) and any(number_in(cell.text) for column, cell in row.cells.items() if column)


def _is_lower(upper: TableRow, row: TableRow) -> bool:
    """Headings again, or bare numbers under “Answers” with no name beside them."""
    if row.holds(*DATA, "nothing") or row.texts == upper.texts:
        return False
    named = [column for column, cell in upper.cells.items() if heading_of(cell.text) in NAMES]
    if named and not row.cells.keys() & named:
        return len(row.cells) > 1 and not row.holds("worded")
    if named and all(heading_of(text) in (None, "other") for text in row.texts):
        return False  # a gradebook's row of maximum points
    return len(row.cells) > 1 and 2 * _known(row) > sum(not text.isdigit() for text in row.texts) > 0


def _joined(rows: list[TableRow]) -> Header:
    """The lower heading comes first, since it is the column's own. An upper one may be merged over those after it."""
    upper, lower = rows[0].cells, rows[-1].cells
    header, over = {}, ""
    for column in sorted({*upper, *lower}):
        over = upper[column].text if column in upper else over
        header[column] = " · ".join(dict.fromkeys(filter(None, (lower[column].text if column in lower else "", over))))
    return header


def _moves(row: TableRow, header: Header) -> dict[int, int]:
    """Where the columns of a later header go. One that is new joins `header`, at its end."""
    checkpoint()
    moves: dict[int, int] = {}
    senses = {column: _sense(title) for column, title in header.items()}
    for column, cell in row.cells.items():
        taken, sense = set(moves.values()), _sense(cell.text)
        alike = [other for other in (column, *senses) if other not in taken and senses.get(other) == sense]
        same = (other for other in alike if header[other].casefold() == cell.text.casefold())
        moves[column] = next(same, alike[0] if alike else max(header) + 1)
        header.setdefault(moves[column], cell.text)
    if max(header) >= MOST_COLUMNS:
        raise too_wide(row.place)
    return {column: place for column, place in moves.items() if column != place}


@lru_cache(maxsize=2 * MOST_COLUMNS)
def _sense(title: str) -> tuple[str | None, int]:
    return heading_of(title), number_in(title)
