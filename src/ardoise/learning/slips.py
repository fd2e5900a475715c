"""Why a calculation did not make what its author expected: the one slip that would explain it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, get_args

from msgspec import Struct

from ardoise.arithmetic.expression import Exact, Expression, Operation, Sign, value_of
from ardoise.arithmetic.signs import PRINTED
from ardoise.learning.facts import Fact, facts_in
from ardoise.learning.methods import TEN, crosses_ten
from ardoise.locale import Message, _

Kind = Literal["neighbour", "carry", "borrow", "units-reversed", "zero", "off-by-one", "sign", "other-fact", "swapped"]
"""The likeliest first. They are stored with players' answers."""

SLIP_NAMES: dict[Kind, Message] = {
    "neighbour": _("A neighbouring table fact"),
    "carry": _("A forgotten carry"),
    "borrow": _("A ten that was not taken off"),
    "units-reversed": _("Units taken away the wrong way round"),
    "zero": _("A zero too many or too few"),
    "off-by-one": _("Counting one too many or too few"),
    "sign": _("The wrong operation"),
    "other-fact": _("A result from another table"),
    "swapped": _("Two digits swapped"),
}
ADVICE: dict[Kind, Message] = {
    "carry": _("The units make a new ten: count it too."),
    "borrow": _("You go back past a ten, so there is one ten fewer."),
    "units-reversed": _("There are not enough units to take away: go back to the ten first."),
    "zero": _("Count the zeros."),
    "off-by-one": _("You were just one away."),
    "swapped": _("The tens come first."),
}
TABLES = range(2, 10)
MISTAKEN_FOR: dict[Sign, tuple[Sign, ...]] = {"+": ("-", "*"), "-": ("+",), "*": ("+",), "/": ("-", "*")}


class Slip(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    fact: Fact
    said: int
    """What the fact was taken to make."""
    other: Fact | None = None
    """The fact that does make that."""


def likely_slip(expression: Expression, meant: int) -> Slip | None:
    """One slip in one step that would have given `meant`.

    >>> likely_slip(Operation(Operation(7, "*", 8), "+", 1), 50).other
    Fact(left=7, sign='*', right=7)
    """
    if _value(expression) in (None, meant):
        return None
    slips = (
        slip
        for fact, step in facts_in(expression)
        for slip in _possible_slips(fact)
        if _value(_with(expression, step, slip.said)) == meant
    )
    return min(slips, key=lambda slip: get_args(Kind).index(slip.kind), default=None)


def explain_slip(slip: Slip) -> Message:
    """
    >>> str(explain_slip(likely_slip(Operation(6, "*", 9), 56)))
    '6 × 9 = 54. It is 7 × 8 that makes 56.'
    """
    return Message("{truth}. {advice}", {"truth": slip.fact.equation, "advice": advice_on(slip)})


def advice_on(slip: Slip) -> Message:
    """For a player who has just been told what the fact makes."""
    if slip.kind == "sign" and slip.other:
        return _("Did you mean the sign {sign}?", sign=PRINTED[slip.other.sign])
    if slip.other:
        return _("It is {fact} that makes {value}.", fact=slip.other.text, value=slip.said)
    return ADVICE[slip.kind]


def _value(expression: Expression) -> Exact | None:
    try:
        return value_of(expression)
    except ZeroDivisionError:
        return None


@lru_cache(maxsize=1024)
def _possible_slips(fact: Fact) -> tuple[Slip, ...]:
    return tuple(slip for slip in _slips_in(fact) if slip.said != fact.value)


def _slips_in(fact: Fact) -> Iterator[Slip]:
    value = int(fact.value)
    if fact.sign in "*/":
        yield from _table_slips(fact, value)
    else:
        yield from (Slip("off-by-one", fact, value + gap) for gap in (-1, 1))
    if crosses_ten(fact) and fact.sign == "+":
        yield Slip("carry", fact, value - TEN)
    if crosses_ten(fact) and fact.sign == "-":
        yield Slip("borrow", fact, value + TEN)
        yield Slip("units-reversed", fact, (fact.left // TEN - fact.right // TEN) * TEN + TEN - value % TEN)
    first, second = max(fact.orders)
    for sign in MISTAKEN_FOR[fact.sign]:
        other = Fact(first, sign, second)
        yield Slip("sign", fact, int(other.value), other)
    if TEN < value < TEN * TEN and value % TEN:
        yield Slip("swapped", fact, value % TEN * TEN + value // TEN)


def _table_slips(fact: Fact, value: int) -> Iterator[Slip]:
    if fact.sign == "/":
        yield from (Slip("neighbour", fact, near, Fact(near * fact.right, "/", fact.right)) for near in _beside(value))
        return
    for kept, moved in fact.orders:
        if moved <= TEN:
            yield from (Slip("neighbour", fact, kept * near, Fact(kept, "*", near)) for near in _beside(moved))
    if value % TEN == 0:
        yield from (Slip("zero", fact, said) for said in (value // TEN, value * TEN))
    small, large = min(fact.orders)
    if large > TEN:
        yield Slip("carry", fact, value - large % TEN * small // TEN * TEN)
        return
    for left, right in combinations_with_replacement(TABLES, 2):
        if abs(left * right - value) <= value // 8:
            yield Slip("other-fact", fact, left * right, Fact(left, "*", right))


def _beside(number: int) -> list[int]:
    return [near for near in (number - 1, number + 1) if near > 0]


def _with(expression: Expression, step: Operation, value: int) -> Expression:
    """The expression with a number in the place of one of its steps."""
    if expression is step:
        return value
    if isinstance(expression, int):
        return expression
    return Operation(_with(expression.left, step, value), expression.sign, _with(expression.right, step, value))
