"""`solve echec`: a grid that lays a rack, around the lines that are laid already."""

from collections.abc import Sequence

from msgspec import Struct

from ardoise.engine.chance import Chance
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import TileSet
from ardoise.games.echec.explain import Verdict, verdict_on
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.jokers import name_jokers
from ardoise.games.echec.queries.doubts import Doubt, beyond_the_box
from ardoise.games.echec.reading import read_grid, read_signs, read_tiles
from ardoise.games.echec.referee import judge
from ardoise.games.echec.review import Better
from ardoise.games.echec.rules import HouseRules, house_rules
from ardoise.games.echec.solver.search import Search
from ardoise.games.echec.solver.sketch import Sketch
from ardoise.games.echec.tiles import in_order, points_of
from ardoise.locale import _


class Solved(Struct, frozen=True):
    rows: tuple[str, ...]
    left: str
    points: int
    grid: Grid
    lines: list[Verdict]
    changed: Sequence[int]
    taken_back: list[Verdict]
    rebuilt: Better | None
    doubts: list[Doubt]


def solve(query: Query) -> Solved:
    """Only the coloured signs that are given must be laid. The same tiles, in any order, give the same grid.

    With `rows`, as for `check`, `tiles` are those left over. True lines stay where they are.
    """
    rules, kit = house_rules(query.rules), query.kit.echec
    typed = name_jokers(read_grid(query.rows or [""]), rules)
    tiles, signs = in_order(typed.tiles() + read_tiles(query.tiles or "")), read_signs(query.signs or "")
    if not tiles:
        raise Refusal("missing-tiles", _("Which tiles are there to lay? Type digits, and J for a joker."), key="tiles")
    if len(tiles) > SIZE * SIZE:
        message = _("That is {tiles} tiles, and a grid has only {cells} cells.", tiles=len(tiles), cells=SIZE * SIZE)
        raise Refusal("too-many-tiles", message, key="tiles")
    start = Sketch.of(typed, rules)
    search = Search(tiles, rules, kit, Chance(tiles), signs=signs, kept=start.lines)
    found = search.best(start)
    grid, left = found.grid(), search.left(found)
    return Solved(
        rows=grid.shown(),
        left=left,
        points=points_of(left, kit),
        grid=grid,
        lines=[verdict_on(line, rules) for line in judge(grid, rules)],
        changed=grid.changed_from(typed),
        taken_back=[verdict_on(line, rules) for line in judge(typed, rules) if _is_gone(line.cells, start)],
        rebuilt=_rebuilt(found, typed, tiles, signs, rules, kit) if left and start.lines else None,
        doubts=beyond_the_box(tiles, kit),
    )


def _is_gone(cells: tuple[int, ...], sketch: Sketch) -> bool:
    return all(tuple(line.cells) != cells for line in sketch.lines)


def _rebuilt(found: Sketch, typed: Grid, tiles: str, signs: str, rules: HouseRules, kit: TileSet) -> Better | None:
    """A grid that costs less, at the price of some of the typed lines."""
    search = Search(tiles, rules, kit, Chance(tiles), signs=signs)
    best = search.best(found)
    if search.cost(best) >= search.cost(found):
        return None
    grid, left = best.grid(), search.left(best)
    return Better(grid, grid.changed_from(typed), left, points_of(left, kit))
