"""The skills of CP, CE1 and CE2."""

from functools import partial

from ardoise.arithmetic.expression import Operation
from ardoise.engine.setup import Year
from ardoise.learning import methods
from ardoise.learning.facts import Fact
from ardoise.learning.skills.skill import (
    DIGITS,
    FACTORS,
    TWO_DIGITS,
    Practice,
    Skill,
    formats,
    made_by,
    step,
)
from ardoise.locale import Message, _

TWO_DICE_SUM = Practice(DIGITS, ("+",), DIGITS, formats("234", "222", "+"))
EARLY_PRODUCTS = sorted({table * factor for table in range(2, 6) for factor in FACTORS} - set(range(11)))
"""What a pupil of CE1 can take a digit from. A sum will not do: 8 + 5 − 9 can be regrouped as 8 − (9 − 5)."""


def _table(number: int, year: Year, method: Message) -> Skill:
    two_dice = formats("234", "222", "*")
    return Skill(
        id=f"table-{number}",
        year=year,
        title=_("Table of {number}", number=number),
        badge=f"×{number}",
        method=method,
        examples=(f"{number} × 7", f"{number} × 8"),
        test=step("*", [number]),
        practice=Practice([number], ("*",), FACTORS, two_dice if number in DIGITS else formats("234", "333", "+*")),
    )


def _is_product_and_digit(_fact: Fact, built: Operation) -> bool:
    orders = [(built.left, built.right), (built.right, built.left)][: 2 if built.sign == "+" else 1]
    return built.sign in "+-" and any(made_by(left, "*") and isinstance(right, int) for left, right in orders)


FIVE_ROWS_FIRST = _("Start from five times the number, then add the rows that are missing.")

SKILLS = (
    Skill(
        id="sums-to-ten",
        year="CP",
        title=_("Sums up to 10"),
        badge="2+3",
        method=_("Start from the larger number, and count on."),
        examples=("4 + 3", "6 + 2"),
        test=lambda fact, _built: fact.sign == "+" and fact.value <= 10,
        practice=TWO_DICE_SUM,
    ),
    Skill(
        id="make-ten",
        year="CP",
        title=_("Pairs that make 10"),
        badge="10",
        method=_("Put one number in the frame. The empty places tell you the other."),
        examples=("7 + 3", "6 + 4"),
        test=lambda fact, _built: fact.sign == "+" and fact.value == 10,
        practice=TWO_DICE_SUM,
    ),
    Skill(
        id="doubles",
        year="CP",
        title=_("Doubles"),
        badge="4+4",
        method=_("A double is the same number twice."),
        examples=("4 + 4", "3 + 3"),
        test=lambda fact, _built: fact.sign == "+" and fact.left == fact.right,
        working=methods.counting,
        practice=TWO_DICE_SUM,
    ),
    Skill(
        id="take-away",
        year="CP",
        title=_("Taking away"),
        badge="5−2",
        method=_("Start from the larger number, take the smaller one away, and count what is left."),
        examples=("7 − 3", "8 − 2"),
        test=step("-", range(11)),
        practice=Practice(DIGITS, ("-",), DIGITS, formats("234", "222", "-")),
    ),
    Skill(
        id="bridge-ten",
        year="CP",
        title=_("Bridging ten"),
        badge="8+5",
        method=_("Fill the ten first, then add what is left."),
        examples=("8 + 5", "7 + 4"),
        test=lambda fact, _built: fact.sign == "+" and methods.crosses_ten(fact),
        practice=TWO_DICE_SUM,
    ),
    Skill(
        id="add-9",
        year="CP",
        title=_("Adding {number}", number=9),
        badge="+9",
        method=_("Jump 10 forwards, then 1 back."),
        examples=("6 + 9", "4 + 9"),
        test=step("+", [9]),
        working=partial(methods.rounding, nearly_round=9),
        practice=TWO_DICE_SUM,
    ),
    Skill(
        id="three-numbers",
        year="CP",
        title=_("Adding three numbers"),
        badge="+ +",
        method=_("Add the two easiest first: a double, or a pair that makes 10."),
        examples=("6 + 4 + 3", "3 + 3 + 2"),
        test=lambda _fact, built: built.sign == "+" and (made_by(built.left, "+") or made_by(built.right, "+")),
        practice=Practice(range(2, 13), ("+",), range(1, 9), formats("234", "333", "+")),
    ),
    Skill(
        id="compare",
        year="CP",
        title=_("Comparing"),
        badge="< >",
        method=_("Work out each side. The sign opens towards the larger one."),
        examples=("3 + 4", "5 + 1"),
        test=None,
    ),
    _table(2, "CE1", _("Two times a number is its double.")),
    _table(10, "CE1", _("Ten times a number is that many tens.")),
    _table(5, "CE1", _("Count in fives. Two fives make a ten.")),
    _table(3, "CE1", _("Take the double, then add the number once more.")),
    _table(4, "CE1", _("Take the double of the double.")),
    Skill(
        id="product-and-digit",
        year="CE1",
        title=_("A product, plus or minus"),
        badge="× +",
        method=_("Find a product near the target, then add or take away what is missing."),
        examples=("4 × 5 + 3", "3 × 6 − 1"),
        test=_is_product_and_digit,
        practice=Practice(EARLY_PRODUCTS, ("+", "-"), DIGITS, formats("233", "333", "+-*")),
    ),
    Skill(
        id="subtract-9",
        year="CE1",
        title=_("Taking away {number}", number=9),
        badge="−9",
        method=_("Jump 10 back, then 1 forwards."),
        examples=("4 × 6 − 9", "5 × 7 − 9"),
        test=step("-", range(10, 1000), [9]),
        working=partial(methods.rounding, nearly_round=9),
        practice=Practice(EARLY_PRODUCTS, ("-",), [9], formats("334", "333", "-*", "+-*", "+-*")),
    ),
    Skill(
        id="bridge-ten-down",
        year="CE1",
        title=_("Bridging ten downwards"),
        badge="12−5",
        method=_("Go back to the ten first, then take away what is left."),
        examples=("3 × 4 − 5", "4 × 6 − 7"),
        test=lambda fact, _built: fact.sign == "-" and methods.crosses_ten(fact),
        practice=Practice(EARLY_PRODUCTS, ("-",), DIGITS, formats("333", "333", "-*", "-*", "+-*")),
    ),
    _table(6, "CE2", FIVE_ROWS_FIRST),
    _table(7, "CE2", FIVE_ROWS_FIRST),
    _table(8, "CE2", FIVE_ROWS_FIRST),
    _table(9, "CE2", FIVE_ROWS_FIRST),
    Skill(
        id="divide",
        year="CE2",
        title=_("Exact division"),
        badge="÷",
        method=_("Look in the table of the number that you divide by."),
        examples=("8 ÷ 2", "6 ÷ 2"),
        test=step("/"),
        practice=Practice(range(4, 49), ("/",), FACTORS, formats("333", "233", "*/", "+*/", "+*/")),
    ),
    Skill(
        id="times-4-8",
        year="CE2",
        title=_("× 4 and × 8 by doubling"),
        badge="×2×2",
        method=_("Double twice to multiply by 4, and three times to multiply by 8."),
        examples=("(6 + 7) × 4", "(7 + 5) × 8"),
        test=step("*", TWO_DIGITS, [4, 8]),
        working=methods.doubling,
        practice=Practice(range(11, 19), ("*",), [4, 8], formats("234", "333", "+*")),
    ),
    Skill(
        id="times-teens",
        year="CE2",
        title=_("11 to 19 times a digit"),
        badge="13×",
        method=_("Multiply the ten, then the units, and add the two."),
        examples=("(6 + 7) × 6", "(9 + 5) × 3"),
        test=step("*", range(11, 20), FACTORS),
        practice=Practice(range(11, 19), ("*",), FACTORS, formats("234", "333", "+*")),
    ),
    Skill(
        id="multiples-of-25",
        year="CE2",
        title=_("Multiples of 25"),
        badge="25",
        method=_("Five fives make 25. Then count on: 50, 75, 100."),
        examples=("5 × 5 × 3", "5 × 5 × 2"),
        test=lambda fact, _built: fact.sign == "*" and fact.value in (25, 50, 75, 100),
        practice=Practice(range(5, 26, 5), ("*",), FACTORS, formats("334", "333", "*", "+*", "+*")),
    ),
    Skill(
        id="factors-of-60",
        year="CE2",
        title=_("Products that make 60"),
        badge="60",
        method=_("Double one number and halve the other: the product stays the same."),
        examples=("(7 + 5) × 5", "(8 + 7) × 4"),
        test=lambda fact, _built: fact.sign == "*" and fact.value == 60,
        practice=Practice(range(10, 31), ("*",), FACTORS, formats("334", "333", "*", "+*", "+*")),
    ),
)
