"""The board as a picture."""

from ardoise.games.cogitus.board import SIDE, Board
from ardoise.games.cogitus.notation import ZERO
from ardoise.games.presentation.picture import Picture


def board_picture(board: Board) -> Picture:
    return Picture("board", tuple(str(tile % ZERO) if tile else "" for tile in board), SIDE)
