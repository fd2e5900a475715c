"""What the dice solvers return."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec import Struct

from ardoise.arithmetic.expression import Expression, numbers_in, signs_in
from ardoise.arithmetic.idle import count_idle, has_idle_step
from ardoise.arithmetic.printer import write, write_equation, write_steps
from ardoise.games.dice.notation import Notation, show
from ardoise.games.dice.referee.placing import deal_out
from ardoise.games.dice.solver.listed import Listed


class Solution(Struct, frozen=True):
    expression: Expression
    value: int
    effort: int
    cells: tuple[int, ...]
    """The cell that each written digit stands for; with loose dice, its place among them."""
    near: bool = False
    """It misses the target, so its text states its value."""

    @property
    def text(self) -> str:
        return write_equation(self.expression) if self.near else write(self.expression)

    @property
    def steps(self) -> list[str]:
        return write_steps(self.expression)

    @property
    def signs(self) -> str:
        return signs_in(self.expression)

    @property
    def idle_steps(self) -> int:
        return count_idle(self.expression)

    def to_json(self, notation: Notation = "precedence", *, cells: bool = True) -> Listed:
        fields: Listed = {"text": self.text, "value": self.value, "steps": self.steps, "effort": self.effort}
        if notation != "precedence":
            fields["shown"] = show(self.expression, notation)
        return fields | {"cells": list(self.cells)} if cells else fields


class Found(Struct, frozen=True):
    solutions: tuple[Solution, ...]
    """Easiest first."""
    count: int | None
    """How many there are, listed or not. None when they were too many to count."""


def easiest_first(solutions: Iterable[Solution]) -> tuple[Solution, ...]:
    return tuple(sorted(solutions, key=lambda solution: (solution.effort, len(solution.cells), solution.value)))


def least_idle_first(solutions: Iterable[Solution]) -> list[Solution]:
    """For what teaches: a + 0 or a × 1 makes a solution easier, but not worth showing. Equals keep their order."""
    return sorted(solutions, key=lambda solution: solution.idle_steps)


def least_idle(solutions: Sequence[Solution], most: int) -> list[Solution]:
    """The start of `least_idle_first`, without looking through thousands of solutions for ten."""
    plain = list(islice((solution for solution in solutions if not has_idle_step(solution.expression)), most))
    return plain if len(plain) == most else least_idle_first(solutions)[:most]


def in_written_order(expression: Expression, cells: Sequence[int], digits: Sequence[int]) -> tuple[int, ...]:
    """Gives each written number the first of `cells` that shows it, where cell `n` shows `digits[n]`."""
    return deal_out(numbers_in(expression), [(cell, digits[cell]) for cell in cells])
