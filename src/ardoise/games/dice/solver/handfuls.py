"""The dice that one calculation may take from a tray: groups that touch, or paths."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from ardoise.arithmetic.numbers import cache_for
from ardoise.arithmetic.numbers_kernel import Bag, BagCache, extended
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.tray import CELLS, NEIGHBOURS, Cells, Tray, neighbours

Handfuls = dict[Bag, Cells]
"""Each bag of digits once, with cells that show it."""


class Shapes(NamedTuple):
    """The groups or paths of one size. Each is a smaller one, by its place, and one more cell."""

    cells: tuple[Cells, ...]
    links: tuple[tuple[int, int], ...]


def cache_of(rules: DiceRules) -> BagCache:
    return cache_for(rules.operations, rules.results == "whole", rules.zero_product, rules.touch == "path")


def handfuls(tray: Tray, sizes: range, rules: DiceRules, base: int | None = None) -> Iterator[Handfuls]:
    """One size after the other; only those that hold the `base` cell, if there is one. Paths go up to six dice."""
    bags = [cache_of(rules).bag(())]
    for size in range(1, sizes.stop):
        shapes = _shapes(size, rules.touch == "path", len(tray))
        bags = extended(bags, shapes.links, tray)
        if size in sizes:
            pairs = zip(bags, shapes.cells, strict=True)
            yield dict(pairs) if base is None else {bag: cells for bag, cells in pairs if base in cells}


def all_bags(tray: Tray, sizes: range, rules: DiceRules) -> Iterator[Bag]:
    return chain.from_iterable(handfuls(tray, sizes, rules))


def long_paths(size: int, path: Cells = ()) -> Iterator[Cells]:
    """Every path of that size. There are up to millions, so they are not kept."""
    if len(path) == size:
        yield path
    else:
        for cell in NEIGHBOURS[path[-1]] if path else CELLS:
            if cell not in path:
                yield from long_paths(size, (*path, cell))


@cache  # 16 sizes of group and 6 of path: about 70,000 shapes
def _shapes(size: int, path: bool, dice: int) -> Shapes:
    if size == 1:
        return Shapes(tuple((cell,) for cell in range(dice)), tuple((0, cell) for cell in range(dice)))
    links: dict[Cells, tuple[int, int]] = {}
    for place, cells in enumerate(_shapes(size - 1, path, dice).cells):
        around = {cell for near in (cells[-1:] if path else cells) for cell in neighbours(dice)[near]}
        for cell in sorted(around.difference(cells)):
            links.setdefault((*cells, cell) if path else tuple(sorted((*cells, cell))), (place, cell))
    return Shapes(tuple(links), tuple(links.values()))
