"""The tray: 4×4, or smaller in Cible. Cells are numbered from 0 in reading order."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from math import isqrt

from ardoise.engine.batches import batched
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

Tray = tuple[int, ...]
"""The digits that show."""
Cells = tuple[int, ...]


@cache
def neighbours(dice: int) -> tuple[tuple[int, ...], ...]:
    """On a tray of so many dice, the cells that touch each cell."""
    cells, side = range(dice), isqrt(dice)
    return tuple(
        tuple(other for other in cells if max(abs(other // side - cell // side), abs(other % side - cell % side)) == 1)
        for cell in cells
    )


SIDE = 4
CELLS = range(SIDE * SIDE)
SIDES = (2, 3, SIDE)
NEIGHBOURS = neighbours(len(CELLS))
SPIRAL = (0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9)
OUTER = SPIRAL[:12]
CENTRE = (5, 6, 9, 10)
CHAINED = SPIRAL[:-1]
"""The dice of an Escargot; the last of the spiral is its goal."""
SLOTS = len(CHAINED) - 1
"""For its signs."""
GAP = "?"
"""A slot with no sign."""
SOLO_HAND = OUTER[:4]
"""The dice of somebody who plays Appât alone."""


def read_grid(text: str, sides: Sequence[int] = (SIDE,)) -> Tray:
    """
    >>> read_grid("8534/3125/6498/2607")[:5]
    (8, 5, 3, 4, 3)
    """
    marks = [mark for mark in unicodedata.normalize("NFKC", text) if mark.isdigit() or not _is_filler(mark)]
    for mark in marks:
        if mark not in "0123456789":
            raise Refusal("bad-grid", _("A grid holds only digits, and “{mark}” is not one.", mark=mark))
    if len(marks) in (side * side for side in sides):
        return tuple(map(int, marks))
    if len(sides) > 1:
        raise Refusal("bad-grid", _("A grid has 4, 9 or 16 digits, and this one has {found}.", found=len(marks)))
    raise Refusal("bad-grid", _("A grid has 16 digits, and this one has {found}.", found=len(marks)))


def read_any_grid(text: str) -> Tray:
    """For a grid that its game has already accepted."""
    return read_grid(text, SIDES)


def write_grid(tray: Tray) -> str:
    return "/".join("".join(map(str, row)) for row in batched(tray, isqrt(len(tray))))


def corner(dice: int) -> tuple[int, ...]:
    """Where the cells of a smaller tray lie, when it is seen as a corner of the large one.

    >>> corner(4)
    (0, 1, 4, 5)
    """
    side = isqrt(dice)
    return tuple(cell // side * SIDE + cell % side for cell in range(dice))


def touching(cells: Iterable[int]) -> bool:
    """Whether the cells form one group, by sides or corners."""
    apart = set(cells)
    reached = [apart.pop()] if apart else []
    for cell in reached:
        reached += apart.intersection(NEIGHBOURS[cell])
        apart.difference_update(NEIGHBOURS[cell])
    return not apart


def _is_filler(mark: str) -> bool:
    return mark in "/,;|" or mark.isspace() or unicodedata.category(mark) == "Cf"
