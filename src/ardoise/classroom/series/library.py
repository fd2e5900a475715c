"""A device's library of series."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.series.entries import Series
from ardoise.classroom.series.file import to_document
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.locale import _
from ardoise.store import series as store
from ardoise.store.database import Moment
from ardoise.store.players import lock_device

MOST_SERIES = 200


class ListedSeries(Struct, frozen=True, kw_only=True):
    """A series without its puzzles. `updated` is in milliseconds since 1970."""

    id: str
    title: str
    year: Year | None
    games: list[str]
    count: int
    updated: Moment


def list_series(connection: Connection, device: str) -> list[ListedSeries]:
    return [_listed(stored) for stored in store.of_device(connection, device)]


def find_series(connection: Connection, device: str, series_id: str) -> Series:
    return _read(_own(connection, device, series_id))


def add_series(connection: Connection, device: str, series: Series) -> ListedSeries:
    """One that is there already is not added again, so a file or a backup can be opened twice."""
    lock_device(connection, device)
    kept, document = store.of_device(connection, device), _write(series)
    if same := next((stored for stored in kept if stored.document == document), None):
        return _listed(same)
    if len(kept) >= MOST_SERIES:
        message = _("The library holds {most} series at most. Delete one to make room.", most=MOST_SERIES)
        raise Refusal("too-many-series", message)
    return _listed(store.add(connection, device, document))


def change_series(connection: Connection, device: str, series_id: str, series: Series) -> ListedSeries:
    return _listed(store.rewrite(connection, _own(connection, device, series_id).id, _write(series)))


def delete_series(connection: Connection, device: str, series_id: str) -> None:
    store.forget(connection, _own(connection, device, series_id).id)


def _own(connection: Connection, device: str, series_id: str) -> store.Stored:
    # PostgreSQL refuses some characters even in a search.
    if series_id.isalnum() and (stored := store.find(connection, device, series_id)):
        return stored
    raise Refusal("not-found", _("This series is not in this device's library."))


def _write(series: Series) -> str:
    return msgspec.json.encode(to_document(series)).decode()


def _read(stored: store.Stored) -> Series:
    return msgspec.json.decode(stored.document, type=Series)


def _listed(stored: store.Stored) -> ListedSeries:
    series = _read(stored)
    games = list(dict.fromkeys(entry.game for entry in series.puzzles))
    count = len(series.puzzles)
    return ListedSeries(
        id=stored.id, title=series.title, year=series.year, games=games, count=count, updated=stored.updated
    )
