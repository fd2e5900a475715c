"""A puzzle code worked out for a class: what to ask, and the easiest answers."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.printer import write_equation
from ardoise.arithmetic.signs import printed
from ardoise.classroom.worked_cogitus import full_grid
from ardoise.classroom.worked_rules import instruction, notes
from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import Rules
from ardoise.engine.setup import Kit, Puzzle
from ardoise.games import find_game
from ardoise.games.codes import read_code
from ardoise.games.cogitus.notation import write_board
from ardoise.games.dice.rules import resolved
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.solver.hunts import nearest_solutions, solve_appat, solve_hunt
from ardoise.games.dice.solver.solution import Solution
from ardoise.games.dice.solver.suite import solve_suite
from ardoise.games.dice.tray import read_grid
from ardoise.games.echec.dealing import LONGEST_CHECKED
from ardoise.games.echec.explain import spaced
from ardoise.games.echec.referee import judge
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.solver.search import lay_rack
from ardoise.locale import Message

RACK_TRIES: Final = 3


class Answer(Struct, frozen=True, kw_only=True):
    text: str
    value: int
    steps: tuple[str, ...]
    cells: tuple[int, ...]
    equation: str
    """As a teacher would write it on the board."""
    near: bool = False
    signs: str = ""
    totals: tuple[str, ...] = ()
    """An Escargot's sign and running total at each step."""


class Worked(Struct, frozen=True, kw_only=True):
    game: str
    code: str
    rules: Rules
    puzzle: Puzzle
    title: Message
    instruction: Message
    notes: tuple[Message, ...]
    solutions: tuple[Answer, ...] = ()
    count: int | None = None
    """How many solutions there are, listed or not."""
    rows: tuple[str, ...] = ()
    """A laid grid of Échec aux Maths, with J for a joker, or a full one of Cogitus."""
    faces: tuple[str, ...] = ()
    """Échec: the rows again, with what each joker stands for."""
    lines: tuple[str, ...] = ()
    left: str = ""
    order: tuple[int, ...] = ()
    """Cogitus: the cells of `rows` in an order that this bag allows, if one was found."""


def pose(code: str) -> Worked:
    """The question alone. Nothing is solved."""
    opened = read_code(code)
    game, rules, puzzle = opened.game, opened.rules, opened.puzzle
    return Worked(
        game=game,
        code=opened.code,
        rules=rules,
        puzzle=puzzle,
        title=find_game(game).card.title,
        instruction=instruction(game, rules),
        notes=tuple(notes(game, rules, puzzle)),
    )


def work_out(code: str, kit: Kit, most: int = 6) -> Worked:
    """With the `most` easiest solutions, or more where each target or step needs its own."""
    checkpoint()
    posed = pose(code)
    if posed.game == "echec":
        return _lay(posed, kit)
    if posed.game == "cogitus":
        grid, order = full_grid(posed.puzzle, int(posed.rules["limit"]))
        return replace(posed, rows=tuple(write_board(grid).split("/")) if grid else (), order=order)
    tray, rules = read_grid(posed.puzzle["grid"]), resolved(posed.rules)
    if posed.game == "suite":
        return replace(posed, solutions=tuple(map(_answer, solve_suite(tray, rules).solutions)))
    if posed.game == "escargot":
        found = solve_escargot(tray, rules, most)
        return replace(posed, solutions=tuple(map(_chain, found.solutions)), count=found.count)
    targets = posed.puzzle["targets"]
    is_hunt = posed.game != "appat"
    found = (
        solve_hunt(posed.game, tray, targets, rules) if is_hunt else solve_appat(posed.puzzle["dice"], targets, rules)
    )
    by_target: list[Sequence[Solution]] = [
        [solution for solution in found.solutions if solution.value == target] for target in targets
    ]
    if is_hunt and not found.solutions:
        by_target = [nearest_solutions(posed.game, tray, target, rules) for target in targets]
    return replace(posed, solutions=tuple(map(_answer, _share(by_target, most))), count=found.count)


def _share(by_target: Sequence[Sequence[Solution]], most: int) -> list[Solution]:
    """Each target's easiest, then each one's second, and so on; listed target by target."""
    in_turn = [solution for solution in chain.from_iterable(zip_longest(*by_target)) if solution]
    kept = set(in_turn[: max(most, sum(map(bool, by_target)))])
    return list(dict.fromkeys(solution for solution in chain.from_iterable(by_target) if solution in kept))


def _answer(solution: Solution) -> Answer:
    return Answer(
        text=solution.text,
        value=solution.value,
        steps=tuple(solution.steps),
        cells=solution.cells,
        equation=write_equation(solution.expression),
        near=solution.near,
    )


def _chain(solution: Solution) -> Answer:
    answer = _answer(solution)
    totals = tuple(step.rpartition("= ")[2] for step in answer.steps)
    return replace(answer, equation=" ; ".join(answer.steps), signs=printed(solution.signs), totals=totals)


def _lay(posed: Worked, kit: Kit) -> Worked:
    """The search is random, so a rack that its deal could lay may need a second try."""
    tiles, rules = posed.puzzle["tiles"], house_rules(posed.rules)
    layouts = []
    for attempt in range(RACK_TRIES if len(tiles) <= LONGEST_CHECKED else 1):
        checkpoint()
        layouts.append(lay_rack(tiles, rules, kit.echec, Chance(tiles).fork(attempt)))
        if not layouts[-1].left:
            break
    grid, left = min(layouts, key=lambda layout: len(layout.left))
    lines = tuple(spaced(line.faces) for line in judge(grid, rules))
    return replace(posed, rows=grid.shown(), faces=grid.rows, lines=lines, left=left)
