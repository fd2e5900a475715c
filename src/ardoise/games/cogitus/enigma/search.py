"""Where tiles may go, and every way to lay a whole hand."""

from collections.abc import Set
from functools import lru_cache
from typing import Final

from ardoise.games.cogitus.board import CELLS, NEIGHBOURS, SIDE, Board, Placement, Tiles, groups, lay, sum_beside

MOST_POSITIONS: Final = 10_000

Places = dict[int, list[int]]
"""The cells for each value in a hand, from the biggest value down."""


def sums_beside(board: Board) -> dict[int, int]:
    """`sum_beside` for every empty cell at once. It is 0 where no tile touches the cell."""
    rows = [_sums_in_line(board[start : start + SIDE]) for start in range(0, CELLS, SIDE)]
    columns = [_sums_in_line(board[col::SIDE]) for col in range(SIDE)]
    return {
        row * SIDE + col: max(across, columns[col][row]) for row in range(SIDE) for col, across in rows[row].items()
    }


@lru_cache(maxsize=4096)
def _sums_in_line(line: Tiles) -> dict[int, int]:
    gaps = [-1, *(place for place, tile in enumerate(line) if not tile), SIDE]
    return {gap: sum(line[before + 1 : after]) for before, gap, after in zip(gaps, gaps[1:], gaps[2:], strict=False)}


def places(board: Board, hand: Tiles, limit: int) -> Places:
    """Every cell where a tile of this sorted hand might end up. Sums only grow, so no other can take it later."""
    sums = sums_beside(board)
    found = {}
    for tile in sorted(set(hand), reverse=True):
        found[tile] = [cell for cell, beside in sums.items() if 0 < beside <= limit - tile]
        if len(hand) > 1 and tile + (smallest := hand[1] if tile == hand[0] else hand[0]) <= limit:
            found[tile] += _beyond(board, sums, tile, smallest, limit)
    return found


def _beyond(board: Board, sums: dict[int, int], tile: int, smallest: int, limit: int) -> list[int]:
    """The cells that touch nothing yet, and could take this tile once the smallest other one lay beside them."""
    return [
        cell
        for cell, beside in sums.items()
        if not beside
        and any(
            sums[link] + smallest <= limit and sum_beside(lay(board, Placement(link, smallest)), cell) + tile <= limit
            for link in NEIGHBOURS[cell]
        )
    ]


def short_of_room(found: Places, hand: Tiles) -> int | None:
    """A tile left without a cell once the bigger ones have theirs."""
    cells: set[int] = set()
    needed = 0
    for tile, own in found.items():
        cells.update(own)
        needed += (copies := hand.count(tile))
        if len(cells) < needed or len(own) < copies:
            return tile
    return None


def after(board: Board, hand: Tiles, move: Placement) -> tuple[Board, Tiles]:
    place = hand.index(move.tile)
    return lay(board, move), hand[:place] + hand[place + 1 :]


def solutions(board: Board, hand: Tiles, limit: int, most: int) -> list[Board] | None:
    """Up to `most` of the grids that hold the whole sorted hand, or None if the search is too long to tell."""
    grids: list[Board] = []
    met, waiting = {board}, [(board, hand)]
    while waiting and len(grids) < most:
        if len(met) > MOST_POSITIONS:
            return None
        board, hand = waiting.pop()
        if not hand and len(groups(board)) == 1:
            grids.append(board)
        for move in _choices(board, hand, limit):
            if (grown := after(board, hand, move))[0] not in met:
                met.add(grown[0])
                waiting.append(grown)
    return grids


def _choices(board: Board, hand: Tiles, limit: int) -> list[Placement]:
    """Moves of which every solution has one: a link for the tiles that stand apart, or else the biggest tile."""
    found = places(board, hand, limit)
    if not hand or short_of_room(found, hand):
        return []
    if apart := groups(board)[1:]:
        return links(found, apart[-1])
    return [Placement(cell, hand[-1]) for cell in found[hand[-1]]]


def links(found: Places, cells: Set[int]) -> list[Placement]:
    """The moves beside these cells."""
    return [Placement(cell, tile) for tile in found for cell in found[tile] if not cells.isdisjoint(NEIGHBOURS[cell])]


@lru_cache(maxsize=256)
def only_solution(board: Board, hand: Tiles, limit: int) -> Board | None:
    grids = solutions(board, hand, limit, most=2)
    return grids[0] if grids and len(grids) == 1 else None
