"""The kinds of mistake that a teacher goes over."""

from collections.abc import Iterable, Iterator

from ardoise.games.dice.marking.cells import PaperAnswer
from ardoise.games.dice.referee.explain import explain
from ardoise.games.marking import Mistake
from ardoise.locale import _

LABELS = {
    "precedence": _("Brackets left out"),
    "false-step": _("A slip in a calculation"),
    "no-target": _("The target is missed"),
    "dice-apart": _("Dice that do not touch"),
    "dice-count": _("Too many dice, or too few"),
    "not-a-die": _("A number that is on no die"),
    "die-reused": _("A die used twice"),
    "base-die": _("The base die is not used"),
    "spiral": _("The spiral is not followed"),
    "sign-missing": _("A sign is never used"),
    "given-sign": _("A given sign is changed"),
    "unused-step": _("A step that leads nowhere"),
    "barred": _("A step that the house rules forbid"),
    "repeat": _("The same solution twice"),
    "unreadable": _("A calculation that cannot be read"),
    "other": _("Other mistakes"),
}
KINDS = {
    "false-link": "false-step",
    "division-by-zero": "false-step",
    "no-path": "dice-apart",
    "too-few-dice": "dice-count",
    "too-many-dice": "dice-count",
    "die-absent": "not-a-die",
    "not-held": "not-a-die",
    "not-a-result": "not-a-die",
    "base-missing": "base-die",
    "base-elsewhere": "base-die",
    "not-a-chain": "spiral",
    "broken-chain": "spiral",
    "out-of-order": "spiral",
    "chain-short": "spiral",
}
"""The referee's reasons that are not a kind of their own."""


def mistakes_in(answers: Iterable[PaperAnswer]) -> Iterator[Mistake]:
    for answer in answers:
        if answer.judgement.verdict not in ("right", "near") and not answer.loss:
            kind, likeness = _kind(answer), answer.judgement.form or "".join(answer.text.split())
            yield Mistake(kind, LABELS[kind], answer.text, likeness, explain(answer.judgement))


def _kind(answer: PaperAnswer) -> str:
    verdict, reason = answer.judgement.verdict, answer.judgement.reason
    if verdict != "wrong":
        return verdict
    if "bracketed" in answer.judgement.details:
        return "precedence"
    return KINDS.get(reason, reason if reason in LABELS else "other")
