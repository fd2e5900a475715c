"""What releases stored, brought back. `database-0005.json` says what the second release's dump and files hold."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, delete, insert

from ardoise.store import migrations, schema
from ardoise.store.database import Database

FIXTURES = Path(__file__).parents[1] / "fixtures"
SECOND = json.loads((FIXTURES / "database-0005.json").read_bytes())


def restore_release(db, revision, more=""):
    """Puts a dump in SQLite or PostgreSQL as it was, after running `more` SQL on it. Returns the rows by table."""
    with closing(sqlite3.connect(":memory:")) as dump, closing(Database(db)) as database:
        dump.executescript((FIXTURES / f"database-{revision}.sql").read_text("utf-8") + more)
        dump.row_factory = sqlite3.Row
        with database.writing() as connection:
            schema.metadata.drop_all(connection)
            connection.execute(delete(migrations.stamp))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(migrations.FOLDER))
            command.upgrade(config, revision)
            (released := MetaData()).reflect(connection)
            tables = [table for table in released.sorted_tables if table.name != migrations.stamp.name]
            rows = {table.name: [dict(row) for row in dump.execute(f"SELECT * FROM {table.name}")] for table in tables}
            for table in (table for table in tables if rows[table.name]):
                connection.execute(insert(table), rows[table.name])
    return rows


def like(released, found):
    """Less the keys that later releases add, at any depth.

    >>> like({"a": [{"b": 1}]}, {"a": [{"b": 2, "c": 3}], "d": 4})
    {'a': [{'b': 2}]}
    """
    if isinstance(released, dict) and isinstance(found, dict):
        return {key: like(released[key], found[key]) for key in released if key in found}
    if isinstance(released, list) and isinstance(found, list) and len(released) == len(found):
        return [*map(like, released, found)]
    return found
