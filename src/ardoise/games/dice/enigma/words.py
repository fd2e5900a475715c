"""A step of reasoning in a child's words. It speaks of "here", since screens light the gap."""

from collections.abc import Iterable, Sequence
from functools import reduce

from ardoise.arithmetic.signs import printed
from ardoise.games.dice.enigma.reasoning import Deduction, Method, RuledOut
from ardoise.locale import Message, _

FORWARDS = {
    "inexact": _("Not {signs}: {total} ÷ {against} is not whole."),
    "negative": _("Not {signs}: {total} − {against} goes below zero."),
    "too-much": _("Not {signs}: you would have {total}, and past {against} you cannot come back down."),
    "too-little": _("Not {signs}: you would have {total}, and it takes {against} at least."),
    "dead-end": _("Not {signs}: with {total} at the next gap, no sign works there."),
}
BACKWARDS = {
    "inexact": _("Not {signs}: no whole number × {against} makes {total}."),
    "negative": _("Not {signs}: no whole number + {against} makes {total}."),
    "too-much": _("Not {signs}: you would need {total}, and the signs before cannot pass {against}."),
    "too-little": _("Not {signs}: you would need {total}, and the signs before give {against} at least."),
    "dead-end": _("Not {signs}: you would need {total} after the gap before, where no sign works."),
}


def nudge(step: Deduction) -> Message:
    """Where to look and how, without the sign."""
    if step.method == Method.TRIAL:
        return _("No short cut here: try each sign in this gap, to the end.")
    if step.before is not None and step.after is not None:
        return _(
            "One gap is left, and you have {total} there. Work back from the last die: what do you need next?",
            total=step.before,
        )
    if step.before is None:
        where = _("Work back from the last die: you need {total} after this {die}.", total=step.after, die=step.die)
    else:
        where = _("You have {total} before this {die}.", total=step.before, die=step.die)
    return _sentences(where, _how(step))


def reason(step: Deduction) -> Message:
    sign = printed(step.sign)
    if step.method == Method.TRIAL:
        return _("Only {sign} here leads to the last die.", sign=sign)
    if step.before is not None and step.after is not None:
        totals = {"before": step.before, "after": step.after}
        return _(
            "You have {before}, and the rest needs {after}: only {sign} {die} does it.",
            sign=sign,
            die=step.die,
            **totals,
        )
    if step.before is None:
        head = _("To have {total} next, only {sign} {die} works.", total=step.after, sign=sign, die=step.die)
    else:
        head = _("From {total}, only {sign} {die} works.", total=step.before, sign=sign, die=step.die)
    sentences = BACKWARDS if step.before is None else FORWARDS
    return _sentences(head, *(_why_not(alike, sentences[alike[0].cause]) for alike in _by_cause(step.others)))


def _how(step: Deduction) -> Message:
    if step.method == Method.CASES:
        return _("Several signs seem to work. Follow each through one more gap.")
    if step.method == Method.BOUNDS:
        return _("Which signs would make a total too large, or too small, for the rest?")
    if step.before is None:
        return _("Undo each sign in turn, then the given ones before it. Only one works.")
    return _("Try each sign, then the given ones after it. Only one works.")


def _by_cause(others: Iterable[RuledOut]) -> Iterable[list[RuledOut]]:
    """Signs that fail in the same way share a sentence, unless it spells a step out."""
    alike: dict[object, list[RuledOut]] = {}
    for other in others:
        alike.setdefault(other.sign if other.cause in ("inexact", "negative") else other.cause, []).append(other)
    return alike.values()


def _why_not(alike: Sequence[RuledOut], sentence: Message) -> Message:
    signs, totals = _either([printed(one.sign) for one in alike]), _either([one.total for one in alike])
    return sentence.filled(signs=signs, total=totals, against=alike[0].against)


def _either(items: Sequence[object]) -> object:
    *first, last = items
    return _("{first} or {last}", first=", ".join(map(str, first)), last=last) if first else last


def _sentences(*parts: Message) -> Message:
    return reduce(lambda first, then: Message("{first} {then}", {"first": first, "then": then}), parts)
