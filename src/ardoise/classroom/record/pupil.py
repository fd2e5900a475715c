"""One pupil's record, for their teacher: week by week, and answer by answer."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.classes.pupils import Pupil
from ardoise.classroom.record.grid import (
    GridRow,
    SkillCell,
    SkillHeading,
    heading_of,
    read_rows,
    skills_shown,
    untried_last,
)
from ardoise.classroom.record.marks import SHEET
from ardoise.classroom.record.span import Span
from ardoise.classroom.work.pieces import WORK
from ardoise.learning.attempts import Attempt
from ardoise.learning.levels import ATTAINMENT_NAMES, RULE, level_of
from ardoise.learning.skills import SKILLS
from ardoise.learning.slips import SLIP_NAMES, Slip
from ardoise.locale import Message, _
from ardoise.progress.path.stages import STAGE
from ardoise.store import answers
from ardoise.store.answers import Answer
from ardoise.store.database import Moment

MOST_WEEKS = 53
ANSWERS_AT_ONCE = 100

Origin = Literal["path", "work", "sheet", "game"]
ORIGINS: dict[str, Origin] = {STAGE: "path", WORK: "work", SHEET: "sheet"}
"""By the start of an answer's `part_of`."""


class PupilWeek(Struct, frozen=True):
    """`all` counts every first try once, whatever its skills."""

    monday: date
    all: SkillCell
    cells: dict[str, SkillCell]


class PupilWeeks(Struct, frozen=True):
    """`weeks` runs from the first with an answer to the last, a year of them at most."""

    pupil: GridRow
    skills: list[SkillHeading]
    weeks: list[PupilWeek]
    levels: list[Message]
    rule: Message


class RecordedAnswer(Struct, frozen=True):
    at: Moment
    game: str
    origin: Origin
    text: str
    target: int | None
    right: bool
    first_try: bool
    hinted: bool
    slip: Message | None


class RecordedAnswers(Struct, frozen=True):
    """The latest first."""

    answers: list[RecordedAnswer]
    has_more: bool


def read_weeks(connection: Connection, pupil: Pupil, span: Span) -> PupilWeeks:
    [row] = read_rows(connection, [pupil], span)
    by_week: defaultdict[date, list[Attempt]] = defaultdict(list)
    for answer in answers.of_player(connection, pupil.id, period=span.period):
        if answer.attempt.first_try:
            day = span.day_of(answer.at)
            by_week[day - timedelta(day.weekday())].append(answer.attempt)
    count = (max(by_week) - min(by_week)).days // 7 + 1 if by_week else 0
    mondays = [max(by_week) - timedelta(weeks=back) for back in reversed(range(min(count, MOST_WEEKS)))]
    shown = skills_shown([row])
    shown += [skill for skill in SKILLS.values() if skill.id in row.cells and skill not in shown]
    skills = [SkillHeading(*heading_of(skill)) for skill in untried_last(shown, [row])]
    weeks = [_week(day, by_week[day]) for day in mondays]
    return PupilWeeks(row, skills, weeks, [*ATTAINMENT_NAMES.values()], RULE)


def read_answers(connection: Connection, player: str, span: Span, skill: str | None, skip: int) -> RecordedAnswers:
    end = skip + ANSWERS_AT_ONCE
    latest = answers.of_player(connection, player, skill=skill, period=span.period, latest=end + 1)[::-1]
    return RecordedAnswers([_recorded(answer) for answer in latest[skip:end]], len(latest) > end)


def _week(monday: date, attempts: list[Attempt]) -> PupilWeek:
    by_skill: defaultdict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        for skill in attempt.skills:
            by_skill[skill].append(attempt)
    return PupilWeek(monday, _cell(attempts), {skill: _cell(own) for skill, own in by_skill.items()})


def _cell(first_tries: Iterable[Attempt]) -> SkillCell:
    marks = [attempt.is_unaided for attempt in first_tries]
    return SkillCell(sum(marks), len(marks), level_of(sum(marks), len(marks)))


def _recorded(answer: Answer) -> RecordedAnswer:
    attempt = answer.attempt
    return RecordedAnswer(
        at=answer.at,
        game=answer.game,
        origin=ORIGINS.get((answer.part_of or "").partition(":")[0] + ":", "game"),
        text=attempt.text,
        target=attempt.target,
        right=attempt.right,
        first_try=attempt.first_try,
        hinted=attempt.hinted,
        slip=_told(attempt.slip) if attempt.slip else None,
    )


def _told(slip: Slip) -> Message:
    return _("{kind}: {fact} taken for {said}", kind=SLIP_NAMES[slip.kind], fact=slip.fact.text, said=slip.said)
