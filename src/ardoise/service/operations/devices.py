"""A device, and the named players that it keeps."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from ardoise.classroom.classes.class_rooms import ClassRoom, open_for
from ardoise.classroom.classes.devices import DevicePlayer, as_own, forget_card, players_of
from ardoise.classroom.classes.pupils import pupil_in
from ardoise.classroom.classes.tablets import shows_pupils_to_anybody
from ardoise.engine.setup import Year
from ardoise.rooms.erasing import erase_player
from ardoise.rooms.history import check_space_for_player, rooms_of
from ardoise.rooms.limits import LONG_NAME_LENGTH, NAME_LENGTH
from ardoise.rooms.names import read_name
from ardoise.rooms.room import Status
from ardoise.service.context import Context, Request
from ardoise.store import classes, players
from ardoise.store.classes import DeviceClass
from ardoise.store.database import Moment
from ardoise.store.health import try_writing
from ardoise.store.players import Player, Settings
from ardoise.store.rights import allowed, link_to, teacher_only

ROOMS_LISTED = 30


class SettingsChange(Request, frozen=True):
    spoken: bool | UnsetType = UNSET
    dots: bool | UnsetType = UNSET
    no_timer: bool | UnsetType = UNSET

    def over(self, settings: Settings) -> Settings:
        return replace(settings, **_given(self))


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
    """`updated` is in milliseconds since 1970. `players` are those who sit there from this device."""

    code: str
    game: str
    open: bool
    host: bool
    status: Status
    names: list[str]
    players: list[str]
    updated: Moment
    part_of: str | None


class Device(Struct):
    players: list[DevicePlayer]
    classes: list[DeviceClass]
    rooms: list[RecentRoom]
    class_rooms: list[ClassRoom]
    public_url: str | None


class Health(Struct):
    status: Literal["ok"]


async def look_at_device(context: Context) -> Device:
    """On a server, this sets the cookie that the other routes need."""
    device, public_url = context.device, context.resources.public_url

    def look(connection: Connection) -> tuple[Device, list[str]]:
        known, now = players_of(connection, device), context.rooms.clock()
        attended = sorted({each.class_id for each in known if each.class_id and "manage" not in each.may})
        class_rooms = [room for class_id in attended for room in open_for(connection, class_id, now)]
        own = known, classes.of_device(connection, device), _recent(connection, device)
        return Device(*own, class_rooms, public_url), classes.unvisited(connection, device, now)

    found, unvisited = await context.rooms.read(look)
    for class_id in unvisited:
        await context.note_visit(class_id)
    return found


async def add_player(context: Context, body: NewPlayer) -> DevicePlayer:
    device, name = context.device, read_name(body.name)
    context.count("players")

    def add(connection: Connection) -> Player:
        check_space_for_player(connection, device)
        return players.add(connection, device, name, body.year, body.settings.over(Settings()))

    return as_own(await context.rooms.write(add))


async def change_player(context: Context, player_id: str, body: PlayerChange) -> DevicePlayer:
    """Only their teacher changes a pupil."""
    device, changes = context.device, _given(body)

    def change(connection: Connection) -> DevicePlayer:
        player, link = allowed(connection, device, player_id, "manage", lock=True)  # two keys tapped in a row count
        if body.name is not UNSET:
            changes["name"] = read_name(body.name, LONG_NAME_LENGTH if link.class_id else NAME_LENGTH)
        player = replace(player, **changes | {"settings": body.settings.over(player.settings)})
        players.save(connection, player)
        label = pupil_in(connection, link.class_id, player.id).label if link.class_id else player.name
        return DevicePlayer(**asdict(player), class_id=link.class_id, label=label, may=link.may)

    return await context.rooms.write(change)


async def delete_player(context: Context, player_id: str, here: bool = False) -> None:
    """Deletes the player, their progress, and the games that they played alone or with bots.

    A pupil is only forgotten on this device, unless it is their teacher's and `here` is false.
    """
    device, player = context.device, await context.player(player_id, to="play")
    link = await context.rooms.read(link_to, device, player.id)
    if "manage" in link.may and not (here and link.class_id):
        await context.rooms.run(erase_player, context.rooms.database, player.id)
    elif link.by_card or "manage" in link.may:
        await context.rooms.write(forget_card, player.id, device)
    else:
        raise teacher_only()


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
            players=[player for seat in room.seats_of(device) if (player := room.places[seat].player)],
            updated=stored.updated,
            part_of=room.plan.part_of,
        )
        for stored, room in rooms_of(connection, device, ROOMS_LISTED)
        if room.has(device) and not (room.status == "finished" and shows_pupils_to_anybody(connection, device, room))
    ]
