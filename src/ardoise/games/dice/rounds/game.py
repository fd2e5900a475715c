"""The rounds machine that runs all the dice games: deal, play against the hourglass, score, review, and again."""

from collections.abc import Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.game import HOST, Card, Command, Event, Next, Outcome, Time
from ardoise.engine.options import Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel, Level, Seat, Setup, Year
from ardoise.games import find_game
from ardoise.games.dice.box import BOX
from ardoise.games.dice.dealing import levels, presets
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.explain import refusal
from ardoise.games.dice.referee.judging import with_repeats
from ardoise.games.dice.referee.tapped import judge_tapped
from ardoise.games.dice.rounds import state as rounds_state
from ardoise.games.dice.rounds.bot import DiceBot
from ardoise.games.dice.rounds.clock import awaited_for_ever, deadline, may_lead_at, out_of_time, round_is_over
from ardoise.games.dice.rounds.hints import as_hinted, next_hint
from ardoise.games.dice.rounds.moves import (
    COMMANDS,
    EVENTS,
    Answer,
    Answered,
    AskHint,
    Began,
    Begin,
    Closed,
    Done,
    Result,
    Stopped,
    Strike,
    Struck,
)
from ardoise.games.dice.rounds.next_round import next_round
from ardoise.games.dice.rounds.outcome import outcome, so_far
from ardoise.games.dice.rounds.review import HandedIn, Review, handed_in, review
from ardoise.games.dice.rounds.state import Slate, State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.rounds.views import View, view
from ardoise.games.dice.rules import OPTIONS, handicaps_of
from ardoise.locale import _

MOST_ANSWERS = 2000
"""On one slate: more than anybody writes, and few enough to keep a view bounded."""


class DiceGame:
    commands = COMMANDS
    events = EVENTS

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.card = Card(
            id=variant.game,
            box=BOX.id,
            title=variant.title,
            line=variant.line,
            most_players=variant.most_players,
            options=OPTIONS[variant.game],
            handicaps=handicaps_of(variant.game),
            first_year=presets.first_year(variant.game),
            offers=BOX.offers_of(variant.game),
        )

    def preset(self, level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
        return presets.preset(self.card.id, level, year, players)

    def deal(self, setup: Setup, chance: Chance, players: int = 1) -> DicePuzzle:
        return levels.deal(self.card.id, setup, chance)

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        return self.variant.read_puzzle(given, setup, chance)

    def pack(self, puzzle: DicePuzzle, rules: Rules, digits: DigitWriter) -> None:
        self.variant.pack(puzzle, digits)

    def unpack(self, digits: DigitReader, rules: Rules) -> DicePuzzle:
        return self.variant.unpack(digits)

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        if setup.puzzle is None or setup.rules["rounds"] != 1:
            levels.check_dealable(self.card.id, setup)  # refuse now, since `expire` cannot
        return rounds_state.start(setup, seats)

    def decide(self, state: State, seat: int, command: Command, now: Time, chance: Chance) -> Sequence[Event]:
        match command:
            case Next():
                return self._next(state, seat, command, now, chance)
            case Answer():
                return self._answer(state, seat, command, now)
            case Strike():
                return self._strike(state, seat, command)
            case Done():
                return _done(state, seat, command, now)
            case Begin():
                return _begin(state, seat, command, now)
            case AskHint():
                check_playing(state, seat, command.round)
                return next_hint(self.variant, state, seat, command.signs)
        raise TypeError(f"{command!r} is no command of a dice game")

    def deadline(self, state: State) -> Time | None:
        return deadline(state)

    def expire(self, state: State, now: Time, chance: Chance) -> Sequence[Event]:
        if state.phase != "play":
            return [self._next_round(state, now, chance)]
        if round_is_over(state):
            return [self._close(state, now)]
        return [Stopped(out_of_time(state, now), now)]

    def apply(self, state: State, event: Event) -> State:
        return rounds_state.apply(state, event)

    def view(self, state: State, viewer: int | None) -> View:
        return view(self.variant, state, viewer)

    def review(self, state: State, viewer: int | None, round_number: int | None) -> Review:
        return review(self.variant, state, viewer, round_number)

    def handed_in(self, state: State, round_number: int | None = None) -> HandedIn:
        return handed_in(self.variant, state, round_number)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(self.card, state)

    def so_far(self, state: State) -> Outcome | None:
        return so_far(self.card, state)

    def bot(self, level: BotLevel) -> DiceBot:
        return DiceBot(self.variant, level)

    def _next_round(self, state: State, now: Time, chance: Chance) -> Event:
        return next_round(self.variant, state, now, chance)

    def _next(self, state: State, seat: int, command: Next, now: Time, chance: Chance) -> list[Event]:
        if 0 < command.round < len(state.rounds):
            return []  # a second tap, or somebody else was quicker
        if seat == HOST and command.round == len(state.rounds) and (awaited := awaited_for_ever(state)):
            return self._stop(state, awaited, now)
        if state.phase != "review" or command.round != state.round.number:
            raise Refusal("round-not-over", _("Wait for the end of the round."))
        if seat != HOST and ((allowed := may_lead_at(state, seat)) is None or now < allowed):
            raise Refusal("not-leader", _("The leader starts the next round."), leader=state.leader)
        return [self._next_round(state, now, chance)]

    def _stop(self, state: State, seats: tuple[int, ...], now: Time) -> list[Event]:
        return [Stopped(seats, now)]

    def _answer(self, state: State, seat: int, command: Answer, now: Time) -> list[Event]:
        check_playing(state, seat, command.round)
        variant, slate, text = self.variant, state.round.slates[seat], command.text.strip()
        if (twin := variant.twin(slate, text)) is not None:
            raise Refusal("already-written", _("You have already written that one."), answer=twin)
        if len(slate.lines) >= MOST_ANSWERS:
            raise Refusal("sheet-full", _("Your sheet is full."))
        question = variant.question(state.round, seat, state.players[seat].rules)
        # Unstripped, so that a fault's place fits what was typed.
        judgement = judge_tapped(question, command.text, command.cells)
        if stated := as_hinted(slate, judgement, text):
            text, judgement = stated, judge_tapped(question, stated, command.cells)
        if judgement.handed_back:
            raise refusal(judgement)
        if not variant.hides_verdicts(state.setup):
            judgement = with_repeats([*slate.judgements, judgement])[-1]
        finishes = judgement.verdict == "right" and variant.finishes(question)
        events: list[Event] = [Answered(seat, now, text, judgement, finishes)]
        if finishes and variant.first_ends_it and (rivals := _racing_with(state, seat)):
            events.append(Stopped(rivals, now))
        return events

    def _strike(self, state: State, seat: int, command: Strike) -> list[Event]:
        check_playing(state, seat, command.round)
        if not self.variant.hides_verdicts(state.setup):
            raise Refusal("no-strike", _("An answer that has been judged stays on the sheet."))
        written = any(line.id == command.answer for line in state.round.slates[seat].lines)
        return [Struck(seat, command.answer)] if written else []

    def _close(self, state: State, now: Time) -> Closed:
        # A seat that was away all round is no rival: it must not earn the others a bonus for beating it.
        slates = {
            seat: slate for seat, slate in state.round.slates.items() if slate.lines or state.players[seat].present
        }
        results = self._score(state, slates or state.round.slates)
        totals = {
            seat: player.score + (results[seat].points if seat in results else 0)
            for seat, player in enumerate(state.players)
            if not player.removed and (seat in results or any(seat in earlier.results for earlier in state.rounds))
        }
        by_seat = tuple(results.get(seat) for seat in range(len(state.players)))
        return Closed(now, by_seat, self.variant.winners(state, totals))

    def _score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        """A seat that the host removed keeps what its answers earn, in case it comes back, but is nobody's rival."""
        results = self.variant.score(state, slates)
        rivals = {seat: slate for seat, slate in slates.items() if not state.players[seat].removed}
        if len(rivals) == len(slates):
            return results
        removed = {seat: replace(results[seat], bonus=0) for seat in slates if seat not in rivals}
        return removed | (self.variant.score(state, rivals) if rivals else {})


def variant_of(game: str) -> Variant:
    return cast(DiceGame, find_game(game)).variant


def _begin(state: State, seat: int, command: Begin, now: Time) -> list[Event]:
    _check_round(state, seat, command.round)
    slate = state.round.slates[seat]
    return [Began(seat, now)] if slate.started is None and slate.stopped is None else []


def _done(state: State, seat: int, command: Done, now: Time) -> list[Event]:
    if 0 < command.round <= len(state.rounds) and state.rounds[command.round - 1].closed is not None:
        return []  # the sand, or a first tap, got there first
    _check_round(state, seat, command.round)
    return [Stopped((seat,), now)] if state.round.slates[seat].stopped is None else []


def _racing_with(state: State, seat: int) -> tuple[int, ...]:
    """Those who started with this seat, and so can no longer finish sooner than it."""
    slates = state.round.slates
    return tuple(
        other
        for other, slate in slates.items()
        if other != seat and slate.stopped is None and slate.started == slates[seat].started
    )


def _check_round(state: State, seat: int, number: int) -> None:
    if state.phase != "play" or number != state.round.number:
        raise Refusal("round-over", _("Too late: that round is over."))
    if seat not in state.round.slates:
        raise Refusal("not-playing", _("You play from the next round."))


def check_playing(state: State, seat: int, number: int) -> None:
    _check_round(state, seat, number)
    slate = state.round.slates[seat]
    if slate.stopped is not None:
        raise Refusal("round-over", _("Too late: you have handed in your sheet."))
    if slate.started is None:
        raise Refusal("not-begun", _("Start your hourglass first."))
