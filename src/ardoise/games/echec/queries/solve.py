"""`solve echec`: a grid that lays a rack."""

from typing import Any

from ardoise.engine.chance import Chance
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.echec.explain import verdict_on
from ardoise.games.echec.grid import SIZE
from ardoise.games.echec.reading import read_signs, read_tiles
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.solver.search import lay_rack
from ardoise.games.echec.tiles import in_order, points_of
from ardoise.locale import _


def solve(game: str, query: Query) -> dict[str, Any]:
    """Only the coloured signs that are given must be laid. The same tiles, in any order, give the same grid."""
    rules = house_rules(query.rules)
    tiles, signs = in_order(read_tiles(query.tiles or "")), read_signs(query.signs or "")
    if not tiles:
        raise Refusal("missing-tiles", _("Which tiles are there to lay? Type digits, and J for a joker."), key="tiles")
    if len(tiles) > SIZE * SIZE:
        message = _("That is {tiles} tiles, and a grid has only {cells} cells.", tiles=len(tiles), cells=SIZE * SIZE)
        raise Refusal("too-many-tiles", message, key="tiles")
    grid, left = lay_rack(tiles, rules, query.kit.echec, Chance(tiles), signs)
    return {
        "rows": grid.shown(),
        "left": left,
        "points": points_of(left, query.kit.echec),
        "grid": grid,
        "lines": [verdict_on(line, rules) for line in judge(grid, rules)],
    }
