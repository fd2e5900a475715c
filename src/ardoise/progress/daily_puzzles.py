"""A day's puzzles: a short round of each game, and the enigmas. They follow from the date and the school year."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Level, Puzzle, Setup, Year
from ardoise.games import daily_games, find_box, find_game, games_offering
from ardoise.games.codes import read_code, write_code
from ardoise.games.stored import complete_rules
from ardoise.locale import _, to_json
from ardoise.puzzles.setups import make_setup
from ardoise.rooms.room import Plan
from ardoise.store import daily
from ardoise.store.database import Database
from ardoise.store.matches import encode

Week = tuple[Level, ...]

WHOLE_WEEK: Week = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
GENTLE_WEEK: Week = ("easy", "easy", "easy", "easy", "medium", "medium", "medium")
EASY_WEEK: Week = ("easy",) * 7
WEEKS: dict[Year | None, Week] = {
    "CP": EASY_WEEK,
    "CE1": EASY_WEEK,
    "CE2": GENTLE_WEEK,
    "CM1": GENTLE_WEEK,
}
"""The enigmas' levels from Monday to Sunday, for the years that do not get the whole range."""


class Daily(NamedTuple):
    """One of the puzzles that every day has."""

    game: str
    enigma: bool = False

    @property
    def id(self) -> str:
        return f"{self.game}-enigma" if self.enigma else self.game


@cache
def dailies() -> tuple[Daily, ...]:
    return (*map(Daily, daily_games()), *(Daily(game, enigma=True) for game in games_offering("enigma")))


def find_daily(name: str) -> Daily:
    for each in dailies():
        if each.id == name:
            return each
    raise Refusal("other-game", _("{game} has no daily puzzle. Choose another game.", game=find_game(name).card.title))


def enigma_level(day: date, year: Year | None) -> Level:
    return WEEKS.get(year, WHOLE_WEEK)[day.weekday()]


def deal_daily(day: date, which: Daily, year: Year | None) -> Plan:
    """With the usual kit, whatever the server's own: it must be the same everywhere."""
    if which.enigma:
        setup = make_setup(which.game, level=enigma_level(day, year), year=year, rules={"enigma": True})
        puzzle = _deal_enigma(day, setup)
    else:
        rules = find_box(which.game).daily_rules(which.game)
        setup = make_setup(which.game, level=None if year else "medium", year=year, rules=rules)
        puzzle = _deal(day, setup)
    return Plan(
        game=which.game, level=setup.level, year=year, rules=setup.rules, puzzle=puzzle, kit=setup.kit, daily=str(day)
    )


def daily_plan(database: Database, day: date, which: Daily, year: Year | None = None) -> Plan:
    """Stored once dealt, so that a day stays as it was when a later release deals otherwise."""
    if plan := _stored(database, day, which, year):
        return plan
    dealt = encode(deal_daily(day, which, year))
    with database.writing() as connection:
        return _read(daily.keep_plan(connection, str(day), _key(which, year), dealt))


def daily_with_code(database: Database, day: date, year: Year | None, code: str) -> Daily | None:
    """Which of a day's puzzles a code stands for, if any. It stores nothing."""
    opened = read_code(code)
    if (which := Daily(opened.game, bool(opened.rules.get("enigma")))) not in dailies():
        return None
    plan = _stored(database, day, which, year) or deal_daily(day, which, year)
    return which if plan.puzzle and write_code(plan.game, plan.rules, plan.puzzle) == opened.code else None


def _deal(day: date, setup: Setup) -> Puzzle:
    chance = Chance("daily").fork(str(day), setup.game, setup.year or "")
    puzzle: Puzzle = to_json(find_game(setup.game).deal(setup, chance))
    return puzzle


def _deal_enigma(day: date, setup: Setup) -> Puzzle:
    """The days of a week that share a level share its enigmas out, from the easiest."""
    week = (day + timedelta(days=weekday - day.weekday()) for weekday in range(7))
    days = [each for each in week if enigma_level(each, setup.year) == setup.level]
    rising = sorted((_deal(each, setup) for each in days), key=lambda puzzle: find_box(setup.game).rate(setup, puzzle))
    return rising[days.index(day)]


def _key(which: Daily, year: Year | None) -> str:
    return f"{which.id} {year}" if year else which.id


def _stored(database: Database, day: date, which: Daily, year: Year | None) -> Plan | None:
    with database.reading() as connection:
        stored = daily.find_plan(connection, str(day), _key(which, year))
    return _read(stored) if stored else None


def _read(stored: str) -> Plan:
    plan = json.decode(stored, type=Plan)
    return replace(plan, rules=complete_rules(plan.game, plan.rules))
