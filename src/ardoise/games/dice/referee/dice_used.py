"""Whether a calculation uses dice as its game demands, and which ones."""

from collections.abc import Sequence
from math import isqrt

from ardoise.arithmetic.budget import Budget
from ardoise.arithmetic.expression import Expression, numbers_in, operations_in, signs_in, value_of
from ardoise.arithmetic.reader import Reading
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.placing import NO_DIGIT, deal_out, place
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER, dice_in_an_answer
from ardoise.games.dice.tray import CHAINED, GAP, SIDE, Tray, neighbours


class DiceFault(Exception):
    def __init__(
        self, reason: str, cells: tuple[int, ...] = (), apart: tuple[int, ...] = (), **details: int | str
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cells = cells
        self.apart = apart
        self.details = details


def find_dice(question: Question, reading: Reading, budget: Budget) -> tuple[int, ...]:
    """The cells of the dice in written order. Raises `DiceFault`."""
    digits = reading.numbers
    if too_large := next((number for number in digits if number > 9), None):
        spent = any(
            value_of(step) == too_large
            for step in operations_in(reading.expression)
            if too_large not in numbers_in(step)
        )
        raise DiceFault("not-a-die", number=str(too_large), spent=int(spent))
    if question.game == "escargot":
        return _along_the_spiral(question, reading)
    if question.tapped:
        if digits != tuple(question.tray[cell] for cell in question.tapped):
            raise DiceFault("not-tapped", question.tapped)
        return question.tapped
    return place_dice(question, digits, budget)


def place_dice(question: Question, digits: Sequence[int], budget: Budget) -> tuple[int, ...]:
    """Cells that show these digits and may be used together. Raises `DiceFault`."""
    _check_count(len(digits), dice_in_an_answer(question.game, question.rules))
    if question.game == "appat":
        _check_shown(digits, question.dice, question.cells, "not-held")
        return deal_out(digits, zip(question.cells, question.dice, strict=True)) if question.cells else ()
    _check_shown(digits, question.tray, range(len(question.tray)), "die-absent")
    return _on_the_tray(question, digits, budget)


def is_chain(expression: Expression) -> bool:
    """Whether each step takes the total so far and one more number."""
    return all(isinstance(step.right, int) for step in operations_in(expression))


def _check_count(count: int, allowed: range) -> None:
    if count not in allowed:
        reason = "too-few-dice" if count < allowed[0] else "too-many-dice"
        raise DiceFault(reason, used=count, fewest=allowed[0], most=allowed[-1])


def _check_shown(digits: Sequence[int], shown: Sequence[int], cells: Sequence[int], reason: str) -> None:
    for digit in (digit for digit in digits if digits.count(digit) > shown.count(digit)):
        if digit not in shown:
            raise DiceFault(reason, digit=digit)
        same = tuple(cell for cell, other in zip(cells, shown, strict=False) if other == digit)
        raise DiceFault("die-reused", same, digit=digit, shown=shown.count(digit))


def _on_the_tray(question: Question, digits: Sequence[int], budget: Budget) -> tuple[int, ...]:
    tray, touch = question.tray, question.rules.touch
    base = question.step if question.game == "suite" else None
    if base is not None and tray[base] not in digits:
        raise DiceFault("base-missing", (base,), digit=tray[base])
    tapped = question.tapped
    usable = tuple(digit if cell in tapped else NO_DIGIT for cell, digit in enumerate(tray)) if tapped else tray
    if base is not None and usable[base] == NO_DIGIT:
        raise DiceFault("base-elsewhere", (base,), digit=tray[base])
    cells, apart = place(usable, digits, touch, budget, base)
    if not apart:
        return cells
    if base is not None and not place(usable, digits, touch, budget).apart:
        raise DiceFault("base-elsewhere", cells, apart, digit=tray[base])
    reason = "dice-apart" if touch == "group" else "no-path"
    small = {"side": isqrt(len(tray))} if len(tray) < SIDE * SIDE else {}
    twins = int(_twins_touch(tray, *apart))
    raise DiceFault(reason, cells, apart, one=tray[apart[0]], other=tray[apart[1]], twins=twins, **small)


def _twins_touch(tray: Tray, one: int, other: int) -> bool:
    """Whether the digits of these two cells do touch somewhere else, so that a digit alone would not name its die."""
    around = zip(tray, neighbours(len(tray)), strict=True)
    return any(tray[near] == tray[other] for digit, nears in around if digit == tray[one] for near in nears)


def _along_the_spiral(question: Question, reading: Reading) -> tuple[int, ...]:
    if not is_chain(reading.expression):
        raise DiceFault("not-a-chain")
    for cell, digit in zip(CHAINED, reading.numbers, strict=False):
        if digit != question.tray[cell]:
            raise DiceFault("out-of-order", (cell,), digit=digit, expected=question.tray[cell])
    if left := CHAINED[len(reading.numbers) :]:
        raise DiceFault("chain-short", left, expected=question.tray[left[0]])
    _check_count(len(reading.numbers), DICE_IN_AN_ANSWER["escargot"])
    used = signs_in(reading.expression)
    for slot, given in enumerate(question.given):
        if given not in (GAP, used[slot]):
            cells = CHAINED[slot : slot + 2]
            raise DiceFault("given-sign", cells, sign=given, one=question.tray[cells[0]], other=question.tray[cells[1]])
    if missing := "".join(sign for sign in question.rules.operations if sign not in used):
        raise DiceFault("sign-missing", CHAINED, signs=missing)
    return CHAINED
