"""How well a player knows each skill, and each fact of the addition and multiplication tables."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from ardoise.arithmetic.expression import Operation, Sign
from ardoise.engine.setup import YEARS, Year
from ardoise.learning.facts import Fact
from ardoise.learning.levels import REACHED, level_of
from ardoise.learning.skills import SKILLS
from ardoise.learning.skills.skill import Practice, Skill
from ardoise.locale import Message
from ardoise.progress.ability import RIGHT_TO_MEND, is_missed
from ardoise.store.answers import Answer

Mastery = Literal["new", "begun", "practise", "known"]

RECENT_TRIES = 10
TABLES: dict[Sign, range] = {"+": range(1, 10), "*": range(2, 11)}


class SkillMastery(Struct, frozen=True):
    """`right` and `tried` count the latest first tries."""

    id: str
    year: Year
    title: Message
    badge: str
    right: int
    tried: int
    mastery: Mastery
    has_practice: bool


class FactMastery(Struct, frozen=True):
    fact: Fact
    text: str
    value: int
    mastery: Mastery


class FactTable(Struct, frozen=True):
    sign: Sign
    numbers: list[int]
    rows: list[list[FactMastery]]


def skills(given: Iterable[Answer]) -> list[SkillMastery]:
    """Every skill, from answers that are oldest first."""
    marks: dict[str, list[bool]] = {skill: [] for skill in SKILLS}
    for attempt in (answer.attempt for answer in given if answer.attempt.first_try):
        for skill in attempt.skills:
            marks[skill].append(attempt.is_unaided)
    return [_skill(skill, marks[skill.id][-RECENT_TRIES:]) for skill in SKILLS.values()]


def fact_tables(marks: Mapping[Fact, list[bool]]) -> list[FactTable]:
    """7 × 8 and 8 × 7 are one fact, shown twice."""
    return [
        FactTable(sign, [*numbers], [[_fact(Fact(left, sign, right), marks) for right in numbers] for left in numbers])
        for sign, numbers in TABLES.items()
    ]


def facts_to_practise(marks: Mapping[Fact, list[bool]]) -> list[FactMastery]:
    """Those of the tables that were missed, the latest first."""
    return [_fact(fact, marks) for fact in reversed(list(marks)) if is_in_tables(fact) and is_missed(marks[fact])]


def is_in_tables(fact: Fact) -> bool:
    return fact.left in TABLES.get(fact.sign, ()) and fact.right in TABLES[fact.sign]


def skill_for(fact: Fact) -> Skill:
    """In which to practise a fact of the tables: with the fewest dice, in the earliest year.

    >>> [skill_for(Fact(*fact)).id for fact in [(2, "+", 3), (4, "+", 4), (8, "+", 5), (5, "*", 5), (7, "*", 8)]]
    ['sums-to-ten', 'doubles', 'bridge-ten', 'table-5', 'table-8']
    """
    ranks = {
        skill: (not _shows(skill.practice, fact), skill.practice.formats[0].dice, YEARS.index(skill.year))
        for skill in reversed(SKILLS.values())
        if skill.practice and skill.facts_in(Operation(*fact))
    }
    return min(ranks, key=ranks.__getitem__)


def _shows(practice: Practice, fact: Fact) -> bool:
    return any(left in practice.lefts and right in practice.rights for left, right in fact.orders)


def _skill(skill: Skill, marks: Sequence[bool]) -> SkillMastery:
    right, tried = sum(marks), len(marks)
    mastery: Mastery = "begun" if tried else "new"
    if level := level_of(right, tried):
        mastery = "known" if level >= REACHED else "practise"
    return SkillMastery(skill.id, skill.year, skill.title, skill.badge, right, tried, mastery, bool(skill.practice))


def _fact(fact: Fact, marks: Mapping[Fact, list[bool]]) -> FactMastery:
    own = marks.get(fact.canonical, [])
    mastery: Mastery = "known" if len(own) >= RIGHT_TO_MEND else "begun" if own else "new"
    return FactMastery(fact, fact.text, int(fact.value), "practise" if is_missed(own) else mastery)
