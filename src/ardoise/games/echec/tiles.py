"""The tiles. Tiles that look alike are alike, so a handful of them is a string such as "1277J"."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from ardoise.arithmetic.signs import SIGNS, printed
from ardoise.engine.setup import TileSet

DIGITS: Final = "0123456789"
OPERATORS: Final = SIGNS
COMPARISONS: Final = "<>"
RELATIONS: Final = "=<>"
FACES: Final = DIGITS + OPERATORS + RELATIONS
JOKER: Final = "J"
DRAWN: Final = DIGITS + JOKER
"""What the pile holds. Signs lie around the board."""

DRAW: Final = 3
"""How many tiles everybody takes at a time."""


def in_order(tiles: Iterable[str]) -> str:
    return "".join(sorted(tiles))


def without(tiles: str, taken: str) -> str:
    """
    >>> without("1277J", "79")
    '127J'
    """
    return in_order((Counter(tiles) - Counter(taken)).elements())


def coloured_tile(sign: str) -> str:
    """The coloured tile that shows a sign: one tile turns to read < or >."""
    return "<" if sign == ">" else sign


def printed_tiles(tiles: str) -> str:
    """
    >>> printed_tiles("7J*")
    '7★×'
    """
    return printed(tiles).replace(JOKER, "★")


def whole_pile(kit: TileSet) -> str:
    return "".join(digit * count for digit, count in zip(DIGITS, kit.digit_counts, strict=True)) + JOKER * kit.jokers


def points_of(tiles: Iterable[str], kit: TileSet) -> int:
    """What digits, jokers and coloured signs are worth."""
    return sum(_points(tile, kit) for tile in tiles)


def _points(tile: str, kit: TileSet) -> int:
    if tile in DIGITS:
        return kit.digit_points[int(tile)]
    return kit.joker_points if tile == JOKER else kit.coloured_sign_points
