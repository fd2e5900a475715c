"""Classes, and the devices that their keys have opened."""

import secrets
from typing import Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from ardoise.store.database import Moment
from ardoise.store.inserting import insert_new
from ardoise.store.players import hash_of
from ardoise.store.schema import class_devices, classes

Role = Literal["teacher", "tablet"]

NOTED_EVERY = 12 * 3_600_000
"""Visits are written down no more often, so that reading stays reading."""


class SchoolClass(Struct, frozen=True):
    """`site` is the address that links for home start with. `used` is the last visit, to within a day."""

    id: str
    name: str
    site: str | None
    created: Moment
    used: Moment


class DeviceClass(Struct, frozen=True):
    """A class, and what a device is to it."""

    id: str
    name: str
    role: Role


class Admitted(Struct, frozen=True):
    """A device of a class. `id` may be shown, and `device` may not."""

    class_id: str
    device: str
    id: str
    role: Role
    label: str
    created: Moment
    seen: Moment
    turn: Moment


_CLASSES = select(*(classes.c[name] for name in SchoolClass.__struct_fields__)).order_by(
    classes.c.created, classes.c.id
)


def add(connection: Connection, name: str, key: str, now: Moment, class_id: str | None = None) -> SchoolClass:
    new = SchoolClass(class_id or secrets.token_hex(8), name, None, now, now)
    connection.execute(insert(classes).values(id=new.id, name=name, key=hash_of(key), created=now, used=now))
    return new


def find(connection: Connection, class_id: str, *, lock: bool = False) -> SchoolClass | None:
    """With `lock`, others who change its pupils or its devices wait for the commit."""
    query = _CLASSES.where(classes.c.id == class_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return SchoolClass(*row) if row else None


def with_key(connection: Connection, key: str) -> SchoolClass | None:
    row = connection.execute(_CLASSES.where(classes.c.key == hash_of(key)).with_for_update(key_share=True)).first()
    return SchoolClass(*row) if row else None


def every(connection: Connection) -> list[SchoolClass]:
    """Oldest first. For whoever runs the server: no route may show this."""
    return [SchoolClass(*row) for row in connection.execute(_CLASSES)]


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(classes)) or 0


def save(connection: Connection, changed: SchoolClass) -> None:
    connection.execute(update(classes).where(classes.c.id == changed.id).values(name=changed.name, site=changed.site))


def set_key(connection: Connection, class_id: str, key: str) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(key=hash_of(key)))


def forget(connection: Connection, class_id: str) -> None:
    """Its pupils are players, who must be deleted first."""
    connection.execute(delete(classes).where(classes.c.id == class_id))


def is_stale(noted: Moment, now: Moment) -> bool:
    return noted < now - NOTED_EVERY


def unvisited(connection: Connection, device: str, now: Moment) -> list[str]:
    """The device's classes that have not seen it lately."""
    query = select(class_devices.c.class_id, class_devices.c.seen).where(class_devices.c.device == device)
    return [class_id for class_id, seen in connection.execute(query).all() if is_stale(seen, now)]


def note_visit(connection: Connection, class_id: str, device: str, now: Moment) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(used=now))
    change_device(connection, class_id, device, seen=now)


def of_device(connection: Connection, device: str) -> list[DeviceClass]:
    """Oldest first."""
    query = select(classes.c.id, classes.c.name, class_devices.c.role).join(class_devices)
    query = query.where(class_devices.c.device == device).order_by(classes.c.created, classes.c.id)
    return [DeviceClass(*row) for row in connection.execute(query)]


def devices_of(connection: Connection, class_id: str) -> list[Admitted]:
    """Oldest first."""
    query = select(class_devices).where(class_devices.c.class_id == class_id)
    return [Admitted(*row) for row in connection.execute(query.order_by(class_devices.c.created, class_devices.c.id))]


def admit(connection: Connection, class_id: str, device: str, role: Role, label: str, now: Moment) -> None:
    """A device that is there already takes the new role, and the new label if there is one."""
    row = {"class_id": class_id, "device": device, "id": secrets.token_hex(6), "role": role, "label": label}
    insert_new(connection, class_devices, [row | {"created": now, "seen": now, "turn": now}])
    change_device(connection, class_id, device, role=role, turn=now, **({"label": label} if label else {}))


def change_device(connection: Connection, class_id: str, device: str, **columns: object) -> None:
    this = (class_devices.c.class_id == class_id, class_devices.c.device == device)
    connection.execute(update(class_devices).where(*this).values(columns))


def turn_began(connection: Connection, device: str) -> Moment | None:
    """When a tablet last passed to another pupil. None for any other device."""
    began: Moment | None = connection.scalar(select(func.max(class_devices.c.turn)).where(*_as_tablet(device)))
    return began


def begin_turn(connection: Connection, device: str, now: Moment) -> None:
    connection.execute(update(class_devices).where(*_as_tablet(device)).values(turn=now))


def _as_tablet(device: str) -> tuple[ColumnElement[bool], ...]:
    return class_devices.c.device == device, class_devices.c.role == "tablet"


def dismiss(connection: Connection, class_id: str, device: str) -> None:
    this = (class_devices.c.class_id == class_id, class_devices.c.device == device)
    connection.execute(delete(class_devices).where(*this))
