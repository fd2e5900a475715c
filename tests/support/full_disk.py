"""A database that can be read and not written, at a moment that the test chooses."""

import sqlite3
from contextlib import contextmanager

from sqlalchemy import event

from ardoise.store.database import Database


def refuse_writing(monkeypatch):
    """As with full storage, a transaction fails unless it has nothing to write."""
    transaction = Database._transaction

    def refuse(_connection, _cursor, statement, *_others):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            raise sqlite3.OperationalError("database or disk is full")

    @contextmanager
    def failing(database):
        with transaction(database) as connection:
            event.listen(connection, "before_cursor_execute", refuse)
            yield connection

    monkeypatch.setattr(Database, "_transaction", failing)
