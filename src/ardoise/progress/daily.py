"""Where a player stands with the daily puzzles: a day's tries, the favourites, the calendar and the streak."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.record import distrusting
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Level, Year
from ardoise.games.codes import write_code
from ardoise.locale import _
from ardoise.progress.daily_puzzles import WEEKS, Daily, dailies, enigma_level
from ardoise.store import daily, matches, results
from ardoise.store.database import Moment, day_of
from ardoise.store.players import Player
from ardoise.store.results import Result

# In minutes. Time zones run from UTC−12 to UTC+14. An hour more allows for a clock that is set wrong.
FURTHEST_WEST, FURTHEST_EAST = -13 * 60, 15 * 60
FIRST_DAY = date(2020, 1, 1)
ONE_DAY = timedelta(days=1)
DAYS_SHOWN = 7
RECENT_RESULTS = 30
"""Favourites look no further back, so that they follow a player's taste."""


class Streak(Struct, frozen=True):
    """Days in a row with a daily puzzle finished."""

    days: int
    best: int


class Try(Struct, frozen=True, kw_only=True):
    """Where a player stands with one puzzle. It holds nothing of the puzzle until that is finished."""

    id: str
    game: str
    enigma: bool
    level: Level | None = None
    """An enigma's."""
    status: Literal["new", "playing", "finished"]
    score: int | None = None
    milliseconds: int | None = None
    helped: bool = False
    solved: bool = False
    """For an enigma."""
    late: bool = False
    """It was begun after its day."""
    match: str | None = None
    code: str | None = None


class WeekDay(Struct, frozen=True):
    day: str
    finished: int
    in_streak: bool
    """One of them was begun on the day itself."""


class Day(Struct, frozen=True, kw_only=True):
    day: str
    open: bool
    playable: bool
    """It is open, or past."""
    year: Year | None
    puzzles: list[Try]
    enigmas: list[Try]
    order: list[str]
    """The ids of both lists, favourites first."""
    favourites: int
    """How many of them the player has played lately."""
    streak: Streak
    week: list[WeekDay]
    month: list[WeekDay]


def read_day(typed: str) -> date:
    if re.fullmatch(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}", typed := typed.strip()):
        with suppress(ValueError):
            return date.fromisoformat(typed)
    raise Refusal("bad-day", _("A day is written year first, as in 2027-03-14."))


def is_open(day: date, now: Moment) -> bool:
    """Whether it is that day somewhere on Earth. Only the browser knows where its player is."""
    return day_of(now, FURTHEST_WEST) <= day <= day_of(now, FURTHEST_EAST)


def is_playable(day: date, now: Moment) -> bool:
    return FIRST_DAY <= day <= day_of(now, FURTHEST_EAST)


def part_of(*, enigma: bool, late: bool) -> str | None:
    """What a try's room and result are marked with. A round begun on its day has no mark, as in the first release."""
    return f"{'calendar' if late else 'daily'}:{'enigma' if enigma else 'round'}" if late or enigma else None


def is_late(result: Result) -> bool:
    return (result.part_of or "").startswith("calendar:")


def daily_of(game: str, mark: str | None) -> Daily:
    return Daily(game, enigma=(mark or "").endswith(":enigma"))


def streak(played: Iterable[Result], today: date) -> Streak:
    """A streak lives until a whole day has been missed."""
    lengths: dict[date, int] = {}
    for day in sorted({date.fromisoformat(each.daily) for each in played if each.daily and not is_late(each)}):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    # Somebody who has flown west may have played tomorrow's already.
    days = max(lengths.get(day, 0) for day in (today - ONE_DAY, today, today + ONE_DAY))
    return Streak(days, max(lengths.values(), default=0))


def first_tries(played: Iterable[Result], day: date) -> dict[str, Result]:
    """By id. An import can bring a second result for the same day, which does not count."""
    first: dict[str, Result] = {}
    name = str(day)
    for result in played:
        if result.daily == name:
            first.setdefault(daily_of(result.game, result.part_of).id, result)
    return first


def favourites(played: Sequence[Result], year: Year | None) -> tuple[list[Daily], int]:
    """The daily puzzles most played lately, then the games most chosen, and how many those are. Then the others, of
    which the enigmas lead for those old enough to get them at every level."""
    as_daily = Counter([daily_of(each.game, each.part_of) for each in played if each.daily][-RECENT_RESULTS:])
    chosen = Counter([Daily(each.game) for each in played if not each.daily and not each.part_of][-RECENT_RESULTS:])
    order = sorted(dailies(), key=lambda each: (-as_daily[each], -chosen[each], each.enigma == (year in WEEKS)))
    return order, sum(each in as_daily or each in chosen for each in order)


def player_day(connection: Connection, player: Player | None, day: date, now: Moment) -> Day:
    """A player's puzzles, the week that ends on that day, and its month. It deals nothing."""
    played, year = (results.of_player(connection, player.id), player.year) if player else ([], None)
    begun = daily.tries_of(connection, player.id, str(day)) if player else {}
    finished = first_tries(played, day)
    tries = [_try(connection, each, finished.get(each.id), day, year, begun=each.id in begun) for each in dailies()]
    order, liked = favourites(played, year)
    month = (day.replace(day=1) + ONE_DAY * number for number in range(31))
    return Day(
        day=str(day),
        open=is_open(day, now),
        playable=is_playable(day, now),
        year=year,
        puzzles=[each for each in tries if not each.enigma],
        enigmas=[each for each in tries if each.enigma],
        order=[each.id for each in order],
        favourites=liked,
        streak=streak(played, day),
        week=[_week_day(played, day - ONE_DAY * ago) for ago in reversed(range(DAYS_SHOWN))],
        month=[_week_day(played, each) for each in month if each.month == day.month],
    )


def _week_day(played: Sequence[Result], day: date) -> WeekDay:
    finished = first_tries(played, day).values()
    return WeekDay(str(day), len(finished), not all(map(is_late, finished)))


def _try(
    connection: Connection, which: Daily, result: Result | None, day: date, year: Year | None, *, begun: bool
) -> Try:
    level = enigma_level(day, year) if which.enigma else None
    shown = Try(id=which.id, game=which.game, enigma=which.enigma, level=level, status="playing" if begun else "new")
    if result is None:
        return shown
    shown = replace(
        shown,
        status="finished",
        score=result.score,
        milliseconds=result.milliseconds,
        late=is_late(result),
        match=result.match,
    )
    with suppress(Refusal), distrusting():  # a match from a file must not take the day's page with it
        return _with_match(connection, shown, result)
    return shown


def _with_match(connection: Connection, shown: Try, result: Result) -> Try:
    """Adds what only the match itself can tell."""
    record, table = matches.read_played(connection, result.match)
    setup, done = record.header.setup, table.outcome and table.outcome.performances[result.seat]
    return replace(
        shown,
        level=setup.level if shown.enigma else None,
        helped=bool(done and done.helped),
        solved=bool(shown.enigma and done and done.earned),
        code=write_code(setup.game, setup.rules, setup.puzzle) if setup.puzzle else None,
    )
