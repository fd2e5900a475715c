"""Puzzles drawn for people: what `deal` shows, and what `solve` and `check` start with."""

from collections.abc import Collection, Mapping
from typing import Any

from rich.console import RenderableType

from ardoise.cli import drawing
from ardoise.cli.output import Output
from ardoise.engine.query import Query
from ardoise.games.cogitus.board import SIDE as COGITUS_SIDE
from ardoise.games.dice import tray
from ardoise.games.echec.grid import SIZE as ECHEC_SIDE
from ardoise.locale import listing, ngettext


def dice(query: Query, lit: Collection[int] = ()) -> RenderableType:
    """The tray, or else the loose dice or numbers."""
    if query.grid is None or query.game == "numbers" or (query.game == "appat" and query.dice):
        return drawing.loose((query.numbers if query.game == "numbers" else query.dice) or ())
    return drawing.grid(tray.write_grid(tray.read_grid(query.grid)).split("/"), lit)


def targets(numbers: Collection[int], out: Output) -> str:
    if not numbers:
        return ""
    return out(ngettext("Target: {targets}", "Targets: {targets}", len(numbers), targets=listing(numbers)))


def board(cells: str, lit: Collection[int] = (), style: str = drawing.GOOD) -> RenderableType:
    return drawing.grid(drawing.rows_of(cells, COGITUS_SIDE), lit, style)


def echec_grid(rows: list[str], faulty: Collection[int] = ()) -> RenderableType:
    width = max(map(len, rows), default=1)
    return drawing.grid([row.ljust(width, ".") for row in rows or ["."]], faulty, drawing.BAD, ECHEC_SIDE)


def dealt(puzzle: Mapping[str, Any]) -> RenderableType:
    if "grid" in puzzle:
        return drawing.grid(puzzle["grid"].split("/"), tray.CENTRE if "dice" in puzzle else ())
    if "hand" in puzzle:
        return drawing.loose(puzzle["hand"])
    return drawing.grid([*drawing.rows_of(puzzle["tiles"], 7), puzzle["signs"]])
