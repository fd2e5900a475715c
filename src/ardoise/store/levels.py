"""The levels that a teacher has chosen in place of those suggested."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, select

from ardoise.learning.levels import Attainment
from ardoise.store.inserting import insert_new
from ardoise.store.players import living
from ardoise.store.schema import chosen_levels


def read_levels(connection: Connection, players: Collection[str]) -> dict[str, dict[str, Attainment]]:
    """By player and skill."""
    chosen: dict[str, dict[str, Attainment]] = {player: {} for player in players}
    query = select(chosen_levels).where(chosen_levels.c.player.in_(players)).order_by(chosen_levels.c.skill)
    for player, skill, level in connection.execute(query):
        chosen[player][skill] = level
    return chosen


def write_levels(connection: Connection, player: str, levels: Mapping[str, Attainment | None]) -> None:
    """By skill. None takes a choice back, and a skill that is left out stays as it is."""
    connection.execute(delete(chosen_levels).where(chosen_levels.c.player == player, chosen_levels.c.skill.in_(levels)))
    rows = [{"player": player, "skill": skill, "level": level} for skill, level in levels.items() if level is not None]
    if rows and living(connection, [player]):
        insert_new(connection, chosen_levels, rows)


def forget_levels(connection: Connection, players: Collection[str]) -> None:
    connection.execute(delete(chosen_levels).where(chosen_levels.c.player.in_(players)))
