"""A run is what a player is given to play: a stage of the path, or a piece of work.

It is played in an ordinary closed room, whose `Plan.part_of` names it as `kind:id`. Answers and results keep that name.
"""

from sqlalchemy import Connection

from ardoise.rooms.history import rooms_of_player
from ardoise.rooms.opening import NewRoom, store_room
from ardoise.store import players


def latest_rooms(connection: Connection, player: str, prefix: str) -> dict[str, str | None]:
    """The runs whose name starts so, last played first. Each has its room's code if it was left halfway, anywhere."""
    found: dict[str, str | None] = {}
    for stored, room in rooms_of_player(connection, player):
        if (name := room.plan.part_of or "").startswith(prefix):
            is_waiting = room.status == "playing" and room.has(room.host)
            found[name] = found.get(name) or (stored.code if is_waiting else None)
    return found


def waiting_room(connection: Connection, player: str, name: str) -> str | None:
    return latest_rooms(connection, player, name).get(name)


def begin_run(connection: Connection, new: NewRoom, player: str) -> str:
    """Stores the room, and gives its code. After a double tap, the room that counts is that of the first."""
    room = new.state.room
    assert room.plan.part_of
    players.find(connection, player, lock=True)
    return waiting_room(connection, player, room.plan.part_of) or store_room(connection, new)
