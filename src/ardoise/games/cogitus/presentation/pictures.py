"""The board as a picture."""

from msgspec.structs import replace

from ardoise.games.cogitus.board import SIDE, Board
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.enigma.hints import reasoning_of, solution_of
from ardoise.games.cogitus.notation import ZERO
from ardoise.games.presentation.picture import Picture


def board_picture(board: Board) -> Picture:
    return Picture("board", tuple(str(tile % ZERO) if tile else "" for tile in board), SIDE)


def solution_picture(deal: Deal, limit: int) -> Picture:
    """An enigma's tiles, lit and numbered in the order of the reasoning."""
    turns = {step.move.cell: str(turn) for turn, step in enumerate(reasoning_of(deal, limit), 1)}
    return replace(board_picture(solution_of(deal, limit)), lit=list(turns), notes=turns)
