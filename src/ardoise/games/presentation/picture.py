"""A picture of pieces, in any medium."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from ardoise.engine.batches import batched
from ardoise.locale import Message


class Picture(Struct, frozen=True):
    """Cells are numbered in reading order."""

    kind: Literal["tray", "path", "board", "rack"]
    """Dice in a tray, dice along `path` with a slot for a sign between them, tiles on a board, or loose pieces."""
    faces: tuple[str, ...]
    """As printed, and "" for an empty cell."""
    columns: int
    caption: Message | None = None
    lit: Sequence[int] = ()
    faulty: Sequence[int] = ()
    goals: Sequence[int] = ()
    """The pieces that are to be made."""
    faint: Sequence[int] = ()
    """Those that are not in play."""
    marked: Sequence[int] = ()
    """Special cells: ringed on a rack, starred on a board."""
    notes: dict[int, str] = {}
    """Small print in a cell's corner."""
    path: Sequence[int] = ()
    signs: str = ""
    """Those in the slots of the path, with a space for an empty one."""
    given: Sequence[int] = ()
    """The slots whose signs are part of the puzzle."""

    def rows(self) -> list[tuple[str, ...]]:
        return batched(self.faces, self.columns)

    def on_one_line(self) -> str:
        """
        >>> Picture("tray", ("8", "5", "3", "1"), 2).on_one_line(), rack([1, 4]).on_one_line()
        ('85/31', '1 4')
        """
        return " ".join(self.faces) if self.kind == "rack" else "/".join(map("".join, self.rows()))


def rack(pieces: Iterable[object], columns: int = 8, caption: Message | None = None) -> Picture:
    return Picture("rack", tuple(map(str, pieces)), columns, caption)
