"""An enigma's hints: the reasoning's next step, in a child's words."""

from collections.abc import Sequence

from msgspec import Struct

from ardoise.engine.slow import slow
from ardoise.games.cogitus.board import Board, Placement, Run, Tiles, runs
from ardoise.games.cogitus.coach import Hint
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.enigma.reasoning import Deduction, steps
from ardoise.games.cogitus.enigma.search import after, only_solution
from ardoise.games.cogitus.state import Hinted
from ardoise.locale import Message, _, ngettext


class Reasoned(Struct, frozen=True):
    """A position on the way to the solution, and the sure move there."""

    board: Board
    hand: Tiles
    runs: tuple[Run, ...]
    hint: Hint | None


@slow
def hint(seat: int, deal: Deal, moves: Sequence[Placement], limit: int) -> Hinted:
    """A wrong tile comes first, since nothing can be deduced from it."""
    board, hand, solution = deal.board, deal.hand, solution_of(deal, limit)
    for move in reversed(moves):
        if solution[move.cell] != move.tile:
            return Hinted(seat, move.cell, move.tile, "astray", None, lost=True)
        board, hand = after(board, hand, move)
    return _hinted(seat, next(steps(board, hand, limit, solution)))


def solution_of(deal: Deal, limit: int) -> Board:
    solution = only_solution(deal.board, deal.hand, limit)
    assert solution, "it was checked when it was dealt or read"
    return solution


def reasoning_of(deal: Deal, limit: int) -> list[Deduction]:
    return list(steps(deal.board, deal.hand, limit, solution_of(deal, limit)))


def explained(deal: Deal, limit: int) -> list[Reasoned]:
    """From the deal to the full grid."""
    board, hand, positions = deal.board, deal.hand, []
    for step in reasoning_of(deal, limit):
        positions.append(Reasoned(board, hand, tuple(runs(board)), show(_hinted(0, step), hand)))
        board, hand = after(board, hand, step.move)
    return [*positions, Reasoned(board, hand, tuple(runs(board)), None)]


def show(hinted: Hinted, hand: Tiles) -> Hint:
    cell, tile, message = hinted.cell, hinted.tile, _message(hinted, hand)
    if hinted.reason == "bridge":
        return Hint(cell, tile, message, ringed=hinted.cells[0])
    return Hint(cell, tile, message, crossed=hinted.cells, takes_back=hinted.reason == "astray")


def _hinted(seat: int, step: Deduction) -> Hinted:
    return Hinted(seat, *step.move, step.method, None, lost=False, cells=step.cells, others=step.others)


def _message(hinted: Hinted, hand: Tiles) -> Message:
    tile, crossed = hinted.tile, len(hinted.cells)
    match hinted.reason, hinted.others:
        case "astray", _others:
            return _("With this {tile} here, the other tiles cannot all be laid. Take it back.", tile=tile)
        case "only", _others:
            return ngettext(
                "Only this cell can still take the {tile}.",
                "You hold {count} tiles marked {tile}, and only {count} cells can take them. Here is one.",
                hand.count(tile),
                tile=tile,
            )
        case "bridge", (other,):
            return _(
                "The {other} needs the ringed cell, which touches no tile yet. Only the {tile} here can lead to it.",
                tile=tile,
                other=other,
            )
        case "crowds", (other,):
            return ngettext(
                "In the crossed cell, the {tile} would leave a tile marked {other} with no place. So it goes here.",
                "In a crossed cell, the {tile} would leave a tile marked {other} with no place. So it goes here.",
                crossed,
                tile=tile,
                other=other,
            )
        case "crowds", _others:
            return _(
                "In a crossed cell, the {tile} would leave another tile with no place. So it goes here.", tile=tile
            )
        case "follows", _others:
            return ngettext(
                "Try the {tile} in the crossed cell: a few moves later, a tile has no place. So it goes here.",
                "Try the {tile} in each crossed cell: a few moves later, a tile has no place. So it goes here.",
                crossed,
                tile=tile,
            )
    return _("No short reasoning shows it, but a tile marked {tile} must go here.", tile=tile)
