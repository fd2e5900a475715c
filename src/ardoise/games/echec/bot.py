"""Rivals that lay one line at a time, and rebuild more of their grid the longer they have been thinking."""

from typing import Final, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.game import Command, Move, Time
from ardoise.engine.setup import BotLevel
from ardoise.games.echec.commands import AnswerSwap, Call, Lay, Stuck, TakeJoker
from ardoise.games.echec.events import Offer
from ardoise.games.echec.referee import may_draw
from ardoise.games.echec.solver.drafts import IDLE, PLAIN, TRICK
from ardoise.games.echec.solver.search import Search
from ardoise.games.echec.solver.sketch import Sketch
from ardoise.games.echec.tiles import DIGITS, JOKER, without
from ardoise.games.echec.views import PlayerView, View


class Mind(NamedTuple):
    per_line: Time
    """How long finding and laying one line takes, on average."""
    reaction: Time
    """How long it takes to call, or to answer an offer."""
    most_lines: int
    """In one rebuild."""
    tries: int
    """At each look at the grid."""
    taste: int
    """How awkward a line may be at first."""
    last_resort: int
    """The same, before giving up."""
    spots_jokers: int
    """The odds, in a hundred, of seeing a joker that can be taken."""


MINDS: Final[dict[BotLevel, Mind]] = {
    "beginner": Mind(42_000, 4_000, most_lines=2, tries=2, taste=1, last_resort=IDLE + PLAIN, spots_jokers=15),
    "regular": Mind(20_000, 2_500, most_lines=3, tries=3, taste=PLAIN, last_resort=IDLE + PLAIN, spots_jokers=50),
    "expert": Mind(10_000, 1_500, most_lines=5, tries=6, taste=PLAIN, last_resort=2 * TRICK, spots_jokers=100),
}
LISTENS: Final = 6_000
"""The longest wait, since a rival may offer a swap or ask to draw."""
COURTESY: Final = 15_000
"""How long after a draw a bot agrees to the next, if all the others are stuck."""
PAUSE: Final = 1_000


class EchecBot:
    def __init__(self, level: BotLevel) -> None:
        self._mind = MINDS[level]

    def play(self, view: View, now: Time, chance: Chance) -> Move:
        if view.phase != "playing" or view.me is None or not view.players[view.me].playing:
            return Move()
        turn = _Turn(self._mind, view, view.players[view.me], now, chance.fork(view.round))
        offer = next((offer for offer in view.offers if offer.to == view.me), None)
        if offer and now >= offer.at + self._mind.reaction:
            return Move(turn.answer(offer), PAUSE)
        move = turn.move()
        return Move(move.command, min(move.wait or LISTENS, LISTENS)) if offer or move.wait else move


class _Turn:
    """One waking. The view tells how long the bot has been thinking, so there is nothing to remember."""

    def __init__(self, mind: Mind, view: View, me: PlayerView, now: Time, chance: Chance) -> None:
        self.mind, self.view, self.me, self.now = mind, view, me, now
        self.chance = chance
        pace = chance.fork("pace", me.laid_at).between(70, 130) + 15 * max(view.rules.handicap - 2, 0)
        self.per_line = mind.per_line * pace // 100
        # A rival's draw holds the bot up for a glance only, or quick rivals would never let it lay.
        self.since = max(me.laid_at, view.drawn_at + 2 * mind.reaction - self.per_line)

    def move(self) -> Move:
        view, me = self.view, self.me
        if self._may_call():
            return _at(max(me.laid_at, view.drawn_at) + self.mind.reaction, self.now, Call(view.round, view.draw))
        if me.stuck and JOKER not in me.rack:
            theft = self._joker_to_take()
            return Move(theft, PAUSE) if theft else Move()
        if self._keeps_table_waiting():
            return Move(Stuck(view.round, view.draw))
        # It looks at its grid twice per line's time. In between, it wakes only to listen.
        beat = self.per_line // 2
        beats, late = divmod(self.now - self.since, beat)
        if beats < 2 or late >= LISTENS:
            return _at(self.since + max(beats + 1, 2) * beat, self.now)
        return self._look(min(beats // 2, self.mind.most_lines), beat - late)

    def _look(self, lines: int, wait: Time) -> Move:
        view, me = self.view, self.me
        start = Sketch.of(me.grid, view.rules)
        _, sketch = self._think(start, me.tiles, lines, self.now)
        if sketch is not start:
            return Move(Lay(view.round, sketch.grid()), self.mind.reaction)
        if theft := self._joker_to_take():
            return Move(theft, 2 * self.mind.reaction)
        if lines < self.mind.most_lines:
            return Move(wait=max(wait, PAUSE))
        return Move(None if me.stuck else Stuck(view.round, view.draw))

    def answer(self, offer: Offer) -> Command:
        accept = self._accepts(offer)
        if accept and self.me.stuck:
            # First, or the bot would never look at its new tile.
            return Stuck(self.view.round, self.view.draw, stuck=False)
        return AnswerSwap(self.view.round, offer.id, accept)

    def _accepts(self, offer: Offer) -> bool:
        """Yes, unless the tile that it would get is harder to lay than the one that it would give."""
        if JOKER in (offer.give, offer.take):
            return offer.give == JOKER
        start, lines = Sketch.of(self.me.grid, self.view.rules), self.mind.most_lines
        swapped = without(self.me.tiles, offer.take) + offer.give
        after, before = (self._think(start, tiles, lines, f"offer {offer.id}")[0] for tiles in (swapped, self.me.tiles))
        return after <= before

    def _may_call(self) -> bool:
        return may_draw(self.me.grid, self.me.tiles, self.view.rules) and bool(self.view.pile or not self.me.signs)

    def _keeps_table_waiting(self) -> bool:
        view = self.view
        others = [rival.stuck for rival in view.players if rival is not self.me and rival.playing and not rival.left]
        return bool(view.pile and others) and all(others) and not self.me.stuck and self.now >= view.drawn_at + COURTESY

    def _think(self, start: Sketch, tiles: str, lines: int, moment: int | str) -> tuple[tuple[int, int], Sketch]:
        """The cheapest grid found within so many new lines, and its cost."""
        view, mind = self.view, self.mind
        chance = self.chance.fork("think", moment)
        search = Search(tiles, view.rules, view.kit, chance, card=self.me.card, to_draw=view.pile > 0)
        tolerance = mind.last_resort if lines == mind.most_lines else mind.taste
        best, lowest = start, search.cost(start)
        for attempt in range(mind.tries * lines):
            sketch = search.mend(start, attempt % (lines + 1), lines, tolerance)
            if (cost := search.cost(sketch)) < lowest:
                best, lowest = sketch, cost
            if best is not start and (attempt == 0 or search.is_enough(lowest)):
                break
        return lowest, best

    def _joker_to_take(self) -> TakeJoker | None:
        """One that stands for a digit of the rack. Any white sign of the bot's own grid can then make room for it."""
        view = self.view
        if not self.me.grid.rows or not self.chance.fork("joker", self.now).percent(self.mind.spots_jokers):
            return None
        for owner, rival in enumerate(view.players):
            if owner != view.me and rival.grid.jokers and self.now >= rival.laid_at + 2 * self.mind.reaction:
                faces = rival.grid.faces()
                for cell in rival.grid.jokers:
                    if faces[cell] in DIGITS and faces[cell] in self.me.rack:
                        return TakeJoker(view.round, owner, cell, faces[cell])
        return None


def _at(due: Time, now: Time, command: Command | None = None) -> Move:
    return Move(command, PAUSE) if now >= due else Move(wait=max(due - now, PAUSE))
