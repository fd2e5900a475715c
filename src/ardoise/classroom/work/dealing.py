"""Dealing work: from a series, for a skill, or five weeks of it."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import cycle
from typing import TypeVar

from ardoise.classroom.series.entries import Series
from ardoise.classroom.work.pieces import Task, Work, new_id, parts_of
from ardoise.classroom.work.playing import check_work
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.setup import YEARS, Kit, Level, Puzzle, Year
from ardoise.learning.skills import SKILLS, find_skill
from ardoise.progress.path.stages import Stage, spirals, stages
from ardoise.puzzles.dealing import deal

T = TypeVar("T")

PERIODS = WEEKS = 5
WEDNESDAY, SATURDAY = 2, 5
RISING: tuple[Level, ...] = ("easy", "easy", "easy", "medium", "medium", "medium")
DAYS: tuple[tuple[Level, ...], ...] = (
    ("easy", "easy", "easy", "easy"),
    ("easy", "easy", "medium", "medium"),
    ("medium", "medium", "medium", "medium"),
    ("medium", "medium", "hard", "hard"),
)
"""The levels of a day's new puzzles, from the first day on a skill to the last."""
REVISED_DAILY = 2


def from_series(series: Series, kit: Kit) -> Work:
    parts = parts_of([Task(entry.game, entry.code) for entry in series.puzzles])
    return check_work(Work(id=new_id(), parts=parts, title=series.title, year=series.year), kit)


def for_skill(skill_id: str, level: Level | None, kit: Kit) -> Work:
    """A skill is practised as on the path: six puzzles, or two rounds of the game that shows it."""
    skill = find_skill(skill_id)
    stage = next(each for each in stages().values() if each.skill == skill.id)
    levels = [level or step for step in RISING]
    tasks = _tasks(stage, levels if stage.kind == "puzzles" else levels[:2], kit)
    return Work(id=new_id(), parts=parts_of(tasks), skill=skill.id, year=skill.year)


def for_period(year: Year, period: int, start: date, kit: Kit, *, wednesdays: bool) -> list[Work]:
    """The year's path is shared between its periods, and a period's skills between its days."""
    taught, dealt = _taught(year), []
    places = _shares(range(len(taught)), PERIODS)[period - 1]
    for place, own in zip(places, _shares(school_days(start, wednesdays=wednesdays), len(places)), strict=True):
        stage, earlier = taught[place], cycle(_to_revise(year, place))
        for number, day in enumerate(own):
            levels = DAYS[number * len(DAYS) // len(own)]
            tasks = _tasks(stage, levels if stage.kind == "puzzles" else levels[:1], kit)
            for _puzzle in range(REVISED_DAILY):
                tasks += _tasks(next(earlier), ["easy"], kit)
            dealt.append(Work(id=new_id(), parts=parts_of(tasks), skill=stage.skill, year=year, day=day, period=period))
    return dealt


def skills_of_periods(year: Year) -> list[Sequence[str]]:
    return _shares([str(stage.skill) for stage in _taught(year)], PERIODS)


def school_days(start: date, *, wednesdays: bool) -> list[date]:
    """
    >>> [day.day for day in school_days(date(2027, 1, 5), wednesdays=False)[:4]]
    [5, 7, 8, 11]
    """
    days = (start + timedelta(days=offset) for offset in range(7 * WEEKS))
    return [day for day in days if day.weekday() < SATURDAY and (wednesdays or day.weekday() != WEDNESDAY)]


def _shares(items: Sequence[T], count: int) -> list[Sequence[T]]:
    """
    >>> _shares("abcdefg", 3)
    ['ab', 'cd', 'efg']
    """
    return [items[len(items) * each // count : len(items) * (each + 1) // count] for each in range(count)]


def _taught(year: Year) -> list[Stage]:
    return [stage for stage in spirals()[year] if stage.skill]


def _to_revise(year: Year, place: int) -> list[Stage]:
    """Other skills that were met before, the latest first. The very first skill has only itself."""
    before = [stage for each in YEARS[: YEARS.index(year) + 1][-2:-1] for stage in _taught(each)]
    *met, present = *before, *_taught(year)[: place + 1]
    others = (stage for stage in reversed(met) if stage.skill != present.skill and SKILLS[str(stage.skill)].practice)
    return list({stage.skill: stage for stage in others}.values()) or [present]


def _tasks(stage: Stage, levels: Sequence[Level], kit: Kit) -> list[Task]:
    dealt: list[Puzzle] = []
    for level in levels:
        checkpoint()
        own = level if stage.kind == "puzzles" else stage.level
        rules = stage.rules | {"rounds": 1}
        dealt.append(deal(stage.game, level=own, year=stage.year, rules=rules, kit=kit, after=dealt))
    return [Task(stage.game, str(each["code"]), stage.skill if stage.forces else None) for each in dealt]
