"""Deals an enigma: turns the kit's dice into a chain of easy steps, then rubs out signs that reason can find again."""

from collections.abc import Sequence
from typing import NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import Kit, Level
from ardoise.games.dice.dealing.shake import Die
from ardoise.games.dice.enigma.reasoning import IN_ONES_HEAD, MIRRORED, Deduction, Method, deductions, whole_step
from ardoise.games.dice.enigma.solving import fillings, require_whole_steps
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.tray import CELLS, GAP, SLOTS, SPIRAL, write_grid

CHAINS = 300
"""After so many with no enigma, the rules are taken to allow none."""
LARGEST_FACTOR = 12
LARGEST_SUM = 20
"""For those who only add and take away."""
ODDS = {"+": 2, "-": 2, "*": 3, "/": 12}
"""A division is seldom possible, and is the best clue."""


class Grade(NamedTuple):
    gaps: int
    least: Method
    most: Method
    """The hardest method that it takes lies between these two."""
    times: int
    """How often, at most, it takes `most`."""
    largest: int
    """Of the solution's totals."""


GRADES: dict[Level, Grade] = {
    "easy": Grade(4, Method.FORWARDS, Method.FORWARDS, 4, 40),
    "medium": Grade(5, Method.BACKWARDS, Method.BOUNDS, 1, 60),
    "hard": Grade(6, Method.CASES, Method.CASES, 2, 81),
}
GRADES_WITHOUT_DIVISION: dict[Level, Grade] = GRADES | {
    "easy": Grade(4, Method.FORWARDS, Method.BOUNDS, 1, 40),
    "medium": Grade(5, Method.BOUNDS, Method.BOUNDS, 3, 60),
}
"""There, little else than its size rules a total out."""


class Step(NamedTuple):
    sign: str
    die: int


def deal_enigma(level: Level, rules: DiceRules, kit: Kit, chance: Chance) -> DicePuzzle | None:
    require_whole_steps(rules)
    grade = grade_of(level, rules.operations)
    for _chain in range(CHAINS):
        first, *others = chance.shuffled(kit.dice)
        start = chance.pick([face for face in first if face] or first)
        steps = _easy_steps(start, others, rules.operations, grade.largest, chance)
        if steps is None or {step.sign for step in steps[:SLOTS]} != set(rules.operations):
            continue
        dice, solution = [start, *(step.die for step in steps)], "".join(step.sign for step in steps[:SLOTS])
        given = _rub_out(dice, solution, rules.operations, grade, chance)
        tray = tuple(dice[SPIRAL.index(cell)] for cell in CELLS)
        if given and fillings(tray, rules, given) == (solution,):
            return {"grid": write_grid(tray), "signs": given}
    return None


def grade_of(level: Level, signs: str) -> Grade:
    grades = GRADES if "/" in signs else GRADES_WITHOUT_DIVISION
    grade = grades.get(level, grades["medium"])  # an imported match may name any level
    return grade if set(signs) & set("*/") else grade._replace(largest=LARGEST_SUM)


def _easy_steps(start: int, dice: Sequence[Die], signs: str, largest: int, chance: Chance) -> list[Step] | None:
    """A face of each die and a sign before it, ending on `=`. No step is idle, or undoes the one before."""
    dead_ends: set[tuple[int, int]] = set()

    def onwards(slot: int, total: int, last: Step | None) -> list[Step] | None:
        if slot == SLOTS:
            return [Step("=", total)] if total in dice[slot] else None
        if (slot, total) in dead_ends:
            return None
        results = {
            Step(sign, face): result
            for face in dice[slot]
            for sign in signs
            if (result := _easy_result(total, sign, face, largest)) and (MIRRORED[sign], face) != last
        }
        while results:
            step = chance.pick([step for step in results for _share in range(ODDS[step.sign])])
            if rest := onwards(slot + 1, results.pop(step), step):
                return [step, *rest]
        dead_ends.add((slot, total))
        return None

    return onwards(0, start, None) if start else None


def _easy_result(total: int, sign: str, die: int, largest: int) -> int | None:
    """Products and quotients stay within the tables."""
    result = whole_step(total, sign, die) if die > (sign in "*/") else None
    if result is None or result > largest:
        return None
    return result if sign in "+-" or 1 < min(total, result) <= LARGEST_FACTOR else None


def _rub_out(dice: Sequence[int], solution: str, signs: str, grade: Grade, chance: Chance) -> str | None:
    given, hardest = solution, Method.FORWARDS
    for tried, slot in enumerate(chance.shuffled(range(SLOTS))):
        gaps = given.count(GAP)
        if gaps == grade.gaps or gaps + SLOTS - tried < grade.gaps:
            break
        fewer = given[:slot] + GAP + given[slot + 1 :]
        steps = list(deductions(dice, fewer, signs, grade.most))
        methods = [step.method for step in steps]
        if len(steps) > gaps and methods.count(grade.most) <= grade.times and all(map(_is_pleasant, steps)):
            given, hardest = fewer, max(methods)
    missing = [sign for sign, shown in zip(solution, given, strict=True) if shown == GAP]
    is_varied = len(set(missing)) > len(signs) // 2
    return given if len(missing) == grade.gaps and hardest >= grade.least and is_varied else None


def _is_pleasant(step: Deduction) -> bool:
    """The wrong signs, too, are tried in one's head."""
    return all(other.total <= IN_ONES_HEAD or other.cause == "too-much" for other in step.others)
