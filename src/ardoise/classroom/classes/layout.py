"""Finding the pupils and their answers in rows of cells, wherever the header is and whatever the columns."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ardoise.classroom.classes.cells import (
    GRADE,
    NOTHING,
    PUZZLE_NUMBER,
    VERSION,
    Heading,
    as_typed,
    damage_of,
    has_step,
    heading_of,
    is_calculation,
    is_code,
    number_in,
    version_in,
)
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import Notice, Row, at_row, column_name
from ardoise.locale import _, listing, ngettext
from ardoise.locale.typed import tidy

LONGEST_NAME = 100
MOST_LISTED = 8
SUMS = {"total", "totaux", "moyenne", "average", "mean", "somme", "sum"}

Columns = dict[int, Heading]


class Cell(NamedTuple):
    row: int
    column: int
    text: str

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row}"


@dataclass
class Pupil:
    """One pupil's answers to one puzzle."""

    name: str
    row: int
    code: str = ""
    dice: str = ""
    version: int = 0
    """The version of the sheet, from 1, where the file says."""
    number: int = 0
    """The puzzle's number on that sheet, likewise."""
    cells: list[Cell] = field(default_factory=list)

    @property
    def has_answered(self) -> bool:
        return not all(NOTHING.fullmatch(as_typed(cell.text)) for cell in self.cells)


class Class(NamedTuple):
    pupils: list[Pupil]
    notices: list[Notice]


def read_class(rows: list[Row]) -> Class:
    if not rows:
        raise Refusal("no-answer", _("There is nothing to mark: give the pupils' names and their answers."))
    first = next((place for place, row in enumerate(rows) if _holds_answer(row)), len(rows))
    place = _header_place(rows[:first])
    if place is None and first == len(rows):
        raise at_row(rows[0].number, _("No header and no calculation follow. Start with a row such as Name, Answer."))
    header = rows[place].cells if place is not None else {}
    start = _first_pupil(rows, first) if place is None else place + 1
    body = [row for row in rows[start:] if row.cells != header]  # files put end to end repeat their header
    columns = _columns(header, body)
    if "name" not in columns.values():
        return _by_columns(rows, first)
    if "answer" not in columns.values():
        raise at_row(rows[place or 0].number, _("No column holds answers. Give one of them the heading Answer."))
    pupils, notices = _by_rows(body, columns, _numbers(header, body, columns))
    if not pupils:
        raise at_row(rows[place or 0].number, _("There is no pupil below this header."), "no-answer")
    if place is None and start:
        notices.append(Notice("title", _("The pupils start at row {row}.", row=body[0].number), body[0].number))
    return Class(pupils, notices + list(_left_out(header, body, columns)))


def _holds_answer(row: Row) -> bool:
    return any(is_calculation(as_typed(text)) for text in row.cells.values())


def _header_place(rows: list[Row]) -> int | None:
    """The row that says most about names and answers. A title may mention either, but comes earlier."""
    merits = {}
    for place, row in enumerate(rows):
        headings = {heading_of(text) for text in row.cells.values()}
        if "name" in headings or ("answer" in headings and len(row.cells) > 1):
            merits[place] = ("name" in headings, "answer" in headings, len(row.cells) > 1, place)
    return max(merits, key=merits.__getitem__, default=None)


def _first_pupil(rows: list[Row], first: int) -> int:
    """Without a header, what comes before the first calculation is a title, unless it looks like a pupil's row."""
    while 0 < first < len(rows) and _is_a_pupils(rows[first - 1], rows[first]):
        first -= 1
    return first


def _is_a_pupils(row: Row, below: Row) -> bool:
    """A name with a damaged or missing answer, or alone above its own answers."""
    if len(row.cells) == 1:
        return row.cells.items() <= below.cells.items()
    return any(damage_of(text) or NOTHING.fullmatch(text) for text in map(as_typed, row.cells.values()))


def _columns(header: dict[int, str], body: list[Row]) -> Columns:
    """What each column holds: by its heading, or else by its cells."""
    texts: defaultdict[int, list[str]] = defaultdict(list)
    for row in body:
        for column, text in row.cells.items():
            texts[column].append(text)
    columns: Columns = {}
    for column in sorted({*header, *texts}):
        goes_on = column not in header and columns.get(column - 1) == "answer"
        if heading := _heading(header.get(column, ""), texts[column], goes_on):
            columns[column] = heading
    if "name" not in columns.values():
        unknown = [column for column in sorted(texts) if column not in columns and _mostly(_is_name, texts[column])]
        before = [column for column in unknown if not any(columns.get(other) == "answer" for other in range(column))]
        columns |= dict.fromkeys((unknown[:1] if header else before or unknown[:1]), "name")
    if not header:  # a column of nothing but dates or results, just after the names, is the first of the answers
        named = [column for column in columns if columns[column] == "name"]
        columns |= {column: "answer" for column in texts if column not in columns and named and column > max(named)}
    return dict(sorted(columns.items()))


def _heading(title: str, cells: list[str], goes_on: bool) -> Heading | None:
    """`goes_on` is for a column with no title just after one of answers."""
    heading = heading_of(title)
    if title and VERSION.fullmatch(title) and not version_in(title) and any(map(version_in, cells)):
        return "version"
    if number_in(title) and heading != "other" and not any(map(is_code, cells)):
        return "answer"
    if heading == "code" and cells and all(map(PUZZLE_NUMBER.fullmatch, cells)):
        return "number"
    if heading not in ("code", None):
        return heading
    if any(map(is_code, cells)) if heading else _mostly(is_code, cells):
        return "code"
    if title and all(map(GRADE.fullmatch, cells)):
        return None
    return "answer" if goes_on or any(is_calculation(as_typed(text)) for text in cells) else None


def _numbers(header: dict[int, str], body: list[Row], columns: Columns) -> dict[int, int]:
    """The puzzle that each column of answers is about, or 0. A heading such as “Puzzle 2” holds until the next."""
    filled = {column for row in body for column in row.cells}
    answers = [column for column, heading in columns.items() if heading == "answer"]
    numbers, number = {}, number_in(header.get(answers[0], ""))
    for column in answers:
        number = number and (number_in(header.get(column, "")) or number)
        if column in filled:
            numbers[column] = number
    return numbers


def _mostly(test: Callable[[str], bool], texts: list[str]) -> bool:
    return 2 * sum(map(test, texts)) > len(texts)


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not damage_of(text) and not is_calculation(text)


def _by_rows(body: list[Row], columns: Columns, numbers: dict[int, int]) -> tuple[list[Pupil], list[Notice]]:
    """A row for each answer, or for each pupil. An empty name or code is the one above, as under merged cells."""
    pupils: dict[tuple[str, str, int, int], Pupil] = {}
    latest: dict[str, Pupil] = {}
    name = ""
    nameless: list[int] = []
    notices: list[Notice] = []
    for row in body:
        parts: defaultdict[str, list[Cell]] = defaultdict(list)
        for column, text in sorted(row.cells.items()):
            if column in columns:
                parts[columns[column]].append(Cell(row.number, column, text))
        own = _name(" ".join(as_typed(cell.text) for cell in parts["name"]), row.number)
        if not (own or parts["answer"]) or (_is_no_pupil(own) and not _holds_answer(row)):
            continue
        if not (name := own or name):
            raise at_row(row.number, _("There is an answer, but no name."))
        if not own:
            nameless.append(row.number)
        is_wide = len(parts["answer"]) > 1
        parts["answer"] = _with_blanks(parts["answer"], columns)
        for found in _in_row(Pupil(name, row.number), parts, numbers, latest.get(key := name.casefold())):
            pupil = latest[key] = pupils.setdefault((key, found.code, found.version, found.number), found)
            if pupil is found:
                continue
            if own and is_wide and not (notices and notices[-1].row == row.number):
                notices.append(_same_name(name, pupil.row, row.number))
            pupil.dice = pupil.dice or found.dice
            pupil.cells += found.cells
    if nameless:
        notices.append(_nameless(nameless))
    return list(pupils.values()), notices


def _with_blanks(answers: list[Cell], columns: Columns) -> list[Cell]:
    """The empty cells before a row's last answer too: in La longue suite, each is a missing step."""
    written = {cell.column: cell for cell in answers}
    last = max(written, default=-1)
    return [
        written.get(column) or Cell(answers[0].row, column, "")
        for column, heading in columns.items()
        if heading == "answer" and column <= last
    ]


def _in_row(
    pupil: Pupil, parts: defaultdict[str, list[Cell]], numbers: dict[int, int], above: Pupil | None
) -> Iterator[Pupil]:
    """What one row says of each puzzle. `above` is what the same pupil's earlier row said."""
    code, dice, version, number = (
        next((cell.text for cell in parts[kind]), "") for kind in ("code", "dice", "version", "number")
    )
    above = above or pupil
    code = "".join(filter(str.isalnum, code)).upper() or above.code
    for headed in dict.fromkeys(numbers.values()) or [0]:
        yield replace(
            pupil,
            code=code,
            dice=dice,
            version=version_in(version) or above.version,
            number=headed or int(number or above.number),
            cells=[cell for cell in parts["answer"] if numbers.get(cell.column, 0) == headed],
        )


def _same_name(name: str, first: int, row: int) -> Notice:
    message = _(
        "{name} is in rows {first} and {row}, marked as one pupil. If they are two, add an initial.",
        name=name,
        first=first,
        row=row,
    )
    return Notice("same-name", message, row)


def _is_no_pupil(name: str) -> bool:
    """A row of totals, or a rule drawn with dashes."""
    return name.casefold() in SUMS or (name != "" and name.strip("-=_*`~:+ ") == "")


def _nameless(rows: list[int]) -> Notice:
    message = ngettext(
        "Row {rows} has no name: its answers go to the pupil above.",
        "Rows {rows} have no name: their answers go to the pupil above.",
        len(rows),
        rows=listing([*rows[:MOST_LISTED], "…"] if len(rows) > MOST_LISTED else rows),
    )
    return Notice("no-name", message, rows[0])


def _by_columns(rows: list[Row], first: int) -> Class:
    """A column for each pupil, with the names above the answers."""
    names = rows[first - 1] if 0 < first < len(rows) else Row(0, {})
    if len(names.cells) < 2 or any(map(heading_of, names.cells.values())):
        row = rows[min(first, len(rows) - 1)]
        raise at_row(row.number, _("There is an answer, but no name. Add a column with the heading Name."))
    pupils = {column: Pupil(_name(text, names.number), names.number) for column, text in names.cells.items()}
    for row in rows[first:]:
        if any(is_calculation(text) for column, text in row.cells.items() if column not in pupils):
            raise at_row(row.number, _("There is an answer, but no name."))
        for column, pupil in pupils.items():
            pupil.cells.append(Cell(row.number, column, row.cells.get(column, "")))
    return Class(list(pupils.values()), [])


def _name(text: str, row: int) -> str:
    name = tidy(text)
    if len(name) > LONGEST_NAME:
        raise at_row(row, _("This name is too long: “{start}…”", start=name[:30]))
    if is_calculation(name) or has_step(name):
        raise at_row(row, _("“{text}” stands where a name should be. Check this row's separators.", text=name))
    return name


def _left_out(header: dict[int, str], body: list[Row], columns: Columns) -> Iterator[Notice]:
    unknown = sorted({column for row in body for column in row.cells} - set(columns))
    if titles := [header.get(column, column_name(column))[:40] for column in unknown[:MOST_LISTED]]:
        message = ngettext(
            "The column {titles} holds no calculation and was left out.",
            "The columns {titles} hold no calculation and were left out.",
            len(unknown),
            titles=listing(_("“{title}”", title=title) for title in titles),
        )
        yield Notice("column", message)
    for column in (column for column, heading in columns.items() if heading == "other"):
        cells = [row.cells[column] for row in body if column in row.cells]
        if _mostly(lambda text: has_step(text) and is_calculation(text), cells):
            message = _(
                "The column “{title}” was left out. If it holds pupils' answers, give it the heading Answer.",
                title=header[column],
            )
            yield Notice("column", message)
