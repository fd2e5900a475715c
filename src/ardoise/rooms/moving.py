"""A player's rooms follow them to another device, and leave a device that has lost them."""

from collections.abc import Set
from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.rooms import seating
from ardoise.rooms.deciding import amend, load
from ardoise.rooms.draft import Draft
from ardoise.rooms.history import rooms_of
from ardoise.rooms.room import Member, Room, read_room
from ardoise.store import rooms
from ardoise.store.rights import holdings, link_to

NOBODY = "nobody"
"""The host of a room that was taken from its device, until another takes it up."""


def is_on(connection: Connection, code: str, device: str) -> bool:
    stored = rooms.find(connection, code)
    return stored is not None and read_room(stored.document).host == device


def move_room(connection: Connection, code: str, device: str) -> None:
    amend(connection, load(connection, code, None, lock=True)[0], partial(change_host, device=device))


def change_host(draft: Draft, device: str) -> None:
    """The old host is out. In a closed room, its seats go to the new one."""
    room = draft.room
    if room.host == device:
        return
    arrived = replace(room.members.get(device, Member(draft.now)), status="in", since=draft.now, away=False)
    draft.set_member(room.host, status="left")
    draft.set(host=device, members={**draft.room.members, device: arrived})
    if not room.open:
        draft.set(places=tuple(replace(place, device=device) if place.device else place for place in room.places))


def take_back(connection: Connection, device: str) -> None:
    """Once a device has lost players or a class, takes from it the seats and the rooms that came with them."""
    found = {stored.code: room for stored, room in rooms_of(connection, device)}
    seated = {place.player for room in found.values() for place in room.places if place.device == device}
    lost = {player for player in seated if player and not link_to(connection, device, player).may}
    held = holdings(connection, device)
    for code, room in sorted(found.items()):  # the order of locking
        is_barred = room.class_id is not None and (
            held.roles.get(room.class_id) != "teacher" if room.host == device else not held.is_in(room.class_id)
        )
        if (is_barred and (room.has(device) or room.host == device)) or _seats_of(room, device, lost):
            action = partial(_withdraw, device=device, lost=lost, is_barred=is_barred)
            amend(connection, load(connection, code, None, lock=True)[0], action)


def _seats_of(room: Room, device: str, players: Set[str]) -> list[int]:
    return [seat for seat, place in enumerate(room.places) if place.device == device and place.player in players]


def _withdraw(draft: Draft, device: str, lost: Set[str], is_barred: bool) -> None:
    """Each seat keeps its points, and waits for its player."""
    room = draft.room
    seats = _seats_of(room, device, lost)
    stays = not is_barred and any(place.device == device and place.player not in lost for place in room.places)
    if not room.open and not stays:
        _set_aside(draft)
        return
    for seat in seats:
        draft.set_place(seat, device=None, vacated=True)
    if not (stays and draft.room.seats_of(device)) and room.open:
        if room.host == device:
            change_host(draft, NOBODY)
            draft.set_member(NOBODY, status="left")
        seating.leave(draft, device)


def _set_aside(draft: Draft) -> None:
    """One that its player had given up stays so."""
    status = draft.room.members[draft.room.host].status
    change_host(draft, NOBODY)
    draft.set_member(NOBODY, status=status)
    if draft.room.running:
        draft.set(paused_at=draft.time)
