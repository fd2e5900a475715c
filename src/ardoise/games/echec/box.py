"""The box of Échec aux Maths."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from ardoise.games.box import Box, Checked, Examples, OwnFlag
from ardoise.games.code_rules import SWITCH, CodeRule, CodeRules, shared_rules
from ardoise.locale import _

if TYPE_CHECKING:
    from ardoise.engine.game import Command, Event, Game
    from ardoise.engine.options import Rules
    from ardoise.engine.query import Query
    from ardoise.engine.setup import Kit, Puzzle, Setup
    from ardoise.engine.table import Table
    from ardoise.games.presentation.cutouts import Page
    from ardoise.games.presentation.paper import Paper
    from ardoise.games.presentation.terminal import Terminal
    from ardoise.games.presentation.wall import Wall
    from ardoise.learning.attempts import Attempt


class EchecBox(Box):
    id = "echec"
    title = "Échec aux Maths"
    offers = ("solve", "check", "print", "kit", "project", "series")
    flags = (
        OwnFlag("solve", "tiles", "DIGITS", _("Échec aux Maths: the digits to lay, with J for a joker.")),
        OwnFlag(
            "solve",
            "signs",
            "SIGNS",
            _("Échec aux Maths: the coloured signs to lay, among + - * / <. L'escargot: an enigma's signs."),
        ),
        OwnFlag("check", "tiles", "DIGITS", _("Échec aux Maths: the digits and jokers left over, for the score.")),
        OwnFlag("check", "caller", None, _("Échec aux Maths: this player made the final call.")),
        OwnFlag("check", "card", "N", _("Échec aux Maths: the number on this player's bonus card.")),
    )
    examples: ClassVar[Examples] = {
        "solve": ['echec --tiles 127194J --signs "+<"'],
        "check": ['echec "12+7=19"'],
        "kit": ["echec --players 2 --output echec.pdf"],
    }
    answers_are_rows = True

    def game(self, game: str) -> Game:
        from ardoise.games.echec.game import ECHEC

        return ECHEC

    def code_rules(self, game: str) -> CodeRules:
        return shared_rules(seconds=300, goal=50, rounds=1) | {
            "tiles-each": CodeRule(12, 15, range(85)),
            "round-each": CodeRule(13, False, SWITCH),
            "precedence": CodeRule(14, "usual", ("usual", "left-to-right")),
            "crossword": CodeRule(15, False, SWITCH),
            "comparisons": CodeRule(16, 2, range(21)),
            "comparison-digits": CodeRule(17, 4, range(13)),
            "bonus-cards": CodeRule(18, False, SWITCH),
            "coloured-squares": CodeRule(19, False, SWITCH),
            "swaps": CodeRule(20, False, SWITCH),
            "handicap": CodeRule(21, 0, range(6)),
            "both-sides": CodeRule(22, False, SWITCH),
        }

    def daily_rules(self, game: str) -> Rules:
        return {"rounds": 1, "seconds": 300}

    def has_own_position(self, verb: str, keys: Collection[str]) -> bool:
        """A code's tiles are those of the deal, not those left after play."""
        return verb == "check" or "rows" in keys

    def attempts(self, table: Table, event: Event) -> Sequence[Attempt]:
        from ardoise.games.echec.attempts import attempts

        return attempts(table.state, event)

    def command_behind(self, table: Table, event: Event) -> Command | None:
        from ardoise.games.echec.attempts import command_behind

        return command_behind(table.state, event)

    def solve(self, query: Query) -> object:
        from ardoise.games.echec.queries.solve import solve

        return solve(query)

    def check(self, query: Query) -> Checked:
        from ardoise.games.echec.queries.check import check

        return check(query)

    def terminal(self) -> Terminal:
        from ardoise.games.echec.presentation import terminal

        return terminal

    def paper(self) -> Paper:
        from ardoise.games.echec.presentation import paper

        return paper

    def cutouts(self, kit: Kit, players: int) -> Iterable[Page]:
        from ardoise.games.echec.presentation.cutouts import pages

        return pages(kit, players)

    def wall(self) -> Wall:
        from ardoise.games.echec.presentation import wall

        return wall

    def rate(self, setup: Setup, puzzle: Puzzle) -> float:
        """More pieces are harder to lay, and a joker takes one off the hands."""
        from ardoise.games.echec.puzzle import echec_puzzle
        from ardoise.games.echec.tiles import JOKER

        dealt = echec_puzzle(puzzle)
        return len(dealt["tiles"].replace(JOKER, "")) + len(dealt["signs"])


BOX = EchecBox()
