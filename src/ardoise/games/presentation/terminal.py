"""What `deal`, `solve` and `check` show to people."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from ardoise.engine.query import Query
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message, _, listing, ngettext

Tone = Literal["plain", "strong", "quiet", "good", "bad", "so-so"]


class Words(Struct, frozen=True):
    text: Message | str | int
    tone: Tone = "plain"


Phrase = Message | str | int | Words | tuple[Words, ...]


class Figure(Struct, frozen=True):
    """A picture with lines beside it, of which the first is its title. Empty ones are left out."""

    picture: Picture
    lines: Sequence[Phrase]


class Listing(Struct, frozen=True):
    headings: Sequence[Phrase]
    rows: Sequence[Sequence[Phrase]]
    numeric: Collection[int] = ()
    """The columns that hold numbers."""


Block = Figure | Listing | Phrase


class Terminal(Protocol):
    """Each function gets the box's own puzzle or result."""

    def show_dealt(self, puzzle: Any) -> Figure: ...

    def show_solved(self, query: Query, solved: Any) -> Iterable[Block]: ...

    def show_checked(self, query: Query, checked: Any) -> Iterable[Block]: ...


VERDICTS: dict[str, tuple[str, Message, Tone]] = {
    "right": ("✓", _("right"), "good"),
    "wrong": ("✗", _("wrong"), "bad"),
    "near": ("≈", _("near"), "so-so"),
    "repeat": ("=", _("repeat"), "so-so"),
    "barred": ("!", _("barred"), "so-so"),
    "unreadable": ("?", _("unreadable"), "so-so"),
}


def verdict(name: str, indent: str = "") -> Phrase:
    mark, word, tone = VERDICTS[name]
    return Words(f"{indent}{mark} ", tone), Words(word, tone)


def fault(message: Message) -> Phrase:
    return Words("✗ ", "bad"), Words(message)


def points(count: int) -> Message:
    return ngettext("{count} point", "{count} points", count)


def targets(numbers: Collection[int]) -> Phrase:
    return (
        ngettext("Target: {targets}", "Targets: {targets}", len(numbers), targets=listing(numbers)) if numbers else ""
    )
