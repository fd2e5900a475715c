"""The skills of CM1, CM2, 6e and 5e."""

from functools import partial

from ardoise.arithmetic.expression import Operation, signs_in
from ardoise.learning import methods
from ardoise.learning.facts import Fact
from ardoise.learning.skills.skill import (
    DIGITS,
    FACTORS,
    TENS,
    TWO_DIGITS,
    Practice,
    Skill,
    formats,
    made_by,
    step,
)
from ardoise.locale import _

NOT_ROUND = [number for number in range(21, 100) if number % 10]


def _is_near_product(fact: Fact, built: Operation) -> bool:
    return built.sign in "+-" and 100 <= fact.value < 1000 and (made_by(built.left, "*") or made_by(built.right, "*"))


def _needs_brackets(_fact: Fact, built: Operation) -> bool:
    return built.sign in "*/" and (made_by(built.left, "+-") or made_by(built.right, "+-"))


SKILLS = (
    Skill(
        id="times-5",
        year="CM1",
        title=_("Two digits times 5"),
        badge="14×5",
        method=_("Multiply by 10, then take half."),
        examples=("(8 + 6) × 5", "(9 + 7) × 5"),
        test=step("*", TWO_DIGITS, [5]),
        working=methods.half_of_ten_times,
        practice=Practice(range(11, 50), ("*",), [5], formats("333", "334", "+*", "+-*", "+*")),
    ),
    Skill(
        id="times-tens",
        year="CM1",
        title=_("A digit times tens"),
        badge="×30",
        method=_("Multiply the digits, then multiply by 10."),
        examples=("(4 × 7 + 2) × 7", "(3 × 7 − 1) × 6"),
        test=step("*", TENS[1:], FACTORS),
        working=methods.tens_last,
        practice=Practice(TENS[1:], ("*",), FACTORS, formats("333", "444", "+*", "+-*", "+-*")),
    ),
    Skill(
        id="add-18",
        year="CM1",
        title=_("Adding and taking away 18"),
        badge="±18",
        method=_("Jump 20, then 2 the other way."),
        examples=("5 × 7 + 3 × 6", "5 × 9 − 2 × 9"),
        test=step("+-", None, [18]),
        working=partial(methods.rounding, nearly_round=18),
        practice=Practice(range(3, 82), ("+", "-"), [18], formats("333", "334", "+*", "+-*", "-*")),
    ),
    Skill(
        id="distribute",
        year="CM1",
        title=_("Two digits times a digit"),
        badge="23×4",
        method=_("Multiply the tens, then the units, and add the two."),
        examples=("(4 × 5 + 3) × 6", "(5 × 6 + 2) × 3"),
        test=step("*", NOT_ROUND, FACTORS),
        practice=Practice(NOT_ROUND, ("*",), FACTORS, formats("233", "444", "+-*")),
    ),
    Skill(
        id="both-sides",
        year="CM1",
        title=_("A calculation on each side of ="),
        badge="=",
        method=_("The sign = says that both sides are worth the same. Work out one, then match it."),
        examples=("3 × 4", "2 × 9"),
        test=None,
    ),
    Skill(
        id="divide-4-8",
        year="CM2",
        title=_("÷ 4 and ÷ 8 by halving"),
        badge="÷4",
        method=_("Halve twice to divide by 4, and three times to divide by 8."),
        examples=("6 × 6 ÷ 4", "4 × 6 ÷ 8"),
        test=lambda fact, _built: fact.sign == "/" and fact.right in (4, 8) and fact.left > fact.right,
        working=methods.halving,
        practice=Practice(range(12, 97), ("/",), [4, 8], formats("333", "334", "*/", "+*/", "+*/")),
    ),
    Skill(
        id="round-products",
        year="CM2",
        title=_("Products of round numbers"),
        badge="20×30",
        method=_("Multiply without the zeros. Tens times tens make hundreds."),
        examples=("(4 × 7 + 2) × (6 + 4)", "(3 × 7 − 1) × (8 + 2)"),
        test=step("*", TENS, TENS),
        working=methods.tens_last,
        practice=Practice(TENS[1:], ("*",), [10], formats("333", "555", "+*", "+-*", "+-*/")),
    ),
    Skill(
        id="near-product",
        year="CM2",
        title=_("Three digits from a near product"),
        badge="≈",
        method=_("Find a product near the target, then add or take away what is missing."),
        examples=("4 × 5 × 6 + 7", "5 × 5 × 8 − 3"),
        test=_is_near_product,
        practice=Practice(range(96, 400), ("+", "-"), DIGITS, formats("233", "444", "+-*")),
    ),
    Skill(
        id="four-operations",
        year="6e",
        title=_("All four operations"),
        badge="+−×÷",
        method=_("Make a large product first. A small quotient then mends the gap."),
        examples=("(9 + 8) × 9 − 8 ÷ 2", "(9 + 7) × 7 − 9 ÷ 3"),
        test=lambda _fact, built: len(set(signs_in(built))) == 4,
        practice=Practice(range(100, 163), ("-",), range(2, 5), formats("333", "555", "+-*/")),
    ),
    Skill(
        id="several-ways",
        year="6e",
        title=_("Several ways to one target"),
        badge="1 2 3",
        method=_("Write the target as a product, then as a sum, then as a difference."),
        examples=("(1 + 2) × 8", "5 × 6 + 2"),
        test=None,
    ),
    Skill(
        id="squares",
        year="5e",
        title=_("Squares"),
        badge="7²",
        method=_("A square is a number times itself: as many rows as columns."),
        examples=("7 × 7", "6 × 6"),
        test=lambda fact, _built: fact.sign == "*" and fact.left == fact.right,
        practice=Practice(range(2, 14), ("*",), range(2, 14), formats("333", "234", "*", "+*", "+*")),
    ),
    Skill(
        id="precedence",
        year="5e",
        title=_("Which operation comes first"),
        badge="+ ×",
        method=_("Brackets come first, then × and ÷, then + and −."),
        examples=("2 + 3 × 4", "9 − 6 ÷ 3"),
        test=lambda _fact, built: built.sign in "+-" and made_by(built.right, "*/"),
    ),
    Skill(
        id="one-expression",
        year="5e",
        title=_("A chain as one expression"),
        badge="( )",
        method=_("Write each result as the calculation that gave it. A sum that is then multiplied needs brackets."),
        examples=("(3 + 4) × 8", "(9 − 3) × 7"),
        test=_needs_brackets,
        practice=Practice(range(3, 19), ("*",), FACTORS, formats("233", "333", "+-*")),
    ),
)
