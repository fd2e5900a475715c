"""The daily puzzles. The day is the player's own, which the browser sends."""

from datetime import date

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.games import find_game
from ardoise.locale import _
from ardoise.progress.daily import daily_plan, first_tries, is_open, player_day, read_day
from ardoise.rooms.daily import begin_try
from ardoise.rooms.draft import Draft
from ardoise.rooms.room import Room
from ardoise.rooms.seating import Guest
from ardoise.server import shapes
from ardoise.server.context import Visiting
from ardoise.store import daily, results

router = APIRouter(prefix="/api/daily", tags=["progress"])


class TryAsked(shapes.Asked):
    player: str


@router.get("/{day}", response_model=shapes.Json)
async def look_at_day(visit: Visiting, day: str, player: str | None = None) -> Response:
    """How far a player is with that day's puzzles. It gives nothing of them away."""
    asked, own = read_day(day), (await visit.player(player)).id if player else None
    found = await visit.rooms.read(lambda connection: player_day(connection, own, asked))
    return visit.reply({**found, "open": is_open(asked, visit.rooms.clock())})


@router.post("/{day}/{game}", response_model=shapes.Json)
async def try_puzzle(visit: Visiting, day: str, game: str, asked: TryAsked) -> Response:
    """Gives the `room` of the player's one try, opened now if need be, or the `match` once it is finished."""
    when, player, game = read_day(day), await visit.player(asked.player), find_game(game).card.id
    if taken := await visit.rooms.read(lambda connection: _taken(connection, player.id, when, game)):
        return visit.reply(taken)
    if not is_open(when, visit.rooms.clock()):
        raise Refusal("day-closed", _("This is not today's puzzle. Check the date on this device."))
    visit.site.throttles["rooms"].take(visit.caller)

    def draft() -> Draft:
        plan = daily_plan(visit.rooms.database, when, game, visit.site.kit)
        room = Room(open=False, host=visit.device, plan=plan, lang=visit.lang)
        return visit.rooms.draft(room, [Guest(player.name, player.id)])

    drafted = await visit.work(draft)
    room = await visit.rooms.write(lambda connection: begin_try(connection, drafted, player.id))
    return visit.reply({"room": room, "match": None})


def _taken(connection: Connection, player: str, day: date, game: str) -> dict[str, str | None] | None:
    if result := first_tries(results.of_player(connection, player), day).get(game):
        return {"room": None, "match": result.match}
    room = daily.tries_of(connection, player, str(day)).get(game)
    return {"room": room, "match": None} if room else None
