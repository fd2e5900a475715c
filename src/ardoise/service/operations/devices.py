"""A device, and the named players that it keeps."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from ardoise.engine.setup import Year
from ardoise.rooms.erasing import erase_player
from ardoise.rooms.history import check_space_for_player, rooms_of
from ardoise.rooms.names import read_name
from ardoise.rooms.room import Status
from ardoise.service.context import Context, Request, find_player
from ardoise.store import players
from ardoise.store.database import Moment
from ardoise.store.health import try_writing
from ardoise.store.players import Player, Settings

ROOMS_LISTED = 30


class SettingsChange(Request, frozen=True):
    spoken: bool | UnsetType = UNSET
    dots: bool | UnsetType = UNSET
    no_timer: bool | UnsetType = UNSET


class NewPlayer(Request, frozen=True):
    name: str
    year: Year | None = None
    settings: SettingsChange = SettingsChange()


class PlayerChange(Request, frozen=True):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    year: Year | UnsetType | None = UNSET
    settings: SettingsChange = SettingsChange()


class RecentRoom(Struct, kw_only=True):
    """`updated` is in milliseconds since 1970."""

    code: str
    game: str
    open: bool
    host: bool
    status: Status
    names: list[str]
    updated: Moment
    part_of: str | None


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


async def add_player(context: Context, body: NewPlayer) -> Player:
    device, name = context.device, read_name(body.name)
    context.count("players")

    def add(connection: Connection) -> Player:
        check_space_for_player(connection, device)
        return players.add(connection, device, name, body.year, replace(Settings(), **_given(body.settings)))

    return await context.rooms.write(add)


async def change_player(context: Context, player_id: str, body: PlayerChange) -> Player:
    device, changes = context.device, _given(body)
    if body.name is not UNSET:
        changes["name"] = read_name(body.name)

    def change(connection: Connection) -> Player:
        players.lock_device(connection, device)  # two keys tapped in a row both count
        player = find_player(players.of_device(connection, device), player_id)
        player = replace(player, **changes | {"settings": replace(player.settings, **_given(body.settings))})
        players.save(connection, player)
        return player

    return await context.rooms.write(change)


async def delete_player(context: Context, player_id: str) -> None:
    """Deletes the player, their progress, and the games that they played alone or with bots."""
    player = await context.player(player_id)
    await context.rooms.run(erase_player, context.rooms.database, player.id)


async def health(context: Context) -> Health:
    """Fails with 503 when the database cannot save."""
    await context.rooms.write(try_writing)
    return Health("ok")


def _given(request: Request) -> dict[str, object]:
    return {name: value for name, value in asdict(request).items() if value is not UNSET}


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
            part_of=room.plan.part_of,
        )
        for stored, room in rooms_of(connection, device, ROOMS_LISTED)
        if room.has(device)
    ]
