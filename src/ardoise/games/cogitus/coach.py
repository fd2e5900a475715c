"""Hints: the planner's move, with a reason that a child can check on the board. And the coach's own game."""

from functools import lru_cache

from msgspec import Struct

from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.slow import slow
from ardoise.games.cogitus.board import (
    EMPTY,
    Board,
    Placement,
    Tiles,
    lay,
    placements,
    score,
    sum_beside,
    tiles_left,
)
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.planner import Advice, advise
from ardoise.games.cogitus.state import Hinted, Reason
from ardoise.locale import Message, _, ngettext

BIG = 6


class Hint(Struct, frozen=True):
    cell: int
    tile: int
    message: Message
    plan: Board | None = None
    crossed: tuple[int, ...] = ()
    """In an enigma, the cells that the message rules out."""
    ringed: int | None = None
    """The cell that the move leads to."""
    takes_back: bool = False
    """The tile is on its cell, where it does not belong."""


@slow
def hint(seat: int, board: Board, hand: Tiles, limit: int) -> Hinted:
    return to_hint(seat, advise(board, hand, limit), board, limit)


@lru_cache(maxsize=64)
def coach_score(deal: Deal, limit: int) -> int:
    """What following every hint scores. Like a player, the coach sees a tile only once it is drawn."""
    while placements(deal.board, deal.hand, limit) and (move := advise(deal.board, deal.hand, limit).move):
        checkpoint()
        deal = deal.after(move)
    return score(deal.board)


def to_hint(seat: int, advice: Advice, board: Board, limit: int) -> Hinted:
    assert advice.move is not None, "a player whose tiles do not fit has finished"
    reason = _reason(board, advice.move, limit) if advice.chance else "rescue"
    plan = advice.completion if advice.chance else None
    return Hinted(seat, advice.move.cell, advice.move.tile, reason, plan, advice.completable is False)


def show(hinted: Hinted, board: Board, limit: int) -> Hint:
    return Hint(hinted.cell, hinted.tile, explain(hinted, board, limit), hinted.plan)


def explain(hinted: Hinted, board: Board, limit: int) -> Message:
    tile = hinted.tile
    after = lay(board, Placement(hinted.cell, tile))
    match hinted.reason:
        case "start":
            return _("Start with the {tile} here: a full grid can grow from it.", tile=tile)
        case "last":
            return _("The {tile} goes here, and the grid is full!", tile=tile)
        case "opens":
            biggest = max(tiles_left(after))
            return _("The {tile} here opens a new place for the {big}, the biggest tile left.", tile=tile, big=biggest)
        case "big":
            return _("Big tiles fit in few places. The {tile} here leaves room for all the others.", tile=tile)
        case "exact":
            return _("The {tile} here makes exactly {limit}, so no room is wasted.", tile=tile, limit=limit)
        case "room":
            return ngettext(
                "With the {tile} here, the last tile still has a place.",
                "With the {tile} here, the other {count} tiles all still have a place.",
                len(tiles_left(after)),
                tile=tile,
            )
    if hinted.lost:
        return _("The grid can no longer be filled. The {tile} here helps keep your score low.", tile=tile)
    return _("I see no way to fill the grid. The {tile} here helps keep your score low.", tile=tile)


def _reason(board: Board, move: Placement, limit: int) -> Reason:
    after = lay(board, move)
    if board == EMPTY:
        return "start"
    if not (left := tiles_left(after)):
        return "last"
    if move.tile >= BIG:
        return "big"
    if left[-1] >= BIG and _places(after, left[-1], limit) - _places(board, left[-1], limit):
        return "opens"
    return "exact" if sum_beside(board, move.cell) + move.tile == limit else "room"


def _places(board: Board, tile: int, limit: int) -> set[int]:
    return {move.cell for move in placements(board, (tile,), limit)}
