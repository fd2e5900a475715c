"""A hand, the best move and a board's faults, in a terminal."""

from collections.abc import Iterator

from msgspec.structs import replace

from ardoise.engine.query import Query
from ardoise.games.cogitus.board import SIDE, Board, Placement, lay
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.presentation.pictures import board_picture
from ardoise.games.cogitus.puzzle import CogitusPuzzle
from ardoise.games.cogitus.queries import Advised, Checked, Solved
from ardoise.games.presentation.picture import rack
from ardoise.games.presentation.terminal import Block, Figure, Words, fault
from ardoise.locale import Message, _


def show_dealt(puzzle: CogitusPuzzle) -> Figure:
    if puzzle["bag"]:
        return Figure(rack(puzzle["hand"]), [])
    tiles = _("Tiles to lay: {tiles}", tiles=" ".join(map(str, puzzle["hand"])))
    return Figure(board_picture(read_board(puzzle["board"])), [tiles])


def show_solved(query: Query, solved: Solved) -> Iterator[Block]:
    board = read_board(solved.board)
    if solved.steps:
        yield from _show_reasoning(board, solved)
        return
    if solved.count:
        yield _("This is no enigma: its tiles must fit in one way, and only one.")
    picture, title = board_picture(board), _("No move")
    if move := solved.move:
        cell = move.row * SIDE + move.col
        picture = replace(board_picture(lay(board, Placement(cell, move.tile))), lit=[cell])
        title = _lay_it(move)
    yield Figure(picture, [title, solved.message])
    if solved.completion:
        yield Figure(board_picture(read_board(solved.completion)), [_("One way to lay all 32 tiles")])
    elif solved.completable is None:
        yield _("No full grid was found in time, but there may be one.")
    else:
        yield _("No full grid can come from this board.")


def _lay_it(move: Advised) -> Message:
    return _("Lay the {tile} in row {row}, column {col}.", tile=move.tile, row=move.row + 1, col=move.col + 1)


def _show_reasoning(board: Board, solved: Solved) -> Iterator[Block]:
    """A picture for each step, with the cells that it speaks of."""
    for step in solved.steps:
        board = lay(board, Placement(cell := step.row * SIDE + step.col, step.tile))
        picture = replace(board_picture(board), lit=[cell])
        marks = dict.fromkeys(step.crossed, "X") | ({} if step.ringed is None else {step.ringed: "O"})
        faces = tuple(marks.get(each, face) for each, face in enumerate(picture.faces))
        yield Figure(replace(picture, faces=faces), [_lay_it(step), step.message])


def show_checked(query: Query, checked: Checked) -> Iterator[Block]:
    title = Words(_("This board is legal."), "good") if checked.legal else Words(_("This board is not legal."), "bad")
    if checked.legal and checked.solved is not None:
        title = (
            Words(_("Enigma solved!"), "good") if checked.solved else Words(_("Some tiles are not laid yet."), "bad")
        )
    faulty = [cell for one in checked.faults for cell in one.cells]
    facts = _("Limit {limit}, score {score}", limit=checked.limit, score=checked.score)
    picture = replace(board_picture(read_board(checked.board)), faulty=faulty)
    yield Figure(picture, [title, facts, *(fault(one.message) for one in checked.faults)])
