"""The tray as a picture."""

from collections.abc import Iterable, Sequence

from ardoise.games.dice.tray import SIDE, SPIRAL
from ardoise.games.presentation.picture import Picture


def tray_picture(dice: Iterable[int], lit: Sequence[int] = ()) -> Picture:
    return Picture("tray", tuple(map(str, dice)), SIDE, lit=lit)


def snail_picture(dice: Iterable[int], signs: str = "") -> Picture:
    return Picture("path", tuple(map(str, dice)), SIDE, path=SPIRAL, signs=signs)
