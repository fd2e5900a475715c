"""`solve` for the eight dice games and for loose numbers."""

from collections.abc import Sequence

from ardoise.arithmetic.numbers import fits, members, reachable, shortest
from ardoise.arithmetic.signs import plain_signs
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.enigma.solving import solve_enigma
from ardoise.games.dice.notation import notation_of
from ardoise.games.dice.queries.question import read_question
from ardoise.games.dice.rules import TARGET_COUNT, dice_rules
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.solver.handfuls import cache_of
from ardoise.games.dice.solver.hunts import nearest_to_each, solve_appat, solve_hunt
from ardoise.games.dice.solver.listed import Listed, Solved
from ardoise.games.dice.solver.solution import Solution, least_idle_first
from ardoise.games.dice.solver.suite import solve_suite, without_idle_steps
from ardoise.locale import _

LISTED = {"appat": 100, "escargot": 10}
"""How many solutions are listed when `max` is not given; in the other games, all."""
MOST_NUMBERS = 6
MOST_TARGETS = {"unique-3": TARGET_COUNT.high, "numbers": 100}
"""Each target is a search of its own, and in these two it may be a long one."""


def solve(query: Query) -> Solved:
    game = query.game
    if len(set(query.targets)) > (most_targets := MOST_TARGETS.get(game, len(query.targets))):
        raise Refusal("bad-target", _("Ask for at most {most} targets at a time.", most=most_targets))
    if game == "numbers":
        return _numbers(query)
    question = read_question(game, query)
    most = LISTED.get(game) if query.max is None else query.max
    notation = notation_of(game, query.year)

    def listed(solutions: Sequence[Solution], *, cells: bool = True) -> list[Listed]:
        if query.hint and game == "suite":
            solutions = without_idle_steps(question.tray, question.rules, solutions)
        elif query.hint:
            solutions = least_idle_first(solutions)
        return [solution.to_json(notation, cells=cells) for solution in solutions[:most]]

    if game == "suite":
        steps = solve_suite(question.tray, question.rules)
        return {"solutions": listed(steps.solutions), "length": len(steps.solutions), "certain": steps.certain}
    if game == "escargot":
        if question.given:
            found = solve_enigma(question.tray, question.rules, question.given, most or 0)
        else:
            found = solve_escargot(question.tray, question.rules, most or 0, plain_signs(query.signs or ""))
        return {
            "count": found.count,
            "solutions": [one.to_json(notation) | {"signs": one.signs} for one in found.solutions],
        }
    if game == "appat":
        found = solve_appat(question.dice, question.targets, question.rules)
        return {"count": found.count, "solutions": listed(found.solutions, cells=False)}
    found = solve_hunt(game, question.tray, question.targets, question.rules)
    nearest = () if found.solutions else nearest_to_each(game, question.tray, question.targets, question.rules)
    return {"count": found.count, "solutions": listed(found.solutions), "nearest": listed(nearest)}


def _numbers(query: Query) -> Solved:
    numbers, targets = query.numbers or (), tuple(dict.fromkeys(query.targets))
    if not 1 <= len(numbers) <= MOST_NUMBERS or min(numbers) < 0:
        raise Refusal("bad-numbers", _("Give one to six whole numbers, none below zero, such as 100,75,50,25,6,3."))
    if not fits(numbers, max(map(abs, targets), default=0)):
        message = _("These numbers are too large together. Six numbers up to 1,000 and a target of nine digits fit.")
        raise Refusal("bad-numbers", message)
    cache = cache_of(dice_rules("numbers", query.rules))
    if not targets:
        return {"targets": members(reachable(cache, numbers, use_all=query.use_all))}
    ways = {target: shortest(cache, numbers, target, use_all=query.use_all) for target in targets}
    solutions = [Solution(way[1], target, way[0], ()) for target, way in ways.items() if way]
    listed = [one.to_json(notation_of(query.game, query.year), cells=False) for one in solutions[: query.max]]
    return {"reachable": len(solutions) == len(targets), "solutions": listed}
