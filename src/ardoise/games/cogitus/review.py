"""A finished game replayed: the chance of a full grid at each move, and the move that lost it."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.options import Rules
from ardoise.engine.refusal import Refusal
from ardoise.games.codes import write_code
from ardoise.games.cogitus.board import Board, Run, Tiles, laid, lay, runs, score, tiles_left, without
from ardoise.games.cogitus.coach import Hint, show, to_hint
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.enigma.hints import Reasoned, explained
from ardoise.games.cogitus.planner import WORK, Advice, assess, search
from ardoise.games.cogitus.puzzle import CogitusPuzzle
from ardoise.games.cogitus.state import Laid, Player, State, Status
from ardoise.locale import Message, _

SKIM: Final = WORK // 25
"""The work spent on most positions. Only the first that seems lost gets a closer look."""
CLOSER_LOOK: Final = WORK // 4


class Played(Struct, frozen=True):
    cell: int
    tile: int


class Step(Struct, frozen=True):
    """A position, from the first to the last."""

    board: Board
    hand: Tiles
    runs: tuple[Run, ...]
    chance: int
    completable: bool | None
    played: Played | None
    resume: CogitusPuzzle | None
    """Starts a new game from here, with the same bag."""


class TurningPoint(Struct, frozen=True):
    step: int
    """The position from which the losing move was played."""
    proven: bool
    message: Message
    better: Hint
    code: str
    """Opens that position, with the same bag."""


class Review(Struct, frozen=True, kw_only=True):
    round: int = 1
    puzzle: CogitusPuzzle
    rules: Rules
    seat: int
    ending: Status
    score: int
    left: Tiles
    bag: Tiles
    """Those of them that were never drawn."""
    steps: tuple[Step, ...] = ()
    turning_point: TurningPoint | None = None
    reasoning: tuple[Reasoned, ...] = ()
    """An enigma has this, and no steps."""


def review(state: State, viewer: int | None, round_number: int | None) -> Review:
    """A spectator gets the winner's game."""
    if state.winners is None or state.deal is None or round_number not in (None, 1):
        raise Refusal("no-review", _("The review opens when everybody has finished."))
    seat = min(state.winners, default=0) if viewer is None or state.players[viewer].status == "watching" else viewer
    player, limit = state.players[seat], state.limit
    result = Review(
        puzzle=state.deal.to_puzzle(limit),
        rules=state.setup.rules,
        seat=seat,
        ending=player.status,
        score=score(player.board),
        left=tiles_left(player.board),
        bag=tuple(sorted(state.bag(player))),
    )
    if state.is_enigma:
        return replace(result, reasoning=tuple(explained(state.deal, limit)))
    positions = _positions(state.deal, player.moves)
    advice = _assess_all(positions, limit)
    played = [*(Played(move.cell, move.tile) for move in player.moves), None]
    steps = (
        Step(
            at.board,
            at.hand,
            tuple(runs(at.board)),
            said.chance,
            said.completable,
            move,
            _resume(at, move, player, limit),
        )
        for at, said, move in zip(positions, advice, played, strict=True)
    )
    return replace(result, steps=tuple(steps), turning_point=_turning_point(positions, advice, player, limit))


def _positions(deal: Deal, moves: tuple[Laid, ...]) -> tuple[Deal, ...]:
    positions = [Deal(deal.board, deal.hand, deal.bag, seen=True)]
    for move in moves:
        at = positions[-1]
        board, hand = lay(at.board, move.placement), without(at.hand + move.drawn, [move.tile])
        positions.append(Deal(board, hand, at.bag[len(move.drawn) :], seen=True))
    return tuple(positions)


def _resume(position: Deal, move: Played | None, player: Player, limit: int) -> CogitusPuzzle | None:
    return position.to_puzzle(limit) if move or player.status == "stopped" else None


@lru_cache(maxsize=64)
def _assess_all(positions: tuple[Deal, ...], limit: int) -> tuple[Advice, ...]:
    """A full grid that extends a board extends every earlier one, and a board that is lost stays lost."""
    hopeful, plan = _last_hopeful(positions, limit)
    advice = [Advice(None, None, None, 0)] * len(positions)
    for step in range(hopeful + 1, len(positions)):
        advice[step] = assess(positions[step].board, positions[step].hand, limit, CLOSER_LOOK)
        if advice[step].completion is None:
            break
        hopeful, plan = step, advice[step].completion
    advice[: hopeful + 1] = _skim(positions[: hopeful + 1], limit, plan)
    for step in range(hopeful + 2, len(positions)):
        lost = advice[step - 1].completable is False or search(positions[step].board, limit, SKIM // 10)[0] is False
        advice[step] = Advice(None, False if lost else None, None, 0)
    return tuple(advice)


def _last_hopeful(positions: tuple[Deal, ...], limit: int) -> tuple[int, Board | None]:
    """The last position for which a skim finds a full grid, by halving, and that grid."""
    hopeful, lost, plan = -1, len(positions), None
    step = lost - 1
    while lost - hopeful > 1:
        if found := assess(positions[step].board, positions[step].hand, limit, SKIM // 2).completion:
            hopeful, plan = step, found
        else:
            lost = step
        step = (hopeful + lost) // 2
    return hopeful, plan


def _skim(positions: tuple[Deal, ...], limit: int, known: Board | None) -> list[Advice]:
    advice = []
    for position in reversed(positions):
        advice.append(assess(position.board, position.hand, limit, SKIM, known))
        known = advice[-1].completion
    return advice[::-1]


def _turning_point(
    positions: tuple[Deal, ...], advice: tuple[Advice, ...], player: Player, limit: int
) -> TurningPoint | None:
    """The last move played while the coach still saw a way, when the coach would have played another."""
    if advice[-1].chance:
        return None
    for step in reversed(range(len(player.moves))):
        move, board = player.moves[step], positions[step].board
        if advice[step].chance and advice[step].move != (move.cell, move.tile):
            break
    else:
        return None
    after = advice[step + 1]
    proven = after.completable is False
    blanks = {"number": laid(board) + 1, "tile": move.tile}
    if proven:
        message = _("Move {number}: after this {tile}, no full grid was possible any more.", **blanks)
    elif after.completable:
        message = _("Move {number}: after this {tile}, you needed tiles that the bag did not give in time.", **blanks)
    else:
        message = _("Move {number}: after this {tile}, the coach finds no full grid any more.", **blanks)
    better = show(to_hint(0, advice[step], board, limit), board, limit)
    code = write_code("cogitus", {"limit": limit}, positions[step].to_puzzle(limit))
    return TurningPoint(step, proven, message, better, code)
