"""The one reader of class lists and of a class's answers. It says what it understood, and takes corrections."""

from collections.abc import Iterator

from msgspec import Struct

from ardoise.classroom.lists.cells import kind_of
from ardoise.classroom.lists.columns import Column, judge_columns, name_every_line
from ardoise.classroom.lists.corrections import ColumnRole, Corrections, Layout, RowRole, Wanted, bad_correction
from ardoise.classroom.lists.doubts import answer_doubts, list_doubts
from ardoise.classroom.lists.headers import take_header
from ardoise.classroom.lists.headings import NAMES, heading_of
from ardoise.classroom.lists.layouts import TOP, TableRow, first_answered, guess_layout, turned, with_kinds
from ardoise.classroom.lists.pupils import Namesakes, Pupil, find_pupils, nameless_rows
from ardoise.classroom.lists.rows import set_roles
from ardoise.classroom.lists.shown import MOST_LISTED, quoted
from ardoise.classroom.lists.text import Cut, cut_sheet, cut_text
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import MOST_TEXT_BYTES, Notice, Tab, at_row, column_name, too_large
from ardoise.files.tables import open_tables
from ardoise.files.text import UNICODE, Text, plain_lines
from ardoise.locale import Message, _, listing
from ardoise.locale.typed import encodable

MOST_SHOWN = 300
LONGEST_SHOWN = 80

Source = bytes | str
"""A file's contents, or text that was typed or pasted."""


class ReadColumn(Struct):
    letter: str
    heading: str
    role: ColumnRole
    puzzle: int | None


class ReadRow(Struct):
    number: int
    role: RowRole
    cells: list[str]


class ReadPupil(Struct):
    name: str
    year: str | None
    rows: list[int]
    absent: bool


class ReadTable(Struct):
    """A table as it was understood."""

    encoding: str | None
    tab: str
    tabs: list[str]
    layout: Layout
    columns: list[ReadColumn]
    rows: list[ReadRow]
    more: int
    """How many rows are not listed."""
    pupils: list[ReadPupil]
    namesakes: list[Namesakes]
    notices: list[Notice]
    fault: Message | None
    """Why it cannot be used as it stands."""


class Class(Struct):
    pupils: list[Pupil]
    reading: ReadTable
    fault: Refusal | None

    def usable(self) -> "Class":
        if self.fault:
            raise self.fault
        return self


def read_class(source: Source, told: Corrections | None = None, wanted: Wanted | None = None) -> Class:
    r"""With nothing `wanted`, a class list. A table that could be mended by corrections comes with its `fault`.

    >>> [(pupil.name, pupil.year) for pupil in read_class("Nom;Prénom;Niveau\nDupont;Zoé;CE2\n\n2. Ali\n").pupils]
    [('Dupont Zoé', 'CE2'), ('Ali', None)]
    """
    told = told or Corrections()
    if isinstance(source, str) and len(source) > MOST_TEXT_BYTES:
        raise too_large()
    tables = {"": Text(source, "")} if isinstance(source, str) else open_tables(source, told.encoding)
    cuts = {name: _cut(table, wanted is not None) for name, table in tables.items()}
    tab, notices = _choose_tab(cuts, told.tab, wanted)
    cut, table = cuts.get(tab, Cut(Tab([]))), tables.get(tab)
    if cut.tab.fault:
        raise cut.tab.fault
    encoding = table.encoding if isinstance(table, Text) else ""
    rows = with_kinds(cut.tab.rows)
    layout = told.layout or guess_layout(rows, wanted is not None, cut.is_prose)
    notices += _guesses(encoding, layout, len(rows), told)
    if isinstance(source, bytes) and not (rows or wanted):
        notices.append(Notice("empty", _("This file holds no name.")))
    rows = turned(rows, layout)
    is_free = cut.is_prose and wanted is not None
    columns, doubts = _judge(rows, told, wanted, is_free)
    pupils: list[Pupil] = []
    namesakes: list[Namesakes] = []
    try:
        _require_columns(rows, columns, wanted)
        pupils, namesakes, shared = find_pupils(rows, columns, told)
        notices += [*shared, *([] if is_free else nameless_rows(rows, columns))]
        doubts += answer_doubts(pupils) if wanted else list_doubts(pupils, rows, columns, told)
        fault = _no_pupil(rows) if rows and not pupils else None
    except Refusal as refusal:
        fault = refusal
    reading = ReadTable(
        encoding=encoding or None,
        tab=tab,
        tabs=[name for name, cut in cuts.items() if cut.tab.rows or cut.tab.fault],
        layout=layout,
        columns=[
            ReadColumn(column_name(one.place), one.title[:LONGEST_SHOWN], one.role, one.puzzle or None)
            for one in columns
        ],
        rows=[ReadRow(row.number, row.role, _shown(row, columns)) for row in rows[:MOST_SHOWN]],
        more=len(rows[MOST_SHOWN:]),
        pupils=[ReadPupil(pupil.name, pupil.year, pupil.rows, pupil.is_absent) for pupil in pupils],
        namesakes=namesakes,
        notices=notices + doubts,
        fault=fault.message if fault else None,
    )
    return Class(pupils, reading, fault)


def _cut(table: Tab | Text, has_answers: bool) -> Cut:
    if isinstance(table, Tab):
        return cut_sheet(table, has_answers)
    return cut_text(plain_lines(encodable(table.text)), has_answers)


def _choose_tab(cuts: dict[str, Cut], told: str | None, wanted: Wanted | None) -> tuple[str, list[Notice]]:
    """Other sheets are often other days or classes: they are named, not read."""
    if told is not None:
        if told not in cuts:
            raise bad_correction(
                _("There is no sheet “{name}”. The sheets are {names}.", name=told[:40], names=_quoted(list(cuts)))
            )
        return told, []
    filled = [name for name, cut in cuts.items() if cut.tab.rows] or [
        name for name, cut in cuts.items() if cut.tab.fault
    ]
    likely = [name for name in filled if len(filled) > 1 and _seems_wanted(cuts[name].tab, wanted)]
    chosen = next(iter(likely + filled), "")
    if others := [name for name in (likely if wanted else filled) if name != chosen]:
        message = _("Only the sheet “{sheet}” was read, not {others}.", sheet=chosen[:40], others=_quoted(others))
        return chosen, [Notice("sheet", message)]
    return chosen, []


def _seems_wanted(tab: Tab, wanted: Wanted | None) -> bool:
    texts = (text for row in tab.rows[: TOP * 4] for text in row.cells.values())
    return any(kind_of(text) == "calculation" if wanted else heading_of(text) in NAMES for text in texts)


def _quoted(names: list[str]) -> Message:
    return listing(map(quoted, names[:MOST_LISTED]))


def _guesses(encoding: str, layout: Layout, rows: int, told: Corrections) -> Iterator[Notice]:
    if encoding and encoding not in UNICODE and not told.encoding:
        message = _(
            "This file was read as Windows-1252. If its accents are wrong, name another encoding, such as mac_roman."
        )
        yield Notice("encoding", message)
    if layout in ("cells", "blocks") and rows > 1 and not told.layout:
        yield Notice("layout", _("Each line was taken to hold several pupils."))


def _judge(
    rows: list[TableRow], told: Corrections, wanted: Wanted | None, is_free: bool
) -> tuple[list[Column], list[Notice]]:
    """Columns show which rows are pupils, and those rows alone then show best what the columns are."""
    for number in sorted(told.rows.keys() - {row.number for row in rows}):
        raise bad_correction(_("There is no row {row}, or it is empty.", row=number))
    header = {} if is_free else take_header(rows, told.rows)
    header = dict.fromkeys({place for row in rows for place in row.cells}, "") | header

    def columns_of(body: list[TableRow]) -> tuple[list[Column], list[Notice]]:
        columns, doubts = judge_columns(header, body, wanted, told.columns)
        if is_free:
            name_every_line(columns)
        return columns, [] if is_free else doubts

    body = [row for row in rows if told.rows.get(row.number, row.role) == "pupil"]
    body = [row for row in body if len(row.cells) > 1 or not row.holds("year")] or body
    columns, doubts = columns_of(
        [row for row in body if len(row.cells) > 1]
        if len(header) > 2 and any(len(row.cells) > 2 for row in body)
        else body
    )
    left_out = set_roles(rows, columns, told.rows)
    columns, doubts = columns_of([row for row in rows if row.is_pupil])
    headed = next((row for row in rows if row.role == "header" and row.number not in told.rows), None)
    if headed and not any(column.heading for column in columns):
        left_out.append(Notice("title", _("Row {row} was taken for the header.", row=headed.number), headed.number))
    return columns, left_out + doubts


def _require_columns(rows: list[TableRow], columns: list[Column], wanted: Wanted | None) -> None:
    roles = {column.role for column in columns}
    if wanted and not rows:
        raise Refusal("no-answer", _("There is nothing to mark: give the pupils' names and their answers."))
    if not any(row.is_pupil for row in rows):
        return
    header = next((row for row in rows if row.role == "header"), None)
    first = first_answered(rows)
    if wanted and "answer" not in roles:
        if header or first < len(rows):
            raise at_row((header or rows[0]).place, _("No column holds answers. Give one of them the heading Answer."))
        raise at_row(rows[0].place, _("No header and no calculation follow. Start with a row such as Name, Answer."))
    if "name" not in roles and wanted and first < len(rows):
        raise at_row(rows[first].place, _("There is an answer, but no name. Add a column with the heading Name."))
    if "name" not in roles:
        raise at_row(rows[0].place, _("No column holds names. Give one of them the heading Name."))


def _no_pupil(rows: list[TableRow]) -> Refusal:
    header = next((row for row in rows if row.role == "header"), rows[0])
    return at_row(header.place, _("There is no pupil below this header."), "no-answer")


def _shown(row: TableRow, columns: list[Column]) -> list[str]:
    return [row.cells[column.place].text[:LONGEST_SHOWN] if column.place in row.cells else "" for column in columns]
