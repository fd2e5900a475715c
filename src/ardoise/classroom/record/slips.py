"""The slips that a class makes most."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ardoise.arithmetic.expression import Operation
from ardoise.learning.facts import Fact
from ardoise.learning.skills.skill import Skill
from ardoise.learning.slips import SLIP_NAMES, Kind
from ardoise.locale import Message
from ardoise.store.answers import Slipped

MOST_KINDS = 3

Taken = tuple[Fact, int]
"""A fact, and what it was taken to make."""


class FactSlip(Struct, frozen=True):
    """`fact` was taken to make `said`."""

    fact: str
    said: int
    times: int


class CommonSlip(Struct, frozen=True):
    """`pupils` are those who made it, whoever did so most first."""

    kind: Kind
    name: Message
    times: int
    pupils: list[str]
    example: FactSlip


class Slips:
    def __init__(self, found: Iterable[Slipped]) -> None:
        self._of_skill: defaultdict[str, Counter[Taken]] = defaultdict(Counter)
        self._of_kind: defaultdict[Kind, Counter[Taken]] = defaultdict(Counter)
        self._authors: defaultdict[Kind, list[str]] = defaultdict(list)
        for slip, skills, players in found:
            taken = (slip.fact.canonical, slip.said)
            self._of_kind[slip.kind][taken] += len(players)
            self._authors[slip.kind] += players
            for skill in skills:
                self._of_skill[skill][taken] += len(players)

    def commonest(self) -> list[CommonSlip]:
        kinds = sorted((kind for kind in SLIP_NAMES if kind in self._authors), key=lambda k: -len(self._authors[k]))
        return [self._common(kind) for kind in kinds[:MOST_KINDS]]

    def commonest_in(self, skill: Skill) -> FactSlip | None:
        """Among the skill's own facts: an answer that uses it may have slipped in another step."""
        counted = self._of_skill[skill.id]
        own = (taken for taken in _ranked(counted) if skill.test and skill.test(taken[0], Operation(*taken[0])))
        return next((_fact_slip(taken, counted) for taken in own), None)

    def _common(self, kind: Kind) -> CommonSlip:
        authors, counted = Counter(self._authors[kind]), self._of_kind[kind]
        pupils = sorted(authors, key=lambda pupil: (-authors[pupil], pupil))
        return CommonSlip(kind, SLIP_NAMES[kind], authors.total(), pupils, _fact_slip(_ranked(counted)[0], counted))


def _ranked(counted: Counter[Taken]) -> list[Taken]:
    """In the same order on every database."""
    return sorted(sorted(counted), key=counted.__getitem__, reverse=True)


def _fact_slip(taken: Taken, counted: Counter[Taken]) -> FactSlip:
    return FactSlip(taken[0].text, taken[1], counted[taken])
