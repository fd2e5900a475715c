"""Pupils by skills over a period, and what to go over next."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.classes.pupils import Pupil
from ardoise.classroom.record.slips import CommonSlip, FactSlip, Slips
from ardoise.classroom.record.span import Span
from ardoise.engine.setup import YEARS, Year
from ardoise.learning.levels import (
    ATTAINMENT_NAMES,
    FEWEST_TO_JUDGE,
    NO_LEVEL,
    REACHED,
    RULE,
    Attainment,
    level_of,
)
from ardoise.learning.skills import SKILLS
from ardoise.learning.skills.skill import Skill
from ardoise.locale import Message
from ardoise.store import answers
from ardoise.store.answers import Tally
from ardoise.store.levels import read_levels

MOST_TO_GO_OVER = 3


class SkillCell(Struct, frozen=True):
    """First tries, and those that were right with no hint."""

    right: int = 0
    tried: int = 0
    level: Attainment = NO_LEVEL


class GridRow(Struct, frozen=True):
    """`cells` has the skills that were tried, and `chosen` the levels that the teacher set for the family's page."""

    id: str
    name: str
    year: Year | None
    cells: dict[str, SkillCell]
    chosen: dict[str, Attainment]

    def cell(self, skill: str) -> SkillCell:
        return self.cells.get(skill, SkillCell())

    def years_early(self, skill: Skill) -> int:
        """A game may lead a child to a skill of a later year, which is no reason for concern."""
        return max(YEARS.index(skill.year) - YEARS.index(self.year), 0) if self.year else 0


class SkillHeading(Struct, frozen=True):
    id: str
    year: Year
    title: Message
    badge: str
    has_practice: bool


class GridColumn(SkillHeading, frozen=True):
    """`behind` are the pupils who have not reached a skill of their year or an earlier one, the furthest first."""

    behind: list[str]
    slip: FactSlip | None


class ClassGrid(Struct, frozen=True):
    """`go_over` names skills, the most pressing first. `levels` names each level, from 0."""

    pupils: list[GridRow]
    skills: list[GridColumn]
    go_over: list[str]
    slips: list[CommonSlip]
    levels: list[Message]
    rule: Message


def read_grid(connection: Connection, pupils: Sequence[Pupil], span: Span) -> ClassGrid:
    rows = read_rows(connection, pupils, span)
    slips = Slips(answers.slips(connection, [row.id for row in rows], span.period))
    behind = {skill: _behind(rows, skill) for skill in untried_last(skills_shown(rows), rows)}
    columns = [
        GridColumn(*heading_of(skill), [row.id for row in late], slips.commonest_in(skill))
        for skill, late in behind.items()
    ]
    need = {skill.id: sum(REACHED - row.cell(skill.id).level for row in late) for skill, late in behind.items() if late}
    # Of two that are needed as much, the one that is taught first comes first.
    go_over = sorted((skill for skill in SKILLS if skill in need), key=lambda skill: -need[skill])
    return ClassGrid(rows, columns, go_over[:MOST_TO_GO_OVER], slips.commonest(), [*ATTAINMENT_NAMES.values()], RULE)


def read_rows(connection: Connection, pupils: Sequence[Pupil], span: Span) -> list[GridRow]:
    ids = [each.id for each in pupils]
    tallies, chosen = answers.tallies(connection, ids, span.period), read_levels(connection, ids)
    return [GridRow(each.id, each.label, each.year, cells_of(tallies[each.id]), chosen[each.id]) for each in pupils]


def cells_of(tallies: Mapping[str, Tally]) -> dict[str, SkillCell]:
    return {skill: SkillCell(*tally, level_of(*tally)) for skill, tally in tallies.items()}


def skills_shown(rows: Sequence[GridRow]) -> list[Skill]:
    """All those of the pupils' years, then the others in which somebody has a level, from the nearest year back.

    With no year known, any answer is enough.
    """
    years = {row.year for row in rows if row.year}
    fewest = FEWEST_TO_JUDGE if years else 1
    met = {skill for row in rows for skill, cell in row.cells.items() if cell.tried >= fewest}
    met.update(*(row.chosen for row in rows))
    return _own_years_first((skill for skill in SKILLS.values() if skill.year in years or skill.id in met), years)


def untried_last(skills: Iterable[Skill], rows: Sequence[GridRow]) -> list[Skill]:
    return sorted(skills, key=lambda skill: not any(skill.id in row.cells for row in rows))


def heading_of(skill: Skill) -> tuple[str, Year, Message, str, bool]:
    return skill.id, skill.year, skill.title, skill.badge, bool(skill.practice)


def _own_years_first(skills: Iterable[Skill], years: set[Year]) -> list[Skill]:
    latest = max(map(YEARS.index, years), default=-1)

    def rank(skill: Skill) -> tuple[int, int]:
        place = YEARS.index(skill.year)
        return (0, place) if skill.year in years else (1, -place) if place < latest else (2, place)

    return sorted(skills, key=rank)


def _behind(rows: Sequence[GridRow], skill: Skill) -> list[GridRow]:
    late = [row for row in rows if NO_LEVEL < row.cell(skill.id).level < REACHED and not row.years_early(skill)]
    return sorted(late, key=lambda row: row.cells[skill.id].right / row.cells[skill.id].tried)
