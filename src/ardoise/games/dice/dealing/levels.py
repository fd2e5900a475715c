"""Dealing the eight dice games: shake the kit's dice until they give a solvable puzzle whose rating suits the level."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from ardoise.arithmetic.numbers import members, targets_of
from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit, Level, Setup, Year
from ardoise.engine.slow import slow
from ardoise.games.dice.dealing.presets import band, target_digits, target_range
from ardoise.games.dice.dealing.rating import (
    SMALL_HANDS,
    is_padded,
    rate_appat,
    rate_escargot,
    rate_hand,
    rate_suite,
    rate_targets,
    steps_on_zero,
)
from ardoise.games.dice.dealing.shake import FACES, Die, roll_target, shake, shaken_tray, tipping, tray_among
from ardoise.games.dice.enigma.dealing import deal_enigma
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER, DiceRules, resolved
from ardoise.games.dice.solver.escargot import may_fall_to_zero, solve_escargot
from ardoise.games.dice.solver.handfuls import Handfuls, cache_of, handfuls
from ardoise.games.dice.tray import CENTRE, OUTER, SOLO_HAND, Tray, write_grid
from ardoise.locale import _

SHAKES = 400
"""After so many shakes with no solvable puzzle, the rules are taken to allow none."""
COMPARED = {"unique-1": 24, "unique-2": 30, "unique-3": 3, "zero": 30, "suite": 12, "appat": 12, "escargot": 8}
"""How many solvable puzzles are compared when none is in the level's band; 6 for the other games."""
ROLLS = 40
"""How often dice are rolled again in the hope of something better."""
STEPS_ABOVE_ZERO = 5
MOST_STEPS_ON_ZERO = 3
"""Once an Escargot's total is 0, × and ÷ carry it along for nothing. Most trays as they fall allow a long ride."""
FEW_DICE = ("unique-1", "unique-2", "calculator")
"""The hunts whose answers take a set number of dice, which a 0 or a 1 makes up for nothing."""
DULL = 100
"""What idle steps add to a miss: more than any rating can."""


class Order(NamedTuple):
    """What is to be dealt."""

    game: str
    level: Level
    year: Year | None
    rules: DiceRules
    kit: Kit

    def miss(self, rating: float) -> float:
        """How far a rating is from the level's band."""
        low, high = band(self.game, self.level, self.rules)
        return max(low - rating, rating - high, 0)


class Candidate(NamedTuple):
    miss: float
    puzzle: DicePuzzle


def deal(game: str, setup: Setup, chance: Chance) -> DicePuzzle:
    """Raises `Refusal` only where `check_dealable` does."""
    order = _order(game, setup)
    if order.rules.enigma:
        return deal_enigma(order.level, order.rules, order.kit, chance) or _spare(order)
    if order.level == "rulebook":
        return _as_they_fall(order, chance)
    best = None
    for candidate in islice(_candidates(order, chance), COMPARED.get(game, 6)):
        if best is None or candidate.miss < best.miss:
            best = candidate
        if best.miss == 0:
            break
    return best.puzzle if best else _spare(order)


@slow
def check_dealable(game: str, setup: Setup) -> None:
    """Refuses a level that promises a solution under rules, or with dice, that allow none."""
    if setup.level != "rulebook":
        _spare(_order(game, setup))


def _order(game: str, setup: Setup) -> Order:
    return Order(game, setup.level, setup.year, resolved(setup.rules), setup.kit)


def _spare(order: Order) -> DicePuzzle:
    """A puzzle that does not depend on the seed, for when solvable ones are so rare that a seed meets none."""
    if (puzzle := _first_solvable(order)) is None:
        raise Refusal("no-puzzle", _("With these rules, the dice give no puzzle that can be solved. Allow more signs."))
    return deepcopy(puzzle)


@lru_cache(maxsize=64)
def _first_solvable(order: Order) -> DicePuzzle | None:
    if order.rules.enigma:
        return deal_enigma(order.level, order.rules, order.kit, Chance("spare"))
    return next((candidate.puzzle for candidate in _candidates(order, Chance("spare"))), None)


def _candidates(order: Order, chance: Chance) -> Iterator[Candidate]:
    dealers: dict[str, Callable[[Order, Chance], Candidate | None]] = {
        "suite": _suite,
        "escargot": _escargot,
        "appat": _appat,
    }
    dealer = dealers.get(order.game, _hunt)
    return filter(None, (dealer(order, chance) for _shake in range(SHAKES)))


def _as_they_fall(order: Order, chance: Chance) -> DicePuzzle:
    dice = shake(order.kit, chance)
    if order.game == "appat":
        return appat_puzzle(_turns(dice, {cell: _tipped(*dice[cell], chance) for cell in OUTER}))
    puzzle: DicePuzzle = {"grid": write_grid(tuple(die[face] for die, face in dice))}
    if order.game in ("suite", "escargot"):
        return puzzle
    return puzzle | {"targets": [0] if order.game == "zero" else _rolled_targets(order, chance)}


def _rolled_targets(order: Order, chance: Chance) -> list[int]:
    digits, count = target_digits(order.game, order.rules), order.rules.target_count
    targets: list[int] = []
    for _roll in range(ROLLS * count):
        if (target := roll_target(order.kit, digits, chance)) not in targets:
            targets.append(target)
        if len(targets) == count:
            return targets
    # The kit's dice bear too few digits to roll so many different targets.
    return [*targets, *(other for other in chance.shuffled(range(10**digits)) if other not in targets)][:count]


def _suite(order: Order, chance: Chance) -> Candidate | None:
    tray = shaken_tray(order.kit, chance)
    rating = rate_suite(tray, order.rules)
    return None if rating is None else Candidate(order.miss(rating), {"grid": write_grid(tray)})


def _escargot(order: Order, chance: Chance) -> Candidate | None:
    """A dull tray is a worse miss than any rating, but stays a candidate: with + and × alone, all are dull."""
    rules = order.rules
    may_idle = rules.zero_product and bool(set(rules.operations) & set("*/"))
    for _roll in range(ROLLS):
        tray = shaken_tray(order.kit, chance)
        if not (may_idle and may_fall_to_zero(tray, rules, STEPS_ABOVE_ZERO)):  # far cheaper than solving
            break
    found = solve_escargot(tray, rules, most=1)
    if (rating := rate_escargot(found)) is None:
        return None
    dullness = max(0, steps_on_zero(found.solutions[0]) - MOST_STEPS_ON_ZERO)
    return Candidate(order.miss(rating) + DULL * dullness, {"grid": write_grid(tray)})


def _hunt(order: Order, chance: Chance) -> Candidate | None:
    """Shakes a tray, then looks among a few of its targets for those that suit the level and are not padded."""
    tray = _hunt_tray(order, chance)
    count = order.rules.target_count
    by_size = list(handfuls(tray, DICE_IN_AN_ANSWER[order.game], order.rules))
    tries = 2 if order.game == "unique-3" else 8 * count

    @cache
    def dullness(target: int) -> int:
        """Slow with six dice, so it is asked only of a target that might be dealt. Égalité zéro lives on zeros."""
        return DULL * (order.game != "zero" and is_padded(by_size, target))

    misses: dict[int, float] = {}
    for target in islice(_targets(order, by_size, chance), tries):
        if (rating := rate_targets(by_size, [target])) is not None:
            misses[target] = order.miss(rating)
        if sum(not miss and not dullness(each) for each, miss in misses.items()) == count:
            break
    if len(misses) < count:
        return None
    nearest = sorted(misses, key=misses.__getitem__)
    targets = list(islice(chain(filterfalse(dullness, nearest), filter(dullness, nearest)), count))
    miss = sum(misses[target] + dullness(target) for target in targets)
    return Candidate(miss, {"grid": write_grid(tray), "targets": targets})


def _hunt_tray(order: Order, chance: Chance) -> Tray:
    """Any step with a 0 is idle. And four dice are easy without a × 1 only when they are small."""
    if order.game not in FEW_DICE:
        return shaken_tray(order.kit, chance)
    if order.game == "unique-2" and order.level == "easy" and set(order.rules.operations) & set("*/"):
        return tray_among(range(2, 7), order.kit, chance)
    return tray_among(range(1, 10), order.kit, chance)


def _targets(order: Order, by_size: Sequence[Handfuls], chance: Chance) -> Iterator[int]:
    """Targets worth trying, in random order."""
    if order.game == "zero":
        return iter([0])
    wanted = target_range(order.game, order.level, order.year, order.rules)
    if order.game == "unique-3" and {"+", "*"} <= set(order.rules.operations) and _is_rich(by_size):
        return _drawn(wanted, chance)  # nearly all can be made, and finding which costs more than trying some
    made = members(targets_of(bag for bags in by_size for bag in bags))
    targets = [target for target in made if target in wanted]
    if len(targets) < order.rules.target_count and not {"+", "*"} <= set(order.rules.operations):
        # Sums alone never reach 100: the highest targets that they do reach take the place of the level's.
        below = [target for target in made if target < wanted.stop]
        targets = below[-max(order.rules.target_count, len(below) // 2) :]
    return _drawn(targets, chance)


def _is_rich(by_size: Sequence[Handfuls]) -> bool:
    """Whether the tray has many different sets of digits, as all but those of an odd kit do."""
    return len(by_size[-1]) > 100


def _drawn(items: Sequence[int], chance: Chance) -> Iterator[int]:
    left = list(items)
    while left:
        yield left.pop(chance.below(len(left)))


def _appat(order: Order, chance: Chance) -> Candidate | None:
    dice = shake(order.kit, chance)
    baits = sorted({dice[cell][0][dice[cell][1]] for cell in CENTRE})
    shown: dict[int, tuple[int, ...]] = {}
    for hand in SMALL_HANDS:
        shown.update(zip(hand, _playable([dice[cell][0] for cell in hand], baits, order.rules, chance), strict=True))
    turns = _turns(dice, shown)
    rating = rate_appat(turns, baits, order.rules)
    # Every larger hand holds one of the small ones, but for the second of three players.
    if rating is None or rate_hand([turns[0][cell] for cell in OUTER[4:8]], baits, order.rules) is None:
        return None
    return Candidate(order.miss(rating), appat_puzzle(turns))


def _playable(dice: Sequence[Die], baits: Sequence[int], rules: DiceRules, chance: Chance) -> list[tuple[int, ...]]:
    """The digits that each of a hand's dice shows, turn by turn, so that it can always make a bait if possible."""
    cache = cache_of(rules)
    wanted = sum(1 << bait for bait in baits)
    rolls = []
    for _roll in range(ROLLS):
        shown = [_tipped(die, chance.pick(FACES), chance) for die in dice]
        playable = [bool(cache.bag(tuple(sorted(hand))).targets() & wanted) for hand in zip(*shown, strict=True)]
        if all(playable):
            return shown
        rolls.append((playable[0], sum(playable), shown))
    return max(rolls, key=lambda roll: roll[:2])[2]


def _tipped(die: Die, face: int, chance: Chance) -> tuple[int, ...]:
    return tuple(die[face] for face in tipping(face, chance))


def _turns(dice: Sequence[tuple[Die, int]], shown: dict[int, tuple[int, ...]]) -> list[Tray]:
    """The six trays of a round, from the digits that the outer dice show in turn."""
    return [
        tuple(shown[cell][turn] if cell in shown else die[face] for cell, (die, face) in enumerate(dice))
        for turn in FACES
    ]


def appat_puzzle(turns: Sequence[Tray]) -> DicePuzzle:
    return {
        "grid": write_grid(turns[0]),
        "dice": [turns[0][cell] for cell in SOLO_HAND],
        "targets": sorted({turns[0][cell] for cell in CENTRE}),
        "turns": [write_grid(tray) for tray in turns],
    }
