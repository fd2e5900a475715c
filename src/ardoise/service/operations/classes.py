"""A class and its list. Each operation answers only to the teacher's devices."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from ardoise.classroom.classes.addresses import read_site
from ardoise.classroom.classes.cards import new_key
from ardoise.classroom.classes.devices import admit
from ardoise.classroom.classes.keeping import check_space_for_class, erase_class
from ardoise.classroom.classes.pupils import Pupil, check_space_for_pupils, enrol, pupils_of
from ardoise.classroom.work.giving import give_to_arrivals
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.locale import _
from ardoise.rooms.limits import LONG_NAME_LENGTH
from ardoise.rooms.names import read_name
from ardoise.service.context import Context, Request
from ardoise.service.operations.devices import SettingsChange
from ardoise.service.records import credit_old_games
from ardoise.store import answers, classes, players, pupils
from ardoise.store.classes import Role, SchoolClass
from ardoise.store.database import Moment
from ardoise.store.players import IN_CLASS, Player, Settings
from ardoise.store.rights import allowed, taught

Label = Annotated[str, Meta(description="What the teacher's list of devices calls this one")]


class Arrival(Request, frozen=True):
    """A new pupil, or with `player` one of this device's own, who comes with their past games."""

    name: str | None = None
    year: Year | None = None
    settings: SettingsChange = SettingsChange()
    player: str | None = None


class Arrivals(Request, frozen=True):
    pupils: list[Arrival]


class ClassRequest(Request, frozen=True):
    name: str
    pupils: tuple[Arrival, ...] = ()
    label: Label = ""


class ClassChange(Request, frozen=True):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    site: str | UnsetType | None = UNSET


class ListedPupil(Pupil, frozen=True, kw_only=True):
    answers: int


class ClassDevice(Struct, frozen=True):
    """`this` is the one that is asking. `seen` is its last visit, to within a day."""

    id: str
    role: Role
    label: str
    created: Moment
    seen: Moment
    this: bool


class WholeClass(SchoolClass, frozen=True):
    pupils: list[ListedPupil]
    devices: list[ClassDevice]


class NewClass(WholeClass, frozen=True):
    key: str


async def create_class(context: Context, body: ClassRequest) -> NewClass:
    """This device becomes the teacher's. The `key` is never given again."""
    device, now, key = context.device, context.rooms.clock(), new_key()
    name, label = read_name(body.name, LONG_NAME_LENGTH), read_label(body.label)
    context.count("classes")

    def create(connection: Connection) -> WholeClass:
        check_space_for_class(connection)
        class_id = classes.add(connection, name, key, now).id
        admit(connection, class_id, device, "teacher", label, now)
        _welcome(connection, class_id, device, body.pupils)
        return whole_class(connection, device, class_id)

    return NewClass(**asdict(await context.rooms.write(create)), key=key)


async def look_at_class(context: Context, class_id: str) -> WholeClass:
    await context.taught(class_id)
    listed = await context.rooms.read(pupils.of_class, class_id)
    await credit_old_games(context, [each.player.id for each in listed])
    return await context.rooms.read(whole_class, context.device, class_id)


async def change_class(context: Context, class_id: str, body: ClassChange) -> WholeClass:
    def change(connection: Connection) -> WholeClass:
        found = taught(connection, context.device, class_id, lock=True)
        name = found.name if body.name is UNSET else read_name(body.name, LONG_NAME_LENGTH)
        site = found.site if body.site is UNSET else read_site(body.site)
        classes.save(connection, replace(found, name=name, site=site))
        return whole_class(connection, context.device, class_id)

    return await context.rooms.write(change)


async def delete_class(context: Context, class_id: str) -> None:
    """Deletes its pupils too, with all that they did."""
    await context.taught(class_id)
    await context.rooms.run(erase_class, context.rooms.database, class_id)


async def add_pupils(context: Context, class_id: str, body: Arrivals) -> WholeClass:
    """They go at the end of the list: all of them, or none."""
    context.count("players")

    def add(connection: Connection) -> WholeClass:
        taught(connection, context.device, class_id, lock=True)
        before = {each.id for each in pupils_of(connection, class_id)}
        _welcome(connection, class_id, context.device, body.pupils)
        arrived = [each for each in pupils_of(connection, class_id) if each.id not in before]
        give_to_arrivals(connection, class_id, arrived, context.rooms.clock())
        return whole_class(connection, context.device, class_id)

    return await context.rooms.write(add)


def whole_class(connection: Connection, device: str, class_id: str) -> WholeClass:
    found, listed = taught(connection, device, class_id), pupils_of(connection, class_id)
    counts = answers.counts(connection, [each.id for each in listed])
    devices = [
        ClassDevice(each.id, each.role, each.label, each.created, each.seen, this=each.device == device)
        for each in classes.devices_of(connection, class_id)
    ]
    counted = [ListedPupil(**asdict(each), answers=counts[each.id]) for each in listed]
    return WholeClass(**asdict(found), pupils=counted, devices=devices)


def read_label(typed: str) -> str:
    return read_name(typed, LONG_NAME_LENGTH) if typed.strip() else ""


def _welcome(connection: Connection, class_id: str, device: str, arrivals: Sequence[Arrival]) -> None:
    check_space_for_pupils(connection, class_id, len(arrivals))
    for arrival in arrivals:
        if arrival.player is None:
            settings = arrival.settings.over(Settings())
            player = players.add(connection, IN_CLASS, _pupil_name(arrival.name or ""), arrival.year, settings)
            enrol(connection, class_id, player.id)
        else:
            _take_in(connection, class_id, device, arrival.player, arrival)


def _take_in(connection: Connection, class_id: str, device: str, player_id: str, arrival: Arrival) -> None:
    """The player goes on playing on this device, as if it had shown their card."""
    player, link = allowed(connection, device, player_id, "manage", lock=True)
    if link.class_id == class_id:
        return
    if link.class_id:
        raise Refusal("in-a-class", _("{name} is in another class already.", name=player.name))
    name = player.name if arrival.name is None else _pupil_name(arrival.name)
    settings = arrival.settings.over(player.settings)
    players.save(connection, Player(player.id, name, arrival.year or player.year, settings))
    enrol(connection, class_id, player.id)
    pupils.keep_on(connection, player.id, device)


def _pupil_name(typed: str) -> str:
    try:
        return read_name(typed, LONG_NAME_LENGTH)
    except Refusal:
        message = _("A pupil's name has 1 to {most} letters: “{name}”.", most=LONG_NAME_LENGTH, name=typed[:80])
        raise Refusal("bad-name", message) from None
