"""How long a Cible puzzle takes to build, for each skill and level."""

import time
from collections.abc import Iterator

from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS
from ardoise.games.dice.cible.building import build
from ardoise.learning.skills import SKILLS
from benchmarks.figure import Figure

DEALS = 200


def run() -> Iterator[Figure]:
    percentiles: dict[str, float] = {}
    for skill in SKILLS.values():
        for level, shape in zip(DEALT_LEVELS, skill.practice.formats if skill.practice else (), strict=False):
            times = []
            for seed in range(DEALS):
                started = time.process_time()
                build(skill, shape, level, Chance(seed))
                times.append(1000 * (time.process_time() - started))
            percentiles[f"{skill.id}, {level}"] = sorted(times)[DEALS * 95 // 100]
    slowest = max(percentiles, key=percentiles.__getitem__)
    yield Figure(f"A deal of the slowest skill and level ({slowest}): 95th percentile", percentiles[slowest], "ms", 50)
