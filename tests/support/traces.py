"""Looking for a name wherever it could have been stored."""

from contextlib import closing

from sqlalchemy import MetaData, select

from ardoise.store.database import Database


def tables_holding(db, *names):
    """Every table that the database has, known to the schema or not."""
    with closing(Database(db)) as database, database.reading() as connection:
        found = MetaData()
        found.reflect(connection)
        texts = {name: repr([*map(tuple, connection.execute(select(table)))]) for name, table in found.tables.items()}
    return {table for table, text in texts.items() if any(name.casefold() in text.casefold() for name in names)}
