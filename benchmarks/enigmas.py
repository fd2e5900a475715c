"""How long an enigma takes to deal, for each game that has them, at its slowest level and school year."""

import time
from collections.abc import Iterator
from itertools import product

from ardoise.engine.setup import DEALT_LEVELS
from ardoise.games import games_offering
from ardoise.puzzles.dealing import deal
from benchmarks.figure import Figure

DEALS = 60
YEARS = (None, "CE1", "CE2")
"""The two years whose rules differ most from the usual ones."""


def run() -> Iterator[Figure]:
    for game in games_offering("enigma"):
        percentiles = {(level, year): _percentile(game, level, year) for level, year in product(DEALT_LEVELS, YEARS)}
        level, year = max(percentiles, key=percentiles.__getitem__)
        name = f"An enigma of {game}, at its slowest ({level}, {year or 'any year'}): 95th percentile"
        yield Figure(name, percentiles[level, year], "ms", 200)


def _percentile(game: str, level: str, year: str | None) -> float:
    times = []
    for seed in range(DEALS):
        started = time.process_time()
        deal(game, level=level, year=year, seed=seed, rules={"enigma": True})
        times.append(1000 * (time.process_time() - started))
    return sorted(times)[DEALS * 95 // 100]
