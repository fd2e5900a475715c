"""Everything that is settled before a match starts."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.expression import Sign
from ardoise.engine.options import Rules
from ardoise.locale import _

Level = Literal["easy", "medium", "hard", "rulebook"]
DEALT_LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
"""Those that choose a puzzle by its difficulty."""
LEVELS: tuple[Level, ...] = (*DEALT_LEVELS, "rulebook")
LEVEL_NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "rulebook": _("As they fall")}
Year = Literal["CP", "CE1", "CE2", "CM1", "CM2", "6e", "5e"]
YEARS: tuple[Year, ...] = ("CP", "CE1", "CE2", "CM1", "CM2", "6e", "5e")
BotLevel = Literal["beginner", "regular", "expert"]
BOT_LEVELS: tuple[BotLevel, ...] = ("beginner", "regular", "expert")
BOT_NAMES = {"beginner": _("Beginner robot"), "regular": _("Regular robot"), "expert": _("Expert robot")}

Puzzle = Mapping[str, object]
"""One deal, as JSON: the keys that `solve --batch` takes, and whatever else replays it, such as a bag's order.

Only its own box, which has a `TypedDict` for it, looks inside.
"""


class TileSet(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    digit_counts: tuple[int, ...]
    """How many tiles bear each digit, from 0 to 9."""
    digit_points: tuple[int, ...]
    jokers: int
    joker_points: int
    coloured_sign_points: int
    white_sign_points: int
    bonus_cards: tuple[int, ...]


class Kit(Struct, frozen=True):
    """The pieces that users may describe in a kit file. The fields are that file's headings."""

    dice: tuple[tuple[int, ...], ...]
    """Sixteen dice of six faces. As on a spotted die, faces `n` and `5 - n` are opposite."""
    echec: TileSet


class Seat(Struct, frozen=True):
    name: str
    bot: str | None = None
    handicap: Rules = {}
    """The seat's own rules, among the game's `handicaps`."""
    in_turn: bool = False
    """The seat shares a device that is passed round, so its clock waits until its player is ready."""

    def nameless(self) -> "Seat":
        """As a stored match holds it. A match can outlive its players, and goes home in other children's files."""
        return replace(self, name="")


class Course(Struct, frozen=True, kw_only=True):
    """What the opener of a practice game decides about its puzzles, for one player or for one piece of work."""

    ability: float | None = None
    """The player's estimate in the skill. With it, each puzzle is picked after the last answer."""
    missed: tuple[tuple[int, Sign, int], ...] = ()
    """Facts to bring back, the most pressing first."""
    codes: tuple[str, ...] = ()
    """A fixed list of puzzles, in place of dealt ones."""
    written: bool = False
    """An answer must be one written expression."""
    teaches: str | None = None
    """The skill that hints teach and answers count for, if it is not the one that the puzzles force."""


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    rules: Rules
    """Every house rule, resolved, so that a later change of default leaves a stored match as it was."""
    level: Level
    year: Year | None = None
    practice: bool = False
    """Answers are judged at once, and hints are allowed."""
    puzzle: Puzzle | None = None
    """The first round's deal, when it comes from a code or was typed in."""
    kit: Kit
    course: Course | None = None
