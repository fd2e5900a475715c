"""The dice solvers and Countdown, in CPU time, with the kernels compiled and then as plain Python.

`countdown-numbers-solver` comes from the `bench` dependency group; without it, its ratio is left out.
"""

import contextlib
import gc
import io
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations
from statistics import median
from time import process_time

from ardoise.arithmetic.numbers import reachable, shortest
from ardoise.arithmetic.printer import write
from ardoise.engine.chance import Chance
from ardoise.files.kits import default_kit
from ardoise.games.dice.dealing.shake import shaken_tray
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.escargot import count_escargot
from ardoise.games.dice.solver.handfuls import cache_of
from ardoise.games.dice.solver.hunts import reachable_targets, solve_hunt
from ardoise.games.dice.tray import CELLS, Tray, touching
from benchmarks._plain import COMPILED, both_ways
from benchmarks.figure import Figure

USUAL = DiceRules()
SOLVABLE_PAIRS = 10_871_986
DRAWS = sorted(set(combinations(sorted([*range(1, 11), *range(1, 11), 25, 50, 75, 100]), 6)))


def run() -> Iterator[Figure]:
    return both_ways(__name__, figures)


def figures() -> Iterator[Figure]:
    yield from listing()
    yield from reaching()
    yield from escargots()
    yield from census()
    yield from one_draw()


def timed(work: Callable[[], object]) -> float:
    """In milliseconds."""
    start = process_time()
    work()
    return (process_time() - start) * 1000


def trays(name: str, count: int) -> list[Tray]:
    return [shaken_tray(default_kit(), Chance(f"{name}/{number}")) for number in range(count)]


def forget() -> None:
    cache_of(USUAL).clear()
    gc.collect()  # or the next measure would pay for the garbage of the last


def timed_cold(work: Callable[[], object]) -> float:
    forget()
    return timed(work)


def listing() -> Iterator[Figure]:
    """Both sides know the groups of cells in advance, and start each tray with nothing memoised."""
    groups = [cells for size in range(2, 7) for cells in combinations(CELLS, size) if touching(cells)]
    puzzles = [(tray, Chance(f"{tray}").between(100, 999)) for tray in trays("listing", 30 if COMPILED else 3)]
    texts(*puzzles[0])
    ours, baseline = [], []
    for tray, target in puzzles:
        forget()
        start = process_time()
        count = count_with_sets(groups, tray, target)
        baseline.append((process_time() - start) * 1000)
        ours.append(timed_cold(partial(texts, tray, target)))
        if len(texts(tray, target)) != count:
            raise AssertionError(
                f"The baseline counts {count} solutions of {target} on {tray}, and the solver differs."
            )
    yield Figure("unique-3 listed with texts, empty cache, median", median(ours), "ms")
    yield Figure("unique-3 listed with texts, empty cache, slowest", max(ours), "ms", at_most=100)
    yield Figure("unique-3 only counted by memoised sets, median", median(baseline), "ms")
    yield Figure("listing against counting by sets, in total", sum(baseline) / sum(ours), "times faster", at_least=10)
    richest = [timed_cold(partial(texts, tray, 108)) for tray, _ in puzzles[:10]]
    yield Figure("unique-3 listed for 108, a target with many solutions, slowest", max(richest), "ms", at_most=100)


def texts(tray: Tray, target: int) -> list[str]:
    return [solution.text for solution in solve_hunt("unique-3", tray, [target], USUAL).solutions]


def count_with_sets(groups: list[tuple[int, ...]], tray: Tray, target: int) -> int:
    """The baseline: the set of values of each bag of digits, memoised."""

    @cache
    def values(digits: tuple[int, ...]) -> set[int]:
        if len(digits) == 1:
            return set(digits)
        made = set()
        for left, right in splits(digits):
            rights = values(right)
            for a in values(left):
                for b in rights:
                    high, low = (a, b) if a > b else (b, a)
                    made.add(high + low)
                    made.add(high - low)
                    made.add(high * low)
                    if low and high % low == 0:
                        made.add(high // low)
        return made

    return sum(target in values(digits) for digits in {tuple(sorted(tray[cell] for cell in cells)) for cells in groups})


def splits(digits: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each way to part sorted digits in two, once."""
    for size in range(1, len(digits) // 2 + 1):
        lefts, rights = combinations(digits, size), list(combinations(digits, len(digits) - size))[::-1]
        for left, right in set(zip(lefts, rights, strict=True)):
            if len(left) < len(right) or left <= right:
                yield left, right


def reaching() -> Iterator[Figure]:
    sample = trays("reaching", 200 if COMPILED else 2)
    forget()
    cold = [timed(partial(reachable_targets, "unique-3", tray, USUAL)) for tray in sample]
    warm = [timed(partial(reachable_targets, "unique-3", tray, USUAL)) for tray in sample]
    yield Figure("all targets of a tray, empty cache", cold[0], "ms")
    yield Figure("all targets of a tray once warm, mean", sum(warm) / len(warm), "ms", at_most=1)


def escargots() -> Iterator[Figure]:
    """Shaken trays, and those that prune least: high dice, with and without a late 0."""
    awkward = [
        tuple(0 if cell == zero else chance.between(low, 9) for cell in CELLS)
        for chance in [Chance("awkward")]
        for zero in (None, 5, 6, 10)
        for low in (1, 2, 5, 7) * 5
    ]
    for rules in (USUAL, DiceRules(results="any")):
        slowest = max(timed(partial(count_escargot, tray, rules)) for tray in trays("escargot", 100) + awkward)
        yield Figure(f"Escargot counted with results={rules.results}, slowest of 180", slowest, "ms", at_most=200)


def census() -> Iterator[Figure]:
    cache = cache_of(USUAL)
    forget()
    start = process_time()
    pairs = sum((reachable(cache, draw) >> 100).bit_count() for draw in DRAWS)
    yield Figure(f"Countdown, all {len(DRAWS):,} draws", process_time() - start, "s", at_most=1.5)
    yield Figure("Countdown, solvable pairs", pairs, "pairs", at_most=SOLVABLE_PAIRS, at_least=SOLVABLE_PAIRS)


def one_draw() -> Iterator[Figure]:
    """The other solver prints every solution, and cannot stop at one. Ours gives a shortest one."""
    chance = Chance("draws")
    puzzles = [(chance.pick(DRAWS), chance.between(100, 999)) for _ in range(10)]
    ours = sum(timed_cold(partial(solve_draw, *puzzle)) for puzzle in puzzles) / len(puzzles)
    yield Figure("one Countdown draw, a shortest solution, empty cache, mean", ours, "ms")
    if find_spec("countdown_numbers_solver"):
        solve = import_module("countdown_numbers_solver").solve
        with contextlib.redirect_stdout(io.StringIO()):
            theirs = sum(timed(partial(solve, *puzzle)) for puzzle in puzzles) / len(puzzles)
        yield Figure("one Countdown draw by countdown-numbers-solver, mean", theirs, "ms")
        yield Figure("one draw against countdown-numbers-solver", theirs / ours, "times faster", at_least=100)


def solve_draw(draw: tuple[int, ...], target: int) -> str | None:
    found = shortest(cache_of(USUAL), draw, target)
    return write(found[1]) if found else None
