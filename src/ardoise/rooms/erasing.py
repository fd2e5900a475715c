"""Deleting a player. A name is stored in two places only, the player's row and the rooms where they sat."""

from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.rooms import seating
from ardoise.rooms.deciding import amend, load
from ardoise.rooms.draft import Draft
from ardoise.rooms.names import anonymous_name
from ardoise.rooms.room import Entrant, Lineup, Place, Room
from ardoise.store import players, rooms
from ardoise.store.database import Database, Unavailable


def erase_player(database: Database, player: str) -> None:
    with database.erasing() as connection:
        forget_player(connection, player)


def forget_player(connection: Connection, player: str) -> None:
    """Deletes the player, their progress and their own rooms. Other people keep theirs, with an anonymous rival."""
    for code in sorted(stored.code for stored in rooms.of_player(connection, player)):  # the order of locking
        try:
            state, _receipts = load(connection, code, None, lock=True)
        except Unavailable:
            raise
        except Refusal:  # nobody can open it, and it holds the name
            state = None
        if state is None or _is_theirs(state.room, player):
            rooms.forget(connection, [code])
        else:
            amend(connection, state, partial(_unseat, player=player))
    rooms.forget_sitter(connection, player)
    players.forget(connection, player)


def _is_theirs(room: Room, player: str) -> bool:
    return (not room.open or len(room.members) == 1) and room.is_only_for(player)


def _unseat(draft: Draft, player: str) -> None:
    before = draft.room
    draft.set(places=_anonymous(before, before.places, player))
    draft.set(earlier=tuple(_anonymous_lineup(before, lineup, player) for lineup in before.earlier))
    for device in before.members:
        if before.seats_of(device) and not draft.room.seats_of(device):
            seating.leave(draft, device)


def _anonymous_lineup(room: Room, lineup: Lineup, player: str) -> Lineup:
    entrants = (
        Entrant(anonymous_name(seat, room.lang)) if entrant.player == player else entrant
        for seat, entrant in enumerate(lineup.entrants)
    )
    return replace(lineup, entrants=tuple(entrants))


def _anonymous(room: Room, places: tuple[Place, ...], player: str) -> tuple[Place, ...]:
    def blank(seat: int, place: Place) -> Place:
        name = anonymous_name(seat, room.lang)
        return Place(replace(place.seat, name=name), left=place.left, removed=place.removed, vacated=True)

    return tuple(blank(seat, place) if place.player == player else place for seat, place in enumerate(places))
