"""`check echec`: the referee's view of a real grid, and its score."""

from msgspec import Struct

from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import TileSet
from ardoise.games.echec.explain import TallyRow, Verdict, tally, verdict_on
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.jokers import name_jokers
from ardoise.games.echec.queries.doubts import Doubt, beyond_the_box, early_call
from ardoise.games.echec.reading import read_grid, read_tiles
from ardoise.games.echec.referee import lone_cells
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.scoring import score_grid
from ardoise.locale import Message, _


class Fault(Struct, frozen=True):
    reason: str
    message: Message
    cells: list[int]


class Checked(Struct, frozen=True):
    valid: bool
    rows: tuple[str, ...]
    grid: Grid
    lines: list[Verdict]
    faults: list[Fault]
    points: int
    tally: tuple[TallyRow, ...]
    unlaid: str
    wrong: tuple[int, ...]
    doubts: list[Doubt]
    kit: TileSet

    @property
    def all_right(self) -> bool:
        return self.valid


def check(query: Query) -> Checked:
    """`tiles` are the digits and jokers left over. The coloured signs left over are those that the grid lacks."""
    rules, kit = house_rules(query.rules), query.kit.echec
    typed = read_grid([query.text or ""] if query.rows is None else query.rows)
    rack = read_tiles(query.tiles or "")
    if not typed.rows and not rack:
        raise Refusal("missing-grid", _("There is no tile on this grid."))
    grid = name_jokers(typed, rules)
    score = score_grid(grid, rack, rules, kit, caller=query.caller, card=query.card, squares=query.squares)
    faults = []
    if lone := lone_cells(grid, score.lines):
        faults.append(Fault("lone-tile", _("A tile on its own is not laid."), lone))
    return Checked(
        valid=not faults and all(line.true for line in score.lines),
        rows=typed.rows,
        grid=grid,
        lines=[verdict_on(line, rules) for line in score.lines],
        faults=faults,
        points=score.points,
        tally=tally(score, grid, rules, kit),
        unlaid=score.unlaid,
        wrong=score.wrong,
        doubts=beyond_the_box(grid.tiles() + rack, kit) + (early_call(score) if query.caller else []),
        kit=kit,
    )
