"""House rules inside a puzzle code: only those that differ from a baseline are written.

Each box's table is part of the format. It repeats today's defaults on purpose, so that a later change of default leaves
old codes as they were. Never edit a line. A new rule takes a place that its game has not used, and as its baseline the
value that plays as before it existed: stored matches get that value too.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.options import Rules, Value

RULE_PLACES = 40


class CodeRule(NamedTuple):
    place: int
    baseline: Value
    values: Sequence[Value]


CodeRules = Mapping[str, CodeRule]

SWITCH = (False, True)
SIGN_SETS = ("+", "-", "+-", "*", "+*", "-*", "+-*", "/", "+/", "-/", "+-/", "*/", "+*/", "-*/", "+-*/")
ENIGMA_RULE = {"enigma": CodeRule(13, False, SWITCH)}


def shared_rules(seconds: int, goal: int, rounds: int) -> dict[str, CodeRule]:
    """Those of `house_rules.py`, given a game's own baselines."""
    return {
        "seconds": CodeRule(0, seconds, range(3601)),
        "goal": CodeRule(1, goal, range(1001)),
        "rounds": CodeRule(2, rounds, range(101)),
        "operations": CodeRule(4, "+-*/", SIGN_SETS),
        "zero-product": CodeRule(6, True, SWITCH),
    }


def pack_rules(table: CodeRules, rules: Rules, digits: DigitWriter) -> None:
    for name in sorted(rules, key=lambda name: table[name].place):
        place, baseline, values = table[name]
        if rules[name] != baseline:
            digits.put(1, base=2)
            digits.put(place, RULE_PLACES)
            digits.put(values.index(rules[name]), len(values))
    digits.put(0, base=2)


def unpack_rules(table: CodeRules, digits: DigitReader) -> Rules:
    """Raises `KeyError` for a rule that came after this release."""
    rules, names = {name: rule.baseline for name, rule in table.items()}, {table[name].place: name for name in table}
    while digits.take(base=2):
        name = names[digits.take(RULE_PLACES)]
        rules[name] = table[name].values[digits.take(len(table[name].values))]
    return rules
