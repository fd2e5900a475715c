"""Idle steps, such as `+ 0` and `× 1`: they are legal, and teach nothing."""

from ardoise.arithmetic.expression import Expression, Operation, operations_in, value_of


def is_idle(step: Operation) -> bool:
    """Whether the step has an operand worth 0, multiplies by 1 or divides by 1."""
    left, right = value_of(step.left), value_of(step.right)
    return 0 in (left, right) or (step.sign == "*" and left == 1) or (step.sign in "*/" and right == 1)


def has_idle_step(expression: Expression) -> bool:
    """
    >>> has_idle_step(Operation(Operation(3, "-", 2), "*", 8)), has_idle_step(Operation(8, "-", 1))
    (True, False)
    """
    return any(map(is_idle, operations_in(expression)))
