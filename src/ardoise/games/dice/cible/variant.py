"""What sets Cible apart among the dice games: a small tray, one answer, and a format that each puzzle may change."""

from collections.abc import Mapping
from math import isqrt

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.options import read_rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.games.dice.cible.marks import mark_of
from ardoise.games.dice.cible.rules import OPTIONS
from ardoise.games.dice.hunts import Hunt
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.moves import Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Bonus, Variant, given_tray, places
from ardoise.games.dice.rules import DiceRules, resolved
from ardoise.games.dice.solver.solution import Solution
from ardoise.games.dice.tray import SIDES, read_any_grid, write_grid
from ardoise.locale import _


class Cible(Hunt):
    race = True
    bot_time = 25

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        """With no answer to find, a puzzle could not end."""
        tray, typed = given_tray(given.get("grid"), SIDES), given.get("targets", given.get("target"))
        if typed in (None, [], ()):
            raise Refusal("no-target", _("This game needs a target."))
        puzzle: DicePuzzle = {"grid": write_grid(tray), "targets": self._read_targets(typed)}
        if isinstance(own := given.get("rules"), Mapping):
            puzzle["rules"] = read_rules(OPTIONS, own)
        rules = resolved(setup.rules | puzzle.get("rules", {}))
        if not self.solve(Question(game=self.game, rules=rules, tray=tray, targets=tuple(puzzle["targets"]))).solutions:
            raise Refusal("no-solution", _("This puzzle has no solution."))
        return puzzle

    def pack(self, puzzle: DicePuzzle, digits: DigitWriter) -> None:
        tray = read_any_grid(puzzle["grid"])
        digits.put(SIDES.index(isqrt(len(tray))), base=len(SIDES))
        for digit in tray:
            digits.put(digit, base=10)
        digits.put(puzzle["targets"][0], base=1000)

    def unpack(self, digits: DigitReader) -> DicePuzzle:
        side = SIDES[digits.take(base=len(SIDES))]
        tray = tuple(digits.take(base=10) for _cell in range(side * side))
        return {"grid": write_grid(tray), "targets": [digits.take(base=1000)]}

    def whole_question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        return super().whole_question(played, seat, _own_rules(played, rules))

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        return Variant.board(self, played, seat, _own_rules(played, rules))

    def finishes(self, question: Question) -> bool:
        return True

    def nearest(self, question: Question) -> tuple[Solution, ...]:
        return ()

    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        """Speed does not count."""
        points = {seat: int(mark_of(slate) == "first") for seat, slate in slates.items()}
        place = places(points)
        return {
            seat: Result(answers=(0,) * len(slate.lines), bonus=points[seat], place=place[seat])
            for seat, slate in slates.items()
        }

    def winners(self, state: State, totals: dict[int, int]) -> tuple[int, ...] | None:
        return super().winners(replace(state, rules=replace(state.rules, rounds=length(state.setup))), totals)

    def bonus(self, result: Result) -> Bonus:
        return Bonus("first-try", _("Right at the first try"))


def length(setup: Setup) -> int:
    """How many puzzles a match has."""
    return len(setup.course.codes) if setup.course and setup.course.codes else int(setup.rules["rounds"])


def _own_rules(played: Round, rules: DiceRules) -> DiceRules:
    if not (own := played.puzzle.get("rules")):
        return rules
    return replace(
        rules, dice=int(own.get("dice", rules.dice)), operations=str(own.get("operations", rules.operations))
    )
