"""Shuffling the pile. A puzzle is what the first seat draws, in order, and its bonus card.

To play on from a position, a puzzle also has the rows that are `laid`, and may have its own coloured `squares`.
"""

from collections.abc import Mapping
from itertools import permutations
from typing import Annotated, Final

import msgspec
from msgspec.structs import replace

from ardoise.engine.batches import batched
from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.game import Time
from ardoise.engine.options import Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.engine.slow import slow
from ardoise.games.echec.events import Dealt, Entrant
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.jokers import name_jokers
from ardoise.games.echec.lines import judge_line
from ardoise.games.echec.puzzle import EchecPuzzle, echec_puzzle
from ardoise.games.echec.reading import read_grid, read_tiles
from ardoise.games.echec.rules import HouseRules, house_rules
from ardoise.games.echec.solver import search as solver
from ardoise.games.echec.state import State
from ardoise.games.echec.tiles import DRAW, DRAWN, printed_tiles, whole_pile, without
from ardoise.locale import _

TRIES: Final = 4
"""Few, since nearly every deal can be laid, and each that cannot costs the solver its whole budget."""
LONGEST_CHECKED: Final = 42
"""The most tiles that a level vouches for: a whole pile is more than a grid can hold."""

# Puzzle codes are written with these: they cannot change.
MOST_TILES: Final = 255
HIGHEST_CARD: Final = 999

_SQUARES: Final = (
    *((2, 2), (2, 6), (6, 6), (6, 10), (10, 2), (10, 6), (2, 10), (6, 2), (10, 10), (4, 4)),
    *((8, 8), (4, 8), (8, 4), (0, 4), (12, 8), (4, 12), (8, 0), (0, 8), (12, 4), (8, 12)),
)
"""Rows and columns, in an order that leaves any share with two that one line can cover."""


class _Position(msgspec.Struct):
    laid: list[str]
    squares: frozenset[Annotated[int, msgspec.Meta(ge=0, lt=SIZE * SIZE)]] = frozenset()


def deal(setup: Setup, chance: Chance, players: int = 1) -> EchecPuzzle:
    """Except at `rulebook`, tiles that can all be laid. At `easy`, the first three make an equality."""
    rules, kit = house_rules(setup.rules), setup.kit.echec
    count = _share(setup, players)
    for attempt in range(TRIES):
        tiles = "".join(chance.fork("pile", attempt).shuffled(whole_pile(kit))[:count])
        if setup.level == "easy":
            tiles = _open_gently(tiles, rules)
        if setup.level == "rulebook" or not solver.lay_rack(tiles[:LONGEST_CHECKED], rules, kit, chance).left:
            return as_puzzle(tiles, _cards(setup, chance)[0], rules)
    raise Refusal("no-deal", _("No deal can be laid whole under these rules. Ease one, or play the rulebook level."))


def deal_round(state: State, now: Time, chance: Chance) -> Dealt:
    setup, number = state.setup, state.round + 1
    chance = chance.fork("round", number)
    seats = [seat for seat, player in enumerate(state.players) if not player.left] or [0]
    puzzle = echec_puzzle(setup.puzzle) if setup.puzzle and number == 1 else _fair_deal(setup, chance, len(seats))
    resumes = number == 1 and position(state) is not None
    first = puzzle["tiles"] if resumes else puzzle["tiles"][: _share(setup, len(seats))]
    others = "".join(chance.fork("rest").shuffled(without(whole_pile(setup.kit.echec), first)))
    pile = ""
    for hand in batched(first, DRAW):
        taken = len(hand) * (len(seats) - 1)
        pile, others = pile + hand + others[:taken], others[taken:]

    cards = _cards(setup, chance, puzzle.get("card"))
    # The lowest total wins, so missing a round must not pay: a newcomer starts level with the last player.
    worst = max((state.players[seat].total for seat in state.entrants), default=0)
    totals = [player.total if player.playing else max(player.total, worst) for player in state.players]
    entrants = tuple(Entrant(seat, totals[seat], cards[place % len(cards)]) for place, seat in enumerate(seats))
    squares = coloured_squares(len(seats)) if state.rules.coloured_squares else ()
    return Dealt(number, now, entrants, pile, others, tuple(puzzle.get("squares", squares)) if resumes else squares)


def position(state: State) -> Grid | None:
    """The grid that a player alone starts from, with every tile drawn."""
    rows = echec_puzzle(state.setup.puzzle or {}).get("laid")
    return None if rows is None or len(state.players) > 1 else name_jokers(read_grid(rows), state.players[0].rules)


def coloured_squares(players: int) -> tuple[int, ...]:
    """The cells on each grid, when the squares are shared between so many players."""
    return tuple(sorted(row * SIZE + col for row, col in _SQUARES[: len(_SQUARES) // players]))


def as_puzzle(tiles: str, card: int | None, rules: HouseRules) -> EchecPuzzle:
    puzzle: EchecPuzzle = {"tiles": tiles, "signs": rules.coloured_signs}
    return puzzle if card is None else {**puzzle, "card": card}


def read_puzzle(given: Mapping[str, object], setup: Setup, chance: Chance) -> EchecPuzzle:
    tiles = read_tiles(str(given.get("tiles") or ""))
    if not DRAW <= len(tiles) <= MOST_TILES:
        raise Refusal("bad-tiles", _("A round needs from {low} to {high} tiles.", low=DRAW, high=MOST_TILES))
    if extra := without(tiles, whole_pile(setup.kit.echec)):
        raise Refusal("bad-tiles", _("The box does not hold that many of the tile {tile}.", tile=extra[0]))
    card = given.get("card")
    if card is not None and (type(card) is not int or not 0 <= card <= HIGHEST_CARD):
        raise Refusal("bad-card", _("A bonus card bears a number from 0 to {high}.", high=HIGHEST_CARD))
    rules = house_rules(setup.rules)
    return _with_position(as_puzzle(tiles, _cards(setup, chance, card)[0], rules), given, rules)


def _with_position(puzzle: EchecPuzzle, given: Mapping[str, object], rules: HouseRules) -> EchecPuzzle:
    if given.get("laid") is None:
        return puzzle
    try:
        typed = msgspec.convert(given, _Position)
    except (msgspec.ValidationError, UnicodeError):
        raise Refusal("bad-grid", _("These tiles cannot lie on the grid.")) from None
    grid = name_jokers(read_grid(typed.laid or [""]), rules)
    if extra := without(grid.tiles(), puzzle["tiles"]):
        raise Refusal("not-your-tile", _("You have no {tile} left.", tile=printed_tiles(extra[0])))
    puzzle = {**puzzle, "laid": list(grid.shown()) or [""]}
    return {**puzzle, "squares": sorted(typed.squares)} if typed.squares else puzzle


def pack(puzzle: EchecPuzzle, rules: Rules, digits: DigitWriter) -> None:
    digits.put(len(puzzle["tiles"]), MOST_TILES + 1)
    for tile in puzzle["tiles"]:
        digits.put(DRAWN.index(tile), len(DRAWN))
    if rules["bonus-cards"]:
        digits.put(puzzle.get("card", -1) + 1, HIGHEST_CARD + 2)


def unpack(digits: DigitReader, rules: Rules) -> EchecPuzzle:
    tiles = "".join(DRAWN[digits.take(len(DRAWN))] for _tile in range(digits.take(MOST_TILES + 1)))
    if not tiles:
        raise ValueError("a puzzle has tiles")
    card = digits.take(HIGHEST_CARD + 2) - 1 if rules["bonus-cards"] else -1
    return as_puzzle(tiles, None if card < 0 else card, house_rules(rules))


@slow
def _fair_deal(setup: Setup, chance: Chance, players: int) -> EchecPuzzle:
    """Choosing the first seat's tiles would favour it, so among rivals they fall as they may."""
    if players == 1:
        try:
            return deal(setup, chance)
        except Refusal:
            pass  # A round that has begun is played, even if it cannot be laid whole.
    return deal(replace(setup, level="rulebook"), chance, players)


def _share(setup: Setup, players: int) -> int:
    most = min(len(whole_pile(setup.kit.echec)) // players, MOST_TILES)
    return min(int(setup.rules["tiles-each"]) or most, most)


def _cards(setup: Setup, chance: Chance, first: int | None = None) -> list[int | None]:
    if not setup.rules["bonus-cards"]:
        return [None]
    cards: list[int | None] = [*chance.fork("cards").shuffled(setup.kit.echec.bonus_cards)]
    return (cards or [None]) if first is None else [first, *(card for card in cards if card != first)]


def _open_gently(tiles: str, rules: HouseRules) -> str:
    """Brings to the front three tiles that make an equality, if there are any."""
    for places in permutations(range(min(len(tiles), 15)), DRAW):
        left, right, result = (tiles[place] for place in places)
        lines = (f"{left}{sign}{right}={result}" for sign in rules.operations)
        if set(left + right + result) <= set("123456789") and any(judge_line(line, rules) == "true" for line in lines):
            return "".join(tiles[place] for place in sorted(range(len(tiles)), key=lambda place: place not in places))
    return tiles
