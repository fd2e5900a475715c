"""Looking for a name wherever it could have been stored."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, select

from ardoise.store.database import Database


def contents(database):
    """Every table that the database has, known to the schema or not, as text."""
    with database.reading() as connection:
        found = MetaData()
        found.reflect(connection)
        return {name: repr([*map(tuple, connection.execute(select(table)))]) for name, table in found.tables.items()}


def tables_holding(db, *names):
    with closing(Database(db)) as database:
        texts = contents(database)
    return {table for table, text in texts.items() if any(name.casefold() in text.casefold() for name in names)}


def files_holding(db, *names):
    """SQLite's file and its log, byte for byte. Other databases have none."""
    path = Path(db.removeprefix("sqlite:///"))
    files = [file for file in (path, Path(f"{path}-wal")) if file.is_file()]
    return {file.name for file in files if any(name.encode() in file.read_bytes() for name in names)}
