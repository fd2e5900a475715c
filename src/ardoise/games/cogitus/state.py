"""What can be asked, what can happen, and what it leaves."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ardoise.engine.game import Command, Event, Joined, Left, Returned, Time
from ardoise.engine.setup import Seat, Setup
from ardoise.games.cogitus.board import EMPTY, SIDE, Board, Placement, Tiles, lay, without
from ardoise.games.cogitus.deals import Deal

RowOrColumn = Annotated[int, Meta(ge=0, lt=SIDE)]
Ending = Literal["full", "stuck", "stopped"]
Status = Literal["ready", "playing", "watching", "full", "stuck", "stopped"]
Reason = Literal["start", "last", "opens", "big", "exact", "room", "rescue"]
EnigmaReason = Literal["only", "bridge", "crowds", "follows", "tried", "astray"]
"""The methods of `enigma/reasoning.py`, and a tile that must be taken back."""


class Lay(Command, frozen=True, tag="lay"):
    row: RowOrColumn
    col: RowOrColumn
    tile: int


class Undo(Command, frozen=True, tag="undo"):
    cell: int | None = None
    """In an enigma, the tile to take back, if it is not the latest."""


class AskHint(Command, frozen=True, tag="hint"):
    pass


class Stop(Command, frozen=True, tag="stop"):
    pass


class Ready(Command, frozen=True, tag="ready"):
    """The shared device has reached this seat's player."""


class Dealt(Event, frozen=True, tag="dealt"):
    deal: Deal

    @property
    def deals(self) -> object:
        return self.deal.board, self.deal.hand, self.deal.bag


class Began(Event, frozen=True, tag="began"):
    seat: int
    at: Time


class Laid(Event, frozen=True, tag="laid"):
    seat: int
    cell: int
    tile: int
    drawn: Tiles
    at: Time

    @property
    def placement(self) -> Placement:
        return Placement(self.cell, self.tile)


class Undone(Event, frozen=True, tag="undone", omit_defaults=True):
    seat: int
    cell: int | None = None


class Hinted(Event, frozen=True, tag="hinted", omit_defaults=True):
    seat: int
    cell: int
    tile: int
    reason: Reason | EnigmaReason
    plan: Board | None
    """A full grid that the move leads to."""
    lost: bool
    """An exact search has shown that there is none."""
    cells: tuple[int, ...] = ()
    others: Tiles = ()
    """In an enigma, these two are those of the reasoning's `Deduction`."""


class Finished(Event, frozen=True, tag="finished"):
    seat: int
    ending: Ending
    score: int
    at: Time


class Ended(Event, frozen=True, tag="ended"):
    winners: tuple[int, ...]


class Player(Struct, frozen=True):
    seat: Seat
    status: Status
    board: Board = EMPTY
    hand: Tiles = ()
    moves: tuple[Laid, ...] = ()
    hint: Hinted | None = None
    helped: bool = False
    """By a hint, or by an undo outside an enigma."""
    left: bool = False
    removed: bool = False
    began: Time = 0
    since: Time = 0
    """When the latest tile was laid, or the player finished."""
    score: int | None = None
    """Once finished."""

    @property
    def unfinished(self) -> bool:
        return self.status in ("ready", "playing")


class State(Struct, frozen=True):
    setup: Setup
    players: tuple[Player, ...]
    deal: Deal | None = None
    winners: tuple[int, ...] | None = None

    @property
    def limit(self) -> int:
        return int(self.setup.rules["limit"])

    @property
    def is_enigma(self) -> bool:
        return bool(self.setup.rules.get("enigma"))

    @property
    def allows_help(self) -> bool:
        return self.setup.practice or sum(player.status != "watching" for player in self.players) == 1

    def bag(self, player: Player) -> Tiles:
        """Everybody draws from a copy of the same bag."""
        return self.deal.bag[sum(len(move.drawn) for move in player.moves) :] if self.deal else ()

    def sets_record(self, player: Player) -> bool:
        fresh = self.deal is not None and self.deal.board == EMPTY and not self.deal.seen
        replayed = self.setup.practice and self.setup.puzzle is not None
        return fresh and not replayed and not player.helped and player.status != "watching"


def apply(state: State, event: Event) -> State:
    match event:
        case Dealt(deal):
            players = tuple(replace(player, board=deal.board, hand=deal.hand) for player in state.players)
            return replace(state, deal=deal, players=players)
        case Joined(seat):
            return replace(state, players=(*state.players, Player(seat, "watching")))
        case Ended(winners):
            return replace(state, winners=winners)
        case Began() | Laid() | Undone() | Hinted() | Finished() | Left() | Returned():
            changed = list(state.players)
            changed[event.seat] = _apply_to_player(changed[event.seat], event)
            return replace(state, players=tuple(changed))
    raise TypeError(f"{event!r} is no event of Cogitus")


def _apply_to_player(player: Player, event: Event) -> Player:
    match event:
        case Began():
            return replace(player, status="playing", began=event.at, since=event.at)
        case Laid():
            board = lay(player.board, event.placement)
            hand = without(player.hand + event.drawn, [event.tile])
            return replace(player, board=board, hand=hand, moves=(*player.moves, event), hint=None, since=event.at)
        case Undone():
            # An enigma's undo names its cell. With no bag to reveal, it is no help.
            last = next(move for move in reversed(player.moves) if event.cell in (None, move.cell))
            moves, helped = tuple(move for move in player.moves if move is not last), event.cell is None
            board = lay(player.board, Placement(last.cell, 0))
            hand = without((*player.hand, last.tile), last.drawn)
            return replace(player, board=board, hand=hand, moves=moves, hint=None, helped=player.helped or helped)
        case Hinted():
            return replace(player, hint=event, helped=True)
        case Finished():
            return replace(player, status=event.ending, score=event.score, since=event.at, hint=None)
        case Left():
            return replace(player, left=True, removed=event.removed)
    return replace(player, left=False, removed=False)
