"""Cible's box. Its puzzles are solved, checked, printed, projected and marked as the other dice games' are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ardoise.games.box import Examples, OwnFlag, Practices
from ardoise.games.code_rules import SIGN_SETS, CodeRule, CodeRules
from ardoise.games.dice.box import MathBoggle
from ardoise.locale import _

if TYPE_CHECKING:
    from ardoise.engine.chance import Chance
    from ardoise.engine.game import Event, Game
    from ardoise.engine.options import Rules
    from ardoise.engine.query import Query
    from ardoise.engine.setup import Level, Puzzle, Setup, Year
    from ardoise.engine.table import Table
    from ardoise.games.dice.puzzle import DicePuzzle
    from ardoise.games.dice.rounds.state import State
    from ardoise.games.marking import Marker
    from ardoise.learning.attempts import Attempt

CODED_SKILLS = (
    *("any", "sums-to-ten", "make-ten", "doubles", "take-away", "bridge-ten", "add-9", "three-numbers"),
    *(f"table-{number}" for number in range(2, 11)),
    *("product-and-digit", "subtract-9", "bridge-ten-down", "divide", "times-4-8", "times-teens", "multiples-of-25"),
    *("factors-of-60", "times-5", "times-tens", "add-18", "distribute", "divide-4-8", "round-products"),
    *("near-product", "four-operations", "squares", "one-expression"),
)
"""Codes hold a skill's place in this list: add to its end only."""
SKILL_PLACES = 64


class CibleBox(MathBoggle):
    id = "cible"
    title = "Cible"
    offers = ("solve", "check", "print", "project", "series", "mark")
    flags = (OwnFlag("deal sheet series", "skill", "ID", _("Cible: the skill to practise. See ardoise skills.")),)
    examples: ClassVar[Examples] = {
        "deal": ["cible --skill table-7 --level easy"],
        "series": ["cible --skill bridge-ten --output week.json"],
        "sheet": ["cible --skill table-7 --count 8 --per-page 4 --output tables.pdf"],
    }
    practices: ClassVar[Practices] = {}
    has_daily = False
    plays_lists = True
    wall_seconds = 60

    def game(self, game: str) -> Game[State, DicePuzzle]:
        from ardoise.games.dice.cible.game import CIBLE

        return CIBLE

    def code_rules(self, game: str) -> CodeRules:
        return {
            "rounds": CodeRule(2, 6, range(101)),
            "operations": CodeRule(4, "+-*/", SIGN_SETS),
            "dice": CodeRule(11, 3, range(2, 6)),
            "skill": CodeRule(12, "any", CODED_SKILLS + ("",) * (SKILL_PLACES - len(CODED_SKILLS))),
        }

    def implied_rules(self, level: Level, year: Year | None, asked: Rules) -> Rules:
        from ardoise.games.dice.cible.rules import format_rules, skill_of, usual_format

        return format_rules(usual_format(skill_of(asked), level, year))

    def deal_after(self, earlier: Sequence[Puzzle], setup: Setup, chance: Chance, players: int = 1) -> Puzzle:
        from ardoise.games.dice.cible.dealing import deal_after

        return deal_after(earlier, setup, chance)

    def attempts(self, table: Table, event: Event) -> Sequence[Attempt]:
        from ardoise.games.dice.cible.attempts import with_skill
        from ardoise.games.dice.rounds.moves import Answered

        is_right = isinstance(event, Answered) and event.finishes
        return [with_skill(attempt, table.state, is_right) for attempt in super().attempts(table, event)]

    def marker(self, query: Query) -> Marker:
        from ardoise.games.dice.cible.marker import CibleMarker

        return CibleMarker(query)

    def rate(self, setup: Setup, puzzle: Puzzle) -> float:
        from ardoise.games.dice.cible.dealing import rating
        from ardoise.games.dice.puzzle import dice_puzzle

        return rating(setup, dice_puzzle(puzzle))


BOX = CibleBox()
