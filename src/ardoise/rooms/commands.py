"""What a device asks of a room, and who may ask what."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from ardoise.engine.game import HOST, Command, Next, Time
from ardoise.engine.options import read_rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel, Level, Year
from ardoise.engine.table import no_such_seat
from ardoise.games.codes import read_code
from ardoise.locale import _
from ardoise.rooms import limits, seating
from ardoise.rooms.draft import Draft
from ardoise.rooms.lineups import lineups
from ardoise.rooms.room import Plan, not_started


class Start(Command, frozen=True, tag="start"): ...


class Pause(Command, frozen=True, tag="pause"): ...


class Resume(Command, frozen=True, tag="resume"): ...


class Attend(Command, frozen=True, tag="attend"):
    """The device of a closed room has followed the match until `at`. From now on, the clock waits for it."""

    at: Time


class Leave(Command, frozen=True, tag="leave"): ...


class Lock(Command, frozen=True, tag="lock"):
    locked: bool = True


class Remove(Command, frozen=True, tag="remove"):
    seat: int


class AddBot(Command, frozen=True, tag="add-bot"):
    level: BotLevel = "regular"


class Handicap(Command, frozen=True, tag="handicap"):
    seat: int
    handicap: dict[str, Any]


class Rematch(Command, frozen=True, tag="rematch"):
    game: str | None = None
    level: Level | UnsetType | None = UNSET
    year: Year | UnsetType | None = UNSET
    practice: bool | None = None
    rules: dict[str, Any] | None = None
    code: str | None = None
    lobby: bool = False


RoomCommand = Start | Pause | Resume | Attend | Leave | Lock | Remove | AddBot | Handicap | Next | Rematch


class Envelope(Struct, frozen=True, forbid_unknown_fields=True):
    """A command, and whose it is. With no seat it is the room's; with no match, it is for the current one."""

    id: Annotated[str, Meta(min_length=1, max_length=100)]
    command: Mapping[str, object]
    seat: int | None = None
    match: int | None = None


def receipt(device: str, envelope: Envelope) -> int:
    return int.from_bytes(blake2b(f"{device}/{envelope.id}".encode(), digest_size=8).digest(), "big", signed=True)


def run_command(draft: Draft, device: str, envelope: Envelope) -> None:
    draft.room.admit(device)
    if envelope.match not in (None, draft.room.number):
        raise Refusal("old-match", _("That was for the game before this one."))
    seating.show_up(draft, device)
    if envelope.seat is None:
        _run_for_room(draft, device, _read(envelope.command))
    elif envelope.seat in draft.room.seats_of(device):
        _play(draft, envelope.seat, envelope.command)
    else:
        raise Refusal("not-your-seat", _("This is not your seat."))


def _play(draft: Draft, seat: int, command: Command | Mapping[str, Any]) -> None:
    if draft.table is None:
        raise not_started()
    if draft.room.paused_at is not None:
        raise Refusal("paused", _("The game is paused."))
    draft.take(draft.table.send(seat, command, draft.time))
    draft.urgent |= not isinstance(command, Mapping) or command.get("type") == "next"


def _read(given: Mapping[str, Any]) -> RoomCommand:
    try:
        command: RoomCommand = msgspec.convert(given, RoomCommand)
    except msgspec.ValidationError as error:
        raise Refusal("bad-command", _("A room cannot do this ({cause}).", cause=str(error))) from None
    return command


def _run_for_room(draft: Draft, device: str, command: RoomCommand) -> None:
    room = draft.room
    if isinstance(command, Leave):
        seating.leave(draft, device)
        return
    moves_on = isinstance(command, Start | Resume | Next) or (
        isinstance(command, Rematch) and room.status == "finished"
    )
    if device != room.host and not (moves_on and room.stands_in(device)):
        raise Refusal("not-host", _("Only the host can do this."))
    if room.plan.daily and room.status == "playing" and not isinstance(command, Pause | Resume | Attend | Next):
        raise Refusal("daily-under-way", _("A daily puzzle is played alone, and to its end."))
    _run_match(draft, command)
    _arrange_seats(draft, command)


def _run_match(draft: Draft, command: RoomCommand) -> None:
    """Asking for what is already so, as a second tap does, changes nothing."""
    room = draft.room
    match command:
        case Start() if room.status == "lobby":
            seating.start(draft)
        case Pause() if room.running:
            draft.set(paused_at=draft.time)
        case Resume() if room.paused_at is not None:
            draft.set(paused_at=None, origin=draft.now - draft.time)
        case Attend(at):
            _attend(draft, at)
        case Next():
            _play(draft, HOST, command)
        case Rematch():
            _rematch(draft, command)


def _attend(draft: Draft, at: Time) -> None:
    room, table = draft.room, draft.table
    if room.open:
        raise Refusal("shared-clock", _("The clock of a shared game waits for nobody."))
    if table is None or not room.running:
        return
    passed = draft.now - room.origin
    seen = max(min(at, passed), table.time, room.attended or 0)
    draft.set(attended=seen, origin=room.origin if passed - seen <= limits.LAG else draft.now - seen)
    draft.settle()


def _arrange_seats(draft: Draft, command: RoomCommand) -> None:
    room = draft.room
    if isinstance(command, Remove | Handicap) and not 0 <= command.seat < len(room.places):
        raise no_such_seat()
    match command:
        case Lock(locked):
            draft.set(locked=locked)
        case Remove(seat):
            seating.remove(draft, seat)
        case AddBot(level):
            seating.add_place(draft, seating.Guest(bot=level), None)
        case Handicap() if room.status == "playing":
            raise Refusal("match-under-way", _("Handicaps can change only between two games."))
        case Handicap(seat, handicap):
            rules = read_rules(draft.game.card.handicaps, handicap)
            draft.set_place(seat, seat=replace(room.places[seat].seat, handicap=rules))


def _rematch(draft: Draft, asked: Rematch) -> None:
    """In the lobby, this only changes the game to come."""
    room = draft.room
    draft.set(plan=_next_plan(room.plan, asked))
    known = {option.name for option in draft.game.card.handicaps}
    for seat, place in enumerate(room.places):
        kept = {name: value for name, value in place.seat.handicap.items() if name in known}
        draft.set_place(seat, seat=replace(place.seat, handicap=kept))
    draft.set(places=tuple(place.afresh() for place in draft.room.places))
    seating.check_seats(draft)
    draft.check_plan()
    if room.status != "lobby":
        draft.set(earlier=lineups(room))
        draft.set(number=room.number + 1, status="lobby", match=None, paused_at=None, wakes={})
        draft.table = None
        if not (asked.lobby and room.open):
            seating.start(draft)


def _next_plan(plan: Plan, asked: Rematch) -> Plan:
    game, rules = asked.game or plan.game, asked.rules
    level = plan.level if asked.level is UNSET else asked.level
    year = plan.year if asked.year is UNSET else asked.year
    if rules is None:
        # The old rules would hide a new level, and mean nothing in another game.
        rules = plan.rules if (game, level, year) == (plan.game, plan.level, plan.year) else {}
    practice = plan.practice if asked.practice is None else asked.practice
    plan = replace(plan, game=game, level=level, year=year, practice=practice, rules=rules, puzzle=None)
    plan = replace(plan, daily=None, part_of=None, course=None)  # what follows is a game like any other
    return plan.with_code(read_code(asked.code)) if asked.code else plan
