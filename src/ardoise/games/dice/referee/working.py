"""The arithmetic in a judged answer, apart from the rules of the dice."""

from functools import lru_cache
from typing import NamedTuple

from ardoise.arithmetic.budget import OutOfBudget
from ardoise.arithmetic.expression import Expression, operations_in
from ardoise.arithmetic.limits import Fault
from ardoise.arithmetic.reader import read_expression
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.learning.slips import Slip, likely_slip

MOST_STEPS_FOR_A_SLIP = 4
"""In a longer calculation, some slip explains any result."""


class Working(NamedTuple):
    expression: Expression | None = None
    meant: int | None = None
    """What its author took it to make, if that is known."""


def working_of(judgement: Judgement) -> Working:
    """Of a false step, that step alone. None where the fault lies in the dice or the brackets, not in a fact."""
    details = judgement.details
    if judgement.verdict != "wrong":
        return Working(read_form(judgement.form), judgement.target)
    if "bracketed" in details or judgement.reason not in ("false-step", "no-target"):
        return Working()
    text, meant = (judgement.step, details["said"]) if judgement.step else (judgement.form, details.get("target"))
    expression = read_form(text)
    is_short = expression is not None and len(list(operations_in(expression))) <= MOST_STEPS_FOR_A_SLIP
    return Working(expression, int(str(meant)) if is_short and str(meant).isdecimal() else None)


def slip_of(judgement: Judgement) -> Slip | None:
    expression, meant = working_of(judgement) if judgement.verdict == "wrong" else Working()
    return None if expression is None or meant is None else _likely_slip(expression, meant)


_likely_slip = lru_cache(1024)(likely_slip)  # a view explains every answer again


@lru_cache(4096)
def read_form(text: str) -> Expression | None:
    try:
        return read_expression(text.partition("=")[0])
    except (Fault, OutOfBudget):
        return None
