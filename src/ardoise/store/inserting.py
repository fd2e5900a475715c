"""Inserting rows that another process, or an earlier request, may have inserted first."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module

from sqlalchemy import Connection, Insert, Table


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        connection.execute(_statement(connection.dialect.name, table), rows)


@cache
def _statement(dialect: str, table: Table) -> Insert:
    # Only the dialect in use is imported: the other would slow every start.
    statement: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table).on_conflict_do_nothing()
    return statement
