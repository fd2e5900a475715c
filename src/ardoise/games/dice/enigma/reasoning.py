"""Fills an enigma's gaps as a person does: one at a time, from either end, by the simplest argument that works.

Going backwards is going forwards along the mirrored chain, where + stands for − and × for ÷.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from ardoise.games.dice.tray import GAP

MIRRORED = {"+": "-", "-": "+", "*": "/", "/": "*", GAP: GAP}
IN_ONES_HEAD = 100
"""Past this total, a person sees that it is too much sooner than they calculate with it."""


class Method(IntEnum):
    """From the simplest. Each may use those before it."""

    FORWARDS = 1
    BACKWARDS = 2
    BOUNDS = 3
    CASES = 4
    TRIAL = 5
    """Trying everything. No dealt enigma needs it."""


class RuledOut(Struct, frozen=True):
    """Why a sign cannot go in a gap."""

    sign: str
    cause: Literal["inexact", "negative", "too-much", "too-little", "dead-end"]
    total: int
    """The one at which it fails."""
    against: int = 0
    """The die that this total cannot lose or be divided by, or the bound that it passes."""


class Deduction(Struct, frozen=True, kw_only=True):
    slot: int
    sign: str
    die: int
    """The one after the gap."""
    method: Method
    before: int | None = None
    after: int | None = None
    """The totals that are known on each side of the step: one, or both for the last gap."""
    others: tuple[RuledOut, ...] = ()


class Link(NamedTuple):
    slot: int
    sign: str
    die: int


class Chain(NamedTuple):
    """No die is 0, so that each step can be undone."""

    start: int
    links: tuple[Link, ...]
    goal: int
    signs: str
    """Those that a gap may take."""

    def mirrored(self) -> "Chain":
        links = tuple(Link(slot, MIRRORED[sign], die) for slot, sign, die in reversed(self.links))
        return Chain(self.goal, links, self.start, "".join(MIRRORED[sign] for sign in self.signs))

    def with_first(self, sign: str) -> "Chain":
        slot, _gap, die = self.links[0]
        return Chain(self.start, (Link(slot, sign, die), *self.links[1:]), self.goal, self.signs)

    def advanced(self) -> "Chain":
        """From its first gap, or from the first step that cannot be done."""
        total, done = self.start, 0
        for _slot, sign, die in self.links:
            if sign == GAP or (result := whole_step(total, sign, die)) is None:
                break
            total, done = result, done + 1
        return Chain(total, self.links[done:], self.goal, self.signs)


def whole_step(total: int, sign: str, die: int) -> int | None:
    if sign in "+*":
        return total + die if sign == "+" else total * die
    if sign == "-":
        return total - die if total >= die else None
    return None if total % die else total // die


def deductions(dice: Sequence[int], given: str, signs: str, most: Method = Method.CASES) -> Iterator[Deduction]:
    """For the sixteen dice of a spiral that has a solution. It stops where `most` is not enough."""
    if 0 in dice[1:-1]:
        return
    ahead = Chain(dice[0], tuple(map(Link, range(len(given)), given, dice[1:])), dice[-1], signs)
    while (ahead := ahead.advanced()).links:
        back = ahead.mirrored().advanced()
        ahead = back.mirrored()
        if (found := _simplest(ahead, back, most)) is None:
            return
        yield found
        ahead = ahead.with_first(found.sign) if found.before is not None else _with_last(back, found.sign)


def _with_last(back: Chain, sign: str) -> Chain:
    return back.with_first(MIRRORED[sign]).mirrored()


def _simplest(ahead: Chain, back: Chain, most: Method) -> Deduction | None:
    for method in map(Method, range(Method.FORWARDS, most + 1)):
        if method != Method.BACKWARDS and (found := _only_sign(ahead, method)):
            (slot, _gap, die), (sign, others) = ahead.links[0], found
            if len(ahead.links) == 1:
                return Deduction(slot=slot, sign=sign, die=die, method=method, before=ahead.start, after=ahead.goal)
            return Deduction(slot=slot, sign=sign, die=die, method=method, before=ahead.start, others=others)
        if method != Method.FORWARDS and (found := _only_sign(back, method)):
            (slot, _gap, die), (sign, others) = back.links[0], found
            others = tuple(RuledOut(MIRRORED[one.sign], one.cause, one.total, one.against) for one in others)
            return Deduction(slot=slot, sign=MIRRORED[sign], die=die, method=method, after=back.start, others=others)
    return None


def _only_sign(chain: Chain, method: Method) -> tuple[str, tuple[RuledOut, ...]] | None:
    faults = {sign: _rule_out(chain, sign, method) for sign in chain.signs}
    left = [sign for sign, fault in faults.items() if fault is None]
    return (left[0], tuple(filter(None, faults.values()))) if len(left) == 1 else None


def _rule_out(chain: Chain, sign: str, method: Method) -> RuledOut | None:
    """Puts the sign in the first gap, and goes on as far as the next."""
    rest = chain.with_first(sign).advanced()
    if not rest.links:
        return None if rest.start == rest.goal else RuledOut(sign, "dead-end", rest.start)
    _slot, stuck_on, die = rest.links[0]
    fault = None if stuck_on == GAP else RuledOut(sign, "inexact" if stuck_on == "/" else "negative", rest.start, die)
    if method < Method.BOUNDS or (fault and fault.total <= IN_ONES_HEAD):
        return fault
    if fault := _out_of_bounds(chain, sign) or fault:
        return fault
    if method == Method.CASES and all(_rule_out(rest, other, Method.BOUNDS) for other in chain.signs):
        return RuledOut(sign, "dead-end", rest.start)
    return None


def _out_of_bounds(chain: Chain, sign: str) -> RuledOut | None:
    if (total := whole_step(chain.start, sign, chain.links[0].die)) is None:
        return None
    least, most = _bounds(chain.links[1:], chain.goal, chain.signs)
    if total > most:
        return RuledOut(sign, "too-much", total, most)
    return RuledOut(sign, "too-little", total, least) if total < least else None


@lru_cache(maxsize=256)
def _bounds(links: tuple[Link, ...], goal: int, signs: str) -> tuple[int, int]:
    """No total outside these two can reach the goal along the links."""
    if not links:
        return goal, goal
    (least, most), (_slot, given, die) = _bounds(links[1:], goal, signs), links[0]
    undone = {
        "+": (max(least - die, 0), most - die),
        "-": (least + die, most + die),
        "*": (-(-least // die), most // die),
        "/": (least * die, most * die),
    }
    ranges = [undone[sign] for sign in (signs if given == GAP else given)]
    return min(low for low, _high in ranges), max(high for _low, high in ranges)
