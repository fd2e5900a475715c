"""A player's one try at a daily puzzle. It is played in a closed room like any other game."""

from sqlalchemy import Connection

from ardoise.rooms.draft import Draft
from ardoise.rooms.manager import check_space
from ardoise.rooms.names import new_room_code
from ardoise.rooms.room import State
from ardoise.store import daily, rooms


def begin_try(connection: Connection, draft: Draft, player: str) -> str:
    """Stores a new room and the try together, so that no crash leaves one without the other.

    Returns the code of the room that counts: after a double tap, that of the first.
    """
    plan = draft.room.plan
    assert plan.daily
    check_space(connection)
    while True:
        state, change = draft.close()
        assert change
        if rooms.write(connection, [change]):
            break
        draft.base = State(new_room_code(), 0, draft.base.updated, draft.base.room)
    first = daily.keep_try(connection, player, plan.daily, plan.game, state.code)
    if first != state.code:
        rooms.forget(connection, [state.code])
    return first
