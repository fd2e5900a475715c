"""L'escargot: fourteen signs along the spiral, to land on the last die."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.options import Rules
from ardoise.engine.setup import Setup
from ardoise.games.dice.enigma.solving import read_enigma, solve_enigma
from ardoise.games.dice.notation import BETWEEN_STEPS
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.scoring import escargot_points
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.moves import Hint, Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Bonus, Variant, finishing_places
from ardoise.games.dice.rules import DiceRules, resolved
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.solver.solution import Found, Solution
from ardoise.games.dice.tray import GAP, SLOTS, SPIRAL, Tray, read_grid
from ardoise.locale import Message, _, ngettext

SIGNS_HINTED = {1: 5, 2: 10, 3: 14}
CODED_SIGNS = "?+-*/"


class Escargot(Variant):
    race = True
    bot_time = 150

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        return _with_signs(super().read_puzzle(given, setup, chance), resolved(setup.rules), given.get("signs"))

    def pack(self, puzzle: DicePuzzle, digits: DigitWriter) -> None:
        super().pack(puzzle, digits)
        for sign in puzzle.get("signs", ""):
            digits.put(CODED_SIGNS.index(sign), len(CODED_SIGNS))

    def whole_question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        return replace(super().whole_question(played, seat, rules), given=played.puzzle.get("signs", ""))

    def question_on(self, board: Board) -> Question:
        return replace(super().question_on(board), given=board.given or "")

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        board = replace(super().board(played, seat, rules), given=played.puzzle.get("signs"))
        return replace(board, targets=(played.tray[SPIRAL[-1]],), touch=None, neighbours=None, spiral=SPIRAL)

    def finishes(self, question: Question) -> bool:
        return True

    def fair_copy(self, slate: Slate) -> tuple[str, ...]:
        """Signs alone are written out with their dice."""
        return tuple(
            line.text if re.search(r"\d", line.text) else line.judgement.form or line.text for line in slate.lines
        )

    def solve(self, question: Question) -> Found:
        return solve_spiral(question.tray, question.rules, question.given)

    def going_on_from(self, question: Question, begun: str) -> Solution | None:
        found = solve_escargot(question.tray, question.rules, 1, begun).solutions if begun.strip(GAP) else ()
        return next(iter(found), None)

    def hint(self, question: Question, solution: Solution, stage: int, begun: str) -> Hint:
        """The dice are no secret here, so each hint goes a third of the way, and always past the player's own."""
        kept = max(count for count in range(len(solution.signs) + 1) if begun.startswith(solution.signs[:count]))
        signs = min(max(SIGNS_HINTED[stage], kept + 1), len(solution.signs))
        return Hint(
            stage=stage,
            target=solution.value,
            cells=SPIRAL[: signs + 1],
            step=BETWEEN_STEPS.join(solution.steps[:signs]),
            text=solution.text if stage == len(SIGNS_HINTED) else None,
            signs=solution.signs[:signs],
        )

    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        """Equal times share a place and its points. Those who did not finish come last together."""
        place = finishing_places(slates)
        by_place = (*escargot_points(len(place), range(len(place))), 0)
        last = len(place) + 1
        return {
            seat: Result(
                answers=(0,) * len(slate.lines), bonus=by_place[place.get(seat, last) - 1], place=place.get(seat, last)
            )
            for seat, slate in slates.items()
        }

    def bonus(self, result: Result) -> Bonus:
        return Bonus("place", _("First to finish") if result.place == 1 else _("Place {place}", place=result.place))

    def summary(self, found: int, total: int | None) -> Message:
        if not total:
            return super().summary(found, total)
        return ngettext("This snail has {count} solution.", "This snail has {count} solutions.", total)


class EscargotGame(DiceGame):
    def unpack(self, digits: DigitReader, rules: Rules) -> DicePuzzle:
        puzzle = super().unpack(digits, rules)
        signs = "".join(CODED_SIGNS[digits.take(len(CODED_SIGNS))] for _slot in range(SLOTS) if rules["enigma"])
        return _with_signs(puzzle, resolved(rules), signs)


def _with_signs(puzzle: DicePuzzle, rules: DiceRules, typed: object) -> DicePuzzle:
    if not rules.enigma:
        return puzzle
    return puzzle | {"signs": read_enigma(read_grid(puzzle["grid"]), rules, typed)}


@lru_cache(maxsize=64)
def solve_spiral(tray: Tray, rules: DiceRules, given: str) -> Found:
    return solve_enigma(tray, rules, given) if given else solve_escargot(tray, rules)


ESCARGOT = EscargotGame(Escargot("escargot", _("L’escargot"), _("Follow the spiral and land on the last die.")))
