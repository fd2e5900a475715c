"""A calculation as a tree, with its exact value and its correct written form."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Union, cast

Sign = Literal["+", "-", "*", "/"]
Exact = int | Fraction


class Operation(NamedTuple):
    left: "Expression"
    sign: Sign
    right: "Expression"


Expression = Union[int, Operation]  # noqa: UP007  (recursive)


def calculate(left: Exact, sign: Sign, right: Exact) -> Exact:
    """One exact step; raises ZeroDivisionError. Whole results are ints."""
    if sign == "+":
        result = left + right
    elif sign == "-":
        result = left - right
    elif sign == "*":
        result = left * right
    else:
        result = Fraction(left, right) if left % right else left // right
    return result.numerator if result.denominator == 1 else result


def value_of(expression: Expression) -> Exact:
    if isinstance(expression, int):
        return expression
    return calculate(value_of(expression.left), expression.sign, value_of(expression.right))


def left_to_right(operands: Sequence[Expression], signs: Iterable[str]) -> Expression:
    """Each sign joins the total so far and the next operand.

    >>> value_of(left_to_right([1, 2, 8], "+*"))
    24
    """
    chain = operands[0]
    for sign, operand in zip(signs, operands[1:], strict=True):
        chain = Operation(chain, cast(Sign, sign), operand)
    return chain


def numbers_in(expression: Expression) -> Iterator[int]:
    """The numbers in written order."""
    if isinstance(expression, int):
        yield expression
    else:
        yield from numbers_in(expression.left)
        yield from numbers_in(expression.right)


def operations_in(expression: Expression) -> Iterator[Operation]:
    """The steps in the order in which they are worked out."""
    if not isinstance(expression, int):
        yield from operations_in(expression.left)
        yield from operations_in(expression.right)
        yield expression


def signs_in(expression: Expression) -> str:
    """In the order in which they are worked out."""
    return "".join(operation.sign for operation in operations_in(expression))
