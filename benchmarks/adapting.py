"""Simulated children practise each skill, with puzzles picked for them and in a fixed order.

Their answers come from a model that shares nothing with the estimator: they recall small facts more surely than large
ones, get lost among many dice, and slip now and then. It is a simulation, and says nothing of real pupils.
"""

from collections.abc import Iterator
from math import log, sqrt
from statistics import fmean
from typing import NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS
from ardoise.games.dice.cible.building import Built, build
from ardoise.games.dice.cible.choosing import choose
from ardoise.learning.estimates import Estimates, FirstTry
from ardoise.learning.skills import SKILLS
from ardoise.learning.skills.skill import Format, Skill
from benchmarks.figure import Figure

CHILDREN = 4
"""Of each kind, for each skill."""
WARM_UP, PUZZLES = 20, 50
CARELESSNESS = 0.04


class Child(NamedTuple):
    weakness: float
    """1 for an average child."""
    learning: float = 0.0
    """The share of their weakness that each puzzle takes away."""

    def is_right(self, built: Built, shape: Format, usual_target: float, done: int, chance: Chance) -> bool:
        size = sqrt(built.target / usual_target)
        load = 0.06 * size * (shape.dice - 1) + 0.08 * log(shape.side - 1) * sqrt(len(shape.operations))
        weakness = self.weakness * (1 - self.learning) ** done
        return chance.below(10_000) < 10_000 * (1 - CARELESSNESS) / (1 + weakness * load)


KINDS = {"weak": Child(2.5), "average": Child(1), "strong": Child(0.45), "improving": Child(3, 0.03)}


def run() -> Iterator[Figure]:
    skills = [skill for skill in SKILLS.values() if skill.practice]
    for kind, child in KINDS.items():
        for adapted in (True, False):
            seeds = (Chance(f"{kind}/{number}") for number in range(CHILDREN))
            runs = (_practise(child, skill, seed.fork(skill.id), adapted) for seed in seeds for skill in skills)
            rate = 100 * fmean(runs)
            name = f"{kind} child, {'adapted' if adapted else 'fixed order'}: right at the first try"
            yield Figure(name, rate, "%", at_most=90, at_least=70) if adapted else Figure(name, rate, "%")


def _practise(child: Child, skill: Skill, chance: Chance, adapted: bool) -> float:
    """The share of first tries that are right, once warmed up. The fixed order goes easy, medium, hard."""
    assert skill.practice
    formats = skill.practice.formats
    usual = fmean(built.target for n in range(20) if (built := build(skill, formats[1], "medium", Chance(n))))
    estimates, results, targets = Estimates(), [], [0]
    for done in range(PUZZLES):
        place = 3 * done // PUZZLES
        built, shape, difficulty = build(skill, formats[place], DEALT_LEVELS[place], chance), formats[place], 0.0
        if adapted:
            built, shape, _level, difficulty = choose(skill, estimates.wanted(skill.id), chance, recent=targets[-2:])
        assert built
        results.append(child.is_right(built, shape, usual, done, chance))
        targets.append(built.target)
        estimates.learn(FirstTry(skill.id, difficulty, results[-1]))
    return fmean(results[WARM_UP:])
