"""How a device comes by a class or a pupil, and how it loses them."""

from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.cards import new_card
from ardoise.classroom.classes.pupils import pupils_of
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms.history import check_space_for_player
from ardoise.rooms.moving import take_back
from ardoise.store import classes, players, pupils
from ardoise.store.classes import Role
from ardoise.store.database import Moment
from ardoise.store.players import Player
from ardoise.store.rights import EVERY_RIGHT, Right, holdings


class DevicePlayer(Player, frozen=True, kw_only=True):
    """`label` is the name with namesakes told apart, and `may` what this device may do with the player."""

    class_id: str | None
    label: str
    may: tuple[Right, ...]


def as_own(player: Player) -> DevicePlayer:
    return DevicePlayer(**asdict(player), class_id=None, label=player.name, may=EVERY_RIGHT)


def players_of(connection: Connection, device: str) -> list[DevicePlayer]:
    """Who plays here: its own players, then the pupils whose cards it has shown, or whose tablet it is."""
    held = holdings(connection, device)
    whole = [class_id for class_id, role in held.roles.items() if role == "tablet"]
    listed = [
        DevicePlayer(
            each.id,
            each.name,
            each.year,
            each.settings,
            class_id=class_id,
            label=each.label,
            may=held.over(each.id, class_id),
        )
        for class_id in dict.fromkeys([*whole, *held.cards.values()])
        for each in pupils_of(connection, class_id)
        if class_id in whole or each.id in held.cards
    ]
    return [*map(as_own, players.of_device(connection, device)), *listed]


def take_card(connection: Connection, card: str, device: str) -> DevicePlayer:
    if (player := pupils.with_card(connection, card)) is None:
        raise Refusal("unknown-card", _("This card does not work here. Ask your teacher for a new one."))
    if all(each.id != player for each in players_of(connection, device)):
        check_space_for_player(connection, device)
        pupils.keep_on(connection, player, device)
    return next(each for each in players_of(connection, device) if each.id == player)


def forget_card(connection: Connection, player: str, device: str) -> None:
    pupils.forget_on(connection, [player], device)
    take_back(connection, device)


def replace_card(connection: Connection, player: str) -> None:
    pupils.set_card(connection, player, new_card())
    for device in pupils.holders(connection, player):
        forget_card(connection, player, device)


def admit(connection: Connection, class_id: str, device: str, role: Role, label: str, now: Moment) -> None:
    """Gives the device that role in a class whose row is locked."""
    others = [each for each in classes.of_device(connection, device) if each.id != class_id]
    if len(others) >= (most := limits.CLASSES_ON_DEVICE):
        raise Refusal("too-many-classes", _("A device keeps {most} classes at most.", most=most))
    if sum(each.device != device for each in classes.devices_of(connection, class_id)) >= limits.DEVICES_OF_CLASS:
        message = _("A class has {most} devices at most. Sign one out first.", most=limits.DEVICES_OF_CLASS)
        raise Refusal("too-many-devices", message)
    if role == "tablet" and any(each.role == "teacher" for each in others):
        raise Refusal("still-teaching", _("Pupils would see the other class that is open here. Sign out of it first."))
    classes.admit(connection, class_id, device, role, label, now)
    if role == "tablet":
        _forget_cards(connection, class_id, device)


def sign_out(connection: Connection, class_id: str, device: str) -> None:
    classes.dismiss(connection, class_id, device)
    _forget_cards(connection, class_id, device)


def _forget_cards(connection: Connection, class_id: str, device: str) -> None:
    pupils.forget_on(connection, [each.player.id for each in pupils.of_class(connection, class_id)], device)
    take_back(connection, device)


def replace_key(connection: Connection, class_id: str, key: str, *, but: str | None = None) -> None:
    """Whoever found the old key may have used it, so the teacher's devices are signed out, `but` one."""
    classes.set_key(connection, class_id, key)
    for each in classes.devices_of(connection, class_id):
        if each.role == "teacher" and each.device != but:
            sign_out(connection, class_id, each.device)
