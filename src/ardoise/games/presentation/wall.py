"""A puzzle on the classroom wall: live in the projector, or drawn in advance on an exported page."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message


class Happened(Struct, frozen=True):
    """All that the class has done with a puzzle. Each box reads the fields that it needs."""

    turn: int = 1
    calls: Sequence[str | None] = ()
    """What pupils called out, with None where a solution was revealed."""
    moves: Sequence[tuple[int, int]] = ()
    """The cell and the tile of each."""
    hint: bool = False


class Reveal(Struct, frozen=True):
    """A solution, and what it shows on the picture."""

    text: str
    steps: Sequence[str] = ()
    cells: Sequence[int] = ()
    signs: str = ""
    """Along a path, with a space for an empty slot."""
    totals: Sequence[str] = ()
    """After each of the first signs."""
    why: Message | None = None


class Poster(Struct, frozen=True, kw_only=True):
    pictures: Sequence[Picture]
    targets: Sequence[str]
    reveals: Sequence[Reveal | Message]
    answer: Picture | None = None
    """It takes the place of the `pictures` once something is revealed."""
    rule: Sequence[Message] = ()
    """The instruction and its notes, where those of the paper do not suit a wall."""


class Wall(Protocol):
    KEY: str
    """Where the projector's reply holds what `live` returns."""

    def live(self, opened: Opened, happened: Happened, kit: Kit) -> Struct:
        """What the box's `wall.js` draws. Refuses a call or a move that play would refuse."""

    def poster(self, opened: Opened, kit: Kit) -> Poster: ...
