"""A device, and the named players that it keeps."""

import secrets
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from ardoise.rooms.erasing import forget_player
from ardoise.rooms.history import check_space_for_player, rooms_of
from ardoise.rooms.names import read_name
from ardoise.server import shapes
from ardoise.server.context import COOKIE, Visiting, device_of, device_secret
from ardoise.store import players

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
ROOMS_LISTED = 30

router = APIRouter(prefix="/api", tags=["devices"])


@router.get("/device", response_model=shapes.Device)
async def device(request: Request, visit: Visiting) -> Response:
    """Sets the cookie that the other routes need."""
    secret = device_secret(request) or secrets.token_urlsafe(32)
    kept = await visit.rooms.read(lambda connection: _kept(connection, device_of(secret)))
    response = visit.reply({**kept, "public_url": visit.site.reach.public_url})
    secure = request.scope["scheme"] == "https" or visit.site.reach.public_url == f"https://{request.headers['host']}"
    response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/players", response_model=shapes.Player)
async def add_player(visit: Visiting, asked: shapes.PlayerName) -> Response:
    device, name = visit.device, read_name(asked.name)
    visit.site.throttles["players"].take(visit.caller)

    def add(connection: Connection) -> players.Player:
        check_space_for_player(connection, device)
        return players.add(connection, device, name)

    return visit.reply(await visit.rooms.write(add))


@router.patch("/players/{player_id}", response_model=shapes.Player)
async def rename_player(visit: Visiting, player_id: str, asked: shapes.PlayerName) -> Response:
    player, name = await visit.player(player_id), read_name(asked.name)
    await visit.rooms.write(lambda connection: players.rename(connection, player.id, name))
    return visit.reply(players.Player(player.id, name))


@router.delete("/players/{player_id}", status_code=204)
async def delete_player(visit: Visiting, player_id: str) -> None:
    """Deletes the player, their progress, and the games that they played alone or with bots."""
    player = await visit.player(player_id)
    await visit.rooms.write(lambda connection: forget_player(connection, player.id))


def _kept(connection: Connection, device: str) -> dict[str, Any]:
    resumable = [
        {
            "code": stored.code,
            "game": room.plan.game,
            "open": room.open,
            "status": room.status,
            "names": [place.seat.name for place in room.seated()],
            "updated": stored.updated,
        }
        for stored, room in rooms_of(connection, device, ROOMS_LISTED)
        if room.has(device)
    ]
    return {"players": players.of_device(connection, device), "rooms": resumable}
