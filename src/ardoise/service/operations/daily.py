"""The daily puzzles. The day is the player's own, which the browser sends."""

from msgspec import Struct

from ardoise.progress.daily import Day, is_playable, player_day, read_day
from ardoise.progress.daily_puzzles import daily_with_code, find_daily
from ardoise.progress.tries import OneTry, begin_try, find_try, open_try
from ardoise.service.context import Context, Request
from ardoise.service.room_access import resume_here


class TryRequest(Request, frozen=True):
    player: str
    today: str | None = None
    """The date where the player is. A try at an earlier day counts for no streak."""


class Linked(Struct, frozen=True):
    id: str | None


async def look_at_day(context: Context, day: str, player: str | None = None) -> Day:
    """How far a player is with that day's puzzles. It gives nothing of them away."""
    asked, own = read_day(day), await context.player(player, to="play") if player else None
    return await context.rooms.read(lambda connection: player_day(connection, own, asked, context.rooms.clock()))


async def look_at_link(context: Context, day: str, code: str, player: str | None = None) -> Linked:
    """Which of the player's own puzzles of that day a friend's code stands for. Another year's is none of them."""
    asked, year = read_day(day), (await context.player(player, to="play")).year if player else None
    if not is_playable(asked, context.rooms.clock()):
        return Linked(None)
    which = await context.work(daily_with_code, context.rooms.database, asked, year, code)
    return Linked(which.id if which else None)


async def try_puzzle(context: Context, day: str, game: str, body: TryRequest) -> OneTry:
    """Gives the `room` of the player's one try, opened now if need be, or the `match` once it is finished."""
    rooms = context.rooms
    when, player, which = read_day(day), await context.player(body.player, to="play"), find_daily(game)
    today = read_day(body.today) if body.today else None
    if taken := await rooms.read(find_try, player.id, when, which):
        if taken.room:
            await resume_here(context, taken.room)
        return taken
    context.count("rooms")
    new = await context.work(
        open_try, rooms.database, rooms.environment, when, which, player, context.device, today, context.lang
    )
    return await rooms.write(begin_try, new, player.id)
