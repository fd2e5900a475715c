"""Picks the Cible puzzle whose difficulty suits a player."""

from collections.abc import Collection, Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS, Level
from ardoise.games.dice.cible.building import Built, build, build_on, rate
from ardoise.learning.facts import Fact
from ardoise.learning.skills.skill import Format, Skill

CANDIDATES_AT_A_LEVEL = 5
POINTS_IN_A_LOGIT = 2.0
"""Two more points of rating are taken to divide the odds of a right answer by e."""
REPEAT_COST = 2.0
"""In logits: how much further from the wanted difficulty a fresh target may be than one just asked for."""


class Chosen(NamedTuple):
    built: Built
    shape: Format
    level: Level
    difficulty: float


def choose(
    skill: Skill, wanted: float, chance: Chance, *, recent: Collection[int] = (), missed: Fact | None = None
) -> Chosen:
    """The skill must have a `practice`. A `missed` fact comes back if it can; `recent` targets are avoided."""
    candidates = (missed and list(_candidates(skill, chance, missed))) or list(_candidates(skill, chance, None))
    return min(candidates, key=lambda each: abs(each.difficulty - wanted) + REPEAT_COST * (each.built.target in recent))


def difficulty_of(built: Built, shape: Format, skill: Skill) -> float:
    return (rate(built, shape) - _easy_rating(skill)) / POINTS_IN_A_LOGIT


def _candidates(skill: Skill, chance: Chance, fact: Fact | None) -> Iterator[Chosen]:
    assert skill.practice
    for level, shape in zip(DEALT_LEVELS, skill.practice.formats, strict=True):
        for _candidate in range(1 if fact else CANDIDATES_AT_A_LEVEL):
            if built := build_on(fact, skill, shape, chance) if fact else build(skill, shape, level, chance):
                yield Chosen(built, shape, level, difficulty_of(built, shape, skill))


@cache
def _easy_rating(skill: Skill) -> float:
    assert skill.practice
    shape, chance = skill.practice.formats[0], Chance("reference")
    return fmean(rate(built, shape) for _puzzle in range(12) if (built := build(skill, shape, "easy", chance)))
