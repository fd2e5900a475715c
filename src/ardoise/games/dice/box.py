"""The box of the eight dice games."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from importlib import import_module
from math import inf
from typing import TYPE_CHECKING, ClassVar, cast

from ardoise.games.box import Box, Checked, Examples, OwnFlag, Practices
from ardoise.games.code_rules import ENIGMA_RULE, CodeRule, CodeRules, shared_rules
from ardoise.locale import _, to_json

if TYPE_CHECKING:
    from ardoise.engine.game import Command, Event, Game, Offer
    from ardoise.engine.options import Rules
    from ardoise.engine.query import Query
    from ardoise.engine.setup import Kit, Level, Puzzle, Setup, Year
    from ardoise.engine.table import Table
    from ardoise.games.dice.puzzle import DicePuzzle
    from ardoise.games.dice.rounds.game import DiceGame
    from ardoise.games.dice.rounds.state import State
    from ardoise.games.marking import MarkedRound, Marker
    from ardoise.games.presentation.cutouts import Page
    from ardoise.games.presentation.paper import Paper
    from ardoise.games.presentation.terminal import Terminal
    from ardoise.games.presentation.wall import Wall
    from ardoise.learning.attempts import Attempt

DAILY_SECONDS = {"appat": 30, "escargot": 180}
"""Appât's are for each of its six turns."""
TRAY = "--grid 8534/3125/6498/2607 --target 24"


class MathBoggle(Box):
    id = "math-boggle"
    title = "Math Boggle"
    offers: tuple[Offer, ...] = ("solve", "check", "print", "kit", "project", "series", "mark")
    enigmas = ("escargot",)
    flags: Sequence[OwnFlag] = (
        OwnFlag("solve check mark", "dice", "8,5,3", _("L'appât: the player's own dice.")),
        OwnFlag("check mark", "signs", "SIGNS", _("L'escargot: an enigma's fourteen signs, with ? for a gap.")),
        OwnFlag("solve", "numbers", "100,75,3", _("With the game “numbers”: up to six loose numbers.")),
        OwnFlag("solve", "use-all", None, _("With the game “numbers”: use every one of them.")),
    )
    examples: ClassVar[Examples] = {
        "solve": [f"unique-1 {TRAY} --max 5", "numbers --numbers 100,75,50,25,6,3 --target 952"],
        "check": [f'unique-1 {TRAY} "(6-3)x8" "1+2=3x8=24"'],
        "deal": ["unique-2 --level easy", "calculator --year CM1 --seed monday", "escargot --enigma --level hard"],
        "simulate": ["escargot --games 20 --bot expert --bot beginner"],
        "series": ["unique-1 zero --year CM1 --output week.json"],
        "sheet": ["unique-1 --year CM1 --count 4 --per-page 2 --versions 2 --output monday.pdf"],
        "mark": [f"unique-1 {TRAY} class.csv --output marks.xlsx"],
        "daily": ["unique-1 --db class.db", "suite --day 2027-03-14 --db class.db"],
    }
    # Three dice cannot reach a two-digit target by − or ÷ alone, so − aims at zero, and ÷ has × beside it.
    practices: ClassVar[Practices] = {
        "+": ("unique-1", "easy", "+"),
        "-": ("zero", "easy", "-"),
        "*": ("unique-1", "medium", "+*"),
        "/": ("unique-1", "easy", "*/"),
    }

    def game(self, game: str) -> Game[State, DicePuzzle]:
        module = import_module(f"ardoise.games.dice.{game if game in ('suite', 'appat', 'escargot') else 'hunts'}")
        found: DiceGame = getattr(module, game.upper().replace("-", "_"))
        return found

    def code_rules(self, game: str) -> CodeRules:
        seconds, goal = (60, 50) if game == "appat" else (180, 100)
        sameness = {"unique-1": "formula", "appat": "steps"}.get(game, "digits")
        return (
            shared_rules(seconds, goal, rounds=1 if game in ("suite", "escargot") else 20)
            | ENIGMA_RULE
            | {
                "penalty": CodeRule(3, 4, range(21)),
                "results": CodeRule(5, "whole", ("whole", "any")),
                "touch": CodeRule(7, "group", ("group", "path")),
                "sameness": CodeRule(8, sameness, ("digits", "formula", "steps")),
                "target-digits": CodeRule(9, 2, (2, 3)),
                "target-count": CodeRule(10, 3, range(1, 9)),
            }
        )

    def implied_rules(self, level: Level, year: Year | None, asked: Rules) -> Rules:
        return {"seconds": 0} if asked.get("enigma") else {}

    def daily_rules(self, game: str) -> Rules:
        return {"rounds": 1, "seconds": DAILY_SECONDS.get(game, 120)}

    def is_sound(self, table: Table, setup: Setup, event: Event) -> bool:
        from ardoise.engine.chance import Chance
        from ardoise.games.dice.rounds.moves import Dealt
        from ardoise.games.dice.tray import CELLS

        if not isinstance(event, Dealt):
            return True
        # The reader forgives, and works some keys out again: it is the stored values that are used.
        read = to_json(table.game.read_puzzle(event.puzzle, setup, Chance(0)))
        cells = [cell for hand in event.hands or () for cell in hand]
        return bool(to_json(event.puzzle).items() <= read.items()) and all(cell in CELLS for cell in cells)

    def attempts(self, table: Table, event: Event) -> Sequence[Attempt]:
        from ardoise.games.dice.rounds.attempts import attempts

        return attempts(cast("DiceGame", table.game).variant, table.state, event)

    def command_behind(self, table: Table, event: Event) -> Command | None:
        from ardoise.games.dice.rounds.attempts import command_behind

        return command_behind(table.state, event)

    def solve(self, query: Query) -> object:
        from ardoise.games.dice.queries.solve import solve

        return solve(query)

    def check(self, query: Query) -> Checked:
        from ardoise.games.dice.queries.check import check

        return check(query)

    def marker(self, query: Query) -> Marker:
        from ardoise.games.dice.marking.marker import DiceMarker
        from ardoise.games.dice.queries.question import read_question

        return DiceMarker(read_question(query.game, query))

    def mark_round(self, table: Table, rules: Rules, number: int | None, people: Collection[int]) -> MarkedRound:
        from ardoise.games.dice.marking.marker import mark_round

        return mark_round(table, rules, number, people)

    def terminal(self) -> Terminal:
        from ardoise.games.dice.presentation import terminal

        return terminal

    def paper(self) -> Paper:
        from ardoise.games.dice.presentation import paper

        return paper

    def cutouts(self, kit: Kit, players: int) -> Iterable[Page]:
        from ardoise.games.dice.presentation.cutouts import pages

        return pages(kit, players)

    def wall(self) -> Wall:
        from ardoise.games.dice.presentation import wall

        return wall

    def rate(self, setup: Setup, puzzle: Puzzle) -> float:
        from ardoise.games.dice.dealing.rating import rate_puzzle
        from ardoise.games.dice.puzzle import dice_puzzle
        from ardoise.games.dice.rules import resolved

        rating = rate_puzzle(setup.game, dice_puzzle(puzzle), resolved(setup.rules))
        return inf if rating is None else rating


BOX = MathBoggle()
