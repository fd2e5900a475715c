"""The daily puzzles: one short round of each game, dealt at random once and then stored."""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Literal

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit, Year
from ardoise.games import daily_games, find_box, find_game
from ardoise.games.stored import complete_rules
from ardoise.locale import _, to_json
from ardoise.puzzles.setups import make_setup
from ardoise.rooms.room import Plan
from ardoise.store import daily, results
from ardoise.store.database import Database, Moment
from ardoise.store.matches import encode
from ardoise.store.results import Result

# Time zones run from UTC−12 to UTC+14. An hour more allows for a clock that is set wrong.
FURTHEST_WEST, FURTHEST_EAST = timedelta(hours=-13), timedelta(hours=15)
ONE_DAY = timedelta(days=1)
DAYS_SHOWN = 7


class Streak(Struct, frozen=True):
    """Days in a row with a daily puzzle finished."""

    days: int
    best: int


class Try(Struct, frozen=True):
    """Where a player stands with one puzzle. It holds nothing of the puzzle itself."""

    game: str
    status: Literal["new", "playing", "finished"]
    score: int | None = None
    milliseconds: int | None = None
    helped: bool = False
    match: str | None = None


class WeekDay(Struct, frozen=True):
    day: str
    finished: int


class Day(Struct, frozen=True):
    day: str
    open: bool
    puzzles: list[Try]
    streak: Streak
    week: list[WeekDay]


def read_day(typed: str) -> date:
    if re.fullmatch(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}", typed := typed.strip()):
        with suppress(ValueError):
            return date.fromisoformat(typed)
    raise Refusal("bad-day", _("A day is written year first, as in 2027-03-14."))


def is_open(day: date, now: Moment) -> bool:
    """Whether it is that day somewhere on Earth. Only the browser knows where its player is."""
    instant = datetime.fromtimestamp(now / 1000, UTC)
    return (instant + FURTHEST_WEST).date() <= day <= (instant + FURTHEST_EAST).date()


def daily_plan(database: Database, day: date, game: str, kit: Kit, year: Year | None = None) -> Plan:
    """The stored puzzle, dealt now if nobody has asked for it yet. No seed could tell tomorrow's."""
    if not find_box(game).has_daily:
        raise Refusal(
            "other-game", _("{game} has no daily puzzle. Choose another game.", game=find_game(game).card.title)
        )
    rules = find_box(game).daily_rules(game)
    name = f"{game} {year}" if year else game  # each year has a puzzle of its own
    with database.reading() as connection:
        stored = daily.find_plan(connection, str(day), name)
    if stored is None:
        setup = make_setup(game, level=None if year else "medium", year=year, rules=rules, kit=kit)
        puzzle = to_json(find_game(game).deal(setup, Chance(secrets.token_hex(16))))
        plan = Plan(game=game, level=setup.level, year=year, rules=setup.rules, puzzle=puzzle, kit=kit, daily=str(day))
        with database.writing() as connection:
            stored = daily.keep_plan(connection, str(day), name, encode(plan))
    plan = json.decode(stored, type=Plan)
    return replace(plan, rules=complete_rules(game, plan.rules))


def streak(played: Iterable[Result], today: date) -> Streak:
    """A streak lives until a whole day has been missed."""
    lengths: dict[date, int] = {}
    for day in sorted({date.fromisoformat(result.daily) for result in played if result.daily}):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    # Somebody who has flown west may have played tomorrow's already.
    days = max(lengths.get(day, 0) for day in (today - ONE_DAY, today, today + ONE_DAY))
    return Streak(days, max(lengths.values(), default=0))


def first_tries(played: Iterable[Result], day: date) -> dict[str, Result]:
    """By game. An import can bring a second result for the same day, which does not count."""
    first: dict[str, Result] = {}
    for result in played:
        if result.daily == str(day):
            first.setdefault(result.game, result)
    return first


def player_day(connection: Connection, player: str | None, day: date, now: Moment) -> Day:
    """A player's ten puzzles, and the week that ends on that day. It deals nothing."""
    played = results.of_player(connection, player) if player else []
    begun = daily.tries_of(connection, player, str(day)) if player else {}
    finished = first_tries(played, day)
    week = [day - ONE_DAY * ago for ago in reversed(range(DAYS_SHOWN))]
    return Day(
        day=str(day),
        open=is_open(day, now),
        puzzles=[_try(game, finished.get(game), begun=game in begun) for game in daily_games()],
        streak=streak(played, day),
        week=[WeekDay(str(each), len(first_tries(played, each))) for each in week],
    )


def _try(game: str, result: Result | None, *, begun: bool) -> Try:
    if result is None:
        return Try(game, "playing" if begun else "new")
    # Only a solitaire allows a hint or an undo outside practice, and a game that took one sets no record.
    helped = find_box(game).solitaire and result.record is None and result.milliseconds > 0
    return Try(game, "finished", result.score, result.milliseconds, helped, result.match)
