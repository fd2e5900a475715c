"""Whether a dealt dice puzzle can be solved: the referee must accept a solution to each thing that it asks."""

from ardoise.arithmetic.idle import has_idle_step
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.rules import HUNTS, DiceRules
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.solver.hunts import solve_appat, solve_hunt
from ardoise.games.dice.solver.solution import Solution
from ardoise.games.dice.solver.suite import solve_suite
from ardoise.games.dice.tray import OUTER, read_grid

GAMES = (*HUNTS, "suite", "appat", "escargot")
UNPADDED = ("unique-1", "unique-2", "unique-3", "calculator")
HANDS = [OUTER[start : start + size] for size in (3, 4, 6) for start in range(0, len(OUTER), size)]


def is_solvable(game: str, puzzle: DicePuzzle, rules: DiceRules) -> bool:
    tray, targets = read_grid(puzzle["grid"]), tuple(puzzle.get("targets", ()))
    question = Question(game=game, rules=rules, tray=tray, targets=targets)
    if game == "suite":
        return _all_right(question, solve_suite(tray, rules).solutions, 15)
    if game == "escargot":
        return _all_right(question, solve_escargot(tray, rules, 1).solutions, 1)
    if game == "appat":
        hands = [tuple(tray[cell] for cell in hand) for hand in HANDS]
        questions = [Question(game=game, rules=rules, dice=dice, targets=targets) for dice in hands]
        return all(_all_right(one, solve_appat(one.dice, targets, rules).solutions[:1], 1) for one in questions)
    return all(_all_right(question, solve_hunt(game, tray, [target], rules).solutions[:1], 1) for target in targets)


def is_padded(game: str, puzzle: DicePuzzle, rules: DiceRules) -> bool:
    """Whether the first solution that `solve` lists, for any one target, has an idle step."""
    firsts = (solve_hunt(game, read_grid(puzzle["grid"]), [target], rules).solutions[0] for target in puzzle["targets"])
    return any(has_idle_step(first.expression) for first in firsts)


def _all_right(question: Question, solutions: tuple[Solution, ...], count: int) -> bool:
    sheet = judge_answers(question, [solution.text for solution in solutions])
    return [judgement.verdict for judgement in sheet] == ["right"] * count
