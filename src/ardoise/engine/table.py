"""A match in progress. Rooms and `Match` both play through this, so there is one code path."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.game import HOST, Bot, Command, Event, Game, Joined, Move, Next, Outcome, Time
from ardoise.engine.record import Entry, Header, read_command
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.locale import _

Step = tuple["Table", list[Entry]]
"""The table afterwards, and what must be appended to the log to get there."""


class Table(Struct, frozen=True):
    game: Game
    seed: str
    seats: tuple[Seat, ...]
    state: Any
    time: Time = 0
    """When the latest event happened."""
    length: int = 0
    """How many events have been applied."""

    @classmethod
    def open(cls, game: Game, header: Header, seed: str) -> "Table":
        return cls(game, seed, header.seats, game.start(header.setup, header.seats))

    @property
    def deadline(self) -> Time | None:
        return self.game.deadline(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def so_far(self) -> Outcome | None:
        return self.game.so_far(self.state)

    def view(self, viewer: int | None) -> Any:
        return self.game.view(self.state, viewer)

    def replay(self, entries: Iterable[Entry]) -> "Table":
        state, seats, time, length = self.state, self.seats, self.time, self.length
        for entry in entries:
            state, time, length = self.game.apply(state, entry.event), entry.at, length + 1
            if isinstance(entry.event, Joined):
                seats = (*seats, entry.event.seat)
        return replace(self, state=state, seats=seats, time=time, length=length)

    def settle(self, now: Time) -> Step:
        """Fires every deadline up to `now`, each at its own time."""
        table, entries = self, []
        while (due := table.deadline) is not None and due <= now:
            at = max(due, table.time)
            fired = [Entry(at, event) for event in self.game.expire(table.state, at, Chance(self.seed))]
            if not fired:
                raise RuntimeError(f"{self.game.card.id} let a deadline pass with no event")
            table = table.replay(fired)
            entries += fired
        return table, entries

    def send(self, seat: int, given: Command | Mapping[str, object], now: Time) -> Step:
        """Plays a command on a settled table; raises `Refusal`."""
        command = read_command(self.game, given)
        if not (0 <= seat < len(self.seats) or (seat == HOST and isinstance(command, Next))):
            raise no_such_seat()
        if self.outcome is not None:
            raise Refusal("match-over", _("This game is over."))
        now = max(now, self.time)
        return self.record(self.game.decide(self.state, seat, command, now, Chance(self.seed)), now)

    def record(self, events: Iterable[Event], now: Time) -> Step:
        """Applies events, such as `Left`, and whatever falls due because of them."""
        now = max(now, self.time)
        entries = [Entry(now, event) for event in events]
        table, fired = self.replay(entries).settle(now)
        return table, entries + fired

    def ask(self, bot: Bot, seat: int, now: Time) -> Move:
        return bot.play(self.view(seat), now, self.chance_of_bot(seat))

    def chance_of_bot(self, seat: int) -> Chance:
        return Chance(self.seed).fork("bot", seat)


def no_such_seat() -> Refusal:
    return Refusal("no-such-seat", _("Nobody sits there."))
