"""Each day's puzzles, and each player's one try at them. A day is written 2026-12-25."""

from sqlalchemy import Connection, select

from ardoise.store.inserting import insert_new
from ardoise.store.schema import dailies, tries


def find_plan(connection: Connection, day: str, game: str) -> str | None:
    plan: str | None = connection.scalar(select(dailies.c.plan).where(dailies.c.day == day, dailies.c.game == game))
    return plan


def keep_plan(connection: Connection, day: str, game: str, plan: str) -> str:
    """Returns the one that stands, which is another's if another process dealt first."""
    insert_new(connection, dailies, [{"day": day, "game": game, "plan": plan}])
    return find_plan(connection, day, game) or plan


def tries_of(connection: Connection, player: str, day: str) -> dict[str, str]:
    """Rooms by the puzzle's id."""
    query = select(tries.c.game, tries.c.room).where(tries.c.player == player, tries.c.day == day)
    return dict(connection.execute(query).all())


def keep_try(connection: Connection, player: str, day: str, game: str, room: str) -> str:
    """Returns the room of the first try, which may be another than this one."""
    insert_new(connection, tries, [{"player": player, "day": day, "game": game, "room": room}])
    return tries_of(connection, player, day)[game]
