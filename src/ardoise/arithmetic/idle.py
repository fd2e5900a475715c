"""Idle steps, such as `+ 0` and `× 1`: they are legal, and teach nothing."""

from ardoise.arithmetic.expression import Exact, Expression, Operation, Sign, calculate, value_of


def is_idle(step: Operation) -> bool:
    """Whether the step has an operand worth 0, multiplies by 1 or divides by 1."""
    return _is_idle(value_of(step.left), step.sign, value_of(step.right))


def count_idle(expression: Expression) -> int:
    return _value_and_count(expression)[1]


def has_idle_step(expression: Expression) -> bool:
    """
    >>> has_idle_step(Operation(Operation(3, "-", 2), "*", 8)), has_idle_step(Operation(8, "-", 1))
    (True, False)
    """
    return count_idle(expression) > 0


def _value_and_count(expression: Expression) -> tuple[Exact, int]:
    if isinstance(expression, int):
        return expression, 0
    (left, in_left), (right, in_right) = _value_and_count(expression.left), _value_and_count(expression.right)
    return calculate(left, expression.sign, right), in_left + in_right + _is_idle(left, expression.sign, right)


def _is_idle(left: Exact, sign: Sign, right: Exact) -> bool:
    return 0 in (left, right) or (sign == "*" and left == 1) or (sign in "*/" and right == 1)
