"""What was drawn, laid and judged. These are stored for ever."""

from msgspec import Struct

from ardoise.engine.game import Event, Time
from ardoise.games.echec.grid import ACROSS, DOWN, Grid, beside, figures, runs_among
from ardoise.games.echec.referee import Line
from ardoise.games.echec.scoring import Score
from ardoise.games.echec.tiles import without

LAST_HINT = 3


class Entrant(Struct, frozen=True):
    seat: int
    total: int
    card: int | None


class Dealt(Event, frozen=True, tag="dealt"):
    round: int
    at: Time
    entrants: tuple[Entrant, ...]
    pile: str
    """In the order in which it will be drawn."""
    aside: str
    squares: tuple[int, ...]


class Drawn(Event, frozen=True, tag="drawn"):
    """Each entrant in turn takes `count` tiles from the top of the pile."""

    at: Time
    count: int
    caller: int | None = None


class Laid(Event, frozen=True, tag="laid"):
    at: Time
    seat: int
    grid: Grid


class GotStuck(Event, frozen=True, tag="stuck"):
    seat: int
    stuck: bool


class JokerTaken(Event, frozen=True, tag="joker-taken"):
    seat: int
    owner: int
    cell: int
    face: str


class Disputed(Event, frozen=True, tag="disputed"):
    seat: int
    owner: int
    line: Line


class Offer(Struct, frozen=True):
    id: int
    by: int
    to: int
    give: str
    take: str
    at: Time


class Offered(Event, frozen=True, tag="offered"):
    offer: Offer


class Answered(Event, frozen=True, tag="answered"):
    seat: int
    offer: Offer
    accept: bool


class Hint(Struct, frozen=True):
    stage: int
    """1 shows the tiles, 2 the signs too, 3 the line in its place."""
    before: Grid
    after: Grid
    cells: tuple[int, ...]
    """The new line."""

    def laid_on(self, grid: Grid, tiles: str) -> Grid:
        """`after`, with what has been laid since the hint, wherever the line needs neither its place nor its tiles."""
        before, faces, laid = self.before.faces(), grid.faces(), self.after
        since = [cell for cell in faces if cell not in before]
        for cells in figures([*runs_among(since), *([cell] for cell in since)]):
            place = {beside(cell, step) for cell in cells for step in (ACROSS, -ACROSS, DOWN, -DOWN)} | cells
            jokers = cells.intersection(grid.jokers).union(laid.jokers)
            kept = Grid.of(laid.faces() | {cell: faces[cell] for cell in cells}, jokers)
            if place.isdisjoint(laid.faces()) and not without(kept.tiles(), tiles):
                laid = kept
        return laid


class Hinted(Event, frozen=True, tag="hinted"):
    seat: int
    hint: Hint


class Scored(Event, frozen=True, tag="scored"):
    at: Time
    caller: int | None
    timed_out: bool
    scores: tuple[Score, ...]
    """One per entrant."""
    winners: tuple[int, ...] | None
    """None while the match goes on."""


EVENTS = (Dealt, Drawn, Laid, GotStuck, JokerTaken, Disputed, Offered, Answered, Hinted, Scored)
