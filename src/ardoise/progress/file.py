"""A player's progress as a file. docs/formats.md describes the format, which every later release must read."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Annotated, Final, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from ardoise.engine.game import Joined
from ardoise.engine.record import Entry, Record
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup, Year
from ardoise.engine.table import Table
from ardoise.files.exports import MEGABYTE, read_export
from ardoise.games.stored import read_record
from ardoise.locale import _, to_json
from ardoise.progress.daily import read_day
from ardoise.progress.saved_answers import Count, Label, Milliseconds, SavedAnswer, Sitting, check_answers
from ardoise.puzzles.records import replay_checked, require
from ardoise.rooms.limits import LONG_NAME_LENGTH
from ardoise.rooms.names import read_name
from ardoise.store.players import Settings

KIND: Final = "ardoise-progress"
FORMAT: Final = 2
MOST_MEGABYTES = 200
MOST_UNPACKED = 2 * MEGABYTE
"""Past this many bytes of matches, the others are compressed. A class's game holds the moves of every pupil."""
LARGEST_MATCH = 16 * MEGABYTE
MOST_GROWTH = 64
"""How many times larger a match may be once decompressed, so that a small file cannot fill a disk."""
GAMES_IN_BATCH = 20
NOT_PROGRESS = _("This is no progress file from Ardoise, or it was cut short. Nothing was imported.")


class SavedResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One result. With `game` and `seat`, the time at which it ended tells it from any other, in any database."""

    game: str
    seat: Count
    finished: Milliseconds
    daily: str | None
    record: Annotated[str, Meta(pattern=r"\A[ -~]{1,400}\Z")] | None
    score: Annotated[int, Meta(ge=-(10**9), le=10**9)]
    milliseconds: Milliseconds
    won: bool
    accuracy: dict[Annotated[str, Meta(pattern=r"\A[-+*/]\Z")], tuple[Count, Count]]
    part_of: Label | None = None


class SavedGame(Struct, frozen=True, omit_defaults=True):
    result: SavedResult
    match: Record
    answers: list[SavedAnswer] | None = None
    """None if it has not been credited."""


class Saved(NamedTuple):
    name: str
    games: Iterable[SavedGame]
    year: Year | None = None
    settings: Settings = Settings()
    sittings: Sequence[Sitting] = ()


class Batch(NamedTuple):
    """Some games as the file holds them. A long history is read a batch at a time, which bounds work and memory."""

    first: int
    games: list[bytes]


class OpenedProgress(NamedTuple):
    name: str
    batches: list[Batch]
    year: Year | None
    settings: Settings
    sittings: list[Sitting]


class _File(Struct):
    name: str
    games: list[Raw]
    year: Year | None = None
    settings: Settings = Settings()
    sittings: list[Sitting] = []


class _Game(Struct):
    result: SavedResult
    match: dict[str, object] | bytes
    answers: list[SavedAnswer] | None = None


def write_progress(saved: Saved) -> bytes:
    """A game to a line, so that an editor can open it. The same progress always gives the same bytes."""
    lines, size = [], 0
    for game in saved.games:
        match = msgspec.json.encode(_nameless(game.match))
        size += len(match)
        kept = Raw(match) if size <= MOST_UNPACKED else _packed(match)
        answers = {} if game.answers is None else {"answers": game.answers}
        lines.append(msgspec.json.encode({"result": game.result, "match": kept, **answers}))
    head: dict[str, object] = {"kind": KIND, "format": FORMAT if size > MOST_UNPACKED else 1, "name": saved.name}
    if saved.year or saved.settings != Settings():
        head |= {"year": saved.year, "settings": saved.settings}
    sittings = _listed(b"sittings", map(msgspec.json.encode, saved.sittings)) if saved.sittings else b""
    return msgspec.json.encode(head).removesuffix(b"}") + _listed(b"games", lines) + sittings + b"}\n"


def _packed(match: bytes) -> bytes | Raw:
    """One that could not be read back stays as it is."""
    packed = zlib.compress(match, 9)
    return packed if len(match) <= _largest_from(packed) else Raw(match)


def _largest_from(packed: bytes) -> int:
    return min(LARGEST_MATCH, MOST_GROWTH * len(packed))


def _listed(key: bytes, lines: Iterable[bytes]) -> bytes:
    return b',"' + key + b'":[\n' + b",\n".join(lines) + b"\n]"


def open_progress(data: bytes) -> OpenedProgress:
    """Looks at no game yet; raises `Refusal`."""
    file = read_export(data, _File, kind=KIND, latest_format=FORMAT, megabytes=MOST_MEGABYTES, unreadable=NOT_PROGRESS)
    try:
        check_answers([answer for sitting in file.sittings for answer in sitting.answers])
    except ValueError:
        raise Refusal("bad-file", NOT_PROGRESS) from None
    starts = range(0, len(file.games), GAMES_IN_BATCH)
    batches = [Batch(start + 1, [*map(bytes, file.games[start : start + GAMES_IN_BATCH])]) for start in starts]
    return OpenedProgress(_read_name(file.name), batches, file.year, file.settings, file.sittings)


def check_games(batch: Batch) -> list[SavedResult]:
    """Replays each game, so that what passes can be reviewed; raises `Refusal`."""
    return [_check_game(game, number) for number, game in enumerate(batch.games, batch.first)]


def read_games(batch: Batch) -> list[SavedGame]:
    """Of a batch that has been checked."""
    return [*map(_read_game, batch.games)]


def _read_name(given: str) -> str:
    try:
        return read_name(given, LONG_NAME_LENGTH)
    except Refusal:
        raise Refusal(
            "bad-file", _("The player's name in this file is empty or too long. Nothing was imported.")
        ) from None


def _nameless(match: Record) -> Record:
    """The file goes home with one child, and must not carry off the names of the others."""
    seats = tuple(seat.nameless() for seat in match.header.seats)
    entries = tuple(
        Entry(entry.at, Joined(entry.event.seat.nameless())) if isinstance(entry.event, Joined) else entry
        for entry in match.entries
    )
    return Record(replace(match.header, seats=seats), entries)


def _read_game(stored: bytes) -> SavedGame:
    given = msgspec.json.decode(stored, type=_Game)
    match = given.match
    if isinstance(match, bytes):
        plain = zlib.decompressobj().decompress(match, _largest_from(match))
        match = msgspec.json.decode(plain, type=dict[str, object])
    return SavedGame(given.result, _nameless(read_record(match)), given.answers)


def _check_game(stored: bytes, number: int) -> SavedResult:
    try:
        saved = _read_game(stored)
        _check_result(saved.result, saved.match.header.setup, replay_checked(saved.match))
        check_answers(saved.answers or [])
    except Exception as error:  # well-formed events that never happened can fail in any way
        if isinstance(error, Refusal) and error.code in ("newer-format", "too-much-work"):
            raise
        message = _("Game {number} of this file is damaged. Nothing was imported.", number=number)
        raise Refusal("bad-file", message, game=number, cause=str(error)[:200]) from None
    return saved.result


def _check_result(result: SavedResult, setup: Setup, table: Table) -> None:
    require(result.game == setup.game, "the game")
    require(bool(table.outcome or (setup.practice and table.so_far)), "the end of the match")
    require(result.seat < len(table.seats), "the seat")
    require(all(right <= tried for right, tried in result.accuracy.values()), "the accuracy")
    require(result.daily is None or str(read_day(result.daily)) == result.daily, "the day")
    to_json(table.view(result.seat))  # some damage shows only when it is looked at
