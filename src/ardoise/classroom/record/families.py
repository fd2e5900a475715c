"""The page for each family: a level of the report card for each skill."""

from collections.abc import Sequence

from msgspec import Struct

from ardoise.classroom.printing.typesetting import Document, Paper, Proofreader
from ardoise.classroom.record.grid import GridRow, SkillCell, SkillHeading, heading_of, skills_shown
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.learning.levels import ATTAINMENT_NAMES, REACHED, RULE, Attainment
from ardoise.locale import Language, Message, _


class ReportLine(SkillHeading, frozen=True):
    """`level` is what the page shows: the teacher's choice if there is one, and otherwise that of `cell`."""

    cell: SkillCell
    chosen: Attainment | None
    level: Attainment


class FamilyReport(Struct, frozen=True):
    id: str
    name: str
    year: Year | None
    lines: list[ReportLine]


class FamilyReports(Struct, frozen=True):
    pupils: list[FamilyReport]
    levels: list[Message]
    rule: Message


def family_reports(rows: Sequence[GridRow]) -> FamilyReports:
    return FamilyReports([_report(row) for row in rows], [*ATTAINMENT_NAMES.values()], RULE)


def families_pages(
    reports: Sequence[FamilyReport], class_name: str, period: Message, lang: Language, paper: Paper, backs: bool
) -> Document:
    """With `backs`, a blank page follows each, so that a printer that uses both sides never mixes two pupils."""
    if not reports:
        raise Refusal("no-pupil", _("There is no pupil to print a page for."))
    proofread = Proofreader()
    data = {
        "paper": paper,
        "title": _("Mental arithmetic"),
        "class": proofread(class_name),
        "period": period,
        "backs": backs and len(reports) > 1,
        "levels": [*ATTAINMENT_NAMES.values()][1:],
        "words": {
            "objectives": _("Learning objectives"),
            "skill": _("Skill"),
            "answers": _("Right at the first try"),
            "none": _("No level"),
            "nothing": _("No answer was recorded in this period."),
            "rule": RULE,
            "chosen": _("The teacher may change any level: a star marks those."),
            "comment": _("Teacher's comment"),
            "signature": _("Family's signature"),
        },
        "pages": [
            {"name": proofread(report.name), "year": report.year, "lines": [_printed(line) for line in report.lines]}
            for report in reports
        ],
    }
    return Document("families", data, lang, proofread.notices)


def _report(row: GridRow) -> FamilyReport:
    """A skill of the next year is there only to the pupil's credit. Later ones are not: 7 × 7 is no 5e lesson."""
    lines = []
    for skill in skills_shown([row]):
        cell, chosen = row.cell(skill.id), row.chosen.get(skill.id)
        if row.years_early(skill) <= (1 if cell.level >= REACHED else 0) or chosen is not None:
            lines.append(ReportLine(*heading_of(skill), cell, chosen, cell.level if chosen is None else chosen))
    return FamilyReport(row.id, row.name, row.year, lines)


def _printed(line: ReportLine) -> dict[str, object]:
    cell = line.cell
    return {
        "year": line.year,
        "title": line.title,
        "count": _("{right} of {tried}", right=cell.right, tried=cell.tried) if cell.tried else None,
        "level": line.level,
        "chosen": line.level != cell.level,
    }
