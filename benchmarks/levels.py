"""Deals 1,000 puzzles of each dice game and level, has the referee accept a solution to each, and rates them."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean, quantiles
from time import process_time

from ardoise.engine.chance import Chance
from ardoise.engine.setup import DEALT_LEVELS, YEARS
from ardoise.games.dice.dealing.levels import deal
from ardoise.games.dice.dealing.presets import band
from ardoise.games.dice.dealing.rating import rate_puzzle
from ardoise.games.dice.rules import resolved
from ardoise.puzzles.setups import make_setup
from benchmarks._dealt import GAMES, UNPADDED, is_padded, is_solvable
from benchmarks._plain import COMPILED, both_ways
from benchmarks.figure import Figure

PUZZLES = 1000 if COMPILED else 20
IDLE_PUZZLES = 50
"""For each level and year."""


def run() -> Iterator[Figure]:
    return both_ways(__name__, figures)


def figures() -> Iterator[Figure]:
    for game in GAMES:
        yield from levels_of(game)
    if COMPILED:
        yield from map(idle_share, UNPADDED)


def idle_share(game: str) -> Figure:
    shares = []
    for level, year in product(DEALT_LEVELS, (None, *YEARS)):
        setup = make_setup(game, level=level, year=year)
        puzzles = [deal(game, setup, Chance(f"{level}/{seed}")) for seed in range(IDLE_PUZZLES)]
        shares.append(100 * fmean(is_padded(game, puzzle, resolved(setup.rules)) for puzzle in puzzles))
    return Figure(f"{game}: an idle step in the easiest solution, worst level and year", max(shares), "%", at_most=10)


def levels_of(game: str) -> Iterator[Figure]:
    means, slow, solvable, in_band = [], [], 0, []
    for level in DEALT_LEVELS:
        setup = make_setup(game, level=level)
        rules = resolved(setup.rules)
        low, high = band(game, level, rules)
        times, ratings = [], []
        for seed in range(PUZZLES):
            start = process_time()
            puzzle = deal(game, setup, Chance(f"{level}/{seed}"))
            times.append((process_time() - start) * 1000)
            solvable += is_solvable(game, puzzle, rules)
            ratings.append(rate_puzzle(game, puzzle, rules) or 0)
        means.append(fmean(ratings))
        slow.append(quantiles(times, n=20)[-1])
        in_band.append(100 * fmean(low <= rating <= high for rating in ratings))
    yield Figure(f"{game}: a deal at the 95th percentile, slowest level", max(slow), "ms", at_most=100)
    if COMPILED:
        yield Figure(f"{game}: solvable", solvable, f"of {3 * PUZZLES:,}", at_least=3 * PUZZLES)
        yield Figure(f"{game}: within their level's band, worst level", min(in_band), "%")
        yield Figure(f"{game}: mean rating, easy", means[0], "points")
        yield Figure(f"{game}: mean rating, medium", means[1], "points", at_least=round(means[0] + 0.1, 1))
        yield Figure(f"{game}: mean rating, hard", means[2], "points", at_least=round(means[1] + 0.1, 1))
