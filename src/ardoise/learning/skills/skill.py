"""What a skill is made of."""

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from ardoise.arithmetic.expression import Expression, Operation, Sign, numbers_in, value_of
from ardoise.arithmetic.printer import write_step
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.setup import Year
from ardoise.learning import methods
from ardoise.learning.facts import Fact, facts_in
from ardoise.learning.methods import Picture, Working
from ardoise.locale import Message

Test = Callable[[Fact, Operation], bool]
"""Whether a step uses a skill. It gets the step with its operands worked out, and as it was built."""

DIGITS = range(1, 10)
FACTORS = range(2, 10)
TWO_DIGITS = range(11, 100)
TENS = range(10, 100, 10)


class Format(NamedTuple):
    """A practice puzzle: the side of its tray, the dice in an answer, and the signs allowed."""

    side: int
    dice: int
    operations: str


class Practice(NamedTuple):
    """How a skill is practised: the facts on which a solution may end, and the puzzle's format at each level."""

    lefts: Collection[int]
    signs: tuple[Sign, ...]
    rights: Collection[int]
    formats: tuple[Format, Format, Format]


class Worked(Struct, frozen=True):
    """A calculation worked out by a skill's method."""

    expression: Expression
    lines: tuple[str, ...]
    picture: Picture


@dataclass(frozen=True, kw_only=True, eq=False)
class Skill:
    id: str
    year: Year
    title: Message
    badge: str
    """A few signs that stand for the skill, for a child who does not read."""
    method: Message
    examples: tuple[str, str]
    """Two, with different results if the skill allows, so that one of them does not give a puzzle away."""
    test: Test | None
    """None for what no single calculation shows: the game in which it is practised says so itself."""
    working: Callable[[Fact], Working] = methods.usual
    practice: Practice | None = None
    """None for what one target cannot force."""

    def facts_in(self, expression: Expression) -> list[Fact]:
        """The steps that use this skill."""
        return [fact for fact, step in facts_in(expression) if self.test and self.test(fact, step)]

    def work_out(self, expression: Expression) -> Worked:
        """Every step of a calculation that has at least one fact; the last that uses the skill gets its method."""
        steps = list(facts_in(expression))
        own = [(fact, step) for fact, step in steps if self.test and self.test(fact, step)]
        fact, taught = (own or steps)[-1]
        working = self.working(fact) if own else methods.usual(fact)
        lines = (working.lines if step is taught else (write_step(step),) for _fact, step in steps)
        return Worked(expression, sum(lines, ()), working.picture)

    def example(self, unlike: int | None = None, dice: Container[int] = DIGITS) -> Worked:
        """A worked example whose result is not `unlike`. With only one result, one that these dice cannot show."""

        def gives_away(example: Expression) -> tuple[bool, bool]:
            return value_of(example) == unlike, all(number in dice for number in numbers_in(example))

        return self.work_out(min(map(read_expression, self.examples), key=gives_away))


def step(signs: str, lefts: Container[int] | None = None, rights: Container[int] | None = None) -> Test:
    """A step with one of these signs, between such operands. A sum or a product may be written either way round."""

    def test(fact: Fact, _step: Operation) -> bool:
        return fact.sign in signs and any(
            (lefts is None or left in lefts) and (rights is None or right in rights) for left, right in fact.orders
        )

    return test


def made_by(operand: Expression, signs: str) -> bool:
    """Whether an operand is the result of one of these operations, rather than a die."""
    return not isinstance(operand, int) and operand.sign in signs


def formats(sides: str, dice: str, *operations: str) -> tuple[Format, Format, Format]:
    """One digit for each level. One set of signs serves all three.

    >>> formats("233", "223", "+")[2]
    Format(side=3, dice=3, operations='+')
    """
    easy, medium, hard = (
        Format(int(side), int(count), signs)
        for side, count, signs in zip(sides, dice, operations * (3 // len(operations)), strict=True)
    )
    return easy, medium, hard
