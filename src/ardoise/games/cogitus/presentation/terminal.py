"""A hand, the best move and a board's faults, in a terminal."""

from collections.abc import Iterator

from msgspec.structs import replace

from ardoise.engine.query import Query
from ardoise.games.cogitus.board import SIDE, Placement, lay
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.presentation.pictures import board_picture
from ardoise.games.cogitus.puzzle import CogitusPuzzle
from ardoise.games.cogitus.queries import Checked, Solved
from ardoise.games.presentation.picture import rack
from ardoise.games.presentation.terminal import Block, Figure, Words, fault
from ardoise.locale import _


def show_dealt(puzzle: CogitusPuzzle) -> Figure:
    return Figure(rack(puzzle["hand"]), [])


def show_solved(query: Query, solved: Solved) -> Iterator[Block]:
    board = read_board(solved.board)
    picture, title = board_picture(board), _("No move")
    if move := solved.move:
        cell = move.row * SIDE + move.col
        picture = replace(board_picture(lay(board, Placement(cell, move.tile))), lit=[cell])
        title = _("Lay the {tile} in row {row}, column {col}.", tile=move.tile, row=move.row + 1, col=move.col + 1)
    yield Figure(picture, [title, solved.message])
    if solved.completion:
        yield Figure(board_picture(read_board(solved.completion)), [_("One way to lay all 32 tiles")])
    elif solved.completable is None:
        yield _("No full grid was found in time, but there may be one.")
    else:
        yield _("No full grid can come from this board.")


def show_checked(query: Query, checked: Checked) -> Iterator[Block]:
    title = Words(_("This board is legal."), "good") if checked.legal else Words(_("This board is not legal."), "bad")
    faulty = [cell for one in checked.faults for cell in one.cells]
    facts = _("Limit {limit}, score {score}", limit=checked.limit, score=checked.score)
    picture = replace(board_picture(read_board(checked.board)), faulty=faulty)
    yield Figure(picture, [title, facts, *(fault(one.message) for one in checked.faults)])
