"""A puzzle and its key, on a worksheet or a slide. The templates lay out whichever parts are there."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message


class Prompt(Struct, frozen=True):
    """A line to fill in: a piece to use, and the number to make."""

    face: str
    number: int


class Exercise(Struct, frozen=True, kw_only=True):
    instruction: Message
    """The rule in one sentence, for pupils."""
    notes: Sequence[Message] = ()
    """The house rules that change what is right."""
    picture: Picture
    aim: Message | None = None
    """What the `targets` are called."""
    targets: Sequence[int] = ()
    prompts: Sequence[Prompt] = ()
    racks: Sequence[Picture] = ()
    """The pieces to lay on a board."""
    total: Message | None = None
    """The label of a box for the score."""


class Way(Struct, frozen=True):
    """One solution, with its pieces lit."""

    picture: Picture
    text: str


class Key(Struct, frozen=True):
    summary: Message
    picture: Picture
    lines: Sequence[str] = ()
    ways: Sequence[Way] = ()
    """Where solutions have a picture each, slides show these instead."""


class Paper(Protocol):
    def exercise(self, opened: Opened) -> Exercise:
        """It solves nothing, since a preview asks at every change."""

    def key(self, opened: Opened, kit: Kit, most: int) -> Key:
        """About `most` of the easiest solutions."""
