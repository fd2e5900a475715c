"""On a class tablet anybody can tap any name, so a game is shown only to the child who has just played it."""

from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.rooms.history import rooms_of
from ardoise.rooms.room import Room, State
from ardoise.store import classes, matches
from ardoise.store.database import Moment
from ardoise.store.rights import link_to

ROOMS_COMPARED = 5


def shows_pupils_to_anybody(connection: Connection, device: str, room: Room) -> bool:
    """Whether this is a class tablet, and others than its own players have sat in the room."""
    named = room.players() | {each.player for lineup in room.earlier for each in lineup.entrants if each.player}
    if not named or classes.turn_began(connection, device) is None:
        return False
    return any("read" not in link_to(connection, device, player).may for player in named)


def is_past(connection: Connection, device: str, state: State, now: Moment) -> bool:
    """Whether a finished game is closed to this device: a tablet that has since moved on, or lain idle."""
    room, lately = state.room, now - limits.ENDING_SHOWN
    if state.table is None or not shows_pupils_to_anybody(connection, device, room):
        return False
    host = room.members[room.host]
    if room.host != device and host.status == "in" and (host.servers or host.since > lately):
        return False  # the class is between two games
    return room.origin + state.table.time < max(lately, _moved_on(connection, device, state.code))


def is_taken_up(connection: Connection, device: str, state: State) -> bool:
    """Whether a tablet's game was begun in an earlier turn, so that its first rounds may be another child's."""
    if state.room.match is None or not shows_pupils_to_anybody(connection, device, state.room):
        return False
    return matches.started(connection, state.room.match) < _moved_on(connection, device, state.code)


def _moved_on(connection: Connection, device: str, code: str) -> Moment:
    """When the tablet last passed to another child, or went into another room than this."""
    others = (room for stored, room in rooms_of(connection, device, ROOMS_COMPARED) if stored.code != code)
    entered = [room.members[device].since for room in others if room.has(device)]
    return max([classes.turn_began(connection, device) or 0, *entered])
