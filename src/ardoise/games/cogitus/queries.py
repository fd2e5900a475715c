"""`check` and `solve` for a Cogitus board that somebody typed in."""

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.options import resolve_rules
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.cogitus.board import (
    EMPTY,
    HAND,
    SIDE,
    Board,
    Placement,
    Run,
    Tiles,
    is_full,
    laid,
    openers,
    runs,
    score,
    tiles_left,
)
from ardoise.games.cogitus.coach import explain, to_hint
from ardoise.games.cogitus.deals import Deal, opened_deal
from ardoise.games.cogitus.enigma.dealing import bag_not_empty
from ardoise.games.cogitus.enigma.hints import explained
from ardoise.games.cogitus.enigma.search import solutions
from ardoise.games.cogitus.game import COGITUS
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.games.cogitus.planner import Advice, advise
from ardoise.games.cogitus.referee import Fault, check_position, faults
from ardoise.games.cogitus.views import Fit, fits
from ardoise.locale import Message, _, ngettext

MOST_COUNTED = 100


class Checked(Struct, frozen=True):
    legal: bool
    score: int
    faults: tuple[Fault, ...]
    laid: int
    left: Tiles
    runs: tuple[Run, ...]
    fits: tuple[Fit, ...]
    board: str
    limit: int
    solved: bool | None = None
    """For an enigma: whether this is its solution."""

    @property
    def all_right(self) -> bool:
        return self.legal


class Advised(Struct, frozen=True):
    row: int
    col: int
    tile: int


class Deduced(Advised, frozen=True):
    message: Message
    crossed: tuple[int, ...]
    ringed: int | None


class Solved(Struct, frozen=True):
    move: Advised | None
    completable: bool | None
    completion: str | None
    chance: int
    message: Message
    score: int
    board: str
    limit: int
    count: int | None = None
    """For an enigma: the ways to lay the hand, up to `MOST_COUNTED`."""
    steps: tuple[Deduced, ...] = ()
    """The reasoning, when there is only one."""


def check(query: Query) -> Checked:
    board, limit = _read(query)
    found = (*faults(board, limit), *_moved(query, board))
    hand = tuple(query.hand or ())
    if not found:
        check_position(board, hand, limit)
    return Checked(
        legal=not found,
        score=score(board),
        faults=found,
        laid=laid(board),
        left=tiles_left(board),
        runs=tuple(runs(board)),
        fits=fits(board, hand, limit) if not found else (),
        board=write_board(board),
        limit=limit,
        solved=(not found and is_full(board)) if _is_enigma(query) else None,
    )


def solve(query: Query) -> Solved:
    board, limit = _read(query)
    hand = tuple(sorted(query.hand or ()))
    check_position(board, hand, limit)
    if not _is_enigma(query):
        return _advise(query, board, hand, limit)
    if len(hand := tiles_left(board)) > HAND:
        raise bag_not_empty()
    if (grids := solutions(board, hand, limit, MOST_COUNTED)) is not None and len(grids) == 1 and hand:
        return _reason(Deal(board, hand, ()), limit)
    advised = _advise(replace(query, hand=hand), board, hand, limit)
    return replace(advised, count=None if grids is None else len(grids))


def _reason(deal: Deal, limit: int) -> Solved:
    *positions, full = explained(deal, limit)
    steps = tuple(
        Deduced(*divmod(hint.cell, SIDE), hint.tile, hint.message, hint.crossed, hint.ringed)
        for hint in (position.hint for position in positions)
        if hint
    )
    return Solved(
        move=Advised(steps[0].row, steps[0].col, steps[0].tile),
        completable=True,
        completion=write_board(full.board),
        chance=100,
        message=steps[0].message,
        score=score(deal.board),
        board=write_board(deal.board),
        limit=limit,
        count=1,
        steps=steps,
    )


def _advise(query: Query, board: Board, hand: Tiles, limit: int) -> Solved:
    if query.hand is None and not is_full(board):
        raise Refusal("missing-hand", _("Give the tiles in the hand, such as 1,4,4,8."))
    advice = advise(board, hand, limit, thorough=True)
    # One tile does not show that a hand cannot start, and it fits anywhere on an empty board.
    move = advice.move or (Placement(len(board) // 2, hand[0]) if board == EMPTY and len(hand) == 1 else None)
    return Solved(
        move=Advised(move.cell // SIDE, move.cell % SIDE, move.tile) if move else None,
        completable=advice.completable,
        completion=write_board(advice.completion) if advice.completion else None,
        chance=advice.chance,
        message=_explain(advice, board, hand, limit),
        score=score(board),
        board=write_board(board),
        limit=limit,
    )


def _is_enigma(query: Query) -> bool:
    return bool(resolve_rules(COGITUS.card.options, query.rules)["enigma"])


def _moved(query: Query, board: Board) -> list[Fault]:
    """An enigma's own tiles stay where they are."""
    given = opened_deal(query.dealt).board if query.dealt and _is_enigma(query) else EMPTY
    cells = tuple(cell for cell, tile in enumerate(given) if tile and tile != board[cell])
    message = ngettext("{count} tile of the enigma has moved.", "{count} tiles of the enigma have moved.", len(cells))
    return [Fault("moved", message, cells)] if cells else []


def _read(query: Query) -> tuple[Board, int]:
    limit = int(resolve_rules(COGITUS.card.options, query.rules)["limit"])
    text = query.board if query.board is not None else "\n".join(query.rows) if query.rows else query.text
    if text is None:
        raise Refusal("missing-board", _("Give a board: 7 rows of 7 cells, with a dot for an empty one."))
    return read_board(text), limit


def _explain(advice: Advice, board: Board, hand: Tiles, limit: int) -> Message:
    if advice.move:
        return explain(to_hint(0, advice, board, limit), board, limit)
    if is_full(board):
        return _("All 32 tiles are laid!")
    if board == EMPTY and len(hand) == 1:
        return _("The first tile goes anywhere, if a second one fits beside it.")
    if board == EMPTY and hand and not openers(hand, limit):
        return _("No two of these tiles fit side by side. Put them back and draw again.")
    return _("No tile of this hand fits.")
