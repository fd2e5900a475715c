"""The house rules, and what levels and school years make of them."""

from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.signs import SIGNS
from ardoise.engine.options import Option, Rules, resolve_rules
from ardoise.engine.setup import Level, Year
from ardoise.games.house_rules import GOAL, OPERATIONS, ROUNDS, SECONDS, ZERO_PRODUCT
from ardoise.locale import _

MOST_PLAYERS: Final = 8

HANDICAP = Option(
    name="handicap", kind="number", default=0, low=1, high=5, zero=_("no minimum"), label=_("Fewest signs in a line")
)
OWN_GOAL = replace(GOAL, default=50, label=_("Penalty points allowed"), help=_("More makes the match easier to win."))
OPTIONS = (
    Option(
        name="tiles-each",
        kind="number",
        default=0,
        low=9,
        high=84,
        zero=_("the whole pile"),
        label=_("Tiles for each player"),
    ),
    replace(SECONDS, default=0),
    replace(GOAL, default=50),
    ROUNDS,
    Option(
        name="round-each",
        kind="switch",
        default=False,
        label=_("As many rounds as players"),
        help=_("The match then ends after those rounds, whatever the scores."),
    ),
    OPERATIONS,
    Option(
        name="precedence",
        kind="choice",
        default="usual",
        label=_("Order of calculation"),
        choices={"usual": _("× and ÷ first"), "left-to-right": _("from left to right")},
    ),
    ZERO_PRODUCT,
    Option(name="crossword", kind="switch", default=False, label=_("Lines must cross, as in a crossword")),
    Option(
        name="comparisons", kind="number", default=2, high=20, zero=_("no limit"), label=_("Most lines with < or >")
    ),
    Option(
        name="comparison-digits",
        kind="number",
        default=4,
        low=2,
        high=12,
        zero=_("no limit"),
        label=_("Most digits in a line with < or >"),
    ),
    Option(
        name="bonus-cards",
        kind="switch",
        default=False,
        label=_("Bonus cards"),
        help=_("Use the number on your card to take 3 points off."),
    ),
    Option(
        name="coloured-squares",
        kind="switch",
        default=False,
        label=_("Coloured squares"),
        help=_("Covering 2 takes 4 points off, covering 4 takes 6 off, and so on."),
    ),
    Option(name="both-sides", kind="switch", default=False, label=_("A calculation on each side")),
    Option(name="swaps", kind="switch", default=False, label=_("Players may swap tiles")),
    HANDICAP,
)


class HouseRules(Struct, frozen=True, kw_only=True, rename="kebab"):
    """The rules as they apply to one player. `OPTIONS` has their defaults."""

    tiles_each: int
    seconds: int
    goal: int
    rounds: int
    round_each: bool
    operations: str
    precedence: str
    zero_product: bool
    crossword: bool
    comparisons: int
    comparison_digits: int
    bonus_cards: bool
    coloured_squares: bool
    both_sides: bool
    swaps: bool
    handicap: int

    @property
    def coloured_signs(self) -> str:
        """The signs that must be laid to go out."""
        return self.operations + "<"

    @property
    def fewest_signs(self) -> int:
        """In a line, counting its = or its comparison."""
        return max(self.handicap, 3 * self.both_sides)

    @property
    def longest_comparison(self) -> int:
        """In digits, 0 for no limit. It leaves room for the fewest signs, or that player could never go out."""
        return self.comparison_digits and max(self.comparison_digits, self.fewest_signs + 1)


def house_rules(*layers: Rules) -> HouseRules:
    """The defaults, changed by each layer in turn; raises `Refusal`."""
    return msgspec.convert(resolve_rules(OPTIONS, *layers), HouseRules)


ALONE: Final[Rules] = {"tiles-each": 15, "seconds": 300, "rounds": 1}
CP_RACK: Final[Rules] = {"tiles-each": 9}
LEVEL_RULES: Final[dict[Level, Rules]] = {
    "easy": {"operations": "+-", "tiles-each": 12},
    "medium": {"tiles-each": 15},
    "hard": {"tiles-each": 21, "crossword": True, "zero-product": False},
    "rulebook": {},
}
YEAR_RULES: Final[dict[Year, tuple[Level, Rules]]] = {
    "CP": ("easy", {"operations": "+-", "rounds": 3}),
    "CE1": ("easy", {"operations": "+-"}),
    "CE2": ("easy", {"operations": "+-*", "precedence": "left-to-right"}),
    "CM1": ("medium", {"operations": SIGNS, "precedence": "left-to-right"}),
    "CM2": ("medium", {}),
    "6e": ("medium", {"zero-product": False}),
    "5e": ("hard", {}),
}


def preset(level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
    usual: Level = "medium" if players == 1 else "rulebook"
    year_level, year_rules = YEAR_RULES[year] if year else (usual, {})
    level = level or year_level
    rules = LEVEL_RULES[level] | year_rules | (ALONE if players == 1 else {})
    return level, rules | (CP_RACK if year == "CP" and level == "easy" else {})
