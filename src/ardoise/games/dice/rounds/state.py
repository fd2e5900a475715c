"""The state of a dice match, and how each event changes it. Nothing here judges or draws."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Event, Joined, Left, Returned, Time
from ardoise.engine.options import read_rules
from ardoise.engine.setup import Seat, Setup
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.rounds.moves import Answered, Began, Closed, Dealt, Hinted, Result, Stopped, Struck, Tipped
from ardoise.games.dice.rules import DiceRules, handicaps_of, resolved
from ardoise.games.dice.tray import Tray, read_any_grid

Status = Literal["waiting", "playing", "done", "left", "next-round"]


class AnswerLine(Struct, frozen=True):
    id: int
    text: str
    judgement: Judgement
    hinted: bool = False
    """It is the answer that a hint led to."""


class Slate(Struct, frozen=True, kw_only=True):
    """One seat's paper and clock for one round."""

    started: Time | None
    stopped: Time | None = None
    finished: bool = False
    """It holds a whole Suite or Escargot."""
    lines: tuple[AnswerLine, ...] = ()
    next_id: int = 0
    right: int = 0
    """How many right answers were handed in. Only games that judge at once may read it."""
    hinted: Hinted | None = None

    @property
    def judgements(self) -> tuple[Judgement, ...]:
        return tuple(line.judgement for line in self.lines)

    @property
    def elapsed(self) -> Time:
        return 0 if self.started is None or self.stopped is None else self.stopped - self.started


class Round(Struct, frozen=True, kw_only=True):
    """One turn of the hourglass. Appât has six to a shake of the tray, and the other games one."""

    number: int
    shake: int
    turn: int
    puzzle: DicePuzzle
    tray: Tray
    hands: tuple[tuple[int, ...], ...] | None
    leader: int | None
    started: Time
    slates: dict[int, Slate]
    """By seat, for those who play."""
    closed: Time | None = None
    results: dict[int, Result] = {}
    scores: tuple[int, ...] = ()
    """Every seat's total once the round is closed."""


class Player(Struct, frozen=True, kw_only=True):
    seat: Seat
    rules: DiceRules
    """The table's, under the seat's handicap."""
    score: int
    present: bool = True
    removed: bool = False
    helped: bool = False

    @property
    def is_person(self) -> bool:
        return self.seat.bot is None


class State(Struct, frozen=True, kw_only=True, dict=True):
    setup: Setup
    rules: DiceRules
    players: tuple[Player, ...]
    rounds: tuple[Round, ...] = ()
    winners: tuple[int, ...] | None = None

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def phase(self) -> Literal["deal", "play", "review", "over"]:
        if not self.rounds:
            return "deal"
        if self.round.closed is None:
            return "play"
        return "review" if self.winners is None else "over"

    @property
    def allows_hints(self) -> bool:
        """An enigma played alone has them outside practice too, as a day's does: its result says so."""
        return self.setup.practice or (self.rules.enigma and len(self.players) == 1)

    @cached_property
    def memo(self) -> dict[str, Any]:
        """What has been worked out from this very state, which a room asks about once for each of its devices."""
        return {}

    @cached_property
    def people(self) -> list[int]:
        """The seats of those at the table who are no bots."""
        return [seat for seat, player in enumerate(self.players) if player.present and player.is_person]

    @cached_property
    def leader(self) -> int | None:
        """Who starts the next round: the first person to the left of whoever started this one."""
        last, people = self.round.leader if self.rounds else None, self.people
        return next((seat for seat in people if last is None or seat > last), people[0] if people else None)

    def status(self, seat: int) -> Status:
        slate = self.round.slates.get(seat) if self.rounds else None
        if not self.players[seat].present:
            return "left"
        if slate is None:
            return "next-round"
        if slate.stopped is not None or self.round.closed is not None:
            return "done"
        return "waiting" if slate.started is None else "playing"

    def ends(self, seat: int) -> Time | None:
        """When the sand runs out for a seat that plays this round, if its clock has started."""
        started, seconds = self.round.slates[seat].started, self.players[seat].rules.seconds
        return started + 1000 * seconds if started is not None and seconds else None


def start(setup: Setup, seats: Iterable[Seat]) -> State:
    players = tuple(_sit(setup, seat) for seat in seats)
    return State(setup=setup, rules=resolved(setup.rules), players=players)


def apply(state: State, event: Event) -> State:
    match event:
        case Joined(seat):
            return replace(state, players=(*state.players, _sit(state.setup, seat)))
        case Left(seat, removed):
            return _change_player(state, seat, present=False, removed=removed)
        case Returned(seat):
            return _change_player(state, seat, present=True, removed=False)
        case Dealt() | Tipped():
            return replace(state, rounds=(*state.rounds, _open(state, event)))
        case Began(seat, at):
            return _change_slates(state, [seat], started=at)
        case Answered():
            return _write(state, event)
        case Struck(seat, answer):
            lines = tuple(line for line in state.round.slates[seat].lines if line.id != answer)
            return _change_slates(state, [seat], lines=lines)
        case Hinted(seat):
            return _change_slates(_change_player(state, seat, helped=True), [seat], hinted=event)
        case Stopped(seats, at):
            return _change_slates(state, seats, stopped=at)
        case Closed():
            return _close(state, event)
    raise TypeError(f"{event!r} is no event of a dice game")


def _sit(setup: Setup, seat: Seat) -> Player:
    handicap = read_rules(handicaps_of(setup.game), seat.handicap)
    score = int(handicap.pop("points", 0))
    if setup.rules.get("enigma"):
        handicap.pop("operations", None)  # its one solution needs the table's signs
    return Player(seat=seat, rules=resolved(setup.rules | handicap), score=score)


def _open(state: State, event: Dealt | Tipped) -> Round:
    if isinstance(event, Dealt):
        shake, turn = state.round.shake + 1 if state.rounds else 1, 1
        puzzle, hands, grid = event.puzzle, event.hands, event.puzzle["grid"]
    else:
        last = state.round
        shake, turn = last.shake, last.turn + 1
        puzzle, hands, grid = last.puzzle, last.hands, last.puzzle["turns"][last.turn]
    # Absent seats get a slate too, so that they can play the moment they return.
    seats = range(len(state.players)) if hands is None else [seat for seat, hand in enumerate(hands) if hand]
    return Round(
        number=len(state.rounds) + 1,
        shake=shake,
        turn=turn,
        puzzle=puzzle,
        tray=read_any_grid(grid),
        hands=hands,
        leader=event.leader,
        started=event.at,
        slates={seat: Slate(started=None if state.players[seat].seat.in_turn else event.at) for seat in seats},
    )


def _write(state: State, event: Answered) -> State:
    slate, judgement = state.round.slates[event.seat], event.judgement
    right = judgement.verdict == "right"
    spends_hint = slate.hinted is not None and _follows(judgement, slate.hinted)
    return _change_slates(
        state,
        [event.seat],
        lines=(*slate.lines, AnswerLine(slate.next_id, event.text, judgement, spends_hint)),
        next_id=slate.next_id + 1,
        right=slate.right + right,
        hinted=None if spends_hint else slate.hinted,
        finished=event.finishes,
        stopped=event.at if event.finishes else None,
    )


def _follows(judgement: Judgement, hinted: Hinted) -> bool:
    if hinted.hint.near:
        return judgement.verdict == "near" and judgement.exact == hinted.hint.target
    return judgement.verdict == "right" and hinted.key in (None, judgement.key)


def _close(state: State, event: Closed) -> State:
    results = {seat: result for seat, result in enumerate(event.results) if result is not None}
    players = tuple(
        replace(player, score=player.score + results[seat].points) if seat in results else player
        for seat, player in enumerate(state.players)
    )
    closed = replace(state.round, closed=event.at, results=results, scores=tuple(player.score for player in players))
    return replace(state, players=players, rounds=(*state.rounds[:-1], closed), winners=event.winners)


def _change_player(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def _change_slates(state: State, seats: Iterable[int], **changes: Any) -> State:
    slates = state.round.slates | {seat: replace(state.round.slates[seat], **changes) for seat in seats}
    return replace(state, rounds=(*state.rounds[:-1], replace(state.round, slates=slates)))
