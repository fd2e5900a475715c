"""Solves an enigma as a person does: one sure tile at a time, by the plainest reason that there is."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from ardoise.engine.setup import DEALT_LEVELS, Level
from ardoise.games.cogitus.board import Board, Placement, Tiles, touches
from ardoise.games.cogitus.enigma.search import Places, after, links, places, short_of_room

Method = Literal["only", "bridge", "crowds", "follows", "tried"]
"""The tile has no other cell; it alone leads to a bigger one's cell; anywhere else it would leave a tile without a
cell, at once or when the tiles that are then forced have been laid; or only trying everything tells."""
EFFORT: Final[dict[Method, int]] = {"only": 1, "bridge": 3, "crowds": 2, "follows": 4, "tried": 10}
"""For each cell that a step looks at."""
MOST_RULED_OUT: Final = 3
"""Nobody tries a tile in more wrong cells than this."""


class Deduction(NamedTuple):
    move: Placement
    method: Method
    cells: tuple[int, ...] = ()
    """The other cells where the tile fits. For a bridge, the cell that it leads to."""
    others: Tiles = ()
    """The tiles that it would leave without a cell there. For a bridge, the tile that needs it."""


def steps(board: Board, hand: Tiles, limit: int, solution: Board | None = None) -> Iterator[Deduction]:
    """Where reasoning fails, they stop, or go on from the `solution` if it is given."""
    while hand and (step := _next_step(board, hand, limit) or (solution and _read_off(board, solution))):
        yield step
        board, hand = after(board, hand, step.move)


def grade(reasoning: Sequence[Deduction]) -> Level:
    methods = {step.method for step in reasoning} - {"only"}
    return "easy" if not methods else "medium" if methods in ({"bridge"}, {"crowds"}) else "hard"


def rating(reasoning: Sequence[Deduction]) -> int:
    """Any enigma is rated above those of the levels below."""
    effort = sum(EFFORT[step.method] * (1 + len(step.cells)) for step in reasoning)
    return 1000 * DEALT_LEVELS.index(grade(reasoning)) + effort


def _next_step(board: Board, hand: Tiles, limit: int) -> Deduction | None:
    found = places(board, hand, limit)
    if forced := _forced(board, hand, found):
        return Deduction(forced, "only")
    return (
        _bridge(board, hand, found, limit)
        or _rule_out(board, hand, found, limit, "crowds")
        or _rule_out(board, hand, found, limit, "follows")
    )


def _forced(board: Board, hand: Tiles, found: Places) -> Placement | None:
    """A tile with no more cells than the hand has of its kind, on one where it can be laid now."""
    return next((move for move in _certain(hand, found) if touches(board, move.cell)), None)


def _certain(hand: Tiles, found: Places) -> Iterator[Placement]:
    return (Placement(cell, tile) for tile, cells in found.items() if len(cells) == hand.count(tile) for cell in cells)


def _bridge(board: Board, hand: Tiles, found: Places, limit: int) -> Deduction | None:
    """A tile must go where it would touch nothing, and only one move leads there."""
    for far in _certain(hand, found):
        ways = links(places(*after(board, hand, far), limit), {far.cell})
        if len(ways) == 1 and touches(board, ways[0].cell):
            return Deduction(ways[0], "bridge", (far.cell,), (far.tile,))
    return None


def _rule_out(board: Board, hand: Tiles, found: Places, limit: int, method: Method) -> Deduction | None:
    """Tries each cell of a tile that has few, and keeps those that lead to no dead end."""
    spare = {tile: len(cells) - hand.count(tile) for tile, cells in found.items()}
    for tile in sorted((tile for tile in found if 0 < spare[tile] <= MOST_RULED_OUT), key=spare.__getitem__):
        tried = {cell: _crowded(board, hand, Placement(cell, tile), limit, method) for cell in found[tile]}
        dead_ends = {cell: crowded for cell, crowded in tried.items() if crowded}
        if move := _forced(board, hand, {tile: [cell for cell in tried if cell not in dead_ends]}):
            return Deduction(move, method, tuple(dead_ends), tuple(sorted(set(dead_ends.values()))))
    return None


def _crowded(board: Board, hand: Tiles, tried: Placement, limit: int, method: Method) -> int | None:
    """The tile that this move leaves without a cell, if the method shows one."""
    board, hand = after(board, hand, tried)
    found = places(board, hand, limit)
    if (crowded := short_of_room(found, hand)) or method != "follows":
        return crowded
    forced = _forced(board, hand, found)
    return _crowded(board, hand, forced, limit, method) if forced else None


def _read_off(board: Board, solution: Board) -> Deduction:
    moves = [Placement(cell, tile) for cell, tile in enumerate(solution) if tile != board[cell]]
    return Deduction(max((move for move in moves if touches(board, move.cell)), key=lambda move: move.tile), "tried")
