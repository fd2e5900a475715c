"""The grid as a CSV or an XLSX file."""

from ardoise.classroom.record.grid import ClassGrid, GridRow
from ardoise.classroom.spreadsheets import Format, Table, Value, as_csv, as_xlsx
from ardoise.learning.levels import ATTAINMENT_NAMES, RULE
from ardoise.learning.skills import SKILLS
from ardoise.locale import Language, Message, _


def export_grid(grid: ClassGrid, period: Message, kind: Format, lang: Language) -> bytes:
    """As a CSV, a row for each pupil and skill. Counts are numbers: a spreadsheet would take 3/12 for a date."""
    if kind == "csv":
        return as_csv(_details(grid), lang)
    about: Table = [[_("About")], [period], [RULE]]
    sheets = {_("Levels"): _levels(grid), _("Details"): _details(grid), _("Slips"): _slips(grid), _("About"): about}
    return as_xlsx(sheets, lang)


def _levels(grid: ClassGrid) -> Table:
    def row(pupil: GridRow) -> list[Value]:
        levels = (pupil.cell(skill.id).level for skill in grid.skills)
        return [pupil.name, pupil.year, *(ATTAINMENT_NAMES[level] if level else None for level in levels)]

    return [[_("Pupil"), _("Year group"), *(skill.title for skill in grid.skills)], *map(row, grid.pupils)]


def _details(grid: ClassGrid) -> Table:
    def rows(pupil: GridRow) -> Table:
        found: Table = []
        for skill in (skill for skill in SKILLS.values() if skill.id in pupil.cells or skill.id in pupil.chosen):
            cell, chosen = pupil.cell(skill.id), pupil.chosen.get(skill.id)
            levels = [ATTAINMENT_NAMES[cell.level], None if chosen is None else ATTAINMENT_NAMES[chosen]]
            found.append([pupil.name, pupil.year, skill.title, cell.right, cell.tried, *levels])
        return found or [[pupil.name, pupil.year, None, 0, 0, None, None]]

    counts = [_("Right at the first try"), _("Answers"), _("Suggested level"), _("Level chosen by the teacher")]
    return [[_("Pupil"), _("Year group"), _("Skill"), *counts], *(row for each in grid.pupils for row in rows(each))]


def _slips(grid: ClassGrid) -> Table:
    names = {pupil.id: pupil.name for pupil in grid.pupils}
    rows: Table = [
        [
            slip.name,
            slip.times,
            f"{slip.example.fact} → {slip.example.said}",
            ", ".join(map(names.__getitem__, slip.pupils)),
        ]
        for slip in grid.slips
    ]
    return [[_("Mistake"), _("Times"), _("Example"), _("Pupils")], *rows]
