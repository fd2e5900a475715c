"""A named player's progress. Each route answers only to the device that keeps the player."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.progress import summary as progress
from ardoise.progress.daily import read_day
from ardoise.progress.file import read_progress, write_progress
from ardoise.progress.transfer import bring_in, take_out
from ardoise.rooms.history import check_space_for_player, past_match
from ardoise.server import shapes
from ardoise.server.context import Visiting
from ardoise.store import players, results

router = APIRouter(prefix="/api", tags=["progress"])


class TicketAsked(shapes.Asked):
    ticket: str


@router.get("/players/{player_id}/progress", response_model=shapes.Json)
async def look_at_progress(visit: Visiting, player_id: str, day: str | None = None) -> Response:
    """`day` is the player's today, for the streak. It defaults to the server's."""
    player, today = await visit.player(player_id), read_day(day) if day else date.today()
    found = await visit.rooms.read(lambda connection: progress.summary(results.of_player(connection, player.id), today))
    return visit.reply({"player": player, **found})


@router.get("/players/{player_id}/games", response_model=shapes.Json)
async def list_games(visit: Visiting, player_id: str, skip: Annotated[int, Query(ge=0)] = 0) -> Response:
    player = await visit.player(player_id)
    played = await visit.rooms.read(lambda connection: results.of_player(connection, player.id))
    return visit.reply({"games": progress.past_games(played, skip)})


@router.get("/players/{player_id}/games/{match}", response_model=shapes.Snapshot)
async def look_at_game(visit: Visiting, player_id: str, match: str) -> Response:
    """A past game as its room last showed it."""
    player = await visit.player(player_id)

    def look() -> Response:
        with visit.rooms.database.reading() as connection:
            kept = past_match(connection, player.id, match)
        return visit.reply(kept.snapshot(player.name, visit.lang))

    return await visit.work(look)


@router.get("/players/{player_id}/games/{match}/review", response_model=shapes.Json)
async def review_game(
    visit: Visiting, player_id: str, match: str, number: Annotated[int | None, Query(alias="round")] = None
) -> Response:
    player = await visit.player(player_id)

    def review() -> Response:
        with visit.rooms.database.reading() as connection:
            kept = past_match(connection, player.id, match)
        return visit.reply(kept.review(number, visit.lang))

    return await visit.work(review)


@router.get("/players/{player_id}/export", response_model=shapes.Json)
async def export_progress(visit: Visiting, player_id: str) -> Response:
    player = await visit.player(player_id)

    def export() -> bytes:
        with visit.rooms.database.reading() as connection:
            saved = take_out(connection, player)
        return write_progress(saved)

    return Response(await visit.work(export), media_type="application/json")


@router.post("/progress/import", response_model=shapes.Json, openapi_extra=shapes.TAKES_FILE)
async def import_progress(request: Request, visit: Visiting, player: str | None = None) -> Response:
    """Takes an exported file's bytes. All of it is checked before anything is written."""
    device, data = visit.device, await request.body()
    into = await visit.player(player) if player else None
    visit.site.throttles["players"].take(visit.caller)
    saved = await visit.work(lambda: read_progress(data))
    return visit.reply(await visit.rooms.write(lambda connection: bring_in(connection, saved, device, into)))


@router.post("/progress/claim", response_model=shapes.Player)
async def claim_player(visit: Visiting, asked: TicketAsked) -> Response:
    """Moves to this device the player for whom the command line printed a link."""
    device = visit.device
    visit.site.throttles["players"].take(visit.caller)

    def claim(connection: Connection) -> players.Player:
        check_space_for_player(connection, device)
        if (player := players.claim(connection, asked.ticket, device)) is None:
            raise Refusal("bad-ticket", _("This link has been used already, or replaced. Ask for a new one."))
        return player

    return visit.reply(await visit.rooms.write(claim))
