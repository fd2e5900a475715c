"""Cards, keys, and the devices that they open. Both travel in bodies, which no log holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Connection

from ardoise.classroom.classes import devices
from ardoise.classroom.classes.cards import new_key, read_card, read_key
from ardoise.classroom.classes.devices import DevicePlayer
from ardoise.classroom.classes.pupils import Pupil, pupil_in
from ardoise.engine.refusal import Refusal, not_found
from ardoise.locale import _
from ardoise.service.context import Context, Request
from ardoise.service.limits import too_fast
from ardoise.service.operations.classes import Label, read_label
from ardoise.store import classes
from ardoise.store.classes import Admitted, DeviceClass, Role
from ardoise.store.rights import taught

WRONG = ("bad-card", "bad-key", "unknown-card", "no-such-key")


class CardRequest(Request, frozen=True):
    card: str


class KeyRequest(Request, frozen=True):
    key: str
    role: Role = "teacher"
    label: Label = ""


class DeviceChange(Request, frozen=True):
    """Only the key makes a teacher's device."""

    role: Literal["tablet"] | UnsetType = UNSET
    label: str | UnsetType = UNSET


class NewKey(Struct):
    key: str


async def show_card(context: Context, body: CardRequest) -> DevicePlayer:
    """Gives this device that pupil as a player, and leaves them on other devices too."""
    device = context.device
    with _throttled(context):
        card = read_card(body.card)
        return await context.rooms.write(devices.take_card, card, device)


async def show_key(context: Context, body: KeyRequest) -> DeviceClass:
    """Makes this device the teacher's, or a class tablet, whichever it was before."""
    device, label = context.device, read_label(body.label)

    def open_class(connection: Connection) -> DeviceClass:
        if (found := classes.with_key(connection, key)) is None:
            raise Refusal("no-such-key", _("No class here has this key. It may have been replaced."))
        devices.admit(connection, found.id, device, body.role, label, context.rooms.clock())
        return DeviceClass(found.id, found.name, body.role)

    with _throttled(context):
        key = read_key(body.key)
        return await context.rooms.write(open_class)


async def next_pupil(context: Context) -> None:
    """A class tablet passes to another child, who cannot open the games that are over. It changes no other device."""
    device, now = context.device, context.rooms.clock()
    await context.rooms.write(classes.begin_turn, device, now)


async def replace_card(context: Context, class_id: str, player_id: str) -> Pupil:
    """The old card stops working, and every device that showed it loses the pupil."""

    def renew(connection: Connection) -> Pupil:
        taught(connection, context.device, class_id, lock=True)
        devices.replace_card(connection, pupil_in(connection, class_id, player_id).id)
        return pupil_in(connection, class_id, player_id)

    return await context.rooms.write(renew)


async def replace_key(context: Context, class_id: str) -> NewKey:
    """The old key stops working, and the teacher's other devices are signed out. Tablets stay."""
    device, key = context.device, new_key()

    def renew(connection: Connection) -> None:
        taught(connection, device, class_id, lock=True)
        devices.replace_key(connection, class_id, key, but=device)

    await context.rooms.write(renew)
    return NewKey(key)


async def change_device(context: Context, class_id: str, device_id: str, body: DeviceChange) -> None:
    """The last teacher's device becomes a tablet only by showing the key, which is the only way back."""

    def change(connection: Connection) -> None:
        found = _find_device(connection, context.device, class_id, device_id)
        if body.label is not UNSET:
            classes.change_device(connection, class_id, found.device, label=read_label(body.label))
        if body.role is not UNSET:
            devices.admit(connection, class_id, found.device, body.role, "", context.rooms.clock())
            if all(each.role == "tablet" for each in classes.devices_of(connection, class_id)):
                raise Refusal("key-needed", _("Enter the key first: it will be the only way back to your class."))

    await context.rooms.write(change)


async def sign_out(context: Context, class_id: str, device_id: str) -> None:
    """That device loses the class and its pupils. It may be this one."""

    def dismiss(connection: Connection) -> None:
        devices.sign_out(connection, class_id, _find_device(connection, context.device, class_id, device_id).device)

    await context.rooms.write(dismiss)


def _find_device(connection: Connection, asking: str, class_id: str, device_id: str) -> Admitted:
    taught(connection, asking, class_id, lock=True)
    for each in classes.devices_of(connection, class_id):
        if each.id == device_id:
            return each
    raise not_found()


@contextmanager
def _throttled(context: Context) -> Iterator[None]:
    """A device that keeps guessing waits, even with a right one. Its neighbours wait only with a wrong one."""
    if not context.resources.limits.allows_device("wrong cards", context.device):
        raise too_fast()
    try:
        yield
    except Refusal as refusal:
        if refusal.code in WRONG:
            context.count("wrong cards")
        raise
