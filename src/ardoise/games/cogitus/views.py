"""What a seat sees: its own grid, and how far the others have got. Their tiles would give the bag away."""

from typing import Literal

from msgspec import Struct

from ardoise.engine.game import Time
from ardoise.games.cogitus.board import (
    EMPTY,
    SIDE,
    VALUES,
    Board,
    Run,
    Tiles,
    laid,
    placements,
    runs,
    score,
    sum_beside,
)
from ardoise.games.cogitus.coach import Hint, show
from ardoise.games.cogitus.enigma import hints
from ardoise.games.cogitus.state import Player, State, Status

Phase = Literal["ready", "playing", "done", "watching", "over"]
PHASES: dict[Status, Phase] = {"ready": "ready", "playing": "playing", "watching": "watching"}


class Fit(Struct, frozen=True):
    """A legal move, with the sum of the fuller run that it makes."""

    tile: int
    row: int
    col: int
    cell: int
    sum: int


class Standing(Struct, frozen=True):
    bot: bool
    status: Status
    left: bool
    laid: int
    score: int | None
    board: Board | None
    """Once the contest is over."""


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    round: int = 1
    limit: int
    enigma: bool = False
    players: tuple[Standing, ...]
    board: Board = EMPTY
    hand: Tiles = ()
    bag: tuple[int, ...] = ()
    """How many of each tile from 1 to 8."""
    fits: tuple[Fit, ...] = ()
    runs: tuple[Run, ...] = ()
    laid: int = 0
    score: int = score(EMPTY)
    last: int | None = None
    """The cell of the latest tile."""
    own: tuple[int, ...] = ()
    """In an enigma, the cells of the tiles that the player has laid."""
    drawn: Tiles = ()
    since: Time = 0
    redraws: int = 0
    allows_help: bool = False
    sets_record: bool = False
    hint: Hint | None = None


def view(state: State, viewer: int | None) -> View:
    over = state.winners is not None
    players = tuple(_standing(player, over) for player in state.players)
    player = None if viewer is None else state.players[viewer]
    phase = "over" if over else "watching" if player is None else PHASES.get(player.status, "done")
    if player is None or state.deal is None or player.status in ("ready", "watching"):
        return View(phase=phase, limit=state.limit, enigma=state.is_enigma, players=players)
    board, bag = player.board, state.bag(player)
    return View(
        phase=phase,
        limit=state.limit,
        enigma=state.is_enigma,
        players=players,
        board=board,
        hand=player.hand,
        bag=tuple(bag.count(value) for value in VALUES),
        fits=fits(board, player.hand, state.limit) if phase == "playing" else (),
        runs=tuple(runs(board)),
        laid=laid(board),
        score=score(board),
        last=player.moves[-1].cell if player.moves else None,
        own=tuple(move.cell for move in player.moves) if state.is_enigma else (),
        drawn=player.moves[-1].drawn if player.moves else (),
        since=player.since,
        redraws=state.deal.redraws,
        allows_help=state.allows_help,
        sets_record=state.sets_record(player),
        hint=_hint(state, player),
    )


def _hint(state: State, player: Player) -> Hint | None:
    if not (hinted := player.hint):
        return None
    if state.is_enigma:
        return hints.show(hinted, player.hand)
    return show(hinted, player.board, state.limit)


def fits(board: Board, hand: Tiles, limit: int) -> tuple[Fit, ...]:
    moves = placements(board, hand, limit)
    sums = {cell: sum_beside(board, cell) for cell in {move.cell for move in moves}}
    return tuple(Fit(tile, cell // SIDE, cell % SIDE, cell, sums[cell] + tile) for cell, tile in moves)


def _standing(player: Player, over: bool) -> Standing:
    board = player.board if over else None
    return Standing(player.seat.bot is not None, player.status, player.left, laid(player.board), player.score, board)
