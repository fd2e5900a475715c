"""What a grid and its leftover tiles cost at the end of a round."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from msgspec import Struct

from ardoise.engine.setup import TileSet
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.lines import numbers_of
from ardoise.games.echec.referee import Line, cells_of, judge, lone_cells, signs_missing
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.tiles import DRAWN, coloured_tile, in_order, points_of

CARD_BONUS: Final = 3


class Score(Struct, frozen=True, kw_only=True):
    lines: tuple[Line, ...]
    unlaid: str
    """Digits and jokers in the rack or alone on the grid, then the coloured signs that are in no line."""
    unlaid_points: int
    wrong: tuple[int, ...]
    """The cells of the tiles in wrong equations."""
    wrong_points: int
    """Already doubled for the caller."""
    doubled: bool
    card_bonus: int
    covered: int
    squares_bonus: int
    points: int


def score_grid(
    grid: Grid,
    rack: str,
    rules: HouseRules,
    kit: TileSet,
    *,
    caller: bool = False,
    card: int | None = None,
    squares: Collection[int] = (),
) -> Score:
    """Of several equal signs, the coloured tile is taken to be the one that costs least."""
    lines = judge(grid, rules)
    true_lines = [line for line in lines if line.true]
    pieces, wrong = grid.pieces(), wrong_cells(lines)

    lone = [pieces[cell] for cell in lone_cells(grid, lines) if pieces[cell] in DRAWN]
    unlaid = in_order([*rack, *lone]) + signs_missing(grid, cells_of(lines), rules)
    wrong_points = sum(wrong_costs(grid, lines, rules, kit)) * (2 if caller else 1)

    card_bonus = CARD_BONUS if any(str(card) in numbers_of(line.faces) for line in true_lines) else 0
    covered = len(cells_of(true_lines).intersection(squares))
    return Score(
        lines=lines,
        unlaid=unlaid,
        unlaid_points=points_of(unlaid, kit),
        wrong=tuple(sorted(wrong)),
        wrong_points=wrong_points,
        doubled=caller,
        card_bonus=card_bonus,
        covered=covered,
        squares_bonus=squares_bonus(covered),
        points=points_of(unlaid, kit) + wrong_points - card_bonus - squares_bonus(covered),
    )


def wrong_cells(lines: Sequence[Line]) -> set[int]:
    """A wrong line's tiles that no true line saves; all of them, if true lines save every one."""
    saved = cells_of(line for line in lines if line.true)
    return {cell for line in lines if not line.true for cell in set(line.cells) - saved or line.cells}


def squares_bonus(covered: int) -> int:
    """
    >>> [squares_bonus(covered) for covered in range(7)]
    [0, 0, 4, 4, 6, 6, 8]
    """
    return 2 + 2 * (covered // 2) if covered >= 2 else 0


def wrong_costs(grid: Grid, lines: Sequence[Line], rules: HouseRules, kit: TileSet) -> Iterator[int]:
    """What each tile in a wrong equation costs, in reading order."""
    pieces, wrong = grid.pieces(), wrong_cells(lines)
    coloured_at_stake = set(signs_missing(grid, cells_of(lines) - wrong, rules))
    for tile in (coloured_tile(pieces[cell]) for cell in sorted(wrong)):
        yield points_of(tile, kit) if tile in DRAWN or tile in coloured_at_stake else kit.white_sign_points
        coloured_at_stake.discard(tile)
