"""The rooms that a teacher has open for her class, which its pupils enter without a code."""

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.rooms.history import rooms_of
from ardoise.rooms.limits import SERVER_SILENCE
from ardoise.store import classes, rooms
from ardoise.store.database import Moment

ROOMS_READ = 10
"""The latest, on each of the teacher's devices."""


class ClassRoom(Struct, frozen=True):
    code: str
    game: str
    class_id: str


def open_for(connection: Connection, class_id: str, now: Moment) -> list[ClassRoom]:
    """Those that the teacher has on a screen, or else her last: one that she gave up must mislead nobody."""
    hosted = [
        (stored.code, room, room.members[room.host])
        for each in classes.devices_of(connection, class_id)
        if each.role == "teacher"
        for stored, room in rooms_of(connection, each.device, ROOMS_READ)
        if room.class_id == class_id and room.host == each.device
    ]
    hosted.sort(key=lambda found: found[2].since, reverse=True)
    living = rooms.living_servers(connection, now - SERVER_SILENCE) if hosted else set()
    on_screen = [(code, room) for code, room, host in hosted if living.intersection(host.servers)]
    last = [(code, room) for code, room, host in hosted[:1] if host.since > now - limits.HOST_AWAITED]
    return [
        ClassRoom(code, room.plan.game, class_id)
        for code, room in on_screen or last
        if room.status != "finished" and room.has(room.host)
    ]
