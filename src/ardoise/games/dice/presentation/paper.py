"""A dice puzzle on paper, and its easiest solutions."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from msgspec.structs import replace

from ardoise.engine.batches import batched
from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.dice.escargot import solve_spiral
from ardoise.games.dice.notation import BETWEEN_STEPS, Notation, notation_of, show
from ardoise.games.dice.presentation.instructions import instruction, notes
from ardoise.games.dice.presentation.pictures import snail_picture, tray_picture
from ardoise.games.dice.puzzle import dice_puzzle
from ardoise.games.dice.rules import resolved
from ardoise.games.dice.solver.hunts import nearest_solutions, solve_appat, solve_hunt
from ardoise.games.dice.solver.solution import Solution, least_idle
from ardoise.games.dice.solver.suite import solve_suite, without_idle_steps
from ardoise.games.dice.tray import CELLS, SIDE, read_any_grid
from ardoise.games.presentation.paper import Exercise, Key, Prompt, Way
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message, _, ngettext

FEWEST_FOR_SEVERAL_TARGETS = 6
MOST_IN_LONG_STEPS = 9
"""More would be set in columns, where five steps on a line are too small to read."""


def exercise(opened: Opened) -> Exercise:
    game, puzzle = opened.game, dice_puzzle(opened.puzzle)
    tray, targets = read_any_grid(puzzle["grid"]), puzzle.get("targets", ())
    posed = Exercise(
        instruction=instruction(game, opened.rules), notes=tuple(notes(game, opened.rules)), picture=tray_picture(tray)
    )
    if game == "suite":
        prompts = [Prompt(str(tray[cell]), tray[0] + cell) for cell in CELLS[1:]]
        return replace(posed, picture=tray_picture(tray, lit=(0,)), prompts=prompts)
    if game == "escargot":
        return replace(posed, picture=snail_picture(tray, puzzle.get("signs", "")))
    if game == "appat":
        aim = ngettext("The bait", "The baits", len(targets))
        return replace(posed, picture=tray_picture(puzzle["dice"], side=SIDE), targets=targets, aim=aim)
    return replace(posed, targets=targets, aim=ngettext("The target", "The targets", len(targets)))


def key(opened: Opened, kit: Kit, most: int) -> Key:
    """More than `most` where each target or step needs its own, and one Escargot, which is long."""
    game, puzzle, picture = opened.game, dice_puzzle(opened.puzzle), exercise(opened).picture
    tray, rules = read_any_grid(puzzle["grid"]), resolved(opened.rules)
    notation = notation_of(game, opened.year)
    if game == "suite":
        steps = without_idle_steps(tray, rules, solve_suite(tray, rules).solutions)
        stuck = _("No way was found to make {number}.", number=tray[0] + len(steps) + 1)
        summary = _("One way to make each number.") if len(steps) == len(CELLS) - 1 else stuck
        return _key(summary, picture, steps, notation)
    if game == "escargot":
        given = puzzle.get("signs", "")
        found = solve_spiral(tray, rules, given)
        if not found.solutions:
            return Key(_summary(0, found.count), picture)
        easiest = least_idle(found.solutions, 1)[0]
        return Key(_summary(1, found.count), snail_picture(tray, given, easiest.signs), easiest.steps)
    targets, is_hunt = puzzle["targets"], game != "appat"
    found = solve_hunt(game, tray, targets, rules) if is_hunt else solve_appat(puzzle["dice"], targets, rules)
    if game == "unique-3" and notation == "steps":
        most = min(most, MOST_IN_LONG_STEPS)
    most = max(most, FEWEST_FOR_SEVERAL_TARGETS if game == "calculator" else 1)
    by_target: list[Sequence[Solution]] = [
        least_idle([solution for solution in found.solutions if solution.value == target], most) for target in targets
    ]
    if is_hunt and not found.solutions:
        by_target = [nearest_solutions(game, tray, target, rules) for target in targets]
    shown = _share(by_target, most)
    # In steps, 3 + 4 − 7 and 7 − (3 + 4) read alike.
    shown = list({show(one.expression, notation): one for one in shown}.values())
    return _key(
        _summary(len(shown), found.count), replace(picture, lit=shown[0].cells if shown else ()), shown, notation
    )


def _key(summary: Message, picture: Picture, solutions: Sequence[Solution], notation: Notation) -> Key:
    lines = [show(one.expression, notation) for one in solutions]
    ways = [Way(replace(picture, lit=one.cells), _folded(line)) for one, line in zip(solutions, lines, strict=True)]
    return Key(summary, picture, lines, ways)


def _folded(line: str) -> str:
    """Under a tray on a slide, there is room for two steps abreast."""
    return "\n".join(map(BETWEEN_STEPS.join, batched(line.split(BETWEEN_STEPS), 2)))


def _share(by_target: Sequence[Sequence[Solution]], most: int) -> list[Solution]:
    """Each target's easiest, then each one's second, and so on; listed target by target."""
    in_turn = [solution for solution in chain.from_iterable(zip_longest(*by_target)) if solution]
    kept = set(in_turn[: max(most, sum(map(bool, by_target)))])
    return list(dict.fromkeys(solution for solution in chain.from_iterable(by_target) if solution in kept))


def _summary(shown: int, count: int | None) -> Message:
    if count == 0:
        return _("No exact solution. These come nearest.") if shown else _("This puzzle has no solution.")
    if count is None:
        return _("The easiest of many solutions.")
    if count == shown:
        return ngettext("{count} solution, and no other.", "{count} solutions, and no other.", shown)
    return ngettext("The easiest of {count} solution.", "The easiest of {count} solutions.", count)
