"""How long an enigma takes to deal, for each game that has them, at its slowest level and school year."""

import time
from collections.abc import Iterator
from itertools import product

from ardoise.engine.options import Rules
from ardoise.engine.setup import DEALT_LEVELS
from ardoise.games import games_offering
from ardoise.puzzles.dealing import deal
from ardoise.puzzles.setups import make_setup
from benchmarks.figure import Figure

DEALS = 60
YEARS = ("CE1", "CE2")
"""Each is timed too if its rules are not the usual ones."""


def run() -> Iterator[Figure]:
    for game in games_offering("enigma"):
        usual = _rules(game, None)
        years = [None, *(year for year in YEARS if _rules(game, year) != usual)]
        percentiles = {(level, year): _percentile(game, level, year) for level, year in product(DEALT_LEVELS, years)}
        level, year = max(percentiles, key=percentiles.__getitem__)
        name = f"An enigma of {game}, at its slowest ({level}, {year or 'any year'}): 95th percentile"
        yield Figure(name, percentiles[level, year], "ms", 200)


def _rules(game: str, year: str | None) -> Rules:
    return make_setup(game, year=year, rules={"enigma": True}).rules


def _percentile(game: str, level: str, year: str | None) -> float:
    times = []
    for seed in range(DEALS):
        started = time.process_time()
        deal(game, level=level, year=year, seed=seed, rules={"enigma": True})
        times.append(1000 * (time.process_time() - started))
    return sorted(times)[DEALS * 95 // 100]
