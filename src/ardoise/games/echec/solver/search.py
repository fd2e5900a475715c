"""Lays a rack as people do: add lines while one can, and when stuck, break a few up and try again."""

from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import TileSet
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.solver.drafts import IDLE, PLAIN, TRICK
from ardoise.games.echec.solver.filling import Filler
from ardoise.games.echec.solver.sketch import Placed, Sketch
from ardoise.games.echec.tiles import in_order, points_of

WORK: Final = 30_000
"""In drafts. Only a rack that is not laid whole takes it all."""
WORK_PER_TILE: Final = 3_000
"""A small rack has few lines to try."""
STAGES: Final = ((PLAIN, 15), (IDLE + PLAIN, 30), (TRICK - 1, 45), (10 * TRICK, 100))
"""How awkward a line may be, until what percentage of the work."""
MENDS: Final = (0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2)
"""How many of a player's lines each of the first tries breaks up."""
PATIENCE: Final = 25
"""After this many rebuilds that bring nothing, half of the grid goes."""


class Layout(NamedTuple):
    grid: Grid
    left: str
    """The digits and jokers that are not laid, then the coloured signs."""


class Search:
    """One player's tiles and the ways to lay them.

    `to_draw` aims at calling "3 pions", for which only digits and jokers count, rather than at the fewest points.
    The `kept` lines are never broken up.
    """

    def __init__(
        self,
        tiles: str,
        rules: HouseRules,
        kit: TileSet,
        chance: Chance,
        *,
        signs: str | None = None,
        card: int | None = None,
        to_draw: bool = False,
        kept: Collection[Placed] = (),
    ) -> None:
        self._kept = kept
        signs = rules.coloured_signs if signs is None else signs
        self._filler = Filler(in_order(tiles), signs, rules, chance, card, to_draw)
        self._most_work = WORK_PER_TILE * len(tiles)
        self._rules, self._kit, self._chance, self._to_draw = rules, kit, chance, to_draw

    def left(self, sketch: Sketch) -> str:
        return "".join(self._filler.loose(sketch))

    def cost(self, sketch: Sketch) -> tuple[int, int]:
        """(0, 0) once everything is laid."""
        tiles, signs = self._filler.loose(sketch)
        if self._to_draw:
            return len(tiles), len(signs)
        return points_of(tiles + signs, self._kit), len(tiles + signs)

    def is_enough(self, cost: tuple[int, int]) -> bool:
        return not cost[0] if self._to_draw else not any(cost)

    def best(self, start: Sketch, work: int = WORK) -> Sketch:
        """The first sketch that lays enough, else the cheapest found. `start` itself if none is better."""
        best, lowest = start, (*self.cost(start), 0)
        tried = self._sketches(start, min(work, self._most_work))
        while not self.is_enough(lowest[:2]) and (sketch := next(tried, None)):
            rank = (*self.cost(sketch), sum(line.awkwardness for line in sketch.lines))
            if rank < lowest:
                best, lowest = sketch, rank
        return best

    def mend(self, sketch: Sketch, broken: int, most: int, tolerance: int) -> Sketch:
        """One try at breaking up so many lines and laying at most so many."""
        self._filler.tolerance, self._filler.fussy = tolerance, True
        return self._filler.fill(self._break_up(sketch, broken), most)

    def _sketches(self, start: Sketch, work: int) -> Iterator[Sketch]:
        filler, current, begun = self._filler, start, self._filler.work
        for tolerance, share in STAGES:
            filler.tolerance, filler.fussy = tolerance, True
            for broken in MENDS if start.lines else ():
                yield filler.fill(self._break_up(start, broken))
            in_vain = 0
            while (filler.work - begun) * 100 < work * share:
                # Else the one digit that a trick needs, such as the 5 of 0÷5, always goes to a neater line.
                filler.fussy = tolerance < TRICK or self._chance.percent(50)
                shaken = in_vain >= PATIENCE
                broken = len(current.lines) // 2 + 2 if shaken else self._chance.between(1, 3)
                sketch = filler.fill(self._break_up(current, broken))
                yield sketch
                gain = self._burden(current) - self._burden(sketch)
                in_vain = 0 if shaken or gain > 0 else in_vain + 1
                if shaken or gain >= 0:
                    current = sketch

    def _burden(self, sketch: Sketch) -> int:
        """What the walk lowers. Points alone would let it keep zeros for ever."""
        left = self.left(sketch)
        return 8 * len(left) + points_of(left, self._kit)

    def _break_up(self, sketch: Sketch, count: int) -> Sketch:
        for _ in range(count):
            # A comparison is the easiest line to lay again with other tiles.
            first = self._chance.shuffled(sketch.comparisons) if self._chance.percent(50) else []
            for line in first + self._chance.shuffled(sketch.lines):
                if line not in self._kept and sketch.can_lose(line, crossword=self._rules.crossword):
                    sketch = sketch.without(line)
                    break
        return sketch


def lay_rack(tiles: str, rules: HouseRules, kit: TileSet, chance: Chance, signs: str | None = None) -> Layout:
    """Lays digits, jokers and coloured signs, by default those that the rules make compulsory."""
    search = Search(tiles, rules, kit, chance, signs=signs)
    sketch = search.best(Sketch())
    return Layout(sketch.grid(), search.left(sketch))
