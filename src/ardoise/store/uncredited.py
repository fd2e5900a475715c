"""The list of stored matches whose answers are not in their player's record yet."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from ardoise.engine.batches import batched
from ardoise.store.database import Moment
from ardoise.store.inserting import insert_new
from ardoise.store.schema import matches, uncredited

GAMES_IN_BATCH = 10


class Uncredited(NamedTuple):
    player: str
    match: str
    seat: int
    started: Moment


def add(connection: Connection, player: str, match: str, seat: int) -> None:
    insert_new(connection, uncredited, [{"player": player, "match": match, "seat": seat}])


def batches(connection: Connection, players: Collection[str]) -> list[list[Uncredited]]:
    """Latest first."""
    query = select(uncredited, matches.c.started).join(matches).where(uncredited.c.player.in_(players))
    games = [Uncredited(*row) for row in connection.execute(query.order_by(matches.c.started.desc()))]
    return batched(games, GAMES_IN_BATCH)


def remove(connection: Connection, games: Sequence[Uncredited]) -> None:
    for game in games:
        row = (uncredited.c.player == game.player, uncredited.c.match == game.match, uncredited.c.seat == game.seat)
        connection.execute(delete(uncredited).where(*row))
