"""Who sits where: opening a room, joining, leaving, and losing one's connection."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Joined, Left, Returned
from ardoise.engine.options import read_rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel, Puzzle, Seat
from ardoise.locale import _, ngettext
from ardoise.rooms import limits
from ardoise.rooms.draft import Draft
from ardoise.rooms.names import bot_name, same_name
from ardoise.rooms.room import Member, Place


class Guest(Struct, frozen=True):
    """Somebody to seat, whose name has been read: a person, who may be a named player of the device, or a bot."""

    name: str = ""
    player: str | None = None
    bot: BotLevel | None = None
    handicap: Mapping[str, Any] = {}


def open_room(draft: Draft, guests: Sequence[Guest], typed: Puzzle | None) -> None:
    host = draft.room.host
    _enter(draft, host)
    players = [guest.player for guest in guests if guest.player]
    if len(set(players)) < len(players):
        raise Refusal("seated-twice", _("A player can take only one seat."))
    in_turn = sum(guest.bot is None for guest in guests) > 1
    for guest in guests:
        add_place(draft, guest, None if guest.bot else host, in_turn=in_turn)
    check_seats(draft)
    if typed is not None:
        draft.read_puzzle(typed)
    draft.check_plan()
    if not draft.room.open:
        start(draft)


def start(draft: Draft) -> None:
    if not draft.room.seated():
        raise Refusal("no-players", _("Nobody has a seat yet."))
    draft.start()


def check_seats(draft: Draft) -> None:
    seated = draft.room.seated()
    if len(seated) > draft.game.card.most_players:
        raise _full(draft)
    if not draft.game.card.passes_round and any(place.seat.in_turn for place in seated):
        raise Refusal("one-device-each", _("In this game each player needs a device of their own."))


def add_place(draft: Draft, guest: Guest, device: str | None, *, in_turn: bool = False) -> None:
    room = draft.room
    # A game keeps its empty seats until its end.
    if len(room.places if room.status == "playing" else room.seated()) >= draft.game.card.most_players:
        raise _full(draft)
    if len(room.places) >= limits.DEVICES_IN_ROOM:
        raise Refusal("room-full", _("This room is full."))
    name = bot_name(guest.bot, room.lang, (place.seat.name for place in room.places)) if guest.bot else guest.name
    seat = Seat(name, guest.bot, read_rules(draft.game.card.handicaps, guest.handicap), in_turn)
    draft.set(places=(*room.places, Place(seat, device, guest.player)))
    if guest.bot and room.status == "playing":
        draft.set_wake(len(room.places), None)
    draft.record(Joined(seat.nameless()))


def join(draft: Draft, device: str, guest: Guest | None) -> None:
    """Seats a device, or lets it watch. A person who comes again finds their own seat, and nobody else does."""
    _pass_device_on(draft, device, guest)
    if guest and guest.player and draft.room.open:
        _bring_seat(draft, device, guest.player)
    room = draft.room
    if room.locked and device != room.host and not room.seats_of(device) and (guest or not room.has(device)):
        raise Refusal("room-locked", _("The host has locked this room."))
    if not room.seats_of(device):
        _enter(draft, device)
        if guest and not draft.room.seats_of(device):
            _sit(draft, device, guest)
        if room.status != "playing":
            check_seats(draft)
        if not room.class_id:
            _check_name(draft, device)
    show_up(draft, device)


def _bring_seat(draft: Draft, device: str, player: str) -> None:
    """A pupil has one seat, which follows them from one device to the next."""
    room = draft.room
    for seat, place in enumerate(room.places):
        if place.player == player and place.device != device and not room.seats_of(device):
            _enter(draft, device)
            draft.set_place(seat, device=device, vacated=False, seat=replace(place.seat, in_turn=False))


def _pass_device_on(draft: Draft, device: str, guest: Guest | None) -> None:
    """Takes its seats from a device that somebody else is now holding."""
    room = draft.room
    held = {seat: place for seat, place in enumerate(room.places) if place.device == device and place.is_held}
    if not held:
        return
    was_gone = room.open and not room.members[device].counts
    if guest is None or not (guest.player and all(place.player for place in held.values())):
        # With no named player to go by, a device that has stayed is still in the same hands.
        stays = not was_gone or (guest is not None and any(_is_of(place, guest) for place in held.values()))
    else:
        stays = any(_is_of(place, guest) for place in held.values())
    if stays:
        return
    if not room.open:
        raise Refusal("not-your-seat", _("This is not your seat."))
    for seat in held:
        draft.set_place(seat, vacated=True)


def _is_of(place: Place, guest: Guest) -> bool:
    if place.player and guest.player:
        return place.player == guest.player
    return place.removed or same_name(place.seat.name, guest.name)


def _enter(draft: Draft, device: str) -> None:
    members = draft.room.members
    if device in members:
        draft.set_member(device, status="in")
    elif len(members) < limits.DEVICES_IN_ROOM:
        draft.set(members={**members, device: Member(draft.now)})
    else:
        raise Refusal("room-full", _("This room is full."))


def _sit(draft: Draft, device: str, guest: Guest) -> None:
    own = {seat: place for seat, place in enumerate(draft.room.places) if place.device == device}
    barred = [place.seat.name for place in own.values() if place.removed and device != draft.room.host]
    if not draft.room.class_id and any(same_name(name, guest.name) for name in barred):
        raise Refusal("name-removed", _("Choose another name to come back."))
    old = next((seat for seat, place in own.items() if _is_of(place, guest)), None)
    if old is None:
        add_place(draft, guest, device)
    else:
        # A player who was removed gets their seat and its points back, even in a game that is full.
        seat = replace(own[old].seat, name=guest.name)
        player = guest.player or (None if own[old].removed else own[old].player)
        draft.set_place(old, seat=seat, player=player, removed=False, vacated=False)


def _check_name(draft: Draft, device: str) -> None:
    names = {seat: place.seat.name for seat, place in enumerate(draft.room.places) if not place.removed}
    mine = [names.pop(seat) for seat in draft.room.seats_of(device)]
    if any(same_name(name, other) for name in mine for other in names.values()):
        raise Refusal("name-taken", _("Somebody here has this name already. Add a letter to yours."))


def leave(draft: Draft, device: str) -> None:
    """In the lobby the seat and its name are given up. Later they are kept, and joining takes them up again."""
    draft.set_member(device, status="left")
    if draft.room.status == "lobby":
        for seat, place in enumerate(draft.room.places):
            if place.device == device and not place.removed:
                draft.set_place(seat, seat=replace(place.seat, name=""), removed=True)
    if not draft.room.open and draft.room.running:
        draft.set(paused_at=draft.time)


def remove(draft: Draft, seat: int) -> None:
    place = draft.room.places[seat]
    draft.set_place(seat, removed=True)
    if draft.room.status == "playing" and not place.removed:
        draft.set_place(seat, left=True)
        draft.record(Left(seat, removed=True))
    draft.set(wakes={other: wake for other, wake in draft.room.wakes.items() if other != seat})
    if place.device not in (None, draft.room.host) and place.is_held:
        draft.set_member(str(place.device), status="removed")


def show_up(draft: Draft, device: str) -> None:
    """A device that acts is there, socket or not."""
    draft.updated = draft.now
    member = draft.room.members[device]
    if member.away or (draft.room.open and not member.servers):
        draft.set_member(device, away=False, since=draft.now)
    tell_game(draft)


def connect(draft: Draft, server: str, devices: Set[str]) -> None:
    """Notes that these devices, and no others, have a socket on this server process."""
    for device, member in draft.room.members.items():
        if (device in devices) == (server in member.servers):
            continue
        servers = tuple(sorted(set(member.servers) ^ {server}))
        since = member.since if servers and member.servers else draft.now
        draft.set_member(device, servers=servers, since=since, away=member.away and not servers)
        if device in devices:
            draft.updated = draft.now


def stop_waiting(draft: Draft) -> None:
    for device, until in draft.room.patience().items():
        if until <= draft.now:
            draft.set_member(device, away=True)


def tell_game(draft: Draft) -> None:
    """Brings the game's idea of who is there in line with the room's."""
    room = draft.room
    if room is draft.base.room:
        return
    if room.status == "lobby":
        draft.resolve(fewest_players=2)  # a host who waits for guests must not be shown the rules of solo play
    for seat, place in enumerate(room.places):
        gone = not place.is_held or (room.open and place.device is not None and not room.members[place.device].counts)
        if gone != place.left and draft.room.status == "playing":
            draft.set_place(seat, left=gone)
            draft.record(Left(seat) if gone else Returned(seat))


def _full(draft: Draft) -> Refusal:
    most = draft.game.card.most_players
    return Refusal("room-full", ngettext("This game has only {count} seat.", "This game has only {count} seats.", most))
