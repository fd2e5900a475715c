"""A class's mistakes by kind, the most widespread first: what to go over at the next lesson."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ardoise.classroom.marking.cells import Written
from ardoise.classroom.marking.papers import Paper
from ardoise.games.dice.referee.explain import explain
from ardoise.locale import _

MOST_EXAMPLES = 3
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


def commonest_mistakes(papers: Iterable[Paper]) -> list[dict[str, Any]]:
    made: defaultdict[str, list[tuple[str, Written]]] = defaultdict(list)
    for paper in papers:
        for answer in paper.answers:
            if answer.judgement.verdict not in ("right", "near") and answer.message is None:
                made[_kind(answer)].append((paper.name, answer))
    mistakes = [_mistake(kind, answers) for kind, answers in made.items()]
    return sorted(mistakes, key=lambda mistake: (-len(mistake["names"]), -mistake["count"], mistake["kind"]))


def _mistake(kind: str, made: list[tuple[str, Written]]) -> dict[str, Any]:
    alike = [(answer.judgement.form or "".join(answer.text.split()), answer) for _name, answer in made]
    first = dict(reversed(alike))
    examples = [
        {"input": first[key].text, "count": count, "message": explain(first[key].judgement)}
        for key, count in Counter(key for key, _answer in alike).most_common(MOST_EXAMPLES)
    ]
    names = list(dict.fromkeys(name for name, _answer in made))
    return {"kind": kind, "label": LABELS[kind], "count": len(made), "names": names, "examples": examples}


def _kind(answer: Written) -> str:
    verdict, reason = answer.judgement.verdict, answer.judgement.reason
    if verdict != "wrong":
        return verdict
    if "bracketed" in answer.judgement.details:
        return "precedence"
    return KINDS.get(reason, reason if reason in LABELS else "other")
