"""How hard a puzzle is, from the effort of its easiest solutions and from how few there are. See docs/levels.md."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from ardoise.arithmetic.effort import NEVER
from ardoise.arithmetic.expression import operations_in, value_of
from ardoise.arithmetic.idle import has_idle_step
from ardoise.arithmetic.numbers_kernel import Bag
from ardoise.engine.batches import batched
from ardoise.games.dice.enigma.solving import rate_enigma
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER, DiceRules
from ardoise.games.dice.solver.escargot import solve_escargot
from ardoise.games.dice.solver.handfuls import Handfuls, handfuls
from ardoise.games.dice.solver.hunts import loose_handfuls
from ardoise.games.dice.solver.solution import Found, Solution
from ardoise.games.dice.solver.suite import may_finish, solve_suite
from ardoise.games.dice.tray import CELLS, OUTER, Tray, read_grid

EASIEST = 5
"""How many of the easiest solutions count."""
PLENTY = 12
"""With this many solutions, finding one is no longer the difficulty."""
EMPTY_HAND = 20
"""The rating of an Appât hand that makes no bait."""
SMALL_HANDS = batched(OUTER, 3)
"""The cells of each of four Appât players."""


def rate_puzzle(game: str, puzzle: DicePuzzle, rules: DiceRules) -> float | None:
    """None when the puzzle, or one of its targets, has no solution."""
    tray = read_grid(puzzle["grid"])
    if game == "suite":
        return rate_suite(tray, rules)
    if "signs" in puzzle:
        return rate_enigma(tray, rules, puzzle["signs"])
    if game == "escargot":
        return rate_escargot(solve_escargot(tray, rules, most=1))
    if game == "appat":
        return rate_appat([read_grid(turn) for turn in puzzle.get("turns", [puzzle["grid"]])], puzzle["targets"], rules)
    by_size = list(handfuls(tray, DICE_IN_AN_ANSWER[game], rules))
    ratings = [rating for target in puzzle["targets"] if (rating := rate_targets(by_size, [target])) is not None]
    return fmean(ratings) if len(ratings) == len(puzzle["targets"]) else None


def rate_targets(by_size: Iterable[Handfuls], targets: Sequence[int]) -> float | None:
    """Counts one solution for each set of digits, and like a player tries more dice only while it has few."""
    efforts: dict[tuple[int, ...], int] = {}
    for bags in by_size:
        for target in targets:
            for bag in bags:
                if (effort := bag.effort(target, 1, False, NEVER)) < NEVER:
                    key = (target, *sorted(bag.numbers))
                    efforts[key] = min(effort, efforts.get(key, effort))
        if len(efforts) >= PLENTY:
            break
    if not efforts:
        return None
    return fmean(sorted(efforts.values())[:EASIEST]) + PLENTY // (len(efforts) + 1)


def is_padded(by_size: Iterable[Handfuls], target: int) -> bool:
    """Whether the easiest solution has an idle step, or ties with one that has."""
    least, easiest = NEVER - 1, list[Bag]()
    for bags in by_size:
        ceiling = least  # more dice come first only if they are easier
        for bag in bags:
            if (effort := bag.effort(target, 1, False, ceiling)) < ceiling:
                easiest = [*easiest, bag] if effort == least else [bag]
                least, ceiling = effort, effort + 1
    return any(way and has_idle_step(way[1]) for way in (bag.easiest(target) for bag in easiest))


def rate_suite(tray: Tray, rules: DiceRules) -> float | None:
    """The mean effort of a step."""
    solutions = solve_suite(tray, rules, few_dice=True).solutions if may_finish(tray, rules) else ()
    return fmean(solution.effort for solution in solutions) if len(solutions) == len(CELLS) - 1 else None


def rate_escargot(found: Found) -> float | None:
    """The effort of the easiest chain, and 2 more for each halving of their number below 2**17."""
    return found.solutions[0].effort + 2 * max(0, 17 - found.count.bit_length()) if found.count else None


def steps_on_zero(chain: Solution) -> int:
    """How many steps only multiply or divide to make 0, as two do in 0 × 7 × 2."""
    return sum(step.sign in "*/" and value_of(step) == 0 for step in operations_in(chain.expression))


def rate_appat(turns: Sequence[Tray], baits: Sequence[int], rules: DiceRules) -> float | None:
    """The mean over the hands of four players, each of which must make a bait in the first turn."""
    ratings = [rate_hand([tray[cell] for cell in hand], baits, rules) for tray in turns for hand in SMALL_HANDS]
    if None in ratings[: len(SMALL_HANDS)]:
        return None
    return fmean(EMPTY_HAND if rating is None else rating for rating in ratings)


def rate_hand(dice: Sequence[int], baits: Sequence[int], rules: DiceRules) -> float | None:
    return rate_targets(loose_handfuls(dice, rules), baits)
