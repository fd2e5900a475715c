"""The tray as one player sees it, with all that a screen must know to offer only what the rules allow."""

from typing import Literal

from msgspec import Struct

from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.tray import Tray


class Board(Struct, frozen=True, kw_only=True):
    grid: Tray
    targets: tuple[int, ...]
    fewest: int
    most: int
    """How many dice an answer takes."""
    signs: str
    touch: Literal["group", "path"] | None
    neighbours: tuple[tuple[int, ...], ...] | None
    """The cells that touch each cell, unless dice need not touch."""
    rules: DiceRules
    nearest: bool = False
    """An answer that states a result near the target may score."""
    base: int | None = None
    """In a Suite, the cell whose die the next step must use."""
    first: int | None = None
    """The number that starts a Suite."""
    spiral: tuple[int, ...] | None = None
    given: str | None = None
    """The signs of an Escargot enigma, with `?` for a gap."""
    hand: tuple[int, ...] | None = None
    baits: tuple[int, ...] | None = None
    hands: tuple[tuple[int, ...], ...] | None = None
    before: Tray | None = None
    """In Appât, the tray before its dice tipped."""
