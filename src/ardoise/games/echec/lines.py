"""Whether one run of tiles, taken alone, is a true statement."""

import operator
import re
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal

from ardoise.arithmetic.expression import Exact, Sign, calculate
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.tiles import COMPARISONS, DIGITS, OPERATORS, RELATIONS

Reason = Literal[
    "true",
    # No statement:
    "misplaced-sign",
    "no-relation",
    "leading-zero",
    "long-number",
    "no-equation",
    # A statement, but wrong:
    "division-by-zero",
    "false",
    "barred-sign",
    "zero-product",
    "long-comparison",
    "too-few-signs",
    "bare-side",
    # Wrong because of the rest of the grid:
    "too-many-comparisons",
    "apart",
]
UNREADABLE: Final = frozenset({"misplaced-sign", "no-relation", "leading-zero", "long-number", "no-equation"})
LONGEST_NUMBER: Final = 3
HOLDS: Final = {"=": operator.eq, "<": operator.lt, ">": operator.gt}

_SIGN = re.compile(r"[-+*/=<>]")
_RELATION = re.compile(r"[=<>]")


@lru_cache(maxsize=8192)
def judge_line(faces: str, rules: HouseRules) -> Reason:
    """
    >>> from ardoise.games.echec.rules import house_rules
    >>> [judge_line(faces, house_rules()) for faces in ("2+3*4=14", "2+3*4=20", "5=5", "03+4=7")]
    ['true', 'false', 'no-equation', 'leading-zero']
    """
    if flaw := _flaw_in_form(faces):
        return flaw
    try:
        worked = [work_out(side, rules.precedence) for side in sides_of(faces)]
    except ZeroDivisionError:
        return "division-by-zero"
    pairs = pairwise(value for value, _ in worked)
    if not all(HOLDS[relation](*pair) for relation, pair in zip(relations_of(faces), pairs, strict=True)):
        return "false"
    return _broken_rule(faces, rules, zero_product=any(zero for _, zero in worked)) or "true"


def sides_of(faces: str) -> list[str]:
    return _RELATION.split(faces)


def relations_of(faces: str) -> list[str]:
    return _RELATION.findall(faces)


def numbers_of(faces: str) -> list[str]:
    """Empty where a sign lacks a number."""
    return _SIGN.split(faces)


def compares(faces: str) -> bool:
    return any(sign in faces for sign in COMPARISONS)


def work_out(side: str, precedence: str) -> tuple[Exact, bool]:
    """A side's value, and whether a × or ÷ met a zero; raises ZeroDivisionError."""
    first, *numbers = map(int, numbers_of(side))
    signs: list[Sign] = _SIGN.findall(side)
    total: Exact = 0
    term: Exact = first
    term_sign: Sign = "+"
    zero_product = False
    for sign, number in zip(signs, numbers, strict=True):
        if sign in "+-" and precedence == "usual":
            total, term_sign, term = calculate(total, term_sign, term), sign, number
        else:
            zero_product |= sign in "*/" and 0 in (term, number)
            term = calculate(term, sign, number)
    return calculate(total, term_sign, term), zero_product


def _flaw_in_form(faces: str) -> Reason | None:
    numbers = numbers_of(faces)
    if "" in numbers:
        return "misplaced-sign"
    if not any(relation in faces for relation in RELATIONS):
        return "no-relation"
    if any(len(number) > 1 and number[0] == "0" for number in numbers):
        return "leading-zero"
    if any(len(number) > LONGEST_NUMBER for number in numbers):
        return "long-number"
    return "no-equation" if set(faces) <= {*DIGITS, "="} else None


def _broken_rule(faces: str, rules: HouseRules, zero_product: bool) -> Reason | None:
    digits = sum(face in DIGITS for face in faces)
    if any(sign in faces and sign not in rules.operations for sign in OPERATORS):
        return "barred-sign"
    if zero_product and not rules.zero_product:
        return "zero-product"
    if compares(faces) and 0 < rules.longest_comparison < digits:
        return "long-comparison"
    if rules.both_sides and any(side.isdigit() for side in sides_of(faces)):
        return "bare-side"
    return "too-few-signs" if len(faces) - digits < rules.handicap else None
