"""From rows to pupils: who is who, and which answers each gave to which puzzle."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from ardoise.classroom.lists.cells import (
    ABSENT,
    ABSENT_NAME,
    BULLET,
    Cell,
    folded,
    has_step,
    is_calculation,
    version_in,
)
from ardoise.classroom.lists.columns import Column, having, name_places
from ardoise.classroom.lists.corrections import ColumnRole, Corrections, bad_correction
from ardoise.classroom.lists.damage import as_typed
from ardoise.classroom.lists.layouts import TableRow
from ardoise.classroom.lists.pupils_years import years_of
from ardoise.classroom.lists.rows import name_cells
from ardoise.classroom.lists.shown import MOST_LISTED, first_few
from ardoise.classroom.lists.years import without_year
from ardoise.files.rows import Notice, at_row
from ardoise.locale import _, ngettext
from ardoise.locale.typed import tidy

LONGEST_NAME = 100
REGISTER = re.compile(r"(abs\w*)\b.*=(x|oui|yes|1|vrai|true)|(presen\w*|attend\w*)\b.*=(a|non?|0|faux|false)")
"""A heading and a cell that together say that a pupil was away."""
REPLACED = {"usual-surname": "surname", "usual-first-name": "first-name"}


class Answers(Struct):
    """One pupil's answers to one puzzle."""

    row: int
    code: str
    dice: str
    version: int
    """The version of the sheet, from 1, where the file says."""
    number: int
    """The puzzle's number on that sheet, likewise."""
    cells: list[Cell]

    @property
    def are_given(self) -> bool:
        return any(cell.kind != "nothing" for cell in self.cells)


class Pupil(Struct):
    name: str
    year: str | None
    rows: list[int]
    answers: list[Answers]
    is_absent: bool

    @property
    def version(self) -> int:
        return next((answers.version for answers in self.answers if answers.version), 0)


class Namesakes(Struct):
    """A name in several rows, which may be one pupil or several."""

    name: str
    rows: list[int]
    pupils: int


class _Entry(Struct):
    """A row with a name, and the rows without one below it, as under a merged cell."""

    name: str
    year: str | None
    rows: list[TableRow]
    run: int
    """Counts the changes of name down the table."""


def find_pupils(
    rows: list[TableRow], columns: list[Column], told: Corrections
) -> tuple[list[Pupil], list[Namesakes], list[Notice]]:
    by_name: defaultdict[str, list[_Entry]] = defaultdict(list)
    likeness = cache(name_likeness)
    for entry in _entries(rows, columns):
        by_name[likeness(entry.name)].append(entry)
    split, merge = ({name_likeness(name) for name in names} for names in (told.split, told.merge))
    for name in (name for name in (*told.split, *told.merge) if name_likeness(name) not in by_name):
        raise bad_correction(_("No pupil is called “{name}”.", name=name[:40]))
    habits = _Habits(list(by_name.values()))
    groups, namesakes, notices = [], [], []
    for name, entries in by_name.items():
        found = [entries] if name in merge else _split(entries) if name in split else _tell_apart(entries, columns)
        groups += found
        is_told = name in split | merge
        if len(entries) > 1 and (is_told or len(found) > 1 or habits.is_odd(entries, columns)):
            namesakes.append(Namesakes(entries[0].name, [entry.rows[0].number for entry in entries], len(found)))
            notices += [] if is_told else [_same_name(namesakes[-1])]
    groups.sort(key=lambda entries: entries[0].rows[0].number)
    return [_pupil(entries, columns) for entries in groups], namesakes, notices


def name_likeness(name: str) -> str:
    """The same for all the ways in which one pupil may type their name.

    >>> name_likeness("Anne-Zoé Roy") == name_likeness("ROY anne zoe")
    True
    """
    return " ".join(sorted(re.split("[-,. ]+", folded(tidy(name)).strip("-,. "))))


def _entries(rows: list[TableRow], columns: list[Column]) -> list[_Entry]:
    entries: list[_Entry] = []
    names = having(columns, "name")
    is_list = not having(columns, "answer")
    for row, year in zip(rows, list(years_of(rows, columns)), strict=True):
        if not row.is_pupil:
            continue
        if name := _name(row, names, is_list) or _unsigned(row, columns):
            run = entries[-1].run + (entries[-1].name.casefold() != name.casefold()) if entries else 0
            entries.append(_Entry(name, year, [row], run))
        elif any(column.place in row.cells for column in having(columns, "answer")):
            if not entries:
                raise at_row(row.place, _("There is an answer, but no name."))
            entries[-1].rows.append(row)
        else:
            row.role = "ignored"
    return entries


def _unsigned(row: TableRow, columns: list[Column]) -> str:
    """What to call a form that was sent with no name. Its own time or address parts it from the row above."""
    stamps = [column for column in columns if column.role == "ignored" and column.mostly("moment", "email")]
    is_sent = _text(row, columns, "answer") and any(column.place in row.cells for column in stamps)
    return f"? {row.number}" if is_sent else ""


def _name(row: TableRow, names: list[Column], is_list: bool) -> str:
    """The name that a child goes by takes the place of the legal one, and of several first names the first is kept."""
    replaced = {REPLACED.get(column.heading or "") for column in names if column.place in row.cells}
    kept = [column.place for column in names if column.heading is None or column.heading not in replaced]
    cells = name_cells(row, kept)
    cells = [cell for cell in cells if cell.kind != "nothing"] or cells
    given = [row.cells.get(column.place) for column in names if column.heading == "first-name"]
    parts = (
        as_typed(cell.text).split(",")[0] if cell in given and cells[1:] else as_typed(cell.text) for cell in cells
    )
    name = BULLET.sub("", tidy(" ".join(parts)))
    name = without_year(away[1] if (away := ABSENT_NAME.fullmatch(name)) else name)
    if is_list:
        name = tidy(re.sub('[,;"]', " ", name))
    elif len(name) > LONGEST_NAME:
        raise at_row(row.place, _("This name is too long: “{start}…”", start=name[:30]))
    elif all(cell.kind == "name" for cell in cells):
        return name
    elif is_calculation(name) or (has_step(name) and re.search("[ ,;:]", name)):
        raise at_row(row.place, _("“{text}” stands where a name should be. Check this row's separators.", text=name))
    return name


def _text(row: TableRow, columns: list[Column], role: ColumnRole) -> str:
    cells = (row.cells[column.place] for column in columns if column.role == role and column.place in row.cells)
    return next((cell.text for cell in cells if cell.kind != "nothing"), "")


def _split(entries: list[_Entry]) -> list[list[_Entry]]:
    """A pupil for each run of rows, or for each row if they all follow each other."""
    runs: defaultdict[int, list[_Entry]] = defaultdict(list)
    for entry in entries:
        runs[entry.run].append(entry)
    return list(runs.values()) if len(runs) > 1 else [[entry] for entry in entries]


def _tell_apart(entries: list[_Entry], columns: list[Column]) -> list[list[_Entry]]:
    """In a list, each row is a pupil. Among answers, it takes another spelling, address, birthday, class or version."""
    if not having(columns, "answer"):
        return [[entry] for entry in entries]
    telling = [
        column.place
        for column in columns
        if column.role in ("version", "year") or column.heading in ("birth", "year") or column.mostly("email")
    ]
    groups: dict[tuple[object, ...], list[_Entry]] = {}
    marks: tuple[object, ...] = ()
    for entry in entries:
        cells = [entry.rows[0].cells.get(place) for place in telling]
        own = (entry.year, *(_mark(cell.text) if cell and cell.kind != "nothing" else None for cell in cells))
        if not groups or any(None not in pair and pair[0] != pair[1] for pair in zip(own, marks, strict=True)):
            marks = own
        groups.setdefault((entry.name.casefold(), marks), []).append(entry)
    return list(groups.values())


def _mark(text: str) -> int | str:
    return version_in(text) or folded(text).replace(" ", "")


class _Habits:
    """How this table repeats names. A name that is repeated in another way may be two pupils'."""

    def __init__(self, everybody: list[list[_Entry]]) -> None:
        scattered = sum(entries[0].run != entries[-1].run for entries in everybody)
        self.scatters = scattered > 1 and 2 * scattered > len(everybody)
        self.repeats = len(everybody) < 5 or 4 * sum(len(entries) > 1 for entries in everybody) > len(everybody)

    def is_odd(self, entries: list[_Entry], columns: list[Column]) -> bool:
        rows = [entry.rows[0] for entry in entries]
        if len({(_text(row, columns, "code"), _text(row, columns, "number")) for row in rows}) == len(rows):
            return False
        answers = having(columns, "answer")
        is_wide = len(answers) > 1 and any(sum(column.place in row.cells for column in answers) > 1 for row in rows)
        is_listed = any(";" in _text(row, columns, "answer") for row in rows)
        is_scattered = entries[0].run != entries[-1].run
        return is_wide or is_listed or not self.repeats or (is_scattered and not self.scatters)


def _same_name(found: Namesakes) -> Notice:
    name, rows = found.name, first_few(found.rows)
    if found.pupils == 1:
        message = _(
            "{name} is in rows {rows}, taken for one pupil. Split them if they are namesakes.", name=name, rows=rows
        )
    else:
        message = _(
            "{name} is in rows {rows}, taken for namesakes. Merge them if they are one pupil.", name=name, rows=rows
        )
    return Notice("same-name", message, found.rows[1])


def nameless_rows(rows: list[TableRow], columns: list[Column]) -> Iterator[Notice]:
    names = name_places(columns)
    nameless = [row for row in rows if row.role == "pupil" and not name_cells(row, names)]
    for row in [row for row in nameless if _unsigned(row, columns)][:MOST_LISTED]:
        message = _(
            "Row {row} has no name: it is marked apart, as “{name}”.", row=row.number, name=_unsigned(row, columns)
        )
        yield Notice("no-name", message, row.number)
    if found := [row.number for row in nameless if not _unsigned(row, columns)]:
        message = ngettext(
            "Row {rows} has no name: its answers go to the pupil above.",
            "Rows {rows} have no name: their answers go to the pupil above.",
            len(found),
            rows=first_few(found),
        )
        yield Notice("no-name", message, found[0])


def _pupil(entries: list[_Entry], columns: list[Column]) -> Pupil:
    rows = [row for entry in entries for row in entry.rows]
    found: dict[tuple[str, int, int], Answers] = {}
    above = Answers(0, "", "", 0, 0, [])
    for row in rows:
        for above in _in_row(row, columns, above):  # noqa: B020
            kept = found.setdefault((above.code, above.version, above.number), above)
            if kept is not above:
                kept.dice = kept.dice or above.dice
                kept.cells += above.cells
    is_absent = not any(one.are_given for one in found.values()) and any(_says_absent(row, columns) for row in rows)
    return Pupil(entries[0].name, entries[0].year, [row.number for row in rows], list(found.values()), is_absent)


def _says_absent(row: TableRow, columns: list[Column]) -> bool:
    ticks = (f"{column.label}={row.cells[column.place].text[:9]}" for column in columns if column.place in row.cells)
    is_written = any(ABSENT.fullmatch(text) or ABSENT_NAME.fullmatch(text) for text in row.texts)
    return row.role == "absent" or is_written or any(REGISTER.fullmatch(folded(tick)) for tick in ticks)


def _in_row(row: TableRow, columns: list[Column], above: Answers) -> list[Answers]:
    """What one row says of each puzzle. An empty code, version or number is that of the pupil's row above."""
    code = "".join(filter(str.isalnum, _text(row, columns, "code"))).upper() or above.code
    version = version_in(_text(row, columns, "version")) or above.version
    number = int(found[0]) if (found := re.search("[0-9]{1,3}", _text(row, columns, "number"))) else above.number
    answers = having(columns, "answer")
    last = -1 if row.role == "absent" else max((one.place for one in answers if one.place in row.cells), default=-1)
    # The empty cells before the last answer are kept: in La longue suite, each is a missing step.
    cells: dict[int, list[Cell]] = {column.puzzle: [] for column in answers if column.texts}
    for column in answers:
        if column.place <= last and column.puzzle in cells:
            cells[column.puzzle].append(row.cells.get(column.place) or Cell(row.place, column.place, ""))
    dice = _text(row, columns, "dice")
    return [
        Answers(row.place, code, dice, version, puzzle or number, held) for puzzle, held in (cells or {0: []}).items()
    ]
