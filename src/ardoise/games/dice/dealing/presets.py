"""What each level and school year stands for. docs/levels.md gives the same tables."""

from math import inf
from typing import NamedTuple

from ardoise.engine.options import Rules
from ardoise.engine.setup import DEALT_LEVELS, YEARS, Level, Year
from ardoise.games.dice.rules import HUNTS, TARGET_COUNT, DiceRules

DEFAULT_LEVEL: Level = "medium"


class School(NamedTuple):
    level: Level
    operations: str
    primary: bool
    targets: dict[int, range]
    """By the number of digits that the game's targets usually have."""


def _targets(two_digits: tuple[int, int], three_digits: tuple[int, int]) -> dict[int, range]:
    return {2: range(two_digits[0], two_digits[1] + 1), 3: range(three_digits[0], three_digits[1] + 1)}


SCHOOL_YEARS: dict[Year, School] = {
    "CP": School("easy", "+-", True, _targets((5, 12), (10, 20))),
    "CE1": School("easy", "+-", True, _targets((5, 20), (15, 35))),
    "CE2": School("easy", "+-*", True, _targets((10, 40), (40, 150))),
    "CM1": School("easy", "+-*/", True, _targets((10, 60), (100, 250))),
    "CM2": School("medium", "+-*/", True, _targets((10, 80), (100, 500))),
    "6e": School("medium", "+-*/", False, _targets((10, 99), (100, 999))),
    "5e": School("hard", "+-*/", False, _targets((20, 99), (200, 999))),
}
FIRST_YEARS: dict[str, Year] = dict.fromkeys(("unique-2", "unique-3", "zero", "suite", "appat", "escargot"), "CE1")
"""These take four dice or more at a time, or a long run of answers: too much at six. A CP plays them as a CE1."""
CP_RULES: Rules = {"rounds": 3}
CP_TARGET_COUNT = 2
LEVEL_TARGETS: dict[Level, dict[int, range]] = {
    "easy": _targets((10, 40), (100, 250)),
    "medium": _targets((15, 75), (120, 600)),
    "hard": _targets((30, 99), (300, 999)),
}
BORDERS: dict[str, tuple[float, float]] = {
    "unique-1": (7, 11),
    "unique-2": (6.5, 9.5),
    "unique-3": (14, 19),
    "calculator": (6, 9),
    "calculator-3": (14, 19),
    "zero": (4.1, 4.7),
    "suite": (3.4, 4.1),
    "appat": (8.6, 9.4),
    "escargot": (32, 38),
}
"""The ratings at which medium, then hard, begin."""


def first_year(game: str) -> Year:
    return FIRST_YEARS.get(game, YEARS[0])


def _played_as(game: str, year: Year) -> Year:
    return max(year, first_year(game), key=YEARS.index)


def preset(game: str, level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
    """The level to play, and the rules that it, the school year and the number of players stand for."""
    rules: Rules = {}
    if year:
        year = _played_as(game, year)
        school = SCHOOL_YEARS[year]
        level = level or school.level
        rules["operations"] = school.operations
        if school.primary and game in HUNTS:
            rules["penalty"] = 0
    if year == "CP":
        rules |= CP_RULES | ({"target-count": CP_TARGET_COUNT} if game == "calculator" else {})
    level = level or DEFAULT_LEVEL
    if game == "zero" and level != "rulebook":
        rules["zero-product"] = False
    if game == "calculator" and players > 1:
        rules["target-count"] = min(players, TARGET_COUNT.high)
    return level, rules


def target_digits(game: str, rules: DiceRules) -> int:
    return 3 if game == "unique-3" else rules.target_digits


def target_range(game: str, level: Level, year: Year | None, rules: DiceRules) -> range:
    return (SCHOOL_YEARS[_played_as(game, year)].targets if year else LEVEL_TARGETS[level])[target_digits(game, rules)]


def band(game: str, level: Level, rules: DiceRules) -> tuple[float, float]:
    """The lowest and highest rating of a level."""
    borders = (0, *BORDERS["calculator-3" if game == "calculator" and rules.target_digits == 3 else game], inf)
    place = DEALT_LEVELS.index(level)
    return borders[place], borders[place + 1]
