"""An Elo-type estimate of a player's ability in each skill, from first tries alone. Speed does not count.

Abilities and difficulties are in logits, and a skill's easy puzzles lie around 0. Difficulties never move: moving both
while puzzles are chosen by them is known to drift.
"""

from collections.abc import Iterable, Mapping
from math import exp, log
from statistics import fmean
from typing import NamedTuple

AIM = 0.8
"""How often a player should be right at the first try."""
MARGIN = log(AIM / (1 - AIM))
"""How far below their ability a puzzle lies that they get right so often."""
SLOWING = 0.05
SMALLEST_STEP = 0.35
"""Children learn, so the estimate never settles."""
REACH = (-1.0, 5.0)
"""Past the easiest and the hardest puzzles an estimate would only take longer to come back."""


class FirstTry(NamedTuple):
    skill: str
    difficulty: float
    right: bool


class Estimates:
    def __init__(self, first_tries: Iterable[FirstTry] = (), abilities: Mapping[str, float] | None = None) -> None:
        self._abilities = dict(abilities or {})
        self._counts: dict[str, int] = {}
        for first_try in first_tries:
            self.learn(first_try)

    def ability(self, skill: str) -> float:
        """A skill not met yet starts from the player's others, and a new player from easy puzzles."""
        if skill in self._abilities:
            return self._abilities[skill]
        return fmean([MARGIN, *self._abilities.values()])

    def wanted(self, skill: str) -> float:
        """The difficulty that suits the player now."""
        return self.ability(skill) - MARGIN

    def learn(self, first_try: FirstTry) -> None:
        skill, difficulty, right = first_try
        ability, count = self.ability(skill), self._counts.get(skill, 0)
        expected = 1 / (1 + exp(difficulty - ability))
        step = max(SMALLEST_STEP, 1 / (1 + SLOWING * count))
        lowest, highest = (MARGIN + end for end in REACH)
        self._abilities[skill] = min(max(ability + step * (right - expected), lowest), highest)
        self._counts[skill] = count + 1
