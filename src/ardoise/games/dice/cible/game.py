"""A match of Cible: a run of puzzles on the dice games' rounds machine, one puzzle to a round."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.game import Command, Event, Outcome, Time
from ardoise.engine.options import Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Level, Seat, Setup, Year
from ardoise.games.dice.cible import dealing, views
from ardoise.games.dice.cible.box import BOX
from ardoise.games.dice.cible.marks import MOST_MISSES
from ardoise.games.dice.cible.teaching import CALCULATION, hint_at
from ardoise.games.dice.cible.variant import Cible
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.rounds import state as rounds_state
from ardoise.games.dice.rounds.game import DiceGame, check_playing
from ardoise.games.dice.rounds.moves import Answer, Answered, AskHint, Dealt, Done, Stopped
from ardoise.games.dice.rounds.state import State
from ardoise.locale import _

ONE_EXPRESSION = re.compile(r"[^=;\n]*(=[\s0-9]*)?")


class CibleGame(DiceGame):
    def __init__(self) -> None:
        super().__init__(Cible("cible", _("Cible"), _("One target at a time, with no clock.")))
        own = {"box": BOX.id, "offers": BOX.offers, "handicaps": (), "passes_round": False}
        self.card = replace(self.card, **own, rulebook_level=_("Mixed"))

    def preset(self, level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
        """The format depends on the skill too, so the box gives it: see `implied_rules`."""
        return level or ("easy" if year else "medium"), {}

    def deal(self, setup: Setup, chance: Chance, players: int = 1) -> DicePuzzle:
        return dealing.deal(setup, chance)

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        dealing.check_dealable(setup)
        return rounds_state.start(replace(setup, practice=True), seats)

    def decide(self, state: State, seat: int, command: Command, now: Time, chance: Chance) -> Sequence[Event]:
        if isinstance(command, AskHint):
            check_playing(state, seat, command.round)
            before = state.round.slates[seat].hinted
            hinted = hint_at(self.variant, state, seat, min(before.hint.stage + 1, CALCULATION) if before else 1)
            return [] if hinted == before else [hinted]
        events = list(super().decide(state, seat, command, now, chance))
        if isinstance(command, Done) and events:
            return self._stop(state, (seat,), now)
        if isinstance(command, Answer) and isinstance(answered := events[0], Answered):
            _check_worth_judging(state, command.text, answered.judgement)
            if not answered.finishes and len(state.round.slates[seat].lines) + 1 >= MOST_MISSES:
                events += self._stop(state, (seat,), now)
        return events

    def view(self, state: State, viewer: int | None) -> views.View:
        return views.view(self.variant, state, viewer)

    def outcome(self, state: State) -> Outcome | None:
        """Puzzles that were picked for a player set no record."""
        ended = super().outcome(state)
        if ended is None or state.setup.course is None:
            return ended
        return replace(ended, performances=tuple(replace(each, record=None) for each in ended.performances))

    def _next_round(self, state: State, now: Time, chance: Chance) -> Event:
        return Dealt(now, state.leader, dealing.next_puzzle(state, chance.fork("round", len(state.rounds) + 1)))

    def _stop(self, state: State, seats: tuple[int, ...], now: Time) -> list[Event]:
        """The puzzle ends on its worked solution."""
        with suppress(Refusal):
            return [*(hint_at(self.variant, state, seat, CALCULATION) for seat in seats), Stopped(seats, now)]
        return [Stopped(seats, now)]


def _check_worth_judging(state: State, text: str, judgement: Judgement) -> None:
    """Hands back what is no slip of arithmetic: a child of six has never met −3."""
    if state.setup.course and state.setup.course.written and not ONE_EXPRESSION.fullmatch(text.strip()):
        raise Refusal("barred", _("Write it as one calculation, with brackets if it needs them."))
    if judgement.reason == "no-target" and (judgement.value or 0) < 0:
        raise Refusal("barred", _("Start with the larger number."), cells=list(judgement.cells))


CIBLE = CibleGame()
