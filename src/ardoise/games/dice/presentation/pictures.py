"""The tray as a picture."""

from collections.abc import Iterable, Sequence
from math import isqrt

from ardoise.arithmetic.signs import printed
from ardoise.games.dice.tray import GAP, SIDE, SPIRAL
from ardoise.games.presentation.picture import Picture


def tray_picture(dice: Iterable[int], lit: Sequence[int] = (), side: int = 0) -> Picture:
    faces = tuple(map(str, dice))
    return Picture("tray", faces, side or isqrt(len(faces)), lit=lit)


def snail_picture(dice: Iterable[int], given: str = "", signs: str = "") -> Picture:
    """With an enigma's `given` signs, or with all those of a solution."""
    shown, fixed = printed(signs or given).replace(GAP, " "), [slot for slot, sign in enumerate(given) if sign != GAP]
    return Picture("path", tuple(map(str, dice)), SIDE, path=SPIRAL, signs=shown, given=fixed)
