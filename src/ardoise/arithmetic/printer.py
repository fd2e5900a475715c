"""A calculation in correct form: `+ − × ÷`, the usual precedence, and only the brackets that matter."""

from ardoise.arithmetic.expression import Exact, Expression, Operation, operations_in, value_of
from ardoise.arithmetic.signs import PRINTED

PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}


def write(expression: Expression) -> str:
    """One expression without `=`. It reads back as the same solution under every kind of sameness.

    >>> write(Operation(Operation(1, "+", 2), "*", 8))
    '(1 + 2) × 8'
    >>> write(Operation(5, "+", Operation(8, "+", 4))), write(Operation(5, "+", Operation(8, "-", 4)))
    ('5 + 8 + 4', '5 + (8 − 4)')
    """
    if isinstance(expression, int):
        return str(expression)
    left, sign, right = expression
    return _bracketed(left, PRECEDENCE[sign]) + _appended(sign, right)


def write_bracketed(expression: Expression) -> str:
    """With a pair of brackets round every step but the last, so that it needs no rule of precedence.

    >>> write_bracketed(Operation(Operation(3, "*", 8), "+", Operation(6, "/", 2)))
    '(3 × 8) + (6 ÷ 2)'
    """
    if isinstance(expression, int):
        return str(expression)
    sides = (expression.left, expression.right)
    left, right = (str(side) if isinstance(side, int) else f"({write_bracketed(side)})" for side in sides)
    return f"{left} {PRINTED[expression.sign]} {right}"


def loses_grouping(expression: Expression) -> bool:
    """Whether `write` gives a text that is worked out in other steps, as it does for 5 + (3 + 7)."""
    return any(_runs_on(step.sign, step.right) for step in operations_in(expression))


def write_value(value: Exact) -> str:
    """
    >>> from fractions import Fraction
    >>> write_value(Fraction(-9, 2))
    '−9/2'
    """
    return str(value).replace("-", PRINTED["-"])


def write_equation(expression: Expression) -> str:
    """
    >>> write_equation(Operation(6, "*", 4))
    '6 × 4 = 24'
    """
    return f"{write(expression)} = {write_value(value_of(expression))}"


def write_step(operation: Operation) -> str:
    """The last step of a calculation, with its operands worked out."""
    left, right = (_operand(value_of(side)) for side in (operation.left, operation.right))
    return f"{left} {PRINTED[operation.sign]} {right} = {write_value(value_of(operation))}"


def write_steps(expression: Expression) -> list[str]:
    """
    >>> write_steps(Operation(9, "-", Operation(2, "-", 8)))
    ['2 − 8 = −6', '9 − (−6) = 15']
    """
    return [write_step(operation) for operation in operations_in(expression)]


def _runs_on(sign: str, right: Expression) -> bool:
    """Only a run of + or of × loses its grouping: 5 + (8 − 4) and 5 + 8 − 4 are different steps."""
    return sign in "+*" and not isinstance(right, int) and right.sign == sign


def _appended(sign: str, right: Expression) -> str:
    if not isinstance(right, int) and _runs_on(sign, right):
        return _appended(sign, right.left) + _appended(sign, right.right)
    return f" {PRINTED[sign]} {_bracketed(right, PRECEDENCE[sign] + 1)}"


def _bracketed(expression: Expression, at_least: int) -> str:
    if isinstance(expression, int) or PRECEDENCE[expression.sign] >= at_least:
        return write(expression)
    return f"({write(expression)})"


def _operand(value: Exact) -> str:
    return str(value) if isinstance(value, int) and value >= 0 else f"({write_value(value)})"
