"""The box of Cogitus."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from ardoise.games.box import Box, Checked, Examples, OwnFlag
from ardoise.games.code_rules import ENIGMA_RULE, CodeRule, CodeRules
from ardoise.locale import _

if TYPE_CHECKING:
    from ardoise.engine.game import Command, Event, Game
    from ardoise.engine.options import Rules
    from ardoise.engine.query import Query
    from ardoise.engine.setup import Kit, Level, Puzzle, Setup, Year
    from ardoise.engine.table import Table
    from ardoise.games.codes import Opened
    from ardoise.games.presentation.cutouts import Page
    from ardoise.games.presentation.paper import Paper
    from ardoise.games.presentation.terminal import Terminal
    from ardoise.games.presentation.wall import Wall
    from ardoise.learning.attempts import Attempt

ENIGMA_LIMIT = 11


class CogitusBox(Box):
    id = "cogitus"
    title = "Cogitus"
    offers = ("solve", "check", "print", "kit", "project", "series")
    enigmas = ("cogitus",)
    flags = (
        OwnFlag(
            "solve check", "board", "ROWS", _("Cogitus: seven rows between slashes, with a dot for an empty cell.")
        ),
        OwnFlag("solve", "hand", "1,4,4,8", _("Cogitus: the tiles in the hand.")),
        OwnFlag(
            "solve check deal simulate sheet", "limit", "N", _("Cogitus: the highest sum of a run, from 10 to 15.")
        ),
    )
    examples: ClassVar[Examples] = {
        "check": ["cogitus --board ......./......./......./.614.../......./......./....... --limit 11"],
        "deal": ["cogitus --enigma --level hard"],
        "simulate": ["cogitus --games 2 --limit 13"],
    }
    answers_are_rows = True
    solitaire = True
    zero_scores = _("Full grids")

    def game(self, game: str) -> Game:
        from ardoise.games.cogitus.game import COGITUS

        return COGITUS

    def code_rules(self, game: str) -> CodeRules:
        return {"limit": CodeRule(11, 11, range(10, 16))} | ENIGMA_RULE

    def implied_rules(self, level: Level, year: Year | None, asked: Rules) -> Rules:
        """An enigma's level is in its reasoning, not in its limit."""
        return {"limit": ENIGMA_LIMIT} if asked.get("enigma") else {}

    def coach_score(self, opened: Opened) -> int:
        from ardoise.games.cogitus.coach import coach_score
        from ardoise.games.cogitus.deals import opened_deal

        return coach_score(opened_deal(opened.puzzle), int(opened.rules["limit"]))

    def is_sound(self, table: Table, setup: Setup, event: Event) -> bool:
        from ardoise.engine.chance import Chance
        from ardoise.games.cogitus.referee import check_position
        from ardoise.games.cogitus.state import Dealt, Laid

        if isinstance(event, Dealt):
            table.game.read_puzzle(event.deal.to_puzzle(table.state.limit), setup, Chance(0))
        elif isinstance(event, Laid):
            player = table.state.players[event.seat]
            check_position(player.board, player.hand, table.state.limit)
        return True

    def has_own_position(self, verb: str, keys: Collection[str]) -> bool:
        """A code's tiles are those of the deal, not those left after play."""
        return not {"board", "rows", "answers", "text"}.isdisjoint(keys)

    def attempts(self, table: Table, event: Event) -> Sequence[Attempt]:
        from ardoise.games.cogitus.attempts import attempts

        return attempts(table.state, event)

    def command_behind(self, table: Table, event: Event) -> Command | None:
        from ardoise.games.cogitus.attempts import command_behind

        return command_behind(event)

    def solve(self, query: Query) -> object:
        from ardoise.games.cogitus.queries import solve

        return solve(query)

    def check(self, query: Query) -> Checked:
        from ardoise.games.cogitus.queries import check

        return check(query)

    def terminal(self) -> Terminal:
        from ardoise.games.cogitus.presentation import terminal

        return terminal

    def paper(self) -> Paper:
        from ardoise.games.cogitus.presentation import paper

        return paper

    def cutouts(self, kit: Kit, players: int) -> Iterable[Page]:
        from ardoise.games.cogitus.presentation.cutouts import pages

        return pages(players)

    def wall(self) -> Wall:
        from ardoise.games.cogitus.presentation import wall

        return wall

    def rate(self, setup: Setup, puzzle: Puzzle) -> float:
        from ardoise.games.cogitus.deals import opened_deal
        from ardoise.games.cogitus.enigma.hints import reasoning_of
        from ardoise.games.cogitus.enigma.reasoning import rating

        limit = int(setup.rules["limit"])
        return rating(reasoning_of(opened_deal(puzzle), limit)) if setup.rules.get("enigma") else -limit

    def series_rules(self, level: Level, year: Year | None) -> Rules:
        """A level alone would give the youngest the limit of the oldest, so the levels move round the year's own."""
        from ardoise.games.cogitus.game import COGITUS, LEVEL_LIMITS, LIMIT

        if year is None:
            return {}
        limit = int(COGITUS.preset(None, year, 1)[1]["limit"]) + LEVEL_LIMITS[level] - LEVEL_LIMITS["medium"]
        return {"limit": max(LEVEL_LIMITS["hard"], min(limit, LIMIT.high))}


BOX = CogitusBox()
