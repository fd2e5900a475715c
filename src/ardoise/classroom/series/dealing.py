"""Dealing a series at rising difficulty, and dealing one of its puzzles again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ardoise.classroom.series.entries import Entry, Series, check_count, place_of
from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import Rules, Value, read_choice
from ardoise.engine.setup import DEALT_LEVELS, LEVELS, YEARS, Kit, Level, Puzzle, Setup, Year
from ardoise.games import find_box, find_game, games_offering, offering
from ardoise.games.codes import read_code, write_code
from ardoise.locale import to_json
from ardoise.puzzles.setups import asks_for_enigma, make_setup
from ardoise.puzzles.verbs import read_game

REDEAL_CHOICE = 3


class Rated(NamedTuple):
    rating: float
    code: str
    puzzle: Puzzle


def deal_series(
    games: Sequence[str],
    count: int,
    chance: Chance,
    kit: Kit,
    *,
    year: str | None = None,
    level: str | None = None,
    rules: Mapping[str, Value] | None = None,
) -> Series:
    """The games take turns. Levels rise unless one is given, and each game's puzzles are in order of their rating."""
    check_count(count)
    usual = games_offering("enigma") if asks_for_enigma(rules) else games_offering("series")[:1]
    ids = [read_game(game) for game in games] or usual
    for game in ids:
        offering(game, "series")
    school_year, only = read_choice("year", year, YEARS), read_choice("level", level, LEVELS)
    slots = [(ids[place % len(ids)], only or _rising_level(place, count)) for place in range(count)]
    dealt: dict[str, list[Rated]] = {game: [] for game in ids}
    for place, (game, step) in enumerate(slots):
        setup = _setup(game, step, school_year, _own_rules(game, ids, rules or {}), kit)
        dealt[game].append(_deal(setup, chance.fork(place), [each.puzzle for each in dealt[game]]))
    rising = {game: iter(sorted(puzzles, key=lambda each: (each.rating, each.code))) for game, puzzles in dealt.items()}
    entries = (Entry(code=next(rising[game]).code, game=game, level=step) for game, step in slots)
    return Series(year=school_year, puzzles=tuple(entries))


def redeal_puzzle(series: Series, number: int, chance: Chance, kit: Kit) -> Series:
    """Another puzzle with the same game, rules and level: of a few, the nearest in difficulty."""
    place = place_of(series, number)
    old = series.puzzles[place]
    opened = read_code(old.code)
    setup = make_setup(old.game, level=old.level, year=series.year, rules=opened.rules, kit=kit)
    rating = find_box(old.game).rate(setup, opened.puzzle)
    others = [_deal(setup, chance.fork("again", old.code, attempt)) for attempt in range(REDEAL_CHOICE)]
    new = min(others, key=lambda other: 0 if other.rating == rating else abs(other.rating - rating))
    return replace(series, puzzles=(*series.puzzles[:place], replace(old, code=new.code), *series.puzzles[place + 1 :]))


def _rising_level(place: int, count: int) -> Level:
    """
    >>> [_rising_level(place, 5) for place in range(5)]
    ['easy', 'easy', 'medium', 'medium', 'hard']
    """
    return DEALT_LEVELS[place * len(DEALT_LEVELS) // count]


def _own_rules(game: str, games: Sequence[str], rules: Mapping[str, Value]) -> Rules:
    """In a mix, a rule goes to the games that have it. One that none has is kept, to be refused."""
    names = {other: {option.name for option in find_game(other).card.options} for other in games}
    for_others = set().union(*names.values()) - names[game]
    return {name: value for name, value in rules.items() if name not in for_others}


def _setup(game: str, level: Level, year: Year | None, rules: Mapping[str, Value], kit: Kit) -> Setup:
    if not asks_for_enigma(rules):
        rules = {**find_box(game).series_rules(level, year), **rules}
    return make_setup(game, level=level, year=year, rules=rules, kit=kit)


def _deal(setup: Setup, chance: Chance, earlier: Sequence[Puzzle] = ()) -> Rated:
    checkpoint()
    puzzle = to_json(find_box(setup.game).deal_after(earlier, setup, chance))
    return Rated(find_box(setup.game).rate(setup, puzzle), write_code(setup.game, setup.rules, puzzle), puzzle)
