"""A player's grid, and the runs of tiles on it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from msgspec import Struct

from ardoise.games.echec.tiles import DRAWN, JOKER, in_order

SIZE: Final = 13
EMPTY: Final = "."
ACROSS: Final = 1
DOWN: Final = SIZE
"""Cells are numbered in reading order, so a direction is the step from one cell to the next."""


class Run(NamedTuple):
    """Two or more tiles end to end."""

    cells: tuple[int, ...]
    faces: str


class Grid(Struct, frozen=True, forbid_unknown_fields=True):
    """
    >>> grid = Grid(("2+1=3", "*", "4", "=", "8"), jokers=(4,))
    >>> [run.faces for run in grid.runs()], grid.tiles(), grid.shown()[0]
    (['2+1=3', '2*4=8'], '1248J', '2+1=J')
    """

    rows: tuple[str, ...] = ()
    """A face or a dot per cell. Empty ends are left out."""
    jokers: tuple[int, ...] = ()
    """The cells that hold a joker. `rows` has the face that it stands for."""

    @classmethod
    def of(cls, faces: Mapping[int, str], jokers: Iterable[int] = ()) -> "Grid":
        height = max(faces, default=-1) // SIZE + 1
        rows = ("".join(faces.get(row * SIZE + col, EMPTY) for col in range(SIZE)) for row in range(height))
        return cls(tuple(row.rstrip(EMPTY) for row in rows), tuple(sorted(faces.keys() & set(jokers))))

    def faces(self) -> dict[int, str]:
        """By cell, in reading order."""
        return {
            row * SIZE + col: face
            for row, text in enumerate(self.rows)
            for col, face in enumerate(text)
            if face != EMPTY
        }

    def pieces(self) -> dict[int, str]:
        """Like `faces`, with J for a joker."""
        return self.faces() | dict.fromkeys(self.jokers, JOKER)

    def tiles(self) -> str:
        """The digits and jokers on the grid."""
        return in_order(piece for piece in self.pieces().values() if piece in DRAWN)

    def shown(self) -> tuple[str, ...]:
        """The rows as a grid file has them, with J for a joker."""
        return Grid.of(self.pieces()).rows

    def runs(self) -> list[Run]:
        """Those across, then those down."""
        faces = self.faces()
        return [Run(cells, "".join(faces[cell] for cell in cells)) for cells in runs_among(faces)]

    def changed_from(self, earlier: "Grid") -> tuple[int, ...]:
        """The cells of the runs that an earlier grid did not have."""
        was = set(earlier.runs())
        return tuple(sorted({cell for run in self.runs() if run not in was for cell in run.cells}))


def runs_among(filled: Collection[int]) -> Iterator[tuple[int, ...]]:
    for step in (ACROSS, DOWN):
        for first in sorted(filled):
            if beside(first, -step) in filled:
                continue
            cells = [first]
            while (following := beside(cells[-1], step)) is not None and following in filled:
                cells.append(following)
            if len(cells) > 1:
                yield tuple(cells)


def beside(cell: int, step: int) -> int | None:
    """The next cell in a direction, or None at the edge."""
    other = cell + step
    inside = 0 <= other < SIZE * SIZE and (abs(step) == DOWN or other // SIZE == cell // SIZE)
    return other if inside else None


def figures(lines: Iterable[Collection[int]]) -> list[set[int]]:
    """The cells of lines that cross, gathered."""
    found: list[set[int]] = []
    for cells in lines:
        crossed = [figure for figure in found if not figure.isdisjoint(cells)]
        found = [figure for figure in found if figure not in crossed] + [set(cells).union(*crossed)]
    return sorted(found, key=min)
