"""Help that starts from the player's own grid: the next line, or a way to finish."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.setup import TileSet
from ardoise.engine.slow import slow
from ardoise.games.echec.grid import SIZE, Grid, beside
from ardoise.games.echec.lines import compares, judge_line
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.solver.search import Layout, Search
from ardoise.games.echec.solver.sketch import Sketch
from ardoise.games.echec.tiles import DIGITS, JOKER, RELATIONS, without

HINT_WORK: Final = 8_000
REVIEW_WORK: Final = 12_000
"""Less than for a rack on its own: somebody is waiting, and a review does this for every seat."""
MOST_ENDINGS: Final = 4
"""How many ways to finish a player's own line are followed up."""
ENDING_WORK: Final = 4_000
"""How many texts are tried to find them, shortest first."""


class Suggestion(NamedTuple):
    grid: Grid
    """The player's grid with one more line, less the wrong lines and those that must be broken up."""
    cells: tuple[int, ...]
    """Those of the new line."""


@slow
def suggest(
    grid: Grid, tiles: str, rules: HouseRules, kit: TileSet, chance: Chance, *, to_draw: bool = False
) -> Suggestion | None:
    """The first step towards laying all of `tiles`; None if no better grid was found.

    A line that the player has begun is finished, unless that leaves more tiles over.

    While there are tiles `to_draw`, the coloured signs can wait.
    """
    start = Sketch.of(grid, rules)
    search = Search(tiles, rules, kit, chance, to_draw=to_draw)
    goal = search.best(start, HINT_WORK)
    if goal is start:
        return None
    for finished in islice(_finished_lines(grid, start, tiles, rules), MOST_ENDINGS):
        own = Sketch.of(finished.grid, rules)
        onward = Search(tiles, rules, kit, chance, to_draw=to_draw, kept=own.lines)
        cost = onward.cost(onward.best(own, HINT_WORK // MOST_ENDINGS))
        if onward.is_enough(cost) or cost <= search.cost(goal):
            return finished
    laid = {line.cells: line.text for line in start.lines}
    # New lines come after those that are kept, in an order in which they can be laid.
    for count, line in enumerate(goal.lines, 1):
        if laid.get(line.cells) != line.text:
            return Suggestion(Sketch(goal.lines[:count], goal.jokers).grid(), tuple(line.cells))
    moved = goal.jokers ^ start.jokers
    line = max(goal.lines, key=lambda line: len(moved.intersection(line.cells)))
    return Suggestion(goal.grid(), tuple(line.cells))


def complete(grid: Grid, tiles: str, rules: HouseRules, kit: TileSet, chance: Chance) -> Layout:
    """A way to lay the leftovers, which breaks up few of the player's true lines."""
    search = Search(tiles, rules, kit, chance)
    sketch = search.best(Sketch.of(grid, rules), REVIEW_WORK)
    return Layout(sketch.grid(), search.left(sketch))


def _finished_lines(grid: Grid, start: Sketch, tiles: str, rules: HouseRules) -> Iterator[Suggestion]:
    """The true lines of `start`, with the longest line begun on `grid` carried on until it is true too."""
    begun = max((line for line in judge(grid, rules) if not line.true), key=lambda line: len(line.cells), default=None)
    if begun is None:
        return
    faces = start.faces | dict(zip(begun.cells, begun.faces, strict=True))
    rack = without(tiles, Grid.of(faces, grid.jokers).tiles()).replace(JOKER, "")
    step, free = begun.cells[1] - begun.cells[0], [begun.cells[-1]]
    while (cell := beside(free[-1], step)) is not None and cell not in faces:
        free.append(cell)
    jokers = faces.keys() & grid.jokers
    texts = islice(_endings(begun.faces, rack, rules.operations + RELATIONS), ENDING_WORK)
    # Equalities come first, since a grid may hold only a few comparisons.
    for text in sorted((text for text in texts if judge_line(text, rules) == "true"), key=compares):
        ending = text[len(begun.faces) :]
        if len(ending) < len(free):
            added = dict(zip(free[1:], ending, strict=False))
            after = Grid.of(faces | added, jokers)
            if all(line.true for line in judge(after, rules)):
                yield Suggestion(after, (*begun.cells, *added))


def _endings(begun: str, rack: str, signs: str) -> Iterator[str]:
    waiting = deque([(begun, rack)])
    while waiting:
        text, left = waiting.popleft()
        for digit in sorted(set(left)) if len(text) < SIZE else ():
            yield text + digit
            waiting.append((text + digit, left.replace(digit, "", 1)))
        if text[-1] in DIGITS and left:
            waiting.extend((text + sign, left) for sign in signs)
