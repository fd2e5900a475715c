"""Help that starts from the player's own grid: the next line, or a way to finish."""

from typing import Final, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import EchecKit
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.solver.search import Layout, Search
from ardoise.games.echec.solver.sketch import Sketch

HINT_WORK: Final = 8_000
REVIEW_WORK: Final = 12_000
"""Less than for a rack on its own: somebody is waiting, and a review does this for every seat."""


class Suggestion(NamedTuple):
    grid: Grid
    """The player's grid with one more line, less the wrong lines and those that must be broken up."""
    cells: tuple[int, ...]
    """Those of the new line."""


def suggest(
    grid: Grid, tiles: str, rules: HouseRules, kit: EchecKit, chance: Chance, *, to_draw: bool = False
) -> Suggestion | None:
    """The first step towards laying all of `tiles`; None if no better grid was found.

    While there are tiles `to_draw`, the coloured signs can wait.
    """
    start = Sketch.of(grid, rules)
    goal = Search(tiles, rules, kit, chance, to_draw=to_draw).best(start, HINT_WORK)
    if goal is start:
        return None
    laid = {line.cells: line.text for line in start.lines}
    # New lines come after those that are kept, in an order in which they can be laid.
    for count, line in enumerate(goal.lines, 1):
        if laid.get(line.cells) != line.text:
            return Suggestion(Sketch(goal.lines[:count], goal.jokers).grid(), tuple(line.cells))
    moved = goal.jokers ^ start.jokers
    line = max(goal.lines, key=lambda line: len(moved.intersection(line.cells)))
    return Suggestion(goal.grid(), tuple(line.cells))


def complete(grid: Grid, tiles: str, rules: HouseRules, kit: EchecKit, chance: Chance) -> Layout:
    """A way to lay the leftovers, which breaks up few of the player's true lines."""
    search = Search(tiles, rules, kit, chance)
    sketch = search.best(Sketch.of(grid, rules), REVIEW_WORK)
    return Layout(sketch.grid(), search.left(sketch))
