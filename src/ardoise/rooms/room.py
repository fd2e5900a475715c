"""A room as it is stored. A field added to one of these needs a default, so that stored rooms still open."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Time
from ardoise.engine.options import Rules
from ardoise.engine.record import damaged
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Course, Kit, Level, Puzzle, Seat, Setup, Year
from ardoise.engine.table import Table
from ardoise.games import find_game
from ardoise.games.codes import Opened
from ardoise.games.stored import complete_rules
from ardoise.locale import Language, _
from ardoise.puzzles.setups import make_setup
from ardoise.rooms import limits
from ardoise.store.database import Moment

Status = Literal["lobby", "playing", "finished"]


class Plan(Struct, frozen=True, kw_only=True):
    """What the host asked for. The rules that it stands for depend on how many come to play."""

    game: str
    level: Level | None = None
    year: Year | None = None
    practice: bool = False
    rules: dict[str, Any] = {}
    puzzle: Puzzle | None = None
    kit: Kit
    daily: str | None = None
    """The day whose puzzle this is."""
    part_of: str | None = None
    """The stage or the piece of work that this is, as `kind:id`. Results and answers keep it."""
    course: Course | None = None

    def with_code(self, opened: Opened) -> "Plan":
        """A link plays the same on every device, whatever that device would have chosen."""
        return replace(self, game=opened.game, rules=opened.rules, puzzle=opened.puzzle)

    def under(self, rules: Rules) -> "Plan":
        """With those of these rules that its game has."""
        known = {option.name for option in find_game(self.game).card.options}
        return replace(self, rules=self.rules | {name: value for name, value in rules.items() if name in known})

    def setup(self, players: int) -> Setup:
        return make_setup(
            self.game,
            players=players,
            level=self.level,
            year=self.year,
            rules=self.rules,
            practice=self.practice,
            puzzle=self.puzzle,
            kit=self.kit,
            course=self.course,
        )


class Member(Struct, frozen=True):
    """A device that has come into the room."""

    since: Moment
    """When it last connected, disconnected, or acted without a socket."""
    servers: tuple[str, ...] = ()
    """The server processes on which it has a socket."""
    status: Literal["in", "left", "removed"] = "in"
    away: bool = False
    """The others have waited long enough for it."""

    @property
    def counts(self) -> bool:
        return self.status == "in" and not self.away


class RecordStanding(Struct, frozen=True):
    """A player's record once a match is over."""

    best: int
    milliseconds: Time
    previous: int | None
    beaten: bool


class Place(Struct, frozen=True):
    """A seat, and who holds it."""

    seat: Seat
    device: str | None = None
    player: str | None = None
    left: bool = False
    """The game has been told not to wait for it."""
    removed: bool = False
    standing: RecordStanding | None = None
    seen: bool = False
    """Its player had met the puzzle before, and so set no record."""
    vacated: bool = False
    """Its player has passed the device on, or was deleted. The seat keeps its points until the match is over."""

    @property
    def is_held(self) -> bool:
        return not (self.removed or self.vacated)

    def afresh(self) -> "Place":
        return replace(self, left=False, standing=None, seen=False)


class Entrant(Struct, frozen=True, omit_defaults=True):
    name: str | None
    """None for a seat that was removed."""
    player: str | None = None


class Lineup(Struct, frozen=True):
    """Who sat where in a match, whose own record holds no names."""

    number: int
    match: str
    game: str
    entrants: tuple[Entrant, ...]


class Room(Struct, frozen=True, kw_only=True):
    open: bool
    host: str
    plan: Plan
    class_id: str | None = None
    """The class for which it was opened: only its pupils get seats."""
    lang: Language = "en"
    """The host's, in which bots are named."""
    level: Level = "rulebook"
    rules: Rules = {}
    places: tuple[Place, ...] = ()
    members: dict[str, Member] = {}
    locked: bool = False
    status: Status = "lobby"
    number: int = 1
    match: str | None = None
    earlier: tuple[Lineup, ...] = ()
    origin: Moment = 0
    """When the match would have started, had it never been paused."""
    paused_at: Time | None = None
    attended: Time | None = None
    """How far the device of a closed room has followed the match, once it has asked the clock to wait for it."""
    wakes: dict[int, Time | None] = {}
    """When each bot, by seat, thinks next. None is at the next event."""

    @property
    def running(self) -> bool:
        return self.status == "playing" and self.paused_at is None

    def time(self, now: Moment, table: Table | None) -> Time:
        if table is None:
            return 0
        time = now - self.origin if self.paused_at is None else self.paused_at
        due = self.due(table)
        return max(table.time, time if due is None else min(time, due - 1))

    def seen(self, table: Table | None) -> Time | None:
        """Until when an attended match has surely been played."""
        return max(self.attended, table.time) if self.attended is not None and table and self.running else None

    def due(self, table: Table | None) -> Time | None:
        """The time that an attended match reaches only when its device says so.

        The sand cannot run out, nor a bot move, behind the player's back, and that takes no goodbye from a browser.
        """
        if table is None or (seen := self.seen(table)) is None:
            return None
        alone = limits.UNATTENDED_WITH_NO_SAND if table.deadline is None else limits.UNATTENDED
        return min(
            time for time in (seen + alone, table.deadline, *self.wakes.values()) if time is not None and time > seen
        )

    def has(self, device: str) -> bool:
        return device in self.members and self.members[device].status == "in"

    def admit(self, device: str) -> None:
        """Raises `Refusal` unless the device is in the room."""
        if device in self.members and self.members[device].status == "removed":
            raise Refusal("removed", _("The host took you out of the room. You can come back under another name."))
        if not self.open and device != self.host:
            raise Refusal("moved", _("This game is no longer on this device."))
        if not self.has(device):
            where = {"game": self.plan.game, "locked": self.locked, "class_id": self.class_id}
            raise Refusal("not-in-room", _("You are not in this room."), **where)

    def seats_of(self, device: str) -> list[int]:
        if not self.has(device):
            return []
        return [seat for seat, place in enumerate(self.places) if place.device == device and place.is_held]

    def seated(self) -> list[Place]:
        """Those who play in the next match."""
        return [place for place in self.places if place.is_held and (not place.device or self.has(place.device))]

    def players(self) -> set[str]:
        return {place.player for place in self.places if place.player}

    def is_only_for(self, player: str) -> bool:
        """Bots apart."""
        return {place.player for place in self.places if place.device} == {player}

    def lineup(self) -> Lineup | None:
        entrants = (Entrant(None) if place.removed else Entrant(place.seat.name, place.player) for place in self.places)
        return Lineup(self.number, self.match, self.plan.game, tuple(entrants)) if self.match else None

    def servers(self) -> set[str]:
        return {server for member in self.members.values() for server in member.servers}

    def stands_in(self, device: str) -> bool:
        """Whether the device may move things on for a host who has gone."""
        return not self.members[self.host].counts and device != self.host and bool(self.seats_of(device))

    def patience(self) -> dict[str, Moment]:
        """Until when each disconnected device is waited for. When the Wi-Fi fails for all, nobody is given up."""
        if not self.open or all(member.servers or not member.counts for member in self.members.values()):
            return {}
        players = {place.device: self.members[place.device] for place in self.seated() if place.device}
        waiting = [member.since for member in players.values() if member.servers]
        needed = {self.host: self.members[self.host], **players} if waiting else {}
        return {
            device: max(member.since, min(waiting)) + limits.AWAY
            for device, member in needed.items()
            if member.counts and not member.servers
        }


class State(Struct, frozen=True):
    """One committed version of a room."""

    code: str
    version: int
    updated: Moment
    room: Room
    table: Table | None = None

    def time(self, now: Moment) -> Time:
        return self.room.time(now, self.table)

    def _comes(self, time: Time) -> bool:
        due = self.room.due(self.table)
        return due is None or time < due

    def alarms(self) -> list[Moment]:
        """When something happens by itself, bots apart."""
        alarms = list(self.room.patience().values())
        if self.table and self.room.running and (deadline := self.table.deadline) is not None and self._comes(deadline):
            alarms.append(self.room.origin + deadline)
        return alarms

    def bot_alarms(self) -> dict[int, Moment]:
        wakes = self.room.wakes if self.room.running else {}
        return {seat: self.room.origin + wake for seat, wake in wakes.items() if wake is not None and self._comes(wake)}

    def seat_for(self, device: str, wanted: int | None) -> int | None:
        """Seats are renumbered between matches, so one that the device does not hold means its first."""
        mine = self.room.seats_of(device)
        return wanted if wanted in mine else next(iter(mine), None)

    def viewer(self, seat: int | None) -> int | None:
        """Somebody who sat down after the end sees what a spectator does."""
        return seat if self.table and seat is not None and seat < len(self.table.seats) else None


def read_room(document: str) -> Room:
    try:
        room = msgspec.json.decode(document, type=Room)
    except msgspec.DecodeError as error:
        raise damaged(error) from None
    plan, rules = room.plan, complete_rules(room.plan.game, room.rules)
    if plan.puzzle:  # a lobby resolves its plan again when it starts, and this puzzle was dealt before the new rules
        plan = replace(plan, rules={name: rules[name] for name in rules.keys() - room.rules.keys()} | plan.rules)
    return replace(room, plan=plan, rules=rules)


def not_started() -> Refusal:
    return Refusal("not-started", _("The game has not started yet."))
