"""The next version of a room while it is being decided. Nobody sees it until it is committed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.game import Event, Game, Outcome, Time
from ardoise.engine.record import Header
from ardoise.engine.setup import Puzzle, Seat, Setup
from ardoise.engine.slow import Call
from ardoise.engine.table import Step, Table
from ardoise.games import find_game
from ardoise.rooms.credit import Past, credit, credit_answers
from ardoise.rooms.room import State
from ardoise.store.answers import Answer
from ardoise.store.database import Moment
from ardoise.store.matches import StoredEvent, StoredMatch, encode, stored_events
from ardoise.store.results import Result
from ardoise.store.rooms import Change

BOT_REACTION: Time = 100
"""The least time between two thoughts of a bot."""


@dataclass(frozen=True)
class Environment:
    """What a draft needs from outside."""

    clock: Callable[[], Moment]
    past: Past


@dataclass
class Preparation:
    """What a request keeps from one attempt to the next."""

    results: list[tuple[Call, object]] = field(default_factory=list)

    @cached_property
    def seed(self) -> str:
        """Of the match that it starts. With a new one each time, the deal made for it would never serve."""
        return secrets.token_hex(16)


class Draft:
    """Every attribute is immutable, so a shallow copy can be thrown away when a command is refused."""

    def __init__(self, base: State, environment: Environment) -> None:
        self.base = base
        self.environment = environment
        self.room = base.room
        self.table = base.table
        self.updated = base.updated
        self.now: Moment = environment.clock()
        self.receipts: frozenset[int] = frozenset()
        self.preparation = Preparation()
        self.urgent = False
        """Everybody must be told at once."""
        self._matches: tuple[StoredMatch, ...] = ()
        self._events: tuple[StoredEvent, ...] = ()
        self._results: tuple[Result, ...] = ()
        self._answers: tuple[Answer, ...] = ()

    @property
    def game(self) -> Game:
        return find_game(self.room.plan.game)

    @property
    def time(self) -> Time:
        return self.room.time(self.now, self.table)

    def set(self, **fields: Any) -> None:
        self.room = replace(self.room, **fields)
        self.urgent = True

    def set_member(self, device: str, **fields: Any) -> None:
        self.set(members={**self.room.members, device: replace(self.room.members[device], **fields)})

    def set_place(self, seat: int, /, **fields: Any) -> None:
        places = self.room.places
        self.set(places=(*places[:seat], replace(places[seat], **fields), *places[seat + 1 :]))

    def set_wake(self, seat: int, wake: Time | None) -> None:
        self.room = replace(self.room, wakes={**self.room.wakes, seat: wake})

    def resolve(self, fewest_players: int = 1) -> Setup:
        setup = self.room.plan.setup(max(fewest_players, len(self.room.seated())))
        self.set(level=setup.level, rules=setup.rules)
        return setup

    def check_plan(self) -> None:
        """Rules that cannot be played are refused now, not once a class is waiting in the lobby."""
        self.game.start(self.resolve(), [place.seat for place in self.room.seated()] or [Seat("")])

    def start(self) -> None:
        """Deals a match to those who are seated."""
        places = tuple(place.afresh() for place in self.room.seated())
        if sum(place.seat.in_turn for place in places) == 1:  # nobody is left to pass the device to
            places = tuple(replace(place, seat=replace(place.seat, in_turn=False)) for place in places)
        header = Header(self.resolve(), tuple(place.seat.nameless() for place in places))
        match = StoredMatch(secrets.token_hex(8), encode(header), self.preparation.seed, self.now)
        wakes = {seat: 0 for seat, place in enumerate(places) if place.seat.bot}
        self.set(status="playing", match=match.id, places=places, paused_at=None, attended=None, wakes=wakes)
        self._matches += (match,)
        self.table = Table.open(self.game, header, match.seed)
        self.take(self.table.settle(0))
        self.set(origin=self.environment.clock())  # dealing is not taken out of the players' time

    def read_puzzle(self, typed: Puzzle) -> None:
        """Checks a position that somebody typed in, and completes it."""
        puzzle = self.game.read_puzzle(typed, self.resolve(), Chance(secrets.token_hex(16)))
        self.set(plan=replace(self.room.plan, puzzle=puzzle))

    def settle(self) -> None:
        if self.table and self.room.running:
            step = self.table.settle(self.time)
            self.urgent |= bool(step[1])
            self.take(step)

    def record(self, event: Event) -> None:
        if self.table and self.room.status == "playing":
            self.take(self.table.record([event], self.time))

    def take(self, step: Step) -> None:
        table, entries = step
        if not entries:
            return
        assert self.table
        assert self.room.match
        self._events += tuple(stored_events(self.room.match, self.table.length, entries))
        self._answers += tuple(credit_answers(self.room, self.table, entries, self.now))
        self.urgent |= table.deadline != self.table.deadline
        before, self.table = self.table, table
        for seat in [seat for seat, wake in self.room.wakes.items() if wake is None]:
            self.set_wake(seat, table.time + BOT_REACTION)
        if outcome := table.outcome:
            self.set(status="finished", paused_at=None, wakes={})
            self._credit(outcome)
        elif self.room.plan.practice and (so_far := table.so_far) and not before.so_far:
            # Practice is often left after a round or two, which must still count.
            self._credit(replace(so_far, performances=tuple(replace(one, record=None) for one in so_far.performances)))

    def _credit(self, outcome: Outcome) -> None:
        past = self.environment.past
        for seat, done in enumerate(outcome.performances):
            place, result = credit(self.room, seat, done, past, won=seat in outcome.winners, now=self.now)
            self.set(places=(*self.room.places[:seat], place, *self.room.places[seat + 1 :]))
            self._results += (result,) if result else ()

    def close(self) -> tuple[State, Change | None]:
        """The new version and what to write for it, or the old one and nothing."""
        base = self.base
        changed = self.room != base.room or base.version == 0
        if not (changed or self._events or self.receipts):
            return base, None
        state = State(base.code, base.version + 1, self.updated, self.room if changed else base.room, self.table)
        return state, Change(
            code=state.code,
            version=state.version,
            document=encode(self.room) if changed else None,
            due=min([*state.alarms(), *state.bot_alarms().values()], default=None),
            updated=state.updated,
            members=list(self.room.members.keys() - base.room.members.keys()),
            players=self.room.players() - base.room.players() if changed else (),
            receipts=self.receipts,
            matches=self._matches,
            events=self._events,
            results=self._results,
            answers=self._answers,
        )
