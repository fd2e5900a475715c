"""The grammar of one step as people write it: sides joined by `=`, each an expression under the usual precedence."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, Union, cast

from ardoise.arithmetic.expression import Exact, Sign, calculate
from ardoise.arithmetic.limits import MOST_NESTING, Place, Unreadable
from ardoise.arithmetic.signs import PRINTED
from ardoise.arithmetic.tokens import Token

CLOSING = {"(": ")", "[": "]", "{": "}"}


class Number(NamedTuple):
    value: Exact
    place: Place
    plain: bool
    """Written without a minus, a leading zero or decimals. Any other number can only be a result."""


class Worked(NamedTuple):
    value: Exact | None
    """None if it divides by zero."""
    place: Place
    left: "Side"
    sign: Sign
    right: "Side"


Side = Union[Number, Worked]  # noqa: UP007  (recursive)


class Step(NamedTuple):
    results_first: tuple[Side, ...]
    calculation: Worked
    sides: tuple[Side, ...]
    """What follows each `=` after the calculation."""

    @property
    def place(self) -> Place:
        return self.calculation.place[0], (self.calculation, *self.sides)[-1].place[1]


def parse_step(tokens: Sequence[Token]) -> list[Step]:
    """There are two ways to take a step that opens with a fraction: as its calculation, or as its result."""
    sides = _Parser(tokens).sides()
    steps = []
    for index, side in enumerate(sides):
        if isinstance(side, Worked):
            steps.append(Step(tuple(sides[:index]), side, tuple(sides[index + 1 :])))
            if len(steps) == 2 or not is_result(side):
                break
    if not steps:
        raise Unreadable("bare-number", (tokens[0].place[0], tokens[-1].place[1]))
    return steps


def is_result(side: Side) -> bool:
    """Whether this is how a result is written: a number, or a fraction such as 5/3."""
    if isinstance(side, Number):
        return True
    simple = isinstance(side.left, Number) and isinstance(side.right, Number)
    return simple and side.sign == "/" and side.value is not None and side.value.denominator > 1


def without_label(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """What the step may be: `(73) 1+9…` names its target, but `(8)(6−3)` may also be a product."""
    if len(tokens) < 4 or [token.kind for token in tokens[:3]] != ["open", "number", "close"]:
        return [tokens]
    if tokens[3].kind == "number":
        return [tokens[3:]]
    if tokens[3].kind == "open":
        return [tokens, tokens[3:]]
    return [tokens, tokens[4:]] if tokens[3].text == "/" and tokens[4:] else [tokens]


class _Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        end = tokens[-1].place[1]
        self.tokens = [*(token for token in tokens if token.kind != "gap"), Token("end", "", (end, end))]
        self.position, self.ahead = 0, self.tokens[0]

    def take(self) -> Token:
        """Never the end, which stays ahead."""
        self.position += 1
        taken, self.ahead = self.ahead, self.tokens[self.position]
        return taken

    def sides(self) -> list[Side]:
        sides = [self.sum(0)]
        while self.ahead.kind == "equals":
            self.take()
            sides.append(self.sum(0))
        if self.ahead.kind == "close":
            raise Unreadable("unopened-bracket", self.ahead.place, mark=self.ahead.text)
        if self.ahead.kind != "end":
            raise Unreadable("missing-sign", self.ahead.place, mark=self.ahead.text)
        return sides

    def sum(self, depth: int) -> Side:
        side = self.product(depth)
        while self.ahead.text in ("+", "-"):
            side = _work(side, self.take().text, self.product(depth))
        return side

    def product(self, depth: int) -> Side:
        side = self.operand(depth)
        while (written := self.ahead.text in ("*", "/")) or self._times_is_implied():
            side = _work(side, self.take().text if written else "*", self.operand(depth))
        return side

    def operand(self, depth: int) -> Side:
        if self.ahead.kind == "open":
            return self.bracketed(depth + 1)
        if self.ahead.kind == "number" or (self.ahead.text == "-" and self.tokens[self.position + 1].kind == "number"):
            return self.number()
        if self.ahead.kind == "end":
            last = self.tokens[self.position - 1]
            raise Unreadable("unfinished", last.place, mark=PRINTED.get(last.text, last.text))
        raise Unreadable("missing-number", self.ahead.place, mark=PRINTED.get(self.ahead.text, self.ahead.text))

    def bracketed(self, depth: int) -> Side:
        opening = self.take()
        if depth > MOST_NESTING:
            raise Unreadable("too-deep", opening.place, most=MOST_NESTING)
        inside = self.sum(depth)
        if self.ahead.kind in ("number", "comma"):
            raise Unreadable("missing-sign", self.ahead.place, mark=self.ahead.text)
        if self.ahead.text != CLOSING[opening.text]:
            raise Unreadable("unclosed-bracket", opening.place, mark=opening.text)
        return inside._replace(place=(opening.place[0], self.take().place[1]))

    def number(self) -> Number:
        start = self.ahead.place[0]
        text = self.take().text
        if text == "-":
            text += self.take().text
        while self.ahead.kind == "thousands":
            self.take()
            text += self.take().text
        if self.ahead.kind == "comma" and "." not in text + self.tokens[self.position + 1].text:
            self.take()
            text += "." + self.take().text
        value = calculate(Fraction(text), "+", 0) if "." in text else int(text)
        plain = text.isdigit() and text == str(value)
        return Number(value, (start, self.tokens[self.position - 1].place[1]), plain)

    def _times_is_implied(self) -> bool:
        after_bracket = self.tokens[self.position - 1].kind == "close"
        return self.ahead.kind == "open" or (after_bracket and self.ahead.kind == "number")


def _work(left: Side, written: str, right: Side) -> Worked:
    sign = cast(Sign, written)
    place = left.place[0], right.place[1]
    if left.value is None or right.value is None or (sign == "/" and right.value == 0):
        return Worked(None, place, left, sign, right)
    return Worked(calculate(left.value, sign, right.value), place, left, sign, right)
