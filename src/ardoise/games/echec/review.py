"""A finished round explained: each grid, each line, each point, and what could have been."""

from msgspec import Struct

from ardoise.engine.batches import batched
from ardoise.engine.chance import Chance
from ardoise.engine.game import Time
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import TileSet
from ardoise.games.echec import hints
from ardoise.games.echec.dealing import as_puzzle
from ardoise.games.echec.explain import TallyRow, Verdict, tally, verdict_on
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.puzzle import EchecPuzzle
from ardoise.games.echec.scoring import Score, score_grid
from ardoise.games.echec.state import Player, State
from ardoise.games.echec.tiles import DRAW, without
from ardoise.locale import _


class SeatReview(Struct, frozen=True):
    seat: int
    grid: Grid
    lines: tuple[Verdict, ...]
    wrong: tuple[int, ...]
    tally: tuple[TallyRow, ...]
    points: int
    total: int


class Better(Struct, frozen=True):
    """Another way to lay the viewer's tiles."""

    grid: Grid
    changed: tuple[int, ...]
    unlaid: str
    points: int


class Review(Struct, frozen=True, kw_only=True):
    round: int
    puzzle: EchecPuzzle
    """The viewer's own tiles, to play them again."""
    caller: int | None
    timed_out: bool
    milliseconds: Time
    squares: tuple[int, ...]
    seats: tuple[SeatReview, ...]
    better: Better | None


def review(state: State, viewer: int | None, round_number: int | None) -> Review:
    number = len(state.finished) if round_number is None else round_number
    if not 1 <= number <= len(state.finished):
        raise Refusal("no-review", _("This round is not over yet."))
    finished = state.finished[number - 1]
    scores = {seat: player.score for seat, player in enumerate(finished.players) if player.score}
    seat = viewer if viewer is not None and viewer in scores else min(scores)
    player, kit = finished.players[seat], state.setup.kit.echec
    tiles = player.drawn + _undrawn(finished.undrawn, list(scores).index(seat), len(scores))
    return Review(
        round=number,
        puzzle=as_puzzle(tiles, player.card, player.rules),
        caller=finished.ending.caller,
        timed_out=finished.ending.timed_out,
        milliseconds=finished.ending.at - finished.started_at,
        squares=finished.squares,
        seats=tuple(_seat(seat, finished.players[seat], score, kit) for seat, score in scores.items()),
        better=_better(player, scores[seat], finished.squares, kit) if seat == viewer else None,
    )


def _undrawn(pile: str, place: int, players: int) -> str:
    """What a player would still have drawn had the sand not run out."""
    draws = batched(pile, DRAW * players)
    return "".join(draw[place * len(draw) // players : (place + 1) * len(draw) // players] for draw in draws)


def _seat(seat: int, player: Player, score: Score, kit: TileSet) -> SeatReview:
    lines = tuple(verdict_on(line, player.rules) for line in score.lines)
    return SeatReview(
        seat, player.grid, lines, score.wrong, tally(score, player.grid, player.rules, kit), score.points, player.total
    )


def _better(player: Player, score: Score, squares: tuple[int, ...], kit: TileSet) -> Better | None:
    if not score.unlaid and not score.wrong:
        return None
    grid = hints.complete(player.grid, player.tiles, player.rules, kit, Chance(player.tiles)).grid
    rack = without(player.tiles, grid.tiles())
    better = score_grid(grid, rack, player.rules, kit, card=player.card, squares=squares)
    if better.points >= score.points:
        return None
    return Better(grid, grid.changed_from(player.grid), better.unlaid, better.points)
