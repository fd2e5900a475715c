"""A rack on paper, and a grid that lays it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from ardoise.arithmetic.signs import printed
from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.setup import Kit, TileSet
from ardoise.games.codes import Opened
from ardoise.games.echec.dealing import LONGEST_CHECKED, coloured_squares
from ardoise.games.echec.explain import spaced
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.puzzle import EchecPuzzle, echec_puzzle
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import HouseRules, house_rules
from ardoise.games.echec.solver.search import Layout, lay_rack
from ardoise.games.echec.tiles import JOKER, in_order
from ardoise.games.presentation.notes import sign_notes
from ardoise.games.presentation.paper import Exercise, Key
from ardoise.games.presentation.picture import Picture, rack
from ardoise.locale import Message, _, ngettext

RACK_TRIES: Final = 3


def exercise(opened: Opened) -> Exercise:
    puzzle, rules = echec_puzzle(opened.puzzle), house_rules(opened.rules)
    pieces = in_order(puzzle["tiles"]) + printed(puzzle["signs"])
    return Exercise(
        instruction=_("Write all your tiles in the grid, in true lines that read across or down."),
        notes=(*line_notes(opened), *_grid_notes(rules, puzzle)),
        picture=_picture(Grid(), rules),
        racks=[replace(rack(pieces, 7, _("Your tiles")), marked=tuple(range(len(puzzle["tiles"]), len(pieces))))],
    )


def best_layout(opened: Opened, kit: Kit) -> Layout:
    return _best_layout(echec_puzzle(opened.puzzle)["tiles"], house_rules(opened.rules), kit.echec)


@lru_cache(maxsize=16)
def _best_layout(tiles: str, rules: HouseRules, tile_set: TileSet) -> Layout:
    """The search is random, so a rack that its deal could lay may need a second try."""
    layouts = []
    for attempt in range(RACK_TRIES if len(tiles) <= LONGEST_CHECKED else 1):
        checkpoint()
        layouts.append(lay_rack(tiles, rules, tile_set, Chance(tiles).fork(attempt)))
        if not layouts[-1].left:
            break
    return min(layouts, key=lambda layout: len(layout.left))


def key(opened: Opened, kit: Kit, most: int) -> Key:
    rules, (grid, left) = house_rules(opened.rules), best_layout(opened, kit)
    best = _("The best grid found. Left over: {tiles}", tiles=" ".join(printed(left)))
    lines = [spaced(line.faces) for line in judge(grid, rules)]
    return Key(best if left else _("One way to lay every tile."), _picture(grid, rules), lines)


def _picture(grid: Grid, rules: HouseRules) -> Picture:
    faces = grid.faces()
    return Picture(
        "board",
        tuple(printed(faces.get(cell, "")) for cell in range(SIZE * SIZE)),
        SIZE,
        marked=coloured_squares(players=1) if rules.coloured_squares else (),
        notes=dict.fromkeys(grid.jokers, JOKER),
    )


def line_notes(opened: Opened) -> Iterator[Message]:
    """The house rules that say which lines are true."""
    rules = house_rules(opened.rules)
    yield from sign_notes(opened.rules)
    if rules.precedence == "left-to-right":
        yield _("Calculate from left to right.")
    if rules.both_sides:
        yield _("Here, each side needs a calculation, as in 2 + 4 = 5 + 1.")
    if rules.handicap:
        yield ngettext(
            "Each line needs at least {count} sign.", "Each line needs at least {count} signs.", rules.handicap
        )
    if rules.comparisons:
        yield ngettext("At most {count} line with < or >.", "At most {count} lines with < or >.", rules.comparisons)
    if rules.longest_comparison:
        yield _("At most {digits} digits in a line with < or >.", digits=rules.longest_comparison)


def _grid_notes(rules: HouseRules, puzzle: EchecPuzzle) -> Iterator[Message]:
    yield _("Lay the ringed signs too; add = and other signs as you need them.")
    if JOKER in puzzle["tiles"]:
        yield _("A joker, J, stands for any tile.")
    if rules.crossword:
        yield _("All your lines must cross into one figure.")
    if "card" in puzzle:
        yield _("Use the number {card} to take 3 points off.", card=puzzle["card"])
    if rules.coloured_squares:
        yield _("Cover 2 starred squares to take 4 points off, 4 to take 6 off, and so on.")
