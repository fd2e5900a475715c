"""A judged answer, and what it shows of its author. Every game reports its own, through its box."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct

from ardoise.arithmetic.expression import Expression
from ardoise.learning.facts import Fact, facts_in
from ardoise.learning.skills import in_taught_order, skills_in
from ardoise.learning.slips import Slip, likely_slip

LARGEST_TARGET = 2**63 - 1
"""What a database holds. A child may write a longer number after an equals sign."""


class Attempt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Attempts are stored and exported: a new field needs a default."""

    seat: int
    puzzle: int
    """The number of its round, or of its puzzle in a run, from 1."""
    text: str
    right: bool
    first_try: bool = True
    """False when it corrects a mistake that the player was told of."""
    hinted: bool = False
    target: int | None = None
    """What it was meant to make."""
    skills: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    """Those that a right answer shows to be known, or that a wrong one missed."""
    slip: Slip | None = None
    skill: str | None = None
    """The skill for which the puzzle was dealt."""
    difficulty: float | None = None
    """The puzzle's, on the scale of `estimates`. A first try with a skill and a difficulty moves the estimate."""

    @property
    def is_unaided(self) -> bool:
        """Right at the first try, with no hint."""
        return self.right and self.first_try and not self.hinted


def attempt(
    seat: int,
    puzzle: int,
    text: str,
    expression: Expression | None,
    *,
    right: bool,
    first_try: bool = True,
    hinted: bool = False,
    meant: int | None = None,
    skills: Collection[str] = (),
    skill: str | None = None,
    difficulty: float | None = None,
) -> Attempt:
    """Reads the skills, the facts and the slip in a calculation. `skills` are more, which its steps cannot show.

    >>> from ardoise.arithmetic.reader import read_expression
    >>> wrong = attempt(0, 1, "7×8+1", read_expression("7×8+1"), right=False, meant=50)
    >>> wrong.skills, wrong.facts[0].text, wrong.slip.kind
    (('product-and-digit', 'table-7', 'table-8'), '7 × 8', 'neighbour')
    """
    used, facts, slip = ((), (), None) if expression is None else _read(expression, right, meant)
    return Attempt(
        seat=seat,
        puzzle=puzzle,
        text=text,
        right=right,
        first_try=first_try,
        hinted=hinted,
        target=meant if abs(meant or 0) <= LARGEST_TARGET else None,
        skills=in_taught_order([*used, *skills, skill]),
        facts=facts,
        slip=slip,
        skill=skill,
        difficulty=difficulty,
    )


@lru_cache(4096)  # a class finds the same answers
def _read(
    expression: Expression, right: bool, meant: int | None
) -> tuple[tuple[str, ...], tuple[Fact, ...], Slip | None]:
    facts = tuple(dict.fromkeys(fact.canonical for fact, _step in facts_in(expression)))
    slip = None if right or meant is None else likely_slip(expression, meant)
    if slip:
        facts = (slip.fact.canonical,)
    elif not right and len(facts) > 1:  # nothing says which was missed
        facts = ()
    return skills_in(expression), facts, slip
