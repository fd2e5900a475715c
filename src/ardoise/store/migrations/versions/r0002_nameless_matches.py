"""Matches lose the names of their seats, which nothing showed, so that deleting a player leaves no name behind."""

import json

from alembic import op
from sqlalchemy import column, select, table, update

revision = "0002"
down_revision = "0001"

matches = table("matches", column("id"), column("header"))
events = table("events", column("match"), column("number"), column("event"))


def upgrade() -> None:
    connection = op.get_bind()
    for match, text in connection.execute(select(matches)).all():
        header = json.loads(text)
        header["seats"] = [seat | {"name": ""} for seat in header["seats"]]
        connection.execute(update(matches).where(matches.c.id == match).values(header=_encode(header)))
    for match, number, text in connection.execute(select(events).where(events.c.event.like('{"type":"joined"%'))).all():
        event = json.loads(text)
        event["seat"]["name"] = ""
        row = (events.c.match == match) & (events.c.number == number)
        connection.execute(update(events).where(row).values(event=_encode(event)))


def _encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
