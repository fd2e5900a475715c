"""The house rules of the dice games, and how many dice each game's answers take."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.options import Option, Rules, resolve_rules
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.cible import rules as cible
from ardoise.games.house_rules import ENIGMA, GOAL, OPERATIONS, ROUNDS, SECONDS, ZERO_PRODUCT
from ardoise.locale import _


class DiceRules(Struct, frozen=True, rename="kebab"):
    """Resolved rules, as the referee and the solver read them. A rule that a game lacks has its neutral value."""

    touch: Literal["group", "path"] = "group"
    results: Literal["whole", "any"] = "whole"
    operations: str = "+-*/"
    zero_product: bool = True
    sameness: Literal["digits", "formula", "steps"] = "digits"
    penalty: int = 0
    seconds: int = 0
    goal: int = 0
    rounds: int = 0
    target_digits: int = 2
    target_count: int = 1
    dice: int = 0
    """In an answer, where the game leaves that to a rule."""
    enigma: bool = False


TOUCH = Option(
    name="touch",
    kind="choice",
    default="group",
    label=_("Dice must touch"),
    choices={"group": _("as a group"), "path": _("in written order")},
)
RESULTS = Option(
    name="results",
    kind="choice",
    default="whole",
    label=_("Steps may give"),
    choices={"whole": _("whole numbers only"), "any": _("fractions and negatives too")},
)
SAMENESS = Option(
    name="sameness",
    kind="choice",
    default="digits",
    label=_("Two answers count as one with"),
    choices={"digits": _("the same digits"), "formula": _("the same formula"), "steps": _("the same steps")},
)
PENALTY = Option(name="penalty", kind="number", default=4, high=20, label=_("Points lost for a mistake"))
TARGET_DIGITS = Option(name="target-digits", kind="number", default=2, low=2, high=3, label=_("Digits in a target"))
TARGET_COUNT = Option(name="target-count", kind="number", default=3, low=1, high=8, label=_("Number of targets"))
STARTING_POINTS = Option(name="points", kind="number", default=0, high=1000, label=_("Starting points"))

OWN_GOAL = replace(GOAL, label=_("Points to reach"))

ARITHMETIC = (OPERATIONS, RESULTS, ZERO_PRODUCT)
HUNT = (SECONDS, GOAL, ROUNDS, PENALTY, *ARITHMETIC, TOUCH)
ONE_ROUND = replace(ROUNDS, default=1, zero=None)

OPTIONS: dict[str, tuple[Option, ...]] = {
    "unique-1": (*HUNT, replace(SAMENESS, default="formula")),
    "unique-2": (*HUNT, SAMENESS),
    "unique-3": (*HUNT, SAMENESS),
    "calculator": (*HUNT, SAMENESS, TARGET_DIGITS, TARGET_COUNT),
    "zero": (*HUNT, SAMENESS),
    "suite": (SECONDS, ONE_ROUND, *ARITHMETIC, TOUCH),
    "appat": (
        replace(SECONDS, default=60),
        replace(GOAL, default=50),
        ROUNDS,
        *ARITHMETIC,
        replace(SAMENESS, default="steps"),
    ),
    "escargot": (SECONDS, ONE_ROUND, *ARITHMETIC, ENIGMA),
    "cible": cible.OPTIONS,
    "numbers": ARITHMETIC,
}

HIGHEST_TARGET = 999
HUNTS = ("unique-1", "unique-2", "unique-3", "calculator", "zero")
DICE_IN_AN_ANSWER = {
    "unique-1": range(3, 4),
    "unique-2": range(4, 5),
    "unique-3": range(2, 7),
    "calculator": range(3, 5),
    "zero": range(4, 5),
    "suite": range(2, 17),
    "appat": range(3, 7),
    "escargot": range(15, 16),
}


def handicaps_of(game: str) -> tuple[Option, ...]:
    """The rules that a seat may have of its own. A game that ends on a score lets it have its own goal."""
    has_goal = any(option.name == GOAL.name for option in OPTIONS[game])
    return (SECONDS, OPERATIONS, STARTING_POINTS, *([OWN_GOAL] if has_goal else []))


def dice_in_an_answer(game: str, rules: DiceRules) -> range:
    return range(rules.dice, rules.dice + 1) if rules.dice else DICE_IN_AN_ANSWER[game]


def check_hand(dice: Sequence[int]) -> list[int]:
    """The digits that one player of Appât holds."""
    if len(dice) not in DICE_IN_AN_ANSWER["appat"] or not all(type(die) is int and 0 <= die <= 9 for die in dice):
        raise Refusal("bad-dice", _("L’appât needs 3 to 6 dice, each a digit from 0 to 9, such as 8,5,3."))
    return list(dice)


def resolved(rules: Rules) -> DiceRules:
    """Rules that have been checked already, such as a setup's."""
    return msgspec.convert(rules, DiceRules)


def dice_rules(game: str, *given: Rules) -> DiceRules:
    """The game's defaults with the given rules over them."""
    return resolved(resolve_rules(OPTIONS[game], *given))
