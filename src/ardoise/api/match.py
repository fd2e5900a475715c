"""Any game with no server, on a clock that moves only when told to."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, TypeVar

import msgspec

from ardoise.api.bots import OwnBot, read_bot_level
from ardoise.engine.chance import Chance
from ardoise.engine.game import Bot, Game, Outcome, Time
from ardoise.engine.options import read_rules
from ardoise.engine.record import Entry, Header, Record, damaged, distrusting
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BOT_LEVELS, Seat
from ardoise.engine.table import Step, no_such_seat
from ardoise.files.kits import load_kit
from ardoise.games import find_game
from ardoise.games.codes import read_code
from ardoise.games.stored import new_table, read_record
from ardoise.locale import Language, to_json
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.fields import read_house_rules
from ardoise.puzzles.records import replay_checked
from ardoise.puzzles.setups import make_setup
from ardoise.puzzles.verbs import game_id

Value = TypeVar("Value")
BySeat = Mapping[int, Value] | Sequence[Value | None] | None

OWN_BOT = "own"
"""What a record calls a user's bot. It never holds a name that could be imported."""
MOST_STEPS = 200_000
"""Turns of bots and deadlines in one call: a bot that never ends its game must not hang its caller."""


class Match:
    """One match. Seats count from 0, and times are milliseconds since the start.

    >>> match = Match("unique-1", ["Ada"], puzzle={"grid": "8534/3125/6498/2607", "targets": [24]}, rules={"rounds": 1})
    >>> match.send(0, {"type": "answer", "round": 1, "text": "(6-3)x8"})
    >>> match.finish().scores
    (2,)
    """

    _loaded = False

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] = 1,
        *,
        bots: BySeat[str | Bot] = None,
        handicaps: BySeat[Mapping[str, object]] = None,
        level: str | None = None,
        year: str | None = None,
        rules: Mapping[str, object] | None = None,
        practice: bool = False,
        code: str | None = None,
        puzzle: Mapping[str, object] | None = None,
        seed: int | str | None = None,
        kit: str | PathLike[str] | None = None,
    ) -> None:
        game, bots = game_id(game), _by_seat(bots)
        found, seed = find_game(game), seed_text(seed)
        opened = read_code(code, game) if code else None
        names = [players] if isinstance(players, str) else players
        setup = make_setup(
            game,
            players=names if isinstance(names, int) else len(names),
            level=level,
            year=year,
            rules={**(opened.rules if opened else {}), **read_house_rules("rules", rules)},
            practice=practice,
            puzzle=opened.puzzle if opened else None,
            kit=load_kit(kit),
        )
        if puzzle is not None:
            setup = msgspec.structs.replace(setup, puzzle=found.read_puzzle(puzzle, setup, Chance(seed).fork("typed")))
        if isinstance(names, int):
            names = [str(number) for number in range(1, names + 1)]
        self._open(Record(Header(setup, _seats(found, names, bots, _by_seat(handicaps))), ()), seed, 0, bots)

    @classmethod
    def load(cls, record: str | bytes | Mapping[str, object], *, bots: BySeat[str | Bot] = None) -> "Match":
        """Replays what `export` gave, or its JSON text. The match can go on, with its built-in bots and `bots`."""
        stored = _parse(record)
        read = read_record(stored)
        now = held if isinstance(held := stored.get("now"), int) else 0
        match = cls.__new__(cls)
        match._loaded = True
        with distrusting():
            replay_checked(read)
            match._open(read, seed_text(stored.get("seed")), now, _by_seat(bots))
            for seat in (None, *range(len(match._table.seats))):
                match.view(seat)  # some damage shows only when it is looked at
        return match

    def _open(self, record: Record, seed: str, now: Time, bots: Mapping[int, str | Bot]) -> None:
        game = find_game(record.header.setup.game)
        self._header, self._entries = record.header, list(record.entries)
        self._table = new_table(record.header, seed).replay(record.entries)
        self._now = max(now, self._table.time)
        built_in = {number: seat.bot for number, seat in enumerate(self._table.seats) if seat.bot in BOT_LEVELS}
        self._bots = {
            self._seat(number): game.bot(read_bot_level(bot)) if isinstance(bot, str) else OwnBot(bot)
            for number, bot in sorted({**built_in, **bots}.items())
        }
        self._alarms = dict.fromkeys(self._bots, self._now)
        self._refused: list[tuple[int, str]] = []
        self._take(self._table.settle(self._now))

    @property
    def now(self) -> Time:
        return self._now

    @property
    def outcome(self) -> Outcome | None:
        """`scores` and `winners`, once the match is over."""
        return self._table.outcome

    @property
    def refused(self) -> list[tuple[int, str]]:
        """The seat and the refusal's code, for each command of a bot that was refused."""
        return list(self._refused)

    def view(self, seat: int | None = None, *, lang: Language = "en") -> dict[str, Any]:
        """What a seat, or a spectator, may see now."""
        view: dict[str, Any] = to_json(self._table.view(None if seat is None else self._seat(seat)), lang)
        return view

    def review(self, seat: int | None = None, round: int | None = None, *, lang: Language = "en") -> dict[str, Any]:
        """A finished round explained, the latest by default."""
        viewer = None if seat is None else self._seat(seat)
        with distrusting(self._loaded):
            review: dict[str, Any] = to_json(self._table.game.review(self._table.state, viewer, round), lang)
        return review

    def send(self, seat: int, command: Mapping[str, object]) -> None:
        """Plays a command now; raises `Refusal`, and then changes nothing."""
        self._take(self._table.send(seat, command, self._now))

    def wait(self, milliseconds: float) -> None:
        """Lets time pass: sand runs, and bots play."""
        until = self._now + max(round(milliseconds), 0)
        self._run(until)
        if self.outcome is None:
            self._now = until

    def finish(self) -> Outcome | None:
        """Lets time pass until the match is over. Gives None if it comes to wait for a command instead."""
        self._run(None)
        return self.outcome

    def export(self) -> dict[str, Any]:
        """The whole match as JSON, hidden tiles and sheets included."""
        return {**to_json(Record(self._header, tuple(self._entries))), "seed": self._table.seed, "now": self._now}

    def _run(self, until: Time | None) -> None:
        for _step in range(MOST_STEPS):
            if self.outcome is not None:
                return
            # A deadline comes before a bot that wakes at the same time.
            due: list[tuple[Time, int]] = [(at, seat) for seat, at in self._alarms.items()]
            if (deadline := self._table.deadline) is not None:
                due.append((deadline, -1))
            if not due or (until is not None and min(due)[0] > until):
                return
            at, seat = min(due)
            self._now = max(self._now, at)
            if seat in self._bots:
                self._wake(seat)
            else:
                self._take(self._table.settle(self._now))

    def _wake(self, seat: int) -> None:
        move = self._table.ask(self._bots[seat], seat, self._now)
        del self._alarms[seat]
        if move.wait is not None:
            self._alarms[seat] = self._now + max(move.wait, 1)
        if move.command is not None:
            try:
                self._take(self._table.send(seat, move.command, self._now))
            except Refusal as refusal:
                self._refused.append((seat, refusal.code))

    def _take(self, step: Step) -> None:
        entries: list[Entry]
        self._table, entries = step
        self._entries += entries
        if entries:
            self._alarms = dict.fromkeys(self._bots, self._now) | self._alarms

    def _seat(self, seat: int) -> int:
        if seat not in range(len(self._table.seats)):
            raise no_such_seat()
        return seat


def _by_seat(given: BySeat[Value]) -> Mapping[int, Value]:
    if isinstance(given, Mapping):
        return given
    return {seat: item for seat, item in enumerate(given or ()) if item is not None}


def _seats(
    game: Game, names: Sequence[str], bots: Mapping[int, str | Bot], handicaps: Mapping[int, Mapping[str, object]]
) -> tuple[Seat, ...]:
    if not handicaps.keys() <= set(range(len(names))):
        raise no_such_seat()
    kinds = {seat: read_bot_level(bot) if isinstance(bot, str) else OWN_BOT for seat, bot in bots.items()}
    return tuple(
        Seat(name, kinds.get(seat), read_rules(game.card.handicaps, handicaps.get(seat, {})))
        for seat, name in enumerate(names)
    )


def _parse(record: str | bytes | Mapping[str, object]) -> Mapping[str, object]:
    try:
        text = record.removeprefix("\ufeff") if isinstance(record, str) else record
        return dict(json.loads(text) if isinstance(text, str | bytes) else text)
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged(error) from None
