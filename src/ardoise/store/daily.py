"""Each day's puzzles, and each player's one try at them. A day is written 2026-12-25."""

from importlib import import_module

from sqlalchemy import Connection, Table, select

from ardoise.store.schema import dailies, tries


def find_plan(connection: Connection, day: str, game: str) -> str | None:
    plan: str | None = connection.scalar(select(dailies.c.plan).where(dailies.c.day == day, dailies.c.game == game))
    return plan


def keep_plan(connection: Connection, day: str, game: str, plan: str) -> str:
    """Returns the one that stands, which is another's if another process dealt first."""
    _insert_unless_there(connection, dailies, day=day, game=game, plan=plan)
    return find_plan(connection, day, game) or plan


def tries_of(connection: Connection, player: str, day: str) -> dict[str, str]:
    """Rooms by game."""
    query = select(tries.c.game, tries.c.room).where(tries.c.player == player, tries.c.day == day)
    return dict(connection.execute(query).all())


def keep_try(connection: Connection, player: str, day: str, game: str, room: str) -> str:
    """Returns the room of the first try, which may be another than this one."""
    _insert_unless_there(connection, tries, player=player, day=day, game=game, room=room)
    return tries_of(connection, player, day)[game]


def _insert_unless_there(connection: Connection, table: Table, **row: str) -> None:
    # Only the dialect in use is imported: the other would slow every start.
    insert = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)
    connection.execute(insert.values(row).on_conflict_do_nothing())
