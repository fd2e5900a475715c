"""L'appât: make the four centre dice with your own, which tip to a new face at every turn."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit, Setup
from ardoise.games.dice.dealing.levels import appat_puzzle
from ardoise.games.dice.dealing.shake import tipping
from ardoise.games.dice.pairing import pair_off
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import with_repeats
from ardoise.games.dice.referee.scoring import appat_bonuses
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.moves import Result
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Bonus, Variant, given_tray, places
from ardoise.games.dice.rules import DiceRules, check_hand
from ardoise.games.dice.solver.hunts import solve_appat
from ardoise.games.dice.solver.solution import Found
from ardoise.games.dice.tray import CELLS, CENTRE, OUTER, SOLO_HAND, Tray, read_grid
from ardoise.locale import _

HAND_SIZES = (4, 3, 5, 6)
"""A code's last digit. The usual size is 0, which adds nothing to the code."""


class Appat(Variant):
    most_players = 4
    turns = 6

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> DicePuzzle:
        """Typed `dice` are the hand of a player alone, laid clockwise from the top-left corner."""
        tray, typed = given_tray(given.get("grid")), given.get("turns")
        if typed is None:
            hand = _read_hand(given.get("dice")) or [tray[cell] for cell in SOLO_HAND]
            laid = dict(zip(OUTER, hand, strict=False))
            tray = tuple(laid.get(cell, digit) for cell, digit in enumerate(tray))
            return appat_puzzle(_tip(tray, setup.kit, chance.fork("tips"))) | {"dice": hand}
        trays = [given_tray(grid) for grid in typed] if isinstance(typed, list | tuple) else []
        same_baits = all(later[cell] == tray[cell] for later in trays for cell in CENTRE)
        if len(trays) != self.turns or trays[0] != tray or not same_baits:
            raise Refusal("bad-grid", _("The turns are six grids with the same baits, starting with the grid itself."))
        hand = _read_hand(given.get("dice"))
        is_laid = hand and hand == [tray[cell] for cell in OUTER[: len(hand)]]
        return appat_puzzle(trays) | {"dice": hand} if is_laid else appat_puzzle(trays)

    def pack(self, puzzle: DicePuzzle, digits: DigitWriter) -> None:
        super().pack(puzzle, digits)
        for tray in map(read_grid, puzzle["turns"][1:]):
            for cell in OUTER:
                digits.put(tray[cell], base=10)
        digits.put(HAND_SIZES.index(len(puzzle["dice"])), base=len(HAND_SIZES))

    def unpack(self, digits: DigitReader) -> DicePuzzle:
        trays = [read_grid(super().unpack(digits)["grid"])]
        while len(trays) < self.turns:
            outer = {cell: digits.take(base=10) for cell in OUTER}
            trays.append(tuple(outer.get(cell, trays[0][cell]) for cell in CELLS))
        hand = OUTER[: HAND_SIZES[digits.take(base=len(HAND_SIZES))]]
        return appat_puzzle(trays) | {"dice": [trays[0][cell] for cell in hand]}

    def hands(self, state: State, puzzle: DicePuzzle) -> tuple[tuple[int, ...], ...]:
        """A seat that is away keeps its share, so that a lost connection does not cost it six turns."""
        seats = range(len(state.players))
        dealt = sorted(sorted(seats, key=lambda seat: not state.players[seat].present)[: self.most_players])
        size = len(OUTER) // len(dealt) if len(dealt) > 1 else len(puzzle["dice"])
        hands = {seat: OUTER[place * size : (place + 1) * size] for place, seat in enumerate(dealt)}
        return tuple(hands.get(seat, ()) for seat in seats)

    def whole_question(self, played: Round, seat: int | None, rules: DiceRules) -> Question:
        return self.question_on(self.board(played, seat, rules))

    def board(self, played: Round, seat: int | None, rules: DiceRules) -> Board:
        board = super().board(played, seat, rules)
        hand = played.hands[seat] if played.hands and seat is not None and seat in played.slates else None
        return replace(
            board,
            most=len(hand) if hand else board.most,
            touch=None,
            neighbours=None,
            hand=hand,
            baits=CENTRE,
            hands=played.hands,
            before=read_grid(played.puzzle["turns"][played.turn - 2]) if played.turn > 1 else None,
        )

    def question_on(self, board: Board) -> Question:
        cells = board.hand or ()
        return replace(super().question_on(board), cells=cells, dice=tuple(board.grid[cell] for cell in cells))

    def solve(self, question: Question) -> Found:
        return _solve(question)

    def score(self, state: State, slates: dict[int, Slate]) -> dict[int, Result]:
        answers = {
            seat: self.line_points(state.rules, with_repeats(slate.judgements)) for seat, slate in slates.items()
        }
        place = places({seat: sum(points) for seat, points in answers.items()})
        bonuses = self._round_bonuses(state, answers) if state.round.turn == self.turns else {}
        return {
            seat: Result(
                answers=answers.get(seat, ()), bonus=bonuses.get(seat, 0), place=place.get(seat, len(place) + 1)
            )
            for seat in sorted({*answers, *(seat for seat, bonus in bonuses.items() if bonus)})
        }

    def bonus(self, result: Result) -> Bonus:
        return Bonus("bonus", _("Best of the six turns"))

    def _round_bonuses(self, state: State, last_turn: dict[int, tuple[int, ...]]) -> dict[int, int]:
        totals = {seat: sum(points) for seat, points in last_turn.items()}
        for earlier in state.rounds[-self.turns : -1]:
            for seat, result in earlier.results.items():
                totals[seat] = totals.get(seat, 0) + result.points
        totals = {seat: total for seat, total in totals.items() if not state.players[seat].removed}
        return dict(zip(totals, appat_bonuses(list(totals.values())), strict=True))


def _read_hand(typed: object) -> list[int]:
    return [] if typed is None else check_hand(typed if isinstance(typed, list | tuple) else ())


def _tip(tray: Tray, kit: Kit, chance: Chance) -> list[Tray]:
    """The six trays of a round that starts from a typed grid."""
    shown = {cell: [digit] * Appat.turns for cell, digit in enumerate(tray)}
    for cell, die in _dice_showing(tray, kit, chance).items():
        if cell in OUTER:
            shown[cell] = [die[face] for face in tipping(die.index(tray[cell]), chance)]
    return [tuple(shown[cell][turn] for cell in CELLS) for turn in range(Appat.turns)]


def _dice_showing(tray: Tray, kit: Kit, chance: Chance) -> dict[int, tuple[int, ...]]:
    """A different die of the kit for each cell.

    A real box may show a grid that the kit cannot. A die that is left over then has a face changed to fit.
    """
    dice = chance.shuffled(kit.dice)
    cell_of = pair_off(CELLS, range(len(dice)), lambda cell, die: tray[cell] in dice[die])
    without = [cell for cell in CELLS if cell not in cell_of.values()]
    spare = [faces for die, faces in enumerate(dice) if die not in cell_of]
    changed = {cell: (tray[cell], *faces[1:]) for cell, faces in zip(without, spare, strict=True)}
    return {cell: dice[die] for die, cell in cell_of.items()} | changed


@lru_cache(maxsize=64)
def _solve(question: Question) -> Found:
    """The solver names loose dice by their place in the hand; a screen lights cells."""
    found = solve_appat(question.dice, question.targets, question.rules)
    solutions = (replace(one, cells=tuple(question.cells[die] for die in one.cells)) for one in found.solutions)
    return replace(found, solutions=tuple(solutions))


APPAT = DiceGame(Appat("appat", _("L’appât"), _("Catch the four centre dice with your own.")))
