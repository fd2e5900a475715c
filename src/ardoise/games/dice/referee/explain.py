"""A judgement in a child's words: why, and where."""

from collections.abc import Callable, Collection, Sequence
from typing import TypedDict, cast

from ardoise.arithmetic.printer import write_value
from ardoise.arithmetic.signs import PRINTED
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.games.dice.notation import Notation, notation_of, show_answer, show_form
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.scoring import APPAT_MISTAKES
from ardoise.games.dice.referee.working import slip_of
from ardoise.games.dice.tray import SIDE
from ardoise.learning.slips import advice_on, explain_slip
from ardoise.locale import Message, _, listing, ngettext


class Blanks(TypedDict, total=False):
    """A judgement's details, of which each reason has its own. Those that only fill a sentence are not listed."""

    form: str
    earlier: str
    value: str
    said: str
    target: int
    bracketed: str
    first: str
    sign: str
    signs: str
    one: int | Message
    other: int | Message
    twins: int
    side: int
    spent: int
    shown: int
    used: int
    fewest: int
    most: int


# The blanks of each sentence are the judgement's details.
SENTENCES = {
    "empty": _("Write a calculation first."),
    "unknown-mark": _("I cannot read “{mark}”. Use digits, brackets and + − × ÷."),
    "bare-number": _("A number alone is not enough. Write the calculation that makes it."),
    "missing-number": _("A number is missing before “{mark}”."),
    "missing-sign": _("A sign is missing before “{mark}”."),
    "unfinished": _("Something is missing after “{mark}”."),
    "unopened-bracket": _("The bracket “{mark}” closes, but it was never opened."),
    "unclosed-bracket": _("The bracket “{mark}” opens, but it is never closed."),
    "not-a-result": _("“{mark}” is neither a die nor a result that you worked out."),
    "too-long": _("This is too long. Keep to {most} characters."),
    "too-many-numbers": _("This is too long. Keep to {most} numbers."),
    "too-many-steps": _("This is too long. Keep to {most} steps."),
    "number-too-long": _("This number is too long. Keep to {most} digits."),
    "too-deep": _("There are too many brackets inside one another. Keep to {most}."),
    "too-ambiguous": _("This can be read in too many ways. Write it as one calculation, with brackets."),
    "sign-count": _("The spiral takes 14 signs, not {found}."),
    "gap-count": _("This enigma takes its {gaps} missing signs, or all 14, not {found}."),
    "given-sign": _("The {sign} between the {one} and the {other} is given, and cannot change."),
    "false-link": _("{step} makes {value}, but {said} neither starts from {value} nor makes {value}."),
    "division-by-zero": _("{step} divides by zero, and that cannot be done."),
    "unused-step": _("You worked out {step}, but you never use its result."),
    "broken-chain": _("{step} should start from your last result, {value}."),
    "die-absent": _("There is no {digit} on the tray."),
    "not-held": _("None of your dice shows {digit}."),
    "not-tapped": _("This calculation is not made of the dice that you tapped."),
    "dice-apart": _("The {one} and the {other} do not touch. Your dice must all hold together, by sides or corners."),
    "no-path": _("The {one} and the {other} do not touch. Each die must touch the one written before it."),
    "base-missing": _("This step must use its base die, the {digit}."),
    "base-elsewhere": _("Your dice go with another {digit}, not with the base die of this step."),
    "suite-over": _("The sequence is already at its last die."),
    "not-a-chain": _("Take the dice one at a time: your total, a sign, then the next die. Write each step with its =."),
    "out-of-order": _("The next die of the spiral is {expected}, not {digit}."),
    "chain-short": _("Your chain stops too soon. The next die of the spiral is {expected}."),
    "sign-barred": _("{step} uses {sign}, which is not allowed in this game."),
    "zero-product": _("{step} is not allowed: in this game, no × or ÷ with a zero."),
    "negative-step": _("{step} goes below zero. Every step must give zero or more."),
    "fraction-step": _("{step} does not come out whole. Every step must give a whole number."),
    "repeat": _("You already have this solution: {earlier}."),
    "right": _("Right! {form}"),
}
UNPAID = {
    "appat": _("{form} is right, but after three mistakes the rest of your turn scores nothing."),
    "suite": _("{form} is right, but it scores nothing: the sequence broke at an earlier step."),
    "escargot": _("{form} is right, but only the first solution scores."),
    "cible": _("{form} is right, but only the first solution scores."),
}
"""Why a right answer may earn no point."""
DONE_FIRST = {
    "*": _("Multiplication comes first, before + and −."),
    "/": _("Division comes first, before + and −."),
    "*/": _("Multiplication and division come first, before + and −."),
    "": _("Without brackets, a calculation goes from left to right."),
}


def explain(judgement: Judgement, notation: Notation = "precedence") -> Message:
    details = cast(Blanks, {**judgement.details, "form": show_answer(judgement, notation)})
    if "earlier" in details:
        details["earlier"] = show_form(details["earlier"], notation)
    if details.get("twins"):
        (one, other), side = judgement.apart, details.get("side", SIDE)
        details["one"], details["other"] = _placed(details["one"], one, side), _placed(details["other"], other, side)
    why = _why(judgement, details)
    if slip := slip_of(judgement):
        is_told = write_value(slip.fact.value) == details["value"]
        return Message("{why} {slip}", {"why": why, "slip": advice_on(slip) if is_told else explain_slip(slip)})
    if "bracketed" not in details:
        return why
    return _(
        "{why} {rule} With brackets, {bracketed} makes {meant}.", why=why, rule=DONE_FIRST[details["first"]], **details
    )


def explain_answers(
    game: str,
    slate: Sequence[Judgement],
    points: Sequence[int],
    nearest: Collection[int] = (),
    year: Year | None = None,
) -> list[Message]:
    """Each answer explained, with its points wherever the verdict alone does not account for them."""
    notation = notation_of(game, year)
    mistakes = [at for at, judgement in enumerate(slate) if judgement.verdict == "wrong"]

    def explained(at: int, judgement: Judgement) -> Message:
        if judgement.verdict == "right" and not points[at]:
            return UNPAID[game].filled(form=show_answer(judgement, notation))
        message = explain(judgement, notation)
        if at in nearest:
            return _("{message} Nobody came nearer, so it scores.", message=message)
        if game == "appat" and at in mistakes[APPAT_MISTAKES - 1 : APPAT_MISTAKES]:
            return _("{message} That makes three mistakes: the rest of this turn scores nothing.", message=message)
        return message

    return [explained(at, judgement) for at, judgement in enumerate(slate)]


def _placed(digit: object, cell: int, side: int) -> Message:
    return _("{digit} (row {row}, column {column})", digit=digit, row=cell // side + 1, column=cell % side + 1)


def _why(judgement: Judgement, details: Blanks) -> Message:
    if judgement.reason in COMPOSED:
        return COMPOSED[judgement.reason](details)
    if "sign" in details:
        details["sign"] = PRINTED[details["sign"]]
    return SENTENCES[judgement.reason].filled(**details)


def refusal(judgement: Judgement) -> Refusal:
    """An answer handed back for correction."""
    place = judgement.place and list(judgement.place)
    cells = list(judgement.cells)
    return Refusal(judgement.verdict, explain(judgement), reason=judgement.reason, place=place, cells=cells)


def _false_step(details: Blanks) -> Message:
    if "/" in details["value"] and details["said"].isdigit() and "bracketed" not in details:
        return _("{step} does not come out whole: it makes {value}, not {said}.", **details)
    return _("{step} makes {value}, not {said}.", **details)


def _not_a_die(details: Blanks) -> Message:
    if details.get("spent"):
        return _("You have already used your {number}. A result, like a die, is used only once.", **details)
    return _("{number} is not on a die. Each die is one digit, and dice never join to form a number.", **details)


def _dice_count(details: Blanks) -> Message:
    if details["fewest"] == details["most"]:
        return _("{form} uses {used} dice, and this game takes exactly {most}.", **details)
    if details["used"] < details["fewest"]:
        return _("{form} uses {used} dice, and this game takes at least {fewest}.", **details)
    return _("{form} uses {used} dice, and this game takes at most {most}.", **details)


def _die_reused(details: Blanks) -> Message:
    return ngettext(
        "Only {count} die shows {digit}, and a die is used only once.",
        "Only {count} dice show {digit}, and a die is used only once.",
        details["shown"],
        **details,
    )


def _sign_missing(details: Blanks) -> Message:
    signs = listing(PRINTED[sign] for sign in details["signs"])
    return _("Use every sign at least once. You have not used {signs}.", signs=signs)


def _no_target(details: Blanks) -> Message:
    if "target" in details:
        return _("This makes {value}, not {target}.", **details)
    return _("This makes {value}, which is not one of the targets.", **details)


def _near(details: Blanks) -> Message:
    if "target" in details:
        return _("{form} is true, but the target is {target}.", **details)
    return _("{form} is true, but {value} is not one of the targets.", **details)


COMPOSED: dict[str, Callable[[Blanks], Message]] = {
    "false-step": _false_step,
    "not-a-die": _not_a_die,
    "too-few-dice": _dice_count,
    "too-many-dice": _dice_count,
    "die-reused": _die_reused,
    "sign-missing": _sign_missing,
    "no-target": _no_target,
    "near": _near,
}
