"""The grid and what may lie on it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final, NamedTuple

from msgspec import Struct

SIDE: Final = 7
CELLS: Final = SIDE * SIDE
VALUES: Final = range(1, 9)
COPIES: Final = 4
TILES: Final = tuple(value for value in VALUES for _ in range(COPIES))
HAND: Final = 8

Board = tuple[int, ...]
"""Forty-nine cells in reading order; 0 is an empty one."""
Tiles = tuple[int, ...]

EMPTY: Final[Board] = (0,) * CELLS
ROWS: Final = tuple(range(row * SIDE, (row + 1) * SIDE) for row in range(SIDE))
COLUMNS: Final = tuple(range(col, CELLS, SIDE) for col in range(SIDE))
NEIGHBOURS: Final = tuple(
    tuple(other for other in range(CELLS) if abs(cell // SIDE - other // SIDE) + abs(cell % SIDE - other % SIDE) == 1)
    for cell in range(CELLS)
)


class Placement(NamedTuple):
    cell: int
    tile: int


class Run(Struct, frozen=True):
    """Tiles side by side in a row or a column, with no gap."""

    cells: tuple[int, ...]
    sum: int


def lay(board: Board, move: Placement) -> Board:
    return (*board[: move.cell], move.tile, *board[move.cell + 1 :])


def laid(board: Board) -> int:
    return CELLS - board.count(0)


def is_full(board: Board) -> bool:
    return laid(board) == len(TILES)


def touches(board: Board, cell: int) -> bool:
    return any(board[other] for other in NEIGHBOURS[cell])


def without(tiles: Iterable[int], taken: Iterable[int]) -> Tiles:
    """
    >>> without([4, 1, 4, 8], [4])
    (1, 4, 8)
    """
    return tuple(sorted((Counter(tiles) - Counter(taken)).elements()))


def tiles_left(board: Board) -> Tiles:
    """In the hand and in the bag."""
    return without(TILES, board)


def score(board: Board) -> int:
    return sum(tiles_left(board))


def runs(board: Board) -> Iterator[Run]:
    """Every run of two tiles or more."""
    for line in (*ROWS, *COLUMNS):
        for filled, group in groupby(line, key=lambda cell: board[cell] != 0):
            if filled and len(cells := tuple(group)) > 1:
                yield Run(cells, sum(board[cell] for cell in cells))


def sum_beside(board: Board, cell: int) -> int:
    """The larger of the two sums, across and down, that a tile on this empty cell would add to."""
    row, col = divmod(cell, SIDE)
    return max(_sum_around(board, ROWS[row], col), _sum_around(board, COLUMNS[col], row))


def groups(board: Board) -> list[set[int]]:
    """The sets of tiles that hold together by their sides, largest first."""
    found: list[set[int]] = []
    for cell in range(CELLS):
        if board[cell]:
            touched = [group for group in found if not group.isdisjoint(NEIGHBOURS[cell])]
            found = [*(group for group in found if group not in touched), {cell}.union(*touched)]
    return sorted(found, key=len, reverse=True)


def openers(hand: Tiles, limit: int) -> set[int]:
    """The tiles that can start a game: the first turn lays two, so each needs a partner in the hand."""
    return {tile for tile in hand if any(tile + other <= limit for other in without(hand, [tile]))}


def placements(board: Board, hand: Tiles, limit: int) -> list[Placement]:
    """Every legal move."""
    if board == EMPTY:
        return [Placement(cell, tile) for cell in range(CELLS) for tile in sorted(openers(hand, limit))]
    values = sorted(set(hand))
    sums = ((cell, sum_beside(board, cell)) for cell in range(CELLS) if not board[cell])
    return [Placement(cell, tile) for cell, beside in sums if beside for tile in values if beside + tile <= limit]


def _sum_around(board: Board, line: range, place: int) -> int:
    total = 0
    for side in (reversed(line[:place]), line[place + 1 :]):
        for cell in side:
            if not board[cell]:
                break
            total += board[cell]
    return total
