"""The tray as a picture."""

from collections.abc import Iterable, Sequence
from math import isqrt

from ardoise.games.dice.tray import SIDE, SPIRAL
from ardoise.games.presentation.picture import Picture


def tray_picture(dice: Iterable[int], lit: Sequence[int] = (), side: int = 0) -> Picture:
    faces = tuple(map(str, dice))
    return Picture("tray", faces, side or isqrt(len(faces)), lit=lit)


def snail_picture(dice: Iterable[int], signs: str = "") -> Picture:
    return Picture("path", tuple(map(str, dice)), SIDE, path=SPIRAL, signs=signs)
