"""Everything that is settled before a match starts."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.options import Rules
from ardoise.locale import _

Level = Literal["easy", "medium", "hard", "rulebook"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "rulebook")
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
