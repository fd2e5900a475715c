"""The series that each device keeps, as the text of their files."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from ardoise.store.database import moment
from ardoise.store.schema import series


class Stored(NamedTuple):
    id: str
    document: str
    updated: int


_STORED = select(series.c.id, series.c.document, series.c.updated)


def of_device(connection: Connection, device: str) -> list[Stored]:
    """The last changed comes first."""
    query = _STORED.where(series.c.device == device).order_by(series.c.updated.desc(), series.c.id)
    return [Stored(*row) for row in connection.execute(query)]


def find(connection: Connection, device: str, series_id: str) -> Stored | None:
    row = connection.execute(_STORED.where(series.c.device == device, series.c.id == series_id)).first()
    return row and Stored(*row)


def add(connection: Connection, device: str, document: str) -> Stored:
    stored = Stored(secrets.token_hex(8), document, moment())
    connection.execute(insert(series).values(device=device, **stored._asdict()))
    return stored


def rewrite(connection: Connection, series_id: str, document: str) -> Stored:
    stored = Stored(series_id, document, moment())
    connection.execute(update(series).where(series.c.id == series_id).values(document=document, updated=stored.updated))
    return stored


def forget(connection: Connection, series_id: str) -> None:
    connection.execute(delete(series).where(series.c.id == series_id))
