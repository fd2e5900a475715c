"""Cogitus as a `Game`: one round, in which every seat plays its own grid from the same bag order."""

from collections.abc import Mapping, Sequence

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.game import HOST, Bot, Card, Command, Event, Next, Outcome, Performance, Time
from ardoise.engine.options import Option, Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel, Level, Seat, Setup, Year
from ardoise.games.cogitus import deals
from ardoise.games.cogitus.board import SIDE, TILES, Board, Placement, Tiles, laid, lay, placements, score, without
from ardoise.games.cogitus.bot import CogitusBot
from ardoise.games.cogitus.box import BOX
from ardoise.games.cogitus.coach import hint
from ardoise.games.cogitus.puzzle import CogitusPuzzle
from ardoise.games.cogitus.referee import check_move
from ardoise.games.cogitus.review import Review, review
from ardoise.games.cogitus.state import (
    AskHint,
    Began,
    Dealt,
    Ended,
    Finished,
    Hinted,
    Laid,
    Lay,
    Player,
    Ready,
    State,
    Stop,
    Undo,
    Undone,
    apply,
)
from ardoise.games.cogitus.views import View, view
from ardoise.games.common import best_seats
from ardoise.locale import _

LIMIT = Option(
    name="limit",
    kind="number",
    default=11,
    low=10,
    high=15,
    always_shown=True,
    label=_("Highest sum of a run"),
    help=_("10 is very hard, 11 hard, 12 medium, 13 easy, 14 and 15 very easy."),
)
LEVEL_LIMITS: dict[Level, int] = {"easy": 13, "medium": 12, "hard": 11, "rulebook": 11}
YEAR_LEVELS: dict[Year, tuple[Level, int]] = {
    "CP": ("easy", 15),
    "CE1": ("easy", 15),
    "CE2": ("easy", 14),
    "CM1": ("easy", 13),
    "CM2": ("medium", 12),
    "6e": ("medium", 12),
    "5e": ("hard", 11),
}


class Cogitus:
    card = Card(
        id="cogitus",
        box=BOX.id,
        title=_("Cogitus"),
        line=_("Lay all 32 tiles without going over the limit."),
        most_players=40,
        options=(LIMIT,),
        lowest_wins=True,
        offers=BOX.offers,
        rulebook_level=_("As in the box"),
    )
    commands: tuple[type[Command], ...] = (Lay, Undo, AskHint, Stop, Ready, Next)
    events: tuple[type[Event], ...] = (Dealt, Began, Laid, Undone, Hinted, Finished, Ended)

    def preset(self, level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
        if level is None and year is not None:
            level, limit = YEAR_LEVELS[year]
            return level, {"limit": limit}
        level = level or "rulebook"
        return level, {"limit": LEVEL_LIMITS[level]}

    def deal(self, setup: Setup, chance: Chance, players: int = 1) -> CogitusPuzzle:
        limit = int(setup.rules["limit"])
        return deals.draw(limit, chance).to_puzzle(limit)

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> CogitusPuzzle:
        limit = int(setup.rules["limit"])
        return deals.read_deal(given, limit, chance).to_puzzle(limit)

    def pack(self, puzzle: CogitusPuzzle, rules: Rules, digits: DigitWriter) -> None:
        deals.pack(deals.read_deal(puzzle, int(rules["limit"]), Chance(0)), digits)

    def unpack(self, digits: DigitReader, rules: Rules) -> CogitusPuzzle:
        limit = int(rules["limit"])
        return deals.read_deal(deals.unpack(digits).to_puzzle(limit), limit, Chance(0)).to_puzzle(limit)

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        return State(setup, tuple(Player(seat, "ready" if seat.in_turn else "playing") for seat in seats))

    def decide(self, state: State, seat: int, command: Command, now: Time, chance: Chance) -> Sequence[Event]:
        if isinstance(command, Next):
            if seat != HOST:
                raise Refusal("host-only", _("Only the host can end the contest."))
            return _end(state, now) if command.round == 1 else []
        player = state.players[seat]
        if isinstance(command, Ready) and player.unfinished:
            return [Began(seat, now)] if player.status == "ready" else []
        _check_playing(player)
        if isinstance(command, Lay):
            return _lay(state, seat, Placement(command.row * SIDE + command.col, command.tile), now)
        if isinstance(command, Stop):
            return [Finished(seat, "stopped", score(player.board), now)]
        return _help(state, seat, command)

    def deadline(self, state: State) -> Time | None:
        if state.deal is None:
            return 0
        # A game that everybody has left waits for them: it ends only for the sake of somebody who has finished.
        awaited = any(player.unfinished and not player.left for player in state.players)
        finished = any(player.score is not None and not player.removed for player in state.players)
        return 0 if state.winners is None and finished and not awaited else None

    def expire(self, state: State, now: Time, chance: Chance) -> Sequence[Event]:
        if state.deal is not None:
            return _end(state, now)
        deal = deals.read_deal(state.setup.puzzle or {}, state.limit, chance.fork("round", 1))
        events: list[Event] = [Dealt(deal)]
        for seat in range(len(state.players)):
            events += _finish_if_over(seat, deal.board, deal.hand, state.limit, now)
        return events

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def view(self, state: State, viewer: int | None) -> View:
        return view(state, viewer)

    def review(self, state: State, viewer: int | None, round_number: int | None) -> Review:
        return review(state, viewer, round_number)

    def outcome(self, state: State) -> Outcome | None:
        if state.winners is None:
            return None
        is_contest = sum(player.status != "watching" for player in state.players) > 1
        performances = tuple(
            Performance(
                record=f"limit={state.limit}" if state.sets_record(player) and player.moves else None,
                score=sum(TILES) if player.score is None else player.score,
                milliseconds=player.since - player.began if player.moves else 0,
                played=player.status != "watching",
                helped=player.helped,
                earned=player.status == "full" or (is_contest and bool(player.moves)),
            )
            for player in state.players
        )
        return Outcome(tuple(each.score for each in performances), state.winners, performances)

    def so_far(self, state: State) -> Outcome | None:
        return None  # a single round

    def bot(self, level: BotLevel) -> Bot:
        return CogitusBot(level)


def _check_playing(player: Player) -> None:
    if player.status == "watching":
        raise Refusal("not-in-round", _("This contest began without you. You will play the next one."))
    if player.status == "ready":
        raise Refusal("not-ready", _("Say that you are ready first."))
    if player.status != "playing":
        raise Refusal("already-finished", _("You have finished your grid."))


def _lay(state: State, seat: int, move: Placement, now: Time) -> list[Event]:
    player = state.players[seat]
    check_move(player.board, player.hand, move, state.limit)
    board, kept = lay(player.board, move), without(player.hand, [move.tile])
    drawn = state.bag(player)[: deals.hand_size(board) - len(kept)]
    return [Laid(seat, move.cell, move.tile, drawn, now), *_finish_if_over(seat, board, kept + drawn, state.limit, now)]


def _finish_if_over(seat: int, board: Board, hand: Tiles, limit: int, now: Time) -> list[Event]:
    if placements(board, hand, limit):
        return []
    return [Finished(seat, "full" if laid(board) == len(TILES) else "stuck", score(board), now)]


def _help(state: State, seat: int, command: Command) -> list[Event]:
    player = state.players[seat]
    if not state.allows_help:
        raise Refusal("no-help", _("A contest has no hints and no undo."))
    if isinstance(command, AskHint):
        return [] if player.hint else [hint(seat, player.board, player.hand, state.limit)]
    if not player.moves:
        raise Refusal("nothing-to-undo", _("There is no tile to take back."))
    return [Undone(seat)]


def _end(state: State, now: Time) -> list[Event]:
    """Whoever has not finished scores the grid as it stands."""
    scores = {
        seat: score(player.board) if player.score is None else player.score
        for seat, player in enumerate(state.players)
        if player.status != "watching"
    }
    stops = [Finished(seat, "stopped", scores[seat], now) for seat in scores if state.players[seat].unfinished]
    ranked = {seat: scores[seat] for seat in scores if not state.players[seat].removed}
    return [*stops, Ended(best_seats(ranked, lowest_wins=True))]


COGITUS = Cogitus()
