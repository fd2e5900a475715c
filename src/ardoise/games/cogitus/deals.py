"""Where a game starts: a board, a hand and the order of the bag."""

from collections.abc import Mapping
from itertools import count

import msgspec
from msgspec import Struct

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Puzzle
from ardoise.games.cogitus.board import (
    CELLS,
    EMPTY,
    HAND,
    TILES,
    Board,
    Placement,
    Tiles,
    laid,
    lay,
    openers,
    tiles_left,
    without,
)
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.games.cogitus.puzzle import CogitusPuzzle, cogitus_puzzle
from ardoise.games.cogitus.referee import check_position
from ardoise.locale import _


class Deal(Struct, frozen=True):
    board: Board
    hand: Tiles
    bag: Tiles
    """In the order of drawing."""
    seen: bool = False
    """The player has met this bag before."""
    redraws: int = 0
    """How many first hands went back into the bag."""

    def to_puzzle(self, limit: int) -> CogitusPuzzle:
        puzzle: CogitusPuzzle = {
            "board": write_board(self.board),
            "hand": list(self.hand),
            "bag": list(self.bag),
            "limit": limit,
        }
        return {**puzzle, "seen": True} if self.seen else puzzle

    def after(self, move: Placement) -> "Deal":
        """Once the tile is laid, and the hand refilled."""
        board, kept = lay(self.board, move), without(self.hand, [move.tile])
        drawn = hand_size(board) - len(kept)
        return Deal(board, tuple(sorted(kept + self.bag[:drawn])), self.bag[drawn:])


class _Typed(Struct):
    board: str | None = None
    hand: Tiles | None = None
    bag: Tiles | None = None
    seen: bool = False


def hand_size(board: Board) -> int:
    """The hand refills after every tile but the first."""
    return HAND - 1 if laid(board) == 1 else min(HAND, len(TILES) - laid(board))


def draw(limit: int, chance: Chance, board: Board = EMPTY, held: Tiles = ()) -> Deal:
    """Shuffles the bag and fills the hand. A first hand that cannot start goes back."""
    for redraws in count():
        tiles = (*held, *chance.fork("bag", redraws).shuffled(without(tiles_left(board), held)))
        size = max(hand_size(board), len(held))
        if board != EMPTY or openers(tiles[:size], limit):
            break
        held = ()
    return Deal(board, tuple(sorted(tiles[:size])), tiles[size:], redraws=redraws)


def read_deal(given: Mapping[str, object], limit: int, chance: Chance) -> Deal:
    try:
        typed = msgspec.convert(given, _Typed)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad-puzzle", _("This is no Cogitus position ({cause}).", cause=str(error))) from None
    board = EMPTY if typed.board is None else read_board(typed.board)
    hand = tuple(sorted(typed.hand or ()))
    check_position(board, hand, limit)
    if typed.bag is not None:
        if len(hand) < hand_size(board) or tuple(sorted(hand + typed.bag)) != tiles_left(board):
            raise Refusal("bad-puzzle", _("The board, a full hand and the bag must hold the 32 tiles between them."))
        if board != EMPTY or openers(hand, limit):
            return Deal(board, hand, typed.bag, typed.seen)
    return draw(limit, chance, board, hand)


def opened_deal(puzzle: Puzzle) -> Deal:
    """Of a puzzle that this game dealt, read or unpacked."""
    known = cogitus_puzzle(puzzle)
    return Deal(read_board(known["board"]), tuple(known["hand"]), tuple(known["bag"]))


def pack(deal: Deal, digits: DigitWriter) -> None:
    """Each tile is written as its rank among the values still to come, which keeps a code short."""
    digits.put(deal.board != EMPTY, base=2)
    if deal.board != EMPTY:
        digits.put(len(deal.hand), base=HAND + 1)
        for tile in deal.board:
            digits.put(tile != 0, base=2)
    left = list(TILES)
    for tile in (*filter(None, deal.board), *deal.hand, *deal.bag):
        values = sorted(set(left))
        digits.put(values.index(tile), base=len(values))
        left.remove(tile)


def unpack(digits: DigitReader) -> Deal:
    size, filled = HAND, [0] * CELLS
    if digits.take(base=2):
        size, filled = digits.take(base=HAND + 1), [digits.take(base=2) for _cell in range(CELLS)]
    left, tiles = list(TILES), []
    while values := sorted(set(left)):
        tiles.append(values[digits.take(base=len(values))])
        left.remove(tiles[-1])
    board = tuple(tiles.pop(0) if full and tiles else 0 for full in filled)
    return Deal(board, tuple(tiles[:size]), tuple(tiles[size:]))
