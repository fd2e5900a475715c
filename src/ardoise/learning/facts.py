"""A calculation as a child works it out: one fact after another, on whole numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from ardoise.arithmetic.expression import Exact, Expression, Operation, Sign, calculate, operations_in, value_of
from ardoise.arithmetic.idle import is_idle
from ardoise.arithmetic.printer import write, write_equation


class Fact(NamedTuple):
    """One step with its operands worked out, such as 7 × 8."""

    left: int
    sign: Sign
    right: int

    @property
    def value(self) -> Exact:
        return calculate(*self)

    @property
    def orders(self) -> tuple[tuple[int, int], ...]:
        """The operands in each order that gives the same result."""
        written = (self.left, self.right)
        return (written, written[::-1]) if self.sign in "+*" else (written,)

    @property
    def canonical(self) -> "Fact":
        """The same for 7 × 8 and 8 × 7."""
        left, right = min(self.orders)
        return Fact(left, self.sign, right)

    @property
    def text(self) -> str:
        return write(Operation(*self))

    @property
    def equation(self) -> str:
        return write_equation(Operation(*self))


def fact_of(step: Operation) -> Fact | None:
    """None for a step that is idle, or that leaves the whole numbers from zero up."""
    left, right = value_of(step.left), value_of(step.right)
    if not (isinstance(left, int) and isinstance(right, int)) or min(left, right) < 0 or is_idle(step):
        return None
    fact = Fact(left, step.sign, right)
    return fact if isinstance(fact.value, int) and fact.value >= 0 else None


def facts_in(expression: Expression) -> Iterator[tuple[Fact, Operation]]:
    """Each fact with its step, in the order in which they are worked out.

    >>> [fact.equation for fact, _step in facts_in(Operation(Operation(Operation(3, "+", 4), "*", 8), "+", 0))]
    ['3 + 4 = 7', '7 × 8 = 56']
    """
    return ((fact, step) for step in operations_in(expression) if (fact := fact_of(step)))
