"""A match at one moment, and how each event changes it."""

from collections import Counter
from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Event, Joined, Left, Returned, Time
from ardoise.engine.setup import Seat, Setup
from ardoise.games.echec.events import (
    Answered,
    Dealt,
    Disputed,
    Drawn,
    GotStuck,
    Hint,
    Hinted,
    JokerTaken,
    Laid,
    Offer,
    Offered,
    Scored,
)
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import HouseRules, house_rules
from ardoise.games.echec.scoring import Score
from ardoise.games.echec.tiles import DIGITS, JOKER, in_order, without

Phase = Literal["waiting", "playing", "review", "over"]
Happening = Drawn | JokerTaken | Disputed | Answered
NEWS_KEPT: Final = 4


class Player(Struct, frozen=True, kw_only=True):
    seat: Seat
    rules: HouseRules
    total: int = 0
    left: bool = False
    removed: bool = False
    helped: bool = False
    """Has had a hint in this match."""
    # The rest is for this round.
    playing: bool = False
    tiles: str = ""
    """Every digit and joker owned, laid or not."""
    drawn: str = ""
    """What came from the pile, in order."""
    lost: str = ""
    """What went to rivals, and may still be in a grid that is on its way here."""
    grid: Grid = Grid()
    laid_at: Time = 0
    stuck: bool = False
    card: int | None = None
    hint: Hint | None = None
    hinted: bool = False
    score: Score | None = None

    @property
    def rack(self) -> str:
        return without(self.tiles, self.grid.tiles())

    @property
    def present(self) -> bool:
        return self.playing and not self.left

    def between_rounds(self) -> "Player":
        return Player(
            seat=self.seat, rules=self.rules, total=self.total, left=self.left, removed=self.removed, helped=self.helped
        )

    def live_hint(self) -> Hint | None:
        """A hint stays while the player works on it, and goes once they have a true line that they did not have.

        A line on the way to the hinted one, such as 4<5 for 4<57, does not count.
        """
        if self.hint is None:
            return None
        before, now = (
            {line.faces for line in judge(grid, self.rules) if line.true} for grid in (self.hint.before, self.grid)
        )
        after = self.hint.after.faces()
        hinted = Counter(after[cell] for cell in self.hint.cells if after[cell] in DIGITS)
        on_the_way = all(Counter(face for face in faces if face in DIGITS) < hinted for faces in now - before)
        return self.hint if on_the_way and self.grid != self.hint.laid_on(self.grid, self.tiles) else None


class Finished(Struct, frozen=True):
    """A round as it ended."""

    players: tuple[Player, ...]
    squares: tuple[int, ...]
    undrawn: str
    started_at: Time
    ending: Scored


class State(Struct, frozen=True, kw_only=True):
    setup: Setup
    rules: HouseRules
    players: tuple[Player, ...]
    phase: Phase = "waiting"
    round: int = 0
    draw: int = 0
    pile: str = ""
    aside: str = ""
    squares: tuple[int, ...] = ()
    started_at: Time = 0
    drawn_at: Time = 0
    offers: tuple[Offer, ...] = ()
    offers_made: int = 0
    news: tuple[Happening, ...] = ()
    news_count: int = 0
    finished: tuple[Finished, ...] = ()

    @property
    def entrants(self) -> list[int]:
        """The seats dealt into this round."""
        return [seat for seat, player in enumerate(self.players) if player.playing]

    @property
    def ends_at(self) -> Time | None:
        return self.started_at + 1000 * self.rules.seconds if self.rules.seconds else None

    @property
    def leader(self) -> int | None:
        """Who starts the next round: each person in turn."""
        people = [seat for seat, player in enumerate(self.players) if not player.left and player.seat.bot is None]
        return people[self.round % len(people)] if people else None

    def open_offers(self) -> tuple[Offer, ...]:
        """An offer sleeps while one of its tiles is out of its rack."""
        players = self.players
        return tuple(
            offer
            for offer in self.offers
            if players[offer.by].present and players[offer.to].present
            if offer.give in players[offer.by].rack and offer.take in players[offer.to].rack
        )


def seated(setup: Setup, seat: Seat) -> Player:
    return Player(seat=seat, rules=house_rules(setup.rules, seat.handicap))


def apply(state: State, event: Event) -> State:
    match event:
        case Joined():
            return replace(state, players=(*state.players, seated(state.setup, event.seat)))
        case Left():
            return _change(state, event.seat, left=True, removed=event.removed)
        case Returned():
            return _change(state, event.seat, left=False, removed=False)
        case Dealt():
            return _dealt(state, event)
        case Laid():
            return _change(state, event.seat, grid=event.grid, laid_at=event.at)
        case GotStuck():
            return _change(state, event.seat, stuck=event.stuck)
        case Offered():
            others = (offer for offer in state.offers if offer.by != event.offer.by)
            return replace(state, offers=(*others, event.offer), offers_made=state.offers_made + 1)
        case Hinted():
            return _change(state, event.seat, hint=event.hint, hinted=True, helped=True)
        case Scored():
            return _scored(state, event)
        case Drawn() | JokerTaken() | Disputed() | Answered():
            state = _happened(state, event)
            return replace(state, news=(*state.news, event)[-NEWS_KEPT:], news_count=state.news_count + 1)
    raise TypeError(f"{event!r} is no event of this game")


def _happened(state: State, event: Happening) -> State:
    match event:
        case Drawn():
            return _drawn(state, event)
        case JokerTaken():
            grid = state.players[event.owner].grid
            grid = Grid(grid.rows, tuple(cell for cell in grid.jokers if cell != event.cell))
            real = event.face if event.face in DIGITS else ""
            return _change(_trade(state, event.seat, real, event.owner, JOKER), event.owner, grid=grid)
        case Answered(offer=offer):
            state = replace(state, offers=tuple(other for other in state.offers if other.id != offer.id))
            return _trade(state, offer.by, offer.give, offer.to, offer.take) if event.accept else state
    return state


def _change(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def _dealt(state: State, event: Dealt) -> State:
    state = replace(
        state,
        players=tuple(player.between_rounds() for player in state.players),
        phase="playing",
        round=event.round,
        draw=0,
        pile=event.pile,
        aside=event.aside,
        squares=event.squares,
        started_at=event.at,
        offers=(),
        news=(),
    )
    for entrant in event.entrants:
        state = _change(state, entrant.seat, playing=True, total=entrant.total, card=entrant.card, laid_at=event.at)
    return state


def _drawn(state: State, event: Drawn) -> State:
    pile = state.pile
    for seat in state.entrants:
        player, new, pile = state.players[seat], pile[: event.count], pile[event.count :]
        tiles = in_order(player.tiles + new)
        state = _change(state, seat, tiles=tiles, drawn=player.drawn + new, stuck=False, hint=None)
    return replace(state, pile=pile, draw=state.draw + 1, drawn_at=event.at)


def _trade(state: State, one: int, one_gives: str, other: int, other_gives: str) -> State:
    for seat, gives, gets in ((one, one_gives, other_gives), (other, other_gives, one_gives)):
        player = state.players[seat]
        tiles = in_order(without(player.tiles, gives) + gets)
        state = _change(state, seat, tiles=tiles, lost=player.lost + gives, hint=None)
    return state


def _scored(state: State, event: Scored) -> State:
    for seat, score in zip(state.entrants, event.scores, strict=True):
        state = _change(state, seat, score=score, total=state.players[seat].total + score.points)
    finished = Finished(state.players, state.squares, state.pile, state.started_at, event)
    phase = "review" if event.winners is None else "over"
    return replace(state, phase=phase, offers=(), finished=(*state.finished, finished))
