"""A device, and the named players that it keeps."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.rooms.erasing import forget_player
from ardoise.rooms.history import check_space_for_player, rooms_of
from ardoise.rooms.names import read_name
from ardoise.rooms.room import Status
from ardoise.service.context import Context, Request
from ardoise.store import players
from ardoise.store.database import Moment, ping
from ardoise.store.players import Player

ROOMS_LISTED = 30


class NameRequest(Request, frozen=True):
    name: str


class RecentRoom(Struct, kw_only=True):
    """`updated` is in milliseconds since 1970."""

    code: str
    game: str
    open: bool
    host: bool
    status: Status
    names: list[str]
    updated: Moment


class Device(Struct):
    players: list[Player]
    rooms: list[RecentRoom]
    public_url: str | None


class Health(Struct):
    status: Literal["ok"]


async def look_at_device(context: Context) -> Device:
    """On a server, this sets the cookie that the other routes need."""
    device, public_url = context.device, context.resources.public_url
    return await context.rooms.read(
        lambda connection: Device(players.of_device(connection, device), _recent(connection, device), public_url)
    )


async def add_player(context: Context, body: NameRequest) -> Player:
    device, name = context.device, read_name(body.name)
    context.count("players")

    def add(connection: Connection) -> Player:
        check_space_for_player(connection, device)
        return players.add(connection, device, name)

    return await context.rooms.write(add)


async def rename_player(context: Context, player_id: str, body: NameRequest) -> Player:
    player, name = await context.player(player_id), read_name(body.name)
    await context.rooms.write(lambda connection: players.rename(connection, player.id, name))
    return Player(player.id, name)


async def delete_player(context: Context, player_id: str) -> None:
    """Deletes the player, their progress, and the games that they played alone or with bots."""
    player = await context.player(player_id)
    await context.rooms.write(lambda connection: forget_player(connection, player.id))


async def health(context: Context) -> Health:
    """Fails with 503 when the database does not answer."""
    await context.rooms.read(ping)
    return Health("ok")


def _recent(connection: Connection, device: str) -> list[RecentRoom]:
    return [
        RecentRoom(
            code=stored.code,
            game=room.plan.game,
            open=room.open,
            host=room.host == device,
            status=room.status,
            names=[place.seat.name for place in room.seated()],
            updated=stored.updated,
        )
        for stored, room in rooms_of(connection, device, ROOMS_LISTED)
        if room.has(device)
    ]
