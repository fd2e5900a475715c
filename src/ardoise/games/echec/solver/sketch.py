"""A grid as the solver sees it: whole lines, and the room that they leave for another."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from ardoise.games.echec.grid import ACROSS, DOWN, SIZE, Grid, figures, runs_among
from ardoise.games.echec.lines import compares
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import HouseRules

# Sets of cells are bits of one integer. The spare column keeps the end of a row apart from the start of the next.
_STRIDE = SIZE + 1
_BOARD = sum(((1 << SIZE) - 1) << row * _STRIDE for row in range(SIZE))


class Placed(NamedTuple):
    """A true line and where it lies. `step` is `ACROSS` or `DOWN`."""

    text: str
    start: int
    step: int
    awkwardness: int = 0

    @property
    def cells(self) -> range:
        return range(self.start, self.start + len(self.text) * self.step, self.step)


class Opening(NamedTuple):
    """A laid tile that a new line may cross, with the number of cells free on each side of it."""

    cell: int
    step: int
    before: int
    after: int


class Sketch:
    """Never changed once made. A joker shows the face that it stands for."""

    def __init__(self, lines: Iterable[Placed] = (), jokers: Iterable[int] = ()) -> None:
        self.lines = tuple(lines)
        self.faces = {cell: face for line in self.lines for cell, face in zip(line.cells, line.text, strict=True)}
        self.jokers = frozenset(cell for cell in jokers if cell in self.faces)

    @classmethod
    def of(cls, grid: Grid, rules: HouseRules) -> "Sketch":
        """The true lines of a grid, less any that would not stand once the wrong ones are gone."""
        while True:
            lines = judge(grid, rules)
            kept = [line for line in lines if line.true]
            sketch = cls((Placed(it.faces, it.cells[0], it.cells[1] - it.cells[0]) for it in kept), grid.jokers)
            if len(kept) == len(lines):
                return sketch
            # A wrong run can outlive its line, when it is made of the tiles of true lines that lie side by side.
            if stumps := set(runs_among(sketch.faces)) - {line.cells for line in kept}:
                cell = min(stumps)[-1]
                sketch = cls((line for line in sketch.lines if cell not in line.cells), grid.jokers)
            grid = sketch.grid()

    def grid(self) -> Grid:
        return Grid.of(self.faces, self.jokers)

    @property
    def comparisons(self) -> list[Placed]:
        return [line for line in self.lines if compares(line.text)]

    def adding(self, line: Placed, jokers: Iterable[int] = ()) -> "Sketch":
        return Sketch((*self.lines, line), (*self.jokers, *jokers))

    def without(self, line: Placed) -> "Sketch":
        return Sketch((other for other in self.lines if other is not line), self.jokers)

    def can_lose(self, line: Placed, *, crossword: bool) -> bool:
        """Whether taking this line back leaves no stump of it and, in a crossword, one figure."""
        rest = self.without(line)
        held = [cell for cell in line.cells if cell in rest.faces]
        if any(cell + line.step in held for cell in held):
            return False
        return not crossword or len(held) < 2 or len(figures(other.cells for other in rest.lines)) == 1

    def place_apart(self, length: int) -> tuple[int, int] | None:
        """The start and step of the first place, in reading order, where a line would touch no other."""
        for step, shift in ((ACROSS, 1), (DOWN, _STRIDE)):
            starts = self._clear
            for _ in range(length - 1):
                starts &= starts >> shift
            if starts:
                row, col = divmod((starts & -starts).bit_length() - 1, _STRIDE)
                return row * SIZE + col, step
        return None

    def crossings(self, text: str) -> Iterator[tuple[int, Opening]]:
        """Each way for a line to cross one laid tile: the place of that tile in the text, and its opening."""
        for place, face in enumerate(text):
            for opening in self.openings.get(face, ()):
                if place <= opening.before and len(text) - 1 - place <= opening.after:
                    yield place, opening

    @cached_property
    def openings(self) -> dict[str, list[Opening]]:
        """By the face of the tile."""
        found: dict[str, list[Opening]] = {}
        for line in self.lines:
            step = DOWN if line.step == ACROSS else ACROSS
            for cell, face in zip(line.cells, line.text, strict=True):
                before, after = self._room(cell, -step), self._room(cell, step)
                if before >= 0 and after >= 0 and before + after >= 2:
                    found.setdefault(face, []).append(Opening(cell, step, before, after))
        return found

    def _room(self, cell: int, step: int) -> int:
        """How far a line can run on from a cell; -1 if a tile lies right there."""
        taken, path = self._taken, _path(cell, step)
        for room, (itself, sides) in enumerate(path):
            if taken & itself:
                return room - 1
            if taken & sides:
                return room
        return len(path)

    @cached_property
    def _taken(self) -> int:
        return sum(map(_bit, self.faces))

    @cached_property
    def _clear(self) -> int:
        taken = self._taken
        return _BOARD & ~(taken | taken << 1 | taken >> 1 | taken << _STRIDE | taken >> _STRIDE)


def _bit(cell: int) -> int:
    return 1 << cell + cell // SIZE


@cache
def _path(cell: int, step: int) -> tuple[tuple[int, int], ...]:
    """The cells from this one to the edge, each as its own bit and the bits on its two sides."""
    row, col = divmod(cell, SIZE)
    place, aside = (col, _STRIDE) if abs(step) == ACROSS else (row, 1)
    bits = (_bit(cell + far * step) for far in range(1, SIZE - place if step > 0 else place + 1))
    return tuple((bit, bit << aside | bit >> aside) for bit in bits)
