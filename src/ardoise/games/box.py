"""All that code outside `games/` may ask of a game besides playing it.

Every command loads the boxes, so each imports its parts inside the methods that need them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

if TYPE_CHECKING:
    from ardoise.engine.chance import Chance
    from ardoise.engine.game import Command, Event, Game, Offer
    from ardoise.engine.options import Rules
    from ardoise.engine.query import Query
    from ardoise.engine.setup import Kit, Level, Puzzle, Setup, Year
    from ardoise.engine.table import Table
    from ardoise.games.code_rules import CodeRules
    from ardoise.games.codes import Opened
    from ardoise.games.marking import MarkedRound, Marker
    from ardoise.games.presentation.cutouts import Page
    from ardoise.games.presentation.paper import Paper
    from ardoise.games.presentation.terminal import Terminal
    from ardoise.games.presentation.wall import Wall
    from ardoise.learning.attempts import Attempt
    from ardoise.locale import Message


Examples = Mapping[str, Sequence[str]]
"""Command lines for each verb's help."""
Practices = Mapping[str, tuple[str, str, str]]
"""For each sign, the game, the level and the signs with which to practise it."""


class Checked(Protocol):
    @property
    def all_right(self) -> bool: ...


class OwnFlag(NamedTuple):
    """A flag that a box adds to some verbs of the command line. With no `value`, it is a switch."""

    verbs: str
    name: str
    value: str | None
    says: Message


class Box(ABC):
    """A box implements the methods of what it `offers`. Reach those through `games.offering`, which refuses others."""

    id: str
    title: str
    offers: tuple[Offer, ...] = ()
    enigmas: tuple[str, ...] = ()
    """Its games that have the house rule `ENIGMA`, and so that offer too."""

    flags: Sequence[OwnFlag] = ()
    examples: ClassVar[Examples] = {}
    practices: ClassVar[Practices] = {}
    answers_are_rows = False
    """The words after the game on a command line are the rows of a position."""
    solitaire = False
    """A match is usually one player's, with hints and undo even outside practice."""
    zero_scores: Message | None = None
    """What scores of 0 are called, where they are a feat."""
    has_daily = True
    plays_lists = False
    """One match plays all the puzzles of `Course.codes`."""
    wall_seconds = 600
    """What the projector's hourglass holds, for a game that has none."""

    @abstractmethod
    def game(self, game: str) -> Game: ...

    @abstractmethod
    def terminal(self) -> Terminal: ...

    def offers_of(self, game: str) -> tuple[Offer, ...]:
        return (*self.offers, "enigma") if game in self.enigmas else self.offers

    def code_rules(self, game: str) -> CodeRules:
        """A line for each of the game's house rules."""
        return {}

    def implied_rules(self, level: Level, year: Year | None, asked: Rules) -> Rules:
        """What the rules that were asked for stand for in their turn, as a skill does for a puzzle's format."""
        return {}

    def deal_after(self, earlier: Sequence[Puzzle], setup: Setup, chance: Chance, players: int = 1) -> Puzzle:
        """The next puzzle of a sheet or a series. A game with few targets avoids asking for one twice."""
        dealt: Puzzle = self.game(setup.game).deal(setup, chance, players)
        return dealt

    def daily_rules(self, game: str) -> Rules:
        """Those that keep a daily puzzle short."""
        return {}

    def coach_score(self, opened: Opened) -> int | None:
        """What the box's best player scores on this puzzle, if that is something to measure oneself against. Slow."""
        return None

    def is_sound(self, table: Table, setup: Setup, event: Event) -> bool:
        """For an event from a file, just applied: whether the solvers, which trust their pieces, may be given it."""
        return True

    def attempts(self, table: Table, event: Event) -> Sequence[Attempt]:
        """For an event about to be applied: the answers whose verdict it makes known and final. Each comes once."""
        return ()

    # "solve" and "check"

    def solve(self, query: Query) -> object:
        """What `--json` prints, once its messages are rendered."""
        raise NotImplementedError

    def check(self, query: Query) -> Checked:
        raise NotImplementedError

    def has_own_position(self, verb: str, keys: Collection[str]) -> bool:
        """Whether a line with these keys takes only the rules from its code, and not the deal."""
        return False

    # "mark"

    def marker(self, query: Query) -> Marker:
        """For the puzzle of a `check` query."""
        raise NotImplementedError

    def mark_round(self, table: Table, rules: Rules, number: int | None, people: Collection[int]) -> MarkedRound:
        """A finished round, the latest by default. Only the seats of `people` count in what was found."""
        raise NotImplementedError

    # "print"

    def paper(self) -> Paper:
        raise NotImplementedError

    # "kit"

    def cutouts(self, kit: Kit, players: int) -> Iterable[Page]:
        raise NotImplementedError

    # "project"

    def wall(self) -> Wall:
        raise NotImplementedError

    # "series", which needs "print" and "project" too

    def command_behind(self, table: Table, event: Event) -> Command | None:
        """For an event about to be applied, in a practice with one seat: the command that makes it happen again.

        None for an event that only follows from another. A hand-in is made of these.
        """
        raise NotImplementedError

    def rate(self, setup: Setup, puzzle: Puzzle) -> float:
        """Higher is harder. Only puzzles of one game are compared."""
        raise NotImplementedError

    def series_rules(self, level: Level, year: Year | None) -> Rules:
        """What a series changes in the level's own rules."""
        return {}
