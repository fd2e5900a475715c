"""A new room, from its first deal until it is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Puzzle
from ardoise.locale import _
from ardoise.rooms import limits, seating
from ardoise.rooms.draft import Draft, Environment
from ardoise.rooms.names import new_room_code
from ardoise.rooms.room import Room, State
from ardoise.store import rooms


class NewRoom(NamedTuple):
    state: State
    change: rooms.Change

    def with_another_code(self) -> "NewRoom":
        code = new_room_code()
        return NewRoom(replace(self.state, code=code), replace(self.change, code=code))


def open_room(
    environment: Environment, room: Room, guests: Sequence[seating.Guest], typed: Puzzle | None = None
) -> NewRoom:
    """It may deal, which is slow. A game that is opened for a player who wants no timer has none, for anybody."""
    if environment.past.wants_no_timer({guest.player for guest in guests if guest.player}):
        room = replace(room, plan=room.plan.under({"seconds": 0}))
    draft = Draft(State(new_room_code(), 0, environment.clock(), room), environment)
    seating.open_room(draft, guests, typed)
    state, change = draft.close()
    assert change
    return NewRoom(state, change)


def store_room(connection: Connection, new: NewRoom) -> str:
    """Within a commit that writes more. Gives the code that the room ended up with."""
    check_space(connection)
    while not rooms.write(connection, [new.change]):
        new = new.with_another_code()
    return new.state.code


def check_space(connection: Connection) -> None:
    if rooms.count(connection) >= limits.ROOMS:
        raise Refusal("busy", _("This server has no space for another room. Try again later."))
