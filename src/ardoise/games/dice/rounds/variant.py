"""What sets one dice game apart from the others. The rounds machine asks it, and does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.scoring import answer_points, match_winners
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.moves import Hint, Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rules import DiceRules, dice_in_an_answer
from ardoise.games.dice.sameness import solution_key
from ardoise.games.dice.solver.solution import Found, Solution, least_idle_first
from ardoise.games.dice.tray import CELLS, SIDE, Tray, neighbours, read_grid, write_grid
from ardoise.locale import Message, _, ngettext

MOST_LISTED = 200


class Bonus(NamedTuple):
    kind: str
    label: Message


class Findings(NamedTuple):
    """What some right answers found of all that there is to find."""

    found: int
    total: int | None
    """None when there are too many solutions to count."""
    missed: Sequence[Solution]

    @property
    def listed(self) -> Sequence[Solution]:
        return self.missed[:MOST_LISTED]

    @property
    def more(self) -> int:
        """How many were missed besides those listed."""
        return (len(self.missed) if self.total is None else self.total - self.found) - len(self.listed)


class Variant(ABC):
    """The defaults are those of a game on the whole tray, with any number of answers."""

    most_players = 40
    turns = 1
    """How many times the hourglass turns for one shake of the tray."""
    race = False
    """There is one thing to finish, so answers are judged at once and time breaks ties."""
    first_ends_it = False
    bot_time = 100
    """How long an answer takes to think of, as a percentage of the time for a hunt's."""

    def __init__(self, game: str, title: Message, line: Message) -> None:
        self.game = game
        self.title = title
        self.line = line

    def hides_verdicts(self, setup: Setup) -> bool:
        return not (self.race or setup.practice)

    # The puzzle

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        return {"grid": write_grid(given_tray(given.get("grid")))}

    def pack(self, puzzle: DicePuzzle, digits: DigitWriter) -> None:
        for digit in read_grid(puzzle["grid"]):
            digits.put(digit, base=10)

    def unpack(self, digits: DigitReader) -> DicePuzzle:
        return {"grid": write_grid(tuple(digits.take(base=10) for _cell in CELLS))}

    def hands(self, state: State, puzzle: DicePuzzle) -> tuple[tuple[int, ...], ...] | None:
        """The cells dealt to each seat, in a game that shares the dice out."""
        return None

    # Playing

    def whole_question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        """What the seat's slate answers."""
        return Question(game=self.game, rules=rules, tray=played.tray, targets=tuple(played.puzzle.get("targets", ())))

    def question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        """What the seat's next answer is judged against."""
        return self.whole_question(played, seat, rules)

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        dice = dice_in_an_answer(self.game, rules)
        return Board(
            grid=played.tray,
            targets=tuple(played.puzzle.get("targets", ())),
            fewest=dice[0],
            most=dice[-1],
            signs=rules.operations,
            touch=rules.touch,
            neighbours=neighbours(len(played.tray)),
            rules=rules,
        )

    def question_on(self, board: Board) -> Question:
        """The question as a bot reads it off its view."""
        return Question(game=self.game, rules=board.rules, tray=board.grid, targets=board.targets)

    def twin(self, slate: Slate, text: str) -> int | None:
        """The id of an answer that this text only sends again, as a double tap does."""
        return next((line.id for line in slate.lines if line.text == text), None)

    def finishes(self, question: Question) -> bool:
        """Whether a right answer to this question leaves nothing more to do."""
        return False

    def fair_copy(self, slate: Slate) -> tuple[str, ...]:
        """The slate as it would have been handed in on paper."""
        return tuple(line.text for line in slate.lines)

    # Solutions

    @abstractmethod
    def solve(self, question: Question) -> Found:
        """What there is to find, easiest first or in the order of play."""

    def to_show(self, question: Question) -> Sequence[Solution]:
        """The solutions as hints, reviews and the wall offer them."""
        return least_idle_first(self.solve(question).solutions)

    def nearest(self, question: Question) -> tuple[Solution, ...]:
        """The best that can be done about the targets that have no solution."""
        return ()

    def route(self, solutions: Sequence[Solution]) -> Sequence[Solution]:
        """The answers that finish a race."""
        return solutions[:1]

    def find_key(self, judgement: Judgement) -> object:
        """Equal for two right answers that count as one find."""
        return judgement.key

    def missed(self, question: Question, found: Iterable[Judgement]) -> Sequence[Solution]:
        """The solutions that none of these right answers stands for."""
        keys = set(map(self.find_key, found))
        solutions = self.to_show(question)
        return [one for one in solutions if solution_key(self.game, question.rules, one.expression) not in keys]

    def findings(self, question: Question, right: Sequence[Judgement]) -> Findings:
        """A right answer that the solver does not list, as with `touch=path`, adds one to the total."""
        found, missed = len(set(map(self.find_key, right))), self.missed(question, right)
        count = self.solve(question).count
        return Findings(found, None if count is None else max(count, found + len(missed)), missed)

    def going_on_from(self, question: Question, begun: str) -> Solution | None:
        """The solution that keeps most of an answer in the making, in a game where one takes long to make."""
        return None

    def hint(self, question: Question, solution: Solution, stage: int, begun: str) -> Hint:
        return Hint(
            stage=stage,
            target=solution.value,
            cells=tuple(sorted(solution.cells)),  # their written order would give more away
            step=solution.steps[0] if stage >= 2 else None,
            text=solution.text if stage >= 3 else None,
            near=solution.near,
        )

    # Scoring

    def line_points(self, rules: DiceRules, judgements: Sequence[Judgement]) -> tuple[int, ...]:
        return answer_points(self.game, rules, judgements)

    @abstractmethod
    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        """What each slate earns in the round that is closing."""

    def winners(self, state: State, totals: dict[int, int]) -> tuple[int, ...] | None:
        """None while the match goes on. `totals` are those of the seats that have played, this round included."""
        whole_rounds = state.round.shake - (state.round.turn < self.turns)
        goals = [state.players[seat].rules.goal for seat in totals]
        best = match_winners(state.rules, list(totals.values()), whole_rounds, goals)
        seats = list(totals)
        if best is None:
            return None
        nobody_started = self.race and not any(slate.right for one in state.rounds for slate in one.slates.values())
        return () if nobody_started else tuple(seats[place] for place in best)

    @abstractmethod
    def bonus(self, result: Result) -> Bonus: ...

    def summary(self, found: int, total: int | None) -> Message:
        if total is None:
            return ngettext("{count} solution found", "{count} solutions found", found)
        if total == 0:
            return _("There was no exact solution.")
        return ngettext("{count} of {total} found", "{count} of {total} found", found, total=total)


def given_tray(grid: object, sides: Sequence[int] = (SIDE,)) -> Tray:
    """A typed grid, as a text or as a list of digits or rows."""
    if isinstance(grid, list | tuple) and all(isinstance(part, int | str) for part in grid):
        grid = "/".join(map(str, grid))
    if not isinstance(grid, str):
        raise Refusal("bad-grid", _("Type in the sixteen digits of the grid."))
    return read_grid(grid, sides)


def places(merits: Mapping[int, Any]) -> dict[int, int]:
    """Each seat's place, the greatest merit first. Equals share a place.

    >>> places({0: 4, 1: 9, 2: 4, 3: 1})
    {0: 2, 1: 1, 2: 2, 3: 4}
    """
    order = sorted(merits.values(), reverse=True)
    return {seat: order.index(merit) + 1 for seat, merit in merits.items()}


def finishing_places(slates: Mapping[int, Slate]) -> dict[int, int]:
    """The places of those who finished a race, each timed on their own clock."""
    return places({seat: -slate.elapsed for seat, slate in slates.items() if slate.finished})
