"""The solver of L'escargot: it counts the chains of fourteen signs, and lists the easiest."""

from collections.abc import Iterator
from fractions import Fraction
from heapq import heappop, heappush

from msgspec.structs import replace

from ardoise.arithmetic.effort import SIGNS, effort_of_step
from ardoise.arithmetic.expression import Exact, Expression, left_to_right
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.escargot_kernel import STEPS, Spiral
from ardoise.games.dice.solver.solution import Found, Solution
from ardoise.games.dice.tray import CHAINED, GAP, SPIRAL, Tray

MOST_LISTED = 100_000
"""A tray of ones has tens of millions of solutions."""
CHANGE = 10**6
"""What it costs to change one of the player's signs: more than the effort of any chain."""


def count_escargot(tray: Tray, rules: DiceRules) -> int:
    return solve_escargot(tray, rules, most=0).count or 0


def solve_escargot(tray: Tray, rules: DiceRules, most: int = 10, begun: str = "") -> Found:
    """With signs `begun`, and `?` for an empty slot, the solutions that change the fewest of them come first."""
    spiral = _spiral(tray, rules)
    required = sum(1 << SIGNS.index(sign) for sign in rules.operations)
    count = spiral.chains(0, spiral.first * spiral.scale, required)
    return Found(tuple(_easiest(spiral, required, min(most, count, MOST_LISTED), begun)), count)


def may_fall_to_zero(tray: Tray, rules: DiceRules, steps: int) -> bool:
    """Whether whole steps can bring the total to 0 within so many. It takes no search."""
    spiral = _spiral(tray, replace(rules, results="whole"))
    totals = {spiral.first}
    for step in range(steps):
        if 0 in totals:
            return True
        totals = {result for total in totals for _sign, result in spiral.moves(step, total)}
    return 0 in totals


def _spiral(tray: Tray, rules: DiceRules) -> Spiral:
    signs = [SIGNS.index(sign) for sign in rules.operations]
    return Spiral([tray[cell] for cell in SPIRAL], signs, rules.results == "whole", rules.zero_product)


def _easiest(spiral: Spiral, required: int, wanted: int, begun: str) -> Iterator[Solution]:
    """A best-first walk that never leaves the chains that can still succeed."""
    own = begun.ljust(STEPS, GAP)
    queue = [(0, 0, 0, spiral.first * spiral.scale, 0, 0)]
    visits: dict[tuple[int, int, int], int] = {}
    found = 0
    while found < wanted:
        _, depth, effort, total, used, signs = heappop(queue)
        step = -depth
        if step == STEPS:
            found += 1
            yield Solution(_expression(spiral, signs), spiral.goal, effort % CHANGE, CHAINED)
            continue
        visit = visits[step, total, used] = visits.get((step, total, used), 0) + 1
        if visit > wanted:
            continue
        so_far, die = _exact(total, spiral.scale), spiral.dice[step]
        for sign, result in spiral.moves(step, total):
            now_used = used | 1 << sign
            if spiral.chains(step + 1, result, required & ~now_used):
                spent = (
                    effort + effort_of_step(so_far, SIGNS[sign], die) + CHANGE * (own[step] not in (GAP, SIGNS[sign]))
                )
                # Each step left costs 1 at least: counting it keeps long chains from waiting for short ones.
                heappush(queue, (spent + STEPS - 1 - step, depth - 1, spent, result, now_used, signs * 4 + sign))


def _exact(total: int, scale: int) -> Exact:
    return total // scale if total % scale == 0 else Fraction(total, scale)


def _expression(spiral: Spiral, signs: int) -> Expression:
    in_order = (SIGNS[signs >> 2 * later & 3] for later in reversed(range(STEPS)))
    return left_to_right([spiral.first, *spiral.dice], in_order)
