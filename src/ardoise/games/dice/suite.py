"""La longue suite: count on from the first die, making each number with the next die of the tray."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.scoring import suite_winners
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.moves import Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Bonus, Variant, places
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.solution import Found, Solution
from ardoise.games.dice.solver.suite import solve_suite, without_idle_steps
from ardoise.games.dice.tray import CELLS, Tray
from ardoise.locale import Message, _, ngettext

STEPS = len(CELLS) - 1


class Suite(Variant):
    race = True
    first_ends_it = True
    bot_time = 70

    def question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        return replace(self.whole_question(played, seat, rules), step=_steps_made(played, seat) + 1)

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        board, step = super().board(played, seat, rules), _steps_made(played, seat) + 1
        if step > STEPS:
            return replace(board, first=played.tray[0])
        return replace(board, first=played.tray[0], base=step, targets=(played.tray[0] + step,))

    def question_on(self, board: Board) -> Question:
        return Question(game=self.game, rules=board.rules, tray=board.grid)

    def twin(self, slate: Slate, text: str) -> int | None:
        """Only the last line counts: what was wrong for one step may be right for a later one."""
        return slate.lines[-1].id if slate.lines and slate.lines[-1].text == text else None

    def finishes(self, question: Question) -> bool:
        return question.step == STEPS

    def fair_copy(self, slate: Slate) -> tuple[str, ...]:
        """One line for each step: tries that were corrected are left out."""
        return tuple(line.text for line in slate.lines if line.judgement.verdict == "right" or line is slate.lines[-1])

    def solve(self, question: Question) -> Found:
        return _solve(question.tray, question.rules)

    def to_show(self, question: Question) -> Sequence[Solution]:
        return without_idle_steps(question.tray, question.rules, self.solve(question).solutions)

    def route(self, solutions: Sequence[Solution]) -> Sequence[Solution]:
        return solutions

    def find_key(self, judgement: Judgement) -> object:
        return judgement.target

    def missed(self, question: Question, found: Iterable[Judgement]) -> Sequence[Solution]:
        """On paper, a pupil may skip a step and make the next."""
        made = set(map(self.find_key, found))
        return [solution for solution in self.to_show(question) if solution.value not in made]

    def line_points(self, rules: DiceRules, judgements: Sequence[Judgement]) -> tuple[int, ...]:
        """A wrong try breaks nothing in play, where it is judged at once and can be corrected."""
        return tuple(int(judgement.verdict == "right") for judgement in judgements)

    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        """A single round scores its steps. Over several, each round won is a point."""
        place = places({seat: (slate.right, -slate.elapsed if slate.finished else 0) for seat, slate in slates.items()})
        if state.rules.rounds == 1:
            return {
                seat: Result(answers=self.line_points(state.rules, slate.judgements), place=place[seat])
                for seat, slate in slates.items()
            }
        won = _best(slates, [slate.right for slate in slates.values()])
        return {
            seat: Result(answers=(0,) * len(slate.lines), bonus=int(seat in won), place=place[seat])
            for seat, slate in slates.items()
        }

    def winners(self, state: State, totals: dict[int, int]) -> tuple[int, ...] | None:
        best = super().winners(state, totals)
        if not best or state.rules.rounds != 1:
            return best
        return _best({seat: state.round.slates[seat] for seat in best}, [totals[seat] for seat in best])

    def bonus(self, result: Result) -> Bonus:
        return Bonus("round", _("Round won"))

    def summary(self, found: int, total: int | None) -> Message:
        return ngettext("{count} step of {total}", "{count} steps of {total}", found, total=total or STEPS)


def _best(slates: dict[int, Slate], lengths: list[int]) -> tuple[int, ...]:
    """Finishers are ranked on their own clocks, since seats that play in turn do not start together."""
    seats = list(slates)
    finished = sorted((seat for seat in seats if slates[seat].finished), key=lambda seat: slates[seat].elapsed)
    return tuple(seats[place] for place in suite_winners(lengths, [seats.index(seat) for seat in finished]))


def _steps_made(played: Round, seat: int | None) -> int:
    return played.slates[seat].right if seat is not None and seat in played.slates else 0


@lru_cache(maxsize=64)
def _solve(tray: Tray, rules: DiceRules) -> Found:
    sequence = solve_suite(tray, rules)
    return Found(solutions=tuple(sequence.solutions), count=len(sequence.solutions) if sequence.certain else None)


SUITE = DiceGame(Suite("suite", _("La longue suite"), _("Count on from the first die, one calculation per die.")))
