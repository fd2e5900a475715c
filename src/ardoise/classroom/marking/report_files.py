"""A report as a CSV or an XLSX file."""

from collections.abc import Iterator

from ardoise.classroom.marking.report import PupilMark, Report
from ardoise.classroom.spreadsheets import Format, Table, Value, as_csv, as_xlsx
from ardoise.locale import Language, Message, _

VERDICTS = {
    "right": _("right"),
    "wrong": _("incorrect"),  # a French spreadsheet takes « faux » for FALSE
    "near": _("near"),
    "repeat": _("repeat"),
    "barred": _("barred"),
    "unreadable": _("unreadable"),
}


def export(report: Report, kind: Format, lang: Language) -> bytes:
    """As a CSV, the answers alone."""
    if kind == "csv":
        return as_csv(_answers(report), lang)
    sheets: dict[Message, Table] = {
        _("Marks"): _totals(report),
        _("Answers"): _answers(report),
        _("Mistakes"): _mistakes(report),
        _("Not found"): _missed(report),
        _("To check"): [[text] for text in (_("To check"), *(notice.message for notice in report.notices))],
    }
    kept = {title: table for place, (title, table) in enumerate(sheets.items()) if len(table) > 1 or place == 0}
    return as_xlsx(kept, lang)


def export_totals(report: Report, kind: Format, lang: Language) -> bytes:
    table = _totals(report)
    return as_csv(table, lang) if kind == "csv" else as_xlsx({_("Marks"): table}, lang)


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
