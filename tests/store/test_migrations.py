"""The released database, brought up to date on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, delete, insert, select

from ardoise.store import matches, migrations, schema
from ardoise.store.database import Database
from tests.support.traces import tables_holding

DUMP = (Path(__file__).parents[1] / "fixtures" / "database-0001.sql").read_text("utf-8")
LATE_JOINER = """INSERT INTO events SELECT match, number + 1, at,
    '{"type":"joined","seat":{"name":"Ada","bot":null,"handicap":{},"in_turn":false}}'
    FROM events ORDER BY number DESC LIMIT 1;"""


def restore_release(db, more=""):
    """Runs `more` SQL on the dump first. Returns the rows by table."""
    with closing(sqlite3.connect(":memory:")) as dump, closing(Database(db)) as database:
        dump.executescript(DUMP + more)
        dump.row_factory = sqlite3.Row
        with database.writing() as connection:
            schema.metadata.drop_all(connection)
            connection.execute(delete(migrations.stamp))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(migrations.FOLDER))
            command.upgrade(config, "0001")
            (released := MetaData()).reflect(connection)
            tables = [table for table in released.sorted_tables if table.name != migrations.stamp.name]
            rows = {table.name: [dict(row) for row in dump.execute(f"SELECT * FROM {table.name}")] for table in tables}
            for table in (table for table in tables if rows[table.name]):
                connection.execute(insert(table), rows[table.name])
    return rows


def nameless(text):
    return json.loads(text, object_hook=lambda each: each | {"name": ""} if "in_turn" in each else each)


def test_released_matches_lose_their_names_and_nothing_else(db):
    rows = restore_release(db, LATE_JOINER)
    assert any("Zoé" in row["header"] for row in rows["matches"])
    assert tables_holding(db, "Zoé", "Noé", '"Ada"') == {"players", "rooms"}
    with closing(Database(db)) as database, database.reading() as connection:
        headers = dict(connection.execute(select(schema.matches.c.id, schema.matches.c.header)).all())
        events = {(row.match, row.number): row.event for row in connection.execute(select(schema.events))}
        assert all(matches.read_table(connection, match).length for match in headers)
    assert {match: json.loads(text) for match, text in headers.items()} == {
        row["id"]: nameless(row["header"]) for row in rows["matches"]
    }
    assert {key: json.loads(text) for key, text in events.items()} == {
        (row["match"], row["number"]): nameless(row["event"]) for row in rows["events"]
    }
