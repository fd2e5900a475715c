"""Each game's rule in one sentence for pupils, and the house rules that change what is right."""

from collections.abc import Iterator

from ardoise.engine.options import Rules
from ardoise.games.presentation.notes import sign_notes
from ardoise.locale import Message, _

INSTRUCTIONS = {
    "unique-1": _("Make the target in as many ways as you can, with three dice that touch."),
    "unique-2": _("Make the target in as many ways as you can, with four dice that touch."),
    "unique-3": _("Make the target in as many ways as you can, with two to six dice that touch."),
    "calculator": _("Make the targets in as many ways as you can, with three or four dice that touch."),
    "zero": _("Make 0 in as many ways as you can, with four dice that touch."),
    "suite": _("Count on from the first die: make each number with dice that touch, one being the tray’s next die."),
    "appat": _("Make the baits in as many ways as you can, with at least three of your dice."),
    "escargot": _("Put a sign between the dice and calculate along the spiral, to land on the last die."),
}


def instruction(game: str, rules: Rules) -> Message:
    if "dice" in rules:
        return _("Make the target with {count} dice that touch.", count=rules["dice"])
    if rules.get("enigma"):
        return _("Find the missing signs: calculating along the spiral must land on the last die. Only one way works.")
    return INSTRUCTIONS[game]


def notes(game: str, rules: Rules) -> Iterator[Message]:
    if "touch" in rules or "dice" in rules:
        yield _("Dice touch by a side or a corner.")
    yield from sign_notes(rules, each_needed=game == "escargot")
    if rules.get("enigma"):
        yield _("Every total is a whole number, never below 0.")
    if rules.get("results") == "any":
        yield _("A step may give a fraction or a negative number.")
    if rules.get("touch") == "path":
        yield _("Each die must touch the one written before it.")
