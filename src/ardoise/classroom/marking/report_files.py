"""A report as a CSV or an XLSX file, which a spreadsheet opens with every pupil's text still a text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import Literal

from ardoise.classroom.lists.damage import damage_of
from ardoise.classroom.marking.report import PupilMark, Report
from ardoise.locale import Language, Message, _

Format = Literal["csv", "xlsx"]
Value = str | int | Message | None
Table = list[list[Value]]

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
VERDICTS = {
    "right": _("right"),
    "wrong": _("incorrect"),  # a French spreadsheet takes « faux » for FALSE
    "near": _("near"),
    "repeat": _("repeat"),
    "barred": _("barred"),
    "unreadable": _("unreadable"),
}
# What a spreadsheet would run, or take for a number, a date or a time.
CONVERTED = re.compile(r"\s*[-+=@'＝＋－＠].*|[-\d\s/:.,()]+", re.DOTALL)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
WIDEST = 70
LONGEST_CELL = 32_000


def export(report: Report, kind: Format, lang: Language) -> bytes:
    """As a CSV, the answers alone."""
    if kind == "csv":
        return _csv(_answers(report), lang)
    sheets: dict[Message, Table] = {
        _("Marks"): _totals(report),
        _("Answers"): _answers(report),
        _("Mistakes"): _mistakes(report),
        _("Not found"): _missed(report),
        _("To check"): [[text] for text in (_("To check"), *(notice.message for notice in report.notices))],
    }
    kept = [(title, table) for place, (title, table) in enumerate(sheets.items()) if len(table) > 1 or place == 0]
    return _xlsx({title.render(lang): _rendered(table, lang) for title, table in kept})


def export_totals(report: Report, kind: Format, lang: Language) -> bytes:
    table = _totals(report)
    return _csv(table, lang) if kind == "csv" else _xlsx({_("Marks").render(lang): _rendered(table, lang)})


def _with_codes(report: Report, heading: list[Value], rows: Iterator[tuple[int, list[Value]]]) -> Table:
    """Each row ends with the code of its puzzle, where there are codes."""
    codes = [puzzle.code for puzzle in report.puzzles]
    if not any(codes):
        return [heading, *(row for _puzzle, row in rows)]
    return [[*heading, _("Code")], *([*row, codes[puzzle]] for puzzle, row in rows)]


def _totals(report: Report) -> Table:
    """A row for each pupil. The version and the points of each puzzle are there when there are several."""
    numbers = sorted({mark.number for pupil in report.pupils for mark in pupil.puzzles})
    numbers = numbers if len(numbers) > 1 else []
    has_versions = any(pupil.version for pupil in report.pupils)

    def row(pupil: PupilMark) -> list[Value]:
        papers = [report.players[mark.player] for mark in pupil.puzzles]
        points = [sum(mark.points for mark in pupil.puzzles if mark.number == number) for number in numbers]
        figures = [sum(paper.right for paper in papers), sum(paper.wrong for paper in papers), *points, pupil.bonus]
        marks: list[Value] = [*(None for _figure in figures), _("absent")] if pupil.absent else [*figures, pupil.total]
        return [pupil.name, *([pupil.version] if has_versions else []), *marks]

    puzzles = [_("Puzzle {number}", number=number) for number in numbers]
    who = [_("Pupil"), *([_("Version")] if has_versions else [])]
    return [[*who, _("Right"), _("Wrong"), *puzzles, _("Bonus"), _("Total")], *map(row, report.pupils)]


def _answers(report: Report) -> Table:
    """A pupil's bonus and total are on their first row only, so that a column adds up."""

    def rows() -> Iterator[tuple[int, list[Value]]]:
        blank: list[Value] = [None] * 4
        for player in report.players:
            marked: Table = [[one.input, VERDICTS[one.verdict], one.message, one.points] for one in player.answers]
            for place, answer in enumerate(marked or [blank]):
                totals = [None, None] if place else [player.bonus, player.points]
                yield player.puzzle, [player.name, *answer, *totals]

    heading = [_("Pupil"), _("Answer"), _("Verdict"), _("Explanation"), _("Points"), _("Bonus"), _("Total")]
    return _with_codes(report, [*heading], rows())


def _mistakes(report: Report) -> Table:
    rows: Table = [[one.label, one.count, one.examples[0].input, ", ".join(one.names)] for one in report.mistakes]
    return [[_("Mistake"), _("Times"), _("Example"), _("Pupils")], *rows]


def _missed(report: Report) -> Table:
    rows: Iterator[tuple[int, list[Value]]] = (
        (place, [solution.text, solution.value])
        for place, puzzle in enumerate(report.puzzles)
        for solution in puzzle.missed + puzzle.nearest
    )
    return _with_codes(report, [_("Solution"), _("Result")], rows)


def _rendered(table: Table, lang: Language) -> list[list[str | int | None]]:
    def render(value: Value) -> str | int | None:
        text = value.render(lang) if isinstance(value, Message) else value
        return NOT_IN_XML.sub("\ufffd", text)[:LONGEST_CELL] if isinstance(text, str) else text

    return [list(map(render, row)) for row in table]


def _csv(table: Table, lang: Language) -> bytes:
    """Semicolons and a byte-order mark, as a French Excel expects. Texts are quoted, whatever separator is chosen."""
    file = io.StringIO()
    rows: Table = [[_as_text(value) if isinstance(value, str) else value for value in row] for row in table]
    csv.writer(file, delimiter=";", quoting=csv.QUOTE_NONNUMERIC).writerows(_rendered(rows, lang))
    return file.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """
    >>> _as_text("8-4-2"), _as_text("=1+1"), _as_text("6 × 4")
    ("'8-4-2", "'=1+1", '6 × 4')
    """
    return f"'{text}" if CONVERTED.fullmatch(text) or damage_of(text) else text


def _xlsx(sheets: Mapping[str, list[list[str | int | None]]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font, NamedStyle
    from openpyxl.styles.alignment import Alignment
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    font = Font(name="Calibri", size=11)
    wrapped = Alignment(wrap_text=True, vertical="top")
    book.add_named_style(NamedStyle("words", font, number_format="@", alignment=wrapped))
    book.add_named_style(NamedStyle("figures", font, alignment=Alignment(vertical="top")))
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        for row, values in enumerate(table, start=1):
            for column, value in enumerate(values, start=1):
                cell = sheet.cell(row, column, value)
                cell.style = "words" if isinstance(value, str) else "figures"
                if isinstance(value, str):
                    cell.data_type = "s"  # or a text that starts with = would be stored as a formula
        for column, cells in enumerate(zip(*table, strict=True), start=1):
            sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
            widest = max(len(str(value or "")) for value in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, WIDEST)
        sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
