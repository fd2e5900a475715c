"""The event log of each match."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from ardoise.engine.batches import batched
from ardoise.engine.game import Event, Game
from ardoise.engine.record import Entry, Header, Record, read_event
from ardoise.engine.table import Table
from ardoise.games import find_game
from ardoise.games.stored import new_table, read_header
from ardoise.store.database import MOST_PARAMETERS, Moment
from ardoise.store.schema import events, matches, results, room_players, rooms


class StoredMatch(NamedTuple):
    id: str
    header: str
    seed: str
    started: Moment


class StoredEvent(NamedTuple):
    match: str
    number: int
    at: int
    event: str


_EVENTS = (
    select(events.c.at, events.c.event)
    .where(events.c.match == bindparam("match"), events.c.number >= bindparam("first"))
    .order_by(events.c.number)
)


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def stored_events(match: str, first: int, entries: Sequence[Entry]) -> list[StoredEvent]:
    return [StoredEvent(match, number, entry.at, encode(entry.event)) for number, entry in enumerate(entries, first)]


def read_entries(connection: Connection, game: Game, match: str, first: int = 0) -> list[Entry]:
    rows = connection.execute(_EVENTS, {"match": match, "first": first}).all()
    return [Entry(at, read_event(game, msgspec.json.decode(event))) for at, event in rows]


def started(connection: Connection, match: str) -> int:
    return connection.scalar(select(matches.c.started).where(matches.c.id == match)) or 0


def stored_header(connection: Connection, match: str) -> Header:
    text = connection.execute(select(matches.c.header).where(matches.c.id == match)).scalar_one()
    return read_header(msgspec.json.decode(text))


def read_table(connection: Connection, match: str, known: Table | None = None) -> Table:
    """A match as it stands. Given an earlier state of it, only the events since then are read."""
    known = known or open_table(connection, match)
    return known.replay(read_entries(connection, known.game, match, known.length))


def read_played(connection: Connection, match: str) -> tuple[Record, Table]:
    """A match up to the end of its latest finished round."""
    header = stored_header(connection, match)
    table = played = _open(connection, match, header)
    entries = read_entries(connection, table.game, match)
    if (whole := table.replay(entries)).outcome:
        return Record(header, tuple(entries)), whole
    for entry in entries:
        table = table.replay([entry])
        played = table if table.so_far else played
    return Record(header, tuple(entries[: played.length])), played


def read_record(connection: Connection, match: str) -> Record:
    """Of a match that is in somebody's progress. Only a practice can be unfinished, so no other is replayed."""
    header = stored_header(connection, match)
    if header.setup.practice:
        return read_played(connection, match)[0]
    return Record(header, tuple(read_entries(connection, find_game(header.setup.game), match)))


def open_table(connection: Connection, match: str) -> Table:
    """Before its first event."""
    return _open(connection, match, stored_header(connection, match))


def is_shorter_copy(connection: Connection, match: str, record: Record) -> bool:
    """Whether a match was imported, with fewer events than this record of it has."""
    length = select(func.count()).where(events.c.match == match).scalar_subquery()
    return bool(
        connection.scalar(select(length < len(record.entries)).where(matches.c.id == match, matches.c.seed == ""))
    )


def _open(connection: Connection, match: str, header: Header) -> Table:
    seed = connection.execute(select(matches.c.seed).where(matches.c.id == match)).scalar_one()
    return new_table(header, seed)


def openings(connection: Connection, game: Game, player: str) -> dict[str, Event]:
    """The first event of each match of this game that is in the player's progress, or in their rooms."""
    finished = select(results.c.match).where(results.c.player == player, results.c.game == game.card.id)
    in_rooms = (
        select(matches.c.id)
        .select_from(room_players.join(rooms).join(matches))
        .where(room_players.c.player == player)
        .where(matches.c.header.contains(f'"game":"{game.card.id}"'))
    )
    query = select(events.c.match, events.c.event).where(
        events.c.match.in_(finished.union(in_rooms)), events.c.number == 0
    )
    return {match: read_event(game, msgspec.json.decode(event)) for match, event in connection.execute(query)}


def forget_unused(connection: Connection, candidates: Sequence[str]) -> None:
    """Deletes the matches, among these, that no room and no result holds any more."""
    unused = matches.c.room.is_(None) & ~exists().where(results.c.match == matches.c.id)
    for some in batched(candidates, MOST_PARAMETERS):
        connection.execute(delete(matches).where(matches.c.id.in_(some), unused))


def add_match(connection: Connection, match: str, record: Record, started: Moment) -> None:
    """One that was played elsewhere: it is in no room, and draws nothing more, so it has no seed."""
    connection.execute(insert(matches).values(StoredMatch(match, encode(record.header), "", started)._asdict()))
    connection.execute(insert(events), [event._asdict() for event in stored_events(match, 0, record.entries)])
