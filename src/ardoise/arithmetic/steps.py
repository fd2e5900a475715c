"""Cutting a text into steps. There may be several ways: a comma may be a decimal mark, and a dash a minus."""

from collections.abc import Iterator
from typing import NamedTuple

from ardoise.arithmetic.budget import Budget
from ardoise.arithmetic.expression import Exact
from ardoise.arithmetic.limits import MOST_STEPS, Unreadable
from ardoise.arithmetic.parser import Number, Side, Step, is_result, parse_step, without_label
from ardoise.arithmetic.tokens import Token


class Rest(NamedTuple):
    """The text from one cut on."""

    ways: tuple[tuple[Step, "Rest"], ...]
    """Each step that may come next, with what then remains. There is none at the end of the text."""
    values: frozenset[Exact | None]
    """All that is written in it: a result that is not here can no longer be used."""


END = Rest((), frozenset())


def cut_into_steps(tokens: list[Token], budget: Budget) -> Rest:
    """Every way in which the whole text is grammatical. If there is none, the fault furthest in is raised."""
    cuts = [index for index, token in enumerate(tokens) if token.kind == "break" or token.may_part]
    if len(cuts) >= MOST_STEPS:
        raise Unreadable("too-many-steps", tokens[cuts[MOST_STEPS - 1] + 1].place, most=MOST_STEPS)
    faults: list[Unreadable] = []
    rests: dict[int, Rest | None] = {len(tokens) + 1: END}

    def steps_from(start: int) -> Iterator[tuple[Step, int]]:
        for end in [*(cut for cut in cuts if cut > start), len(tokens)]:
            for written in without_label(tokens[start:end]):
                budget.spend(2 * len(written))
                try:
                    steps = parse_step(written)
                except Unreadable as fault:
                    faults.append(fault)
                else:
                    yield from ((step, end + 1) for step in steps)
            if end < len(tokens) and tokens[end].kind == "break":
                return

    def rest_from(start: int) -> Rest | None:
        if start not in rests:
            ways = tuple((step, rest) for step, after in steps_from(start) if (rest := rest_from(after)))
            values = frozenset().union(*(rest.values.union(_values_in(step)) for step, rest in ways))
            rests[start] = Rest(ways, values) if ways else None
        return rests[start]

    if whole := rest_from(0):
        return whole
    raise max(faults, key=lambda fault: fault.place or (0, 0))


def _values_in(step: Step) -> Iterator[Exact | None]:
    parts: list[Side] = [step.calculation, *step.sides]
    for part in parts:
        if is_result(part):
            yield part.value
        if not isinstance(part, Number):
            parts += part.left, part.right
