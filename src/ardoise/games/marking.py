"""What a box gives for marking a class: it judges and scores, and knows nothing of files or of pupils."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

from msgspec import UNSET, Struct, UnsetType

from ardoise.learning.attempts import Attempt
from ardoise.locale import Message


class Loss(NamedTuple):
    """What a spreadsheet did to a cell. It costs nothing, and counts if one of `guesses` is right."""

    reason: str
    message: Message
    guesses: tuple[str, ...]


class Written(NamedTuple):
    """One cell of a pupil's. It may hold several answers, part of one, or nothing."""

    text: str
    row: int | None = None
    loss: Loss | None = None


class Judged(Struct, kw_only=True):
    input: str
    verdict: str
    reason: str
    message: Message
    points: int
    form: str | None
    shown: str | UnsetType = UNSET
    """`form` as the school year writes it, where that is not by precedence."""
    value: int | str | None
    """A value that is no whole number is a text, such as `9/2`."""
    target: int | None
    cells: list[int]
    apart: list[int]
    place: list[int] | None


class ScoredAnswer(Judged, kw_only=True):
    nearest: bool
    row: int | None


class Mistake(NamedTuple):
    """Those of one `likeness` are the same calculation."""

    kind: str
    label: Message
    text: str
    likeness: str
    message: Message


class Solution(Struct):
    text: str
    value: int
    steps: list[str]
    effort: int
    shown: str | UnsetType = UNSET
    cells: list[int] | UnsetType = UNSET


class PuzzleFindings(Struct, eq=False):
    """A puzzle, and what a class found of it. The slates that answer it share one."""

    game: str
    code: str | None
    label: Message | None
    grid: str | None
    targets: tuple[int, ...]
    dice: tuple[int, ...]
    count: int | None
    found: int
    summary: Message
    missed: list[Solution]
    more: int
    nearest: list[Solution]
    signs: str | None = None
    """Those that an enigma gives."""


class MarkedSlate(Struct):
    """One player's marked answers to one puzzle."""

    puzzle: PuzzleFindings
    answers: list[ScoredAnswer]
    bonus: int
    mistakes: list[Mistake]
    starts: list[int]
    """For each answer, the place of the `Written` in which it starts."""


class MarkedRound(NamedTuple):
    slates: dict[int, MarkedSlate]
    """By seat."""
    rounds: int
    """How many are finished."""


class Marker(Protocol):
    """Marks one puzzle, with all who hand in as one table."""

    @property
    def puzzle(self) -> Hashable:
        """Equal for two markers of the same puzzle."""

    @property
    def position(self) -> str:
        """Its game and what was dealt, without the rules. Kept marks are found by it, so it must never change."""

    def is_right(self, text: str) -> bool: ...

    def hand_in(self, cells: Sequence[Written]) -> None: ...

    def slates(self) -> list[MarkedSlate]:
        """In the order in which they were handed in."""

    def attempts(self) -> list[list[Attempt]]:
        """Likewise: what each slate adds to its author's record, as the same answers would in play."""
