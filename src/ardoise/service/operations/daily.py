"""The daily puzzles. The day is the player's own, which the browser sends."""

from ardoise.games import find_game
from ardoise.progress.daily import Day, player_day, read_day
from ardoise.progress.tries import OneTry, begin_try, find_try, open_try
from ardoise.service.context import Context, Request
from ardoise.service.room_access import resume_here


class TryRequest(Request, frozen=True):
    player: str


async def look_at_day(context: Context, day: str, player: str | None = None) -> Day:
    """How far a player is with that day's puzzles. It gives nothing of them away."""
    asked, own = read_day(day), (await context.player(player, to="play")).id if player else None
    return await context.rooms.read(lambda connection: player_day(connection, own, asked, context.rooms.clock()))


async def try_puzzle(context: Context, day: str, game: str, body: TryRequest) -> OneTry:
    """Gives the `room` of the player's one try, opened now if need be, or the `match` once it is finished."""
    rooms = context.rooms
    when, player, game = read_day(day), await context.player(body.player, to="play"), find_game(game).card.id
    if taken := await rooms.read(lambda connection: find_try(connection, player.id, when, game)):
        if taken.room:
            await resume_here(context, taken.room)
        return taken
    context.count("rooms")
    new = await context.work(
        open_try, rooms.database, rooms.environment, when, game, player, context.device, context.kit, context.lang
    )
    return await rooms.write(lambda connection: begin_try(connection, new, player.id))
