"""The players who are in a class, their cards, and the devices that have shown those."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from ardoise.store.inserting import insert_new
from ardoise.store.players import IN_CLASS, Player, read_player
from ardoise.store.schema import card_devices, players, pupils


class Enrolled(NamedTuple):
    player: Player
    card: str


def of_class(connection: Connection, class_id: str) -> list[Enrolled]:
    """In the list's order."""
    query = select(players, pupils.c.card).join(pupils).where(pupils.c.class_id == class_id).order_by(pupils.c.position)
    return [Enrolled(read_player(row), row["card"]) for row in connection.execute(query).mappings()]


def class_of(connection: Connection, player: str) -> str | None:
    class_id: str | None = connection.scalar(select(pupils.c.class_id).where(pupils.c.player == player))
    return class_id


def enrol(connection: Connection, class_id: str, player: str, card: str) -> None:
    """At the end of the list. The player is no device's own any more, and no ticket moves them."""
    last = connection.scalar(select(func.max(pupils.c.position)).where(pupils.c.class_id == class_id)) or 0
    connection.execute(insert(pupils).values(player=player, class_id=class_id, position=last + 1, card=card))
    connection.execute(update(players).where(players.c.id == player).values(device=IN_CLASS, ticket=None))


def with_card(connection: Connection, card: str) -> str | None:
    """The player. Their card cannot be replaced before the commit."""
    player: str | None = connection.scalar(select(pupils.c.player).where(pupils.c.card == card).with_for_update())
    return player


def set_card(connection: Connection, player: str, card: str) -> None:
    connection.execute(update(pupils).where(pupils.c.player == player).values(card=card))


def holders(connection: Connection, player: str) -> Sequence[str]:
    """The devices that have shown the pupil's card."""
    return connection.scalars(select(card_devices.c.device).where(card_devices.c.player == player)).all()


def shown_on(connection: Connection, device: str) -> dict[str, str]:
    """The class of each pupil whose card the device has shown."""
    query = select(pupils.c.player, pupils.c.class_id).join(card_devices).where(card_devices.c.device == device)
    return dict(connection.execute(query.order_by(pupils.c.class_id)).all())


def keep_on(connection: Connection, player: str, device: str) -> None:
    insert_new(connection, card_devices, [{"player": player, "device": device}])


def forget_on(connection: Connection, ids: Collection[str], device: str) -> None:
    connection.execute(delete(card_devices).where(card_devices.c.player.in_(ids), card_devices.c.device == device))
