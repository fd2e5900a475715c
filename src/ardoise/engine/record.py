"""A match as it is stored and exported: a header, then every event with its time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, reduce
from operator import or_
from typing import Any, Final

import msgspec
from msgspec import Struct

from ardoise.engine.game import Command, Event, Game, Joined, Left, Returned, Time
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat, Setup
from ardoise.locale import _

FORMAT: Final = 1


class Header(Struct, frozen=True):
    setup: Setup
    seats: tuple[Seat, ...]
    format: int = FORMAT


class Entry(Struct, frozen=True):
    at: Time
    event: Event


class Record(Struct, frozen=True):
    header: Header
    entries: tuple[Entry, ...]


def decode_header(stored: object) -> Header:
    """As it was written. Before it is played, `games.stored` completes its rules."""
    if isinstance(stored, Mapping) and isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
        raise Refusal("newer-format", _("This game was saved by a newer Ardoise. Update Ardoise to open it."))
    header: Header = _convert_stored(stored, Header)
    return header


def read_event(game: Game, stored: Any) -> Event:
    event: Event = _convert_stored(stored, _one_of((*game.events, Joined, Left, Returned)))
    return event


def decode_entries(game: Game, stored: object) -> tuple[Entry, ...]:
    entries = _convert_stored(stored, list[_StoredEntry])
    return tuple(Entry(entry.at, read_event(game, entry.event)) for entry in entries)


def read_command(game: Game, given: Command | Mapping[str, object]) -> Command:
    if isinstance(given, Command):
        if isinstance(given, game.commands):
            return given
        given = msgspec.to_builtins(given)
    try:
        command: Command = msgspec.convert(given, _one_of(game.commands))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad-command", _("This is no move of this game ({cause}).", cause=str(error))) from None
    return command


def damaged(error: Exception) -> Refusal:
    return Refusal("bad-record", _("This saved game is damaged ({cause}).", cause=str(error)))


@contextmanager
def distrusting(from_outside: bool = True) -> Iterator[None]:
    """Around the use of a record from a file: well-formed events that never happened can fail in any way."""
    try:
        yield
    except Exception as error:
        if isinstance(error, Refusal) or not from_outside:
            raise
        raise damaged(error) from error


class _StoredEntry(Struct):
    at: Time
    event: object


def _convert_stored(stored: Any, kind: Any) -> Any:
    try:
        return msgspec.convert(stored, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise damaged(error) from None


@cache
def _one_of(kinds: tuple[Any, ...]) -> Any:
    return reduce(or_, kinds)
