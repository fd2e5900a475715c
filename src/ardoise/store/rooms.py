"""Rooms in the database. A change is written only over the version that it was decided on."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ARRAY, Connection, Text, bindparam, delete, func, insert, select, update

from ardoise.engine.batches import batched
from ardoise.store import matches as match_store
from ardoise.store.answers import Answer, add_answers
from ardoise.store.database import MOST_PARAMETERS, Moment
from ardoise.store.inserting import insert_new
from ardoise.store.matches import StoredEvent, StoredMatch
from ardoise.store.results import Result, add_results
from ardoise.store.schema import events, matches, members, receipts, room_players, rooms, servers

CHANNEL = "ardoise_rooms"


class StoredRoom(Struct, frozen=True):
    code: str
    version: int
    document: str
    updated: Moment


class Change(Struct, frozen=True, kw_only=True):
    """All that takes a room to `version` from the one before. Version 1 creates it."""

    code: str
    version: int
    document: str | None
    """None when it stays as it was."""
    due: Moment | None
    updated: Moment
    members: Sequence[str] = ()
    players: Collection[str] = ()
    receipts: Collection[int] = ()
    matches: Sequence[StoredMatch] = ()
    events: Sequence[StoredEvent] = ()
    results: Sequence[Result] = ()
    answers: Sequence[Answer] = ()


_CODES = rooms.c.code.in_(bindparam("codes", expanding=True))
_VERSIONS = select(rooms.c.code, rooms.c.version).where(_CODES)
# Locks are taken in one order, so two processes cannot each hold a room that the other waits for.
_LOCK = _VERSIONS.order_by(rooms.c.code).with_for_update()
_UPDATE = (
    update(rooms)
    .where(rooms.c.code == bindparam("room"))
    .values(document=func.coalesce(bindparam("text", type_=Text), rooms.c.document))
)
_NOTIFY = select(func.pg_notify(CHANNEL, func.unnest(bindparam("news", type_=ARRAY(Text)))))
_INSERT = {table: insert(table) for table in (rooms, members, receipts, matches, events)}


def write(connection: Connection, changes: Sequence[Change]) -> set[str]:
    """Writes changes to distinct rooms. Returns the codes of those written: the others were decided too late."""
    versions: dict[str, int] = dict(connection.execute(_LOCK, {"codes": [change.code for change in changes]}).all())
    fresh = [change for change in changes if versions.get(change.code, 0) == change.version - 1]
    for statement, rows in _statements(fresh):
        if rows:
            connection.execute(statement, rows)
    insert_new(connection, room_players, [{"room": each.code, "player": one} for each in fresh for one in each.players])
    add_results(connection, [result for change in fresh for result in change.results])
    add_answers(connection, [answer for change in fresh for answer in change.answers])
    if fresh and connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": [f"{change.code} {change.version}" for change in fresh]})
    return {change.code for change in fresh}


def _statements(changes: Sequence[Change]) -> list[tuple[Any, list[dict[str, object]]]]:
    rows: dict[Any, list[dict[str, object]]] = {statement: [] for statement in (_UPDATE, *_INSERT.values())}
    for change in changes:
        room, clocks = change.code, {"version": change.version, "due": change.due, "updated": change.updated}
        if change.version == 1:
            rows[_INSERT[rooms]].append({"code": room, "document": change.document, **clocks})
        else:
            rows[_UPDATE].append({"room": room, "text": change.document, **clocks})
        rows[_INSERT[members]] += [{"room": room, "device": device} for device in change.members]
        rows[_INSERT[receipts]] += [{"room": room, "key": key, "version": change.version} for key in change.receipts]
        rows[_INSERT[matches]] += [{"room": room, **match._asdict()} for match in change.matches]
        rows[_INSERT[events]] += [event._asdict() for event in change.events]
    return list(rows.items())


_STORED = select(rooms.c.code, rooms.c.version, rooms.c.document, rooms.c.updated)
_FIND = _STORED.where(rooms.c.code == bindparam("code"))
_RECEIPTS = select(receipts.c.key).where(
    receipts.c.room == bindparam("code"), receipts.c.version > bindparam("version")
)


def find(connection: Connection, code: str, *, lock: bool = False) -> StoredRoom | None:
    row = connection.execute(_FIND.with_for_update() if lock else _FIND, {"code": code}).first()
    return StoredRoom(*row) if row else None


def receipts_after(connection: Connection, code: str, version: int) -> Sequence[int]:
    return connection.scalars(_RECEIPTS, {"code": code, "version": version}).all()


def versions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for some in batched(codes, MOST_PARAMETERS):
        found.update(connection.execute(_VERSIONS, {"codes": some}).all())
    return found


def overdue(connection: Connection, now: Moment, most: int, skipped: Sequence[str]) -> Sequence[str]:
    query = select(rooms.c.code).where(rooms.c.due <= now, rooms.c.code.not_in(skipped))
    return connection.scalars(query.order_by(rooms.c.due).limit(most)).all()


def of_device(connection: Connection, device: str, most: int | None = None) -> list[StoredRoom]:
    """Latest first."""
    query = _STORED.join(members).where(members.c.device == device).order_by(rooms.c.updated.desc()).limit(most)
    return [StoredRoom(*row) for row in connection.execute(query)]


def of_player(connection: Connection, player: str) -> list[StoredRoom]:
    """Where the player has sat, on any device. Latest first."""
    query = _STORED.join(room_players).where(room_players.c.player == player).order_by(rooms.c.updated.desc())
    return [StoredRoom(*row) for row in connection.execute(query)]


def of_class(connection: Connection, class_id: str) -> Sequence[str]:
    """Those that were opened for it. It reads every room."""
    return connection.scalars(select(rooms.c.code).where(rooms.c.document.contains(f'"class_id":"{class_id}"'))).all()


def forget_sitter(connection: Connection, player: str) -> None:
    connection.execute(delete(room_players).where(room_players.c.player == player))


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(rooms)) or 0


def idle(connection: Connection, since: Moment, most: int) -> Sequence[str]:
    query = select(rooms.c.code).where(rooms.c.updated < since).limit(most).with_for_update(skip_locked=True)
    return connection.scalars(query).all()


def forget(connection: Connection, codes: Sequence[str]) -> None:
    """Deletes rooms, and those of their matches that are part of nobody's progress."""
    played = connection.scalars(select(matches.c.id).where(matches.c.room.in_(codes))).all()
    connection.execute(delete(rooms).where(rooms.c.code.in_(codes)))
    match_store.forget_unused(connection, played)


def living_servers(connection: Connection, since: Moment) -> set[str]:
    return set(connection.scalars(select(servers.c.id).where(servers.c.seen >= since)))


def beat(connection: Connection, server: str, now: Moment, silence: int) -> set[str]:
    """Says that this server process lives. Returns all those that said so in the last `silence` milliseconds."""
    if not connection.execute(update(servers).where(servers.c.id == server).values(seen=now)).rowcount:
        connection.execute(insert(servers).values(id=server, seen=now))
    stale = select(servers.c.id).where(servers.c.seen < now - silence).with_for_update(skip_locked=True)
    connection.execute(delete(servers).where(servers.c.id.in_(stale)))
    return set(connection.scalars(select(servers.c.id)))
