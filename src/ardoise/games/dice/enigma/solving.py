"""An enigma's given signs: reading them, searching for every way to fill the gaps, and explaining the one way."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from ardoise.arithmetic.effort import effort_of
from ardoise.arithmetic.expression import Exact, Sign, calculate, left_to_right
from ardoise.arithmetic.signs import SIGNS, plain_signs
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.enigma.reasoning import Deduction, Method, deductions
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.solution import Found, Solution, easiest_first
from ardoise.games.dice.tray import CHAINED, GAP, SLOTS, SPIRAL, Tray
from ardoise.locale import _

GAPS = range(4, 8)
"""How many an enigma may have. Each one more makes the search four times as long."""


def read_given(typed: object) -> str:
    """
    >>> read_given("+ ? × ÷ ? − ? ? + + − − x :")
    '+?*/?-??++--*/'
    """
    given = "".join(plain_signs(typed).split()) if isinstance(typed, str) else ""
    if len(given) != SLOTS or not set(given) <= {*SIGNS, GAP} or given.count(GAP) > GAPS[-1]:
        raise Refusal("bad-signs", _("An enigma needs its fourteen signs, with a ? in each gap, and 7 gaps at most."))
    return given


def read_enigma(tray: Tray, rules: DiceRules, typed: object) -> str:
    """The given signs, once it is proved that they leave one solution."""
    require_whole_steps(rules)
    given = read_given(typed)
    if given.count(GAP) not in GAPS:
        raise Refusal("bad-signs", _("An enigma has 4 gaps at least."))
    if (count := len(fillings(tray, rules, given))) != 1:
        raise Refusal("bad-signs", _("An enigma has exactly one solution, and these signs leave {count}.", count=count))
    return given


def require_whole_steps(rules: DiceRules) -> None:
    if rules.results != "whole":
        raise Refusal("bad-rule", _("In an enigma, every step gives a whole number."), rule="results")


@lru_cache(maxsize=64)
def fillings(tray: Tray, rules: DiceRules, given: str) -> tuple[str, ...]:
    """The fourteen signs of every solution that the referee accepts."""
    dice = [tray[cell] for cell in SPIRAL]

    def endings(total: Exact, signs: str) -> Iterator[str]:
        slot = len(signs)
        if slot == SLOTS:
            if total == dice[-1] and set(signs) == set(rules.operations):
                yield signs
            return
        die = dice[slot + 1]
        for sign in rules.operations if given[slot] == GAP else given[slot]:
            if (sign == "/" and not die) or (sign in "*/" and not (rules.zero_product or (total and die))):
                continue
            result = calculate(total, cast(Sign, sign), die)
            if rules.results == "any" or (result >= 0 and result.denominator == 1):
                yield from endings(result, signs + sign)

    return tuple(endings(dice[0], ""))


def solve_enigma(tray: Tray, rules: DiceRules, given: str, most: int = 10) -> Found:
    """Under other rules than its own, or with other signs, there may be any number of solutions."""
    found = fillings(tray, rules, given)
    chains = [left_to_right([tray[cell] for cell in CHAINED], signs) for signs in found[:most]]
    return Found(easiest_first(Solution(one, tray[SPIRAL[-1]], effort_of(one), CHAINED) for one in chains), len(found))


def reasoned(tray: Tray, rules: DiceRules, given: str) -> list[Deduction]:
    """A step for every gap of a true enigma. One that was typed in may need trial and error."""
    dice, solution = [tray[cell] for cell in SPIRAL], fillings(tray, rules, given)[0]
    steps = list(deductions(dice, given, rules.operations))
    return steps + [
        Deduction(slot=slot, sign=solution[slot], die=dice[slot + 1], method=Method.TRIAL)
        for slot, sign in enumerate(filled(given, steps))
        if sign == GAP
    ]


def filled(given: str, steps: list[Deduction]) -> str:
    signs = {step.slot: step.sign for step in steps}
    return "".join(signs.get(slot, sign) for slot, sign in enumerate(given))


def rate_enigma(tray: Tray, rules: DiceRules, given: str) -> float:
    """The hardest method that it takes, then the sum of all."""
    methods = [step.method for step in reasoned(tray, rules, given)]
    return 10 * max(methods) + sum(methods)
