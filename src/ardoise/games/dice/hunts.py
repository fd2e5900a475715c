"""The five hunts: as many ways as possible to make a target with dice that touch."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.games.dice.dealing.presets import target_range
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import with_repeats
from ardoise.games.dice.referee.scoring import score_hunt
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.moves import Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Bonus, Variant, given_tray, places
from ardoise.games.dice.rules import TARGET_COUNT, DiceRules, resolved
from ardoise.games.dice.solver.hunts import (
    nearest_distance,
    nearest_to_each,
    reachable_targets,
    solve_hunt,
)
from ardoise.games.dice.solver.solution import Found, Solution
from ardoise.games.dice.tray import Tray, write_grid
from ardoise.locale import _, ngettext


class Hunt(Variant):
    @property
    def most_targets(self) -> int:
        return TARGET_COUNT.high if self.game == "calculator" else 1

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        tray = given_tray(given.get("grid"))
        typed = given.get("targets", given.get("target"))
        targets = self._draw_targets(tray, setup, chance) if typed in (None, [], ()) else self._read_targets(typed)
        return {"grid": write_grid(tray), "targets": targets}

    def pack(self, puzzle: DicePuzzle, digits: DigitWriter) -> None:
        super().pack(puzzle, digits)
        if self.game == "calculator":
            digits.put(len(puzzle["targets"]) - 1, base=8)
        if self.game != "zero":
            for target in puzzle["targets"]:
                digits.put(target, base=1000)

    def unpack(self, digits: DigitReader) -> DicePuzzle:
        puzzle = super().unpack(digits)
        count = digits.take(base=8) + 1 if self.game == "calculator" else 1
        targets = [0] if self.game == "zero" else [digits.take(base=1000) for _target in range(count)]
        return puzzle | {"targets": self._read_targets(targets)}

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        return replace(super().board(played, seat, rules), nearest=True)

    def solve(self, question: Question) -> Found:
        return _solve(question)

    def nearest(self, question: Question) -> tuple[Solution, ...]:
        return _nearest(question)

    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        def least_gap(target: int) -> int | None:
            (seat,) = slates  # only a player alone is measured against the tray
            return nearest_distance(self.game, state.round.tray, target, state.players[seat].rules)

        judged = [with_repeats(slate.judgements) for slate in slates.values()]
        scored = score_hunt(state.rules, tuple(state.round.puzzle["targets"]), judged, least_gap)
        scores = dict(zip(slates, scored, strict=True))
        place = places({seat: score.total for seat, score in scores.items()})
        return {
            seat: Result(answers=score.answers, nearest=score.nearest, bonus=score.bonus, place=place[seat])
            for seat, score in scores.items()
        }

    def bonus(self, result: Result) -> Bonus:
        return Bonus("bonus", _("Best total"))

    def _read_targets(self, typed: object) -> list[int]:
        targets = list(dict.fromkeys(map(_read_target, typed if isinstance(typed, list | tuple) else [typed])))
        if self.game == "zero" and targets != [0]:
            raise Refusal("bad-target", _("In this game the target is always 0."))
        if len(targets) > (most := self.most_targets):
            message = ngettext("This game takes only {count} target.", "This game takes at most {count} targets.", most)
            raise Refusal("bad-target", message)
        return targets

    def _draw_targets(self, tray: Tray, setup: Setup, chance: Chance) -> list[int]:
        """For a tray that was typed in alone: the level's targets, among those that it can make."""
        if self.game == "zero":
            return [0]
        rules = resolved(setup.rules)
        reachable = set(reachable_targets(self.game, tray, rules))
        drawn = chance.fork("targets").shuffled(target_range(self.game, setup.level, setup.year, rules))
        return sorted(drawn, key=lambda target: target not in reachable)[: rules.target_count]


def _read_target(typed: object) -> int:
    text = str(typed).strip()
    if not (text.isascii() and text.isdigit() and len(text) <= 3):
        raise Refusal("bad-target", _("A target is a whole number from 0 to 999, not “{given}”.", given=text[:20]))
    return int(text)


@lru_cache(maxsize=64)
def _solve(question: Question) -> Found:
    return solve_hunt(question.game, question.tray, question.targets, question.rules)


@lru_cache(maxsize=64)
def _nearest(question: Question) -> tuple[Solution, ...]:
    return nearest_to_each(question.game, question.tray, question.targets, question.rules)


UNIQUE_1 = DiceGame(Hunt("unique-1", _("Nombre unique 1"), _("Make the target with three dice that touch.")))
UNIQUE_2 = DiceGame(Hunt("unique-2", _("Nombre unique 2"), _("Make the target with four dice that touch.")))
UNIQUE_3 = DiceGame(Hunt("unique-3", _("Nombre unique 3"), _("Reach a three-digit target with up to six dice.")))
CALCULATOR = DiceGame(Hunt("calculator", _("Calculator"), _("Several targets at once, with three or four dice.")))
ZERO = DiceGame(Hunt("zero", _("Égalité zéro"), _("Land on zero with four dice that touch.")))
