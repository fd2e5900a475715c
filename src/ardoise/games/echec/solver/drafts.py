"""Drafting a line from loose digits, and how awkward a person would find it. The referee has the last word."""

from collections.abc import Sequence
from typing import Final, NamedTuple, cast

from ardoise.arithmetic.expression import Exact, Sign, calculate
from ardoise.engine.chance import Chance
from ardoise.games.echec.tiles import JOKER

PLAIN: Final = 3
"""The most awkwardness of a line that a pupil would be glad to show."""
IDLE: Final = 8
"""That of a step which does nothing, such as +0 or ×1, or which leaves the whole numbers."""
TRICK: Final = 24
"""That of × or ÷ with a zero, which swallows any tiles."""

UNDOES: Final = {"-": "+", "/": "*"}


class Draft(NamedTuple):
    text: str
    awkwardness: int


def awkwardness(left: Exact, sign: str, right: Exact, result: Exact) -> int:
    """
    >>> awkwardness(6, "*", 7, 42), awkwardness(6, "*", 1, 6), awkwardness(6, "*", 0, 0)
    (0, 8, 24)
    """
    if sign in "*/" and (left == 0 or right == 0):
        return TRICK
    if result < 0 or result.denominator != 1:
        return IDLE + 2
    if sign in "+-":
        if left == 0 or right == 0:
            return IDLE
        return PLAIN + 1 if sign == "-" and left == right else int(min(left, right) > 20) + int(max(left, result) > 99)
    small, large = sorted((left if sign == "*" else result, right))
    if small == 1:
        return IDLE
    return 0 if large <= 10 else 1 if large <= 25 and small <= 5 else 2 if small <= 10 and large < 100 else PLAIN + 2


class Drafter:
    """Draws numbers and signs at random, and keeps them if the digits of the result are at hand too."""

    def __init__(self, operations: str, precedence: str, chance: Chance, *, both_sides: bool = False) -> None:
        self._both_sides = both_sides
        self._operations = operations
        # Long lines seldom come out right unless they are mostly sums.
        self._for_long_lines = operations + 4 * "".join(sign for sign in operations if sign in "+-")
        self._left_to_right = precedence != "usual"
        self._below = chance.below

    def signs(self, count: int, wanted: str) -> list[str]:
        """`count` operations, mostly among those still to be laid."""
        signs, rest = [], list(wanted)
        choices = self._operations if count < 3 else self._for_long_lines
        for _ in range(count):
            if rest and self._below(4):
                signs.append(rest.pop(self._below(len(rest))))
            else:
                signs.append(choices[self._below(len(choices))])
        return signs

    def equality(self, digits: str, signs: Sequence[str], wide: int) -> Draft | None:
        """A true equality, or None if this draw gives none. A number gets one more digit `wide` times in a hundred."""
        pool = list(digits)
        # Few random divisions come out whole, so a lone − or ÷ is drawn as the + or × that it undoes.
        turned = len(signs) == 1 and signs[0] in UNDOES
        drawn = [UNDOES[signs[0]]] if turned else signs
        split = len(signs) > 1 and signs[-1] in "+-*" and (self._both_sides or not self._below(4))
        numbers = self._numbers(pool, drawn, wide)
        if numbers is None:
            return None
        measured = self.measure(numbers[:-1], drawn[:-1]) if split else self.measure(numbers, drawn)
        if measured is None:
            return None
        last = _missing_operand(measured[0], signs[-1], numbers[-1]) if split else measured[0]
        if not 0 <= last <= 999 or last.denominator != 1 or not _take(pool, str(last)):
            return None
        result = int(last)
        if turned:
            cost = awkwardness(result, signs[0], numbers[1], numbers[0])
            return Draft(f"{result}{signs[0]}{numbers[1]}={numbers[0]}", cost)
        if split:
            cost = measured[1] + awkwardness(result, signs[-1], numbers[-1], measured[0])
            mirrored = len(signs) == 2 and sorted(numbers[:2]) == sorted((result, numbers[-1]))
            text = f"{_written(numbers[:-1], signs[:-1])}={result}{signs[-1]}{numbers[-1]}"
            return Draft(text, cost + IDLE * mirrored)
        cancels = len(signs) > 1 and result in numbers
        return Draft(f"{_written(numbers, signs)}={result}", measured[1] + (PLAIN + 1) * cancels)

    def comparison(self, digits: str, count: int, signs: Sequence[str]) -> Draft | None:
        """A true comparison of exactly `count` of the digits."""
        widths = [1] * (len(signs) + 2)
        for _ in range(count - len(widths)):
            widths[self._below(len(widths))] += 1
        if sum(widths) != count or max(widths) > 3:
            return None
        pool = list(digits)
        numbers = [number for width in widths if (number := self._number(pool, width)) is not None]
        if len(numbers) < len(widths):
            return None
        cut = len(signs) if self._below(2) else self._below(len(signs) + 1)
        cut = len(signs) // 2 if self._both_sides else cut
        sides = (numbers[: cut + 1], signs[:cut]), (numbers[cut + 1 :], signs[cut:])
        left, right = self.measure(*sides[0]), self.measure(*sides[1])
        if left is None or right is None or left[0] == right[0]:
            return None
        relation = "<" if left[0] < right[0] else ">"
        return Draft(_written(*sides[0]) + relation + _written(*sides[1]), left[1] + right[1])

    def measure(self, numbers: Sequence[int], signs: Sequence[str]) -> tuple[Exact, int] | None:
        """The value of one side and the awkwardness of its steps; None if it divides by zero."""
        values: list[Exact] = list(numbers)
        rest, cost = list(signs), (PLAIN + 1) * _cancels(numbers, signs)
        while rest:
            at = 0 if self._left_to_right else next((at for at, sign in enumerate(rest) if sign in "*/"), 0)
            left, sign, right = values[at], rest.pop(at), values.pop(at + 1)
            if sign == "/" and right == 0:
                return None
            values[at] = calculate(left, cast(Sign, sign), right)
            cost += awkwardness(left, sign, right, values[at])
        return values[0], cost

    def _numbers(self, pool: list[str], signs: Sequence[str], wide: int) -> list[int] | None:
        numbers = []
        for place in range(len(signs) + 1):
            # Factors and divisors stay small, as in the tables.
            odds = wide // 4 if place and signs[place - 1] in "*/" else wide
            roll = self._below(1000)
            width = 1 + (roll < 10 * odds) + (roll < odds)
            number = self._number(pool, width) if len(pool) > width else None
            if number is None:
                return None
            numbers.append(number)
        return numbers

    def _number(self, pool: list[str], width: int) -> int | None:
        digits = [pool.pop(self._below(len(pool))) for _ in range(width)]
        if JOKER in digits:
            digits = [str(1 + self._below(9)) if digit == JOKER else digit for digit in digits]
        if width > 1 and digits[0] == "0":
            digits.reverse()
        return None if width > 1 and digits[0] == "0" else int("".join(digits))


def _cancels(numbers: Sequence[int], signs: Sequence[str]) -> bool:
    """Whether a step undoes another, as in 4+7−7."""
    if len(signs) < 2:
        return False
    steps = {*zip(signs, numbers[1:], strict=True), ("+", numbers[0]), ("*", numbers[0])}
    return any((UNDOES.get(sign), number) in steps for sign, number in steps)


def _missing_operand(value: Exact, sign: str, right: int) -> Exact:
    """What makes `value` when followed by the sign and `right`; negative if nothing does."""
    if sign == "*":
        return -1 if right == 0 or value % right else value // right
    return value - right if sign == "+" else value + right


def _take(pool: list[str], digits: str) -> bool:
    for digit in digits:
        tile = digit if digit in pool else JOKER
        if tile not in pool:
            return False
        pool.remove(tile)
    return True


def _written(numbers: Sequence[int], signs: Sequence[str]) -> str:
    return str(numbers[0]) + "".join(f"{sign}{number}" for sign, number in zip(signs, numbers[1:], strict=True))
