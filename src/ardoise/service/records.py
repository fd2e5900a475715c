"""What an operation does before it reads players' answers."""

from collections.abc import Collection

from ardoise.progress import crediting
from ardoise.service.context import Context
from ardoise.store import uncredited
from ardoise.store.database import Unavailable


async def credit_old_games(context: Context, players: Collection[str]) -> None:
    """Usually one query that finds nothing. Each batch is kept as it is done, so a request cut short loses none."""
    for games in await context.rooms.read(uncredited.batches, players):
        found = await context.work(crediting.replay, context.rooms.database, games)
        try:
            await context.rooms.write(crediting.keep, games, found)
        except Unavailable:
            return  # with storage full, the record is read without them until there is room
