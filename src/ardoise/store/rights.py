"""What a device may do with a player or a class. Nothing else decides it."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.store import classes, players, pupils
from ardoise.store.classes import DeviceClass, Role, SchoolClass
from ardoise.store.database import Moment
from ardoise.store.players import Player
from ardoise.store.schema import classes as class_rows
from ardoise.store.schema import players as player_rows
from ardoise.store.schema import pupils as pupil_rows

Right = Literal["play", "read", "manage"]
"""Games, the path and work; progress and past answers; name, year, settings, deleting and importing."""
EVERY_RIGHT: tuple[Right, ...] = ("play", "read", "manage")

_BELONGING = (
    select(player_rows.c.device, class_rows.c.id, class_rows.c.used)
    .select_from(player_rows.outerjoin(pupil_rows).outerjoin(class_rows))
    .where(player_rows.c.id == bindparam("player"))
)


class Link(NamedTuple):
    """Between a device and a player. `used` is their class's last visit."""

    may: tuple[Right, ...] = ()
    class_id: str | None = None
    by_card: bool = False
    used: Moment = 0


class Holdings(NamedTuple):
    """A device's role in each of its classes, and the class of each pupil whose card it has shown."""

    roles: dict[str, Role]
    cards: dict[str, str]

    @property
    def is_tablet(self) -> bool:
        return "tablet" in self.roles.values()

    def is_in(self, class_id: str) -> bool:
        return class_id in self.roles or class_id in self.cards.values()

    def over(self, pupil: str, class_id: str) -> tuple[Right, ...]:
        """On a tablet anybody can tap any name, so not even a card opens a record there."""
        if self.roles.get(class_id) == "teacher":
            return EVERY_RIGHT
        if pupil in self.cards and not self.is_tablet:
            return ("play", "read")
        return ("play",) if pupil in self.cards or class_id in self.roles else ()


def holdings(connection: Connection, device: str) -> Holdings:
    roles = {each.id: each.role for each in classes.of_device(connection, device)}
    return Holdings(roles, pupils.shown_on(connection, device))


def link_to(connection: Connection, device: str, player: str) -> Link:
    row = connection.execute(_BELONGING, {"player": player}).first() if player.isalnum() else None
    if row is None:
        return Link()
    owner, class_id, used = row
    if class_id is None:
        return Link(EVERY_RIGHT if owner == device else ())
    held = holdings(connection, device)
    return Link(held.over(player, class_id), class_id, player in held.cards, used)


def allowed(connection: Connection, device: str, player: str, to: Right, *, lock: bool = False) -> tuple[Player, Link]:
    """Raises `Refusal` unless the device may. With `lock`, others who change the player wait for the commit."""
    link = link_to(connection, device, player)
    if not link.may or (found := players.find(connection, player, lock=lock)) is None:
        raise unknown_player()
    if to not in link.may:
        raise teacher_only() if to == "manage" else past_is_closed()
    return found, link


def taught(connection: Connection, device: str, class_id: str, *, lock: bool = False) -> SchoolClass:
    """Raises `Refusal` unless the device is a teacher's of that class."""
    found = classes.find(connection, class_id, lock=lock) if class_id.isalnum() else None
    if not found or DeviceClass(class_id, found.name, "teacher") not in classes.of_device(connection, device):
        raise Refusal("unknown-class", _("This class is not open on this device. Open it with the teacher's key."))
    return found


def unknown_player() -> Refusal:
    return Refusal("unknown-player", _("This device has no such player."))


def teacher_only() -> Refusal:
    return Refusal("teacher-only", _("Only your teacher can change this."))


def past_is_closed() -> Refusal:
    return Refusal("class-tablet", _("A class tablet does not show past answers. Use your card on another device."))
