"""Cogitus as a `Game`: one round, in which every seat plays its own grid from the same bag order."""

from collections.abc import Mapping, Sequence

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.game import HOST, Bot, Card, Command, Event, Next, Outcome, Performance, Time
from ardoise.engine.options import Option, Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel, Level, Puzzle, Seat, Setup, Year
from ardoise.games.cogitus import deals
from ardoise.games.cogitus.board import (
    SIDE,
    TILES,
    Board,
    Placement,
    Tiles,
    groups,
    is_full,
    lay,
    placements,
    score,
    without,
)
from ardoise.games.cogitus.bot import CogitusBot
from ardoise.games.cogitus.box import BOX
from ardoise.games.cogitus.coach import hint
from ardoise.games.cogitus.enigma import hints
from ardoise.games.cogitus.enigma.dealing import check_enigma, check_limit, deal_enigma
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
from ardoise.games.house_rules import ENIGMA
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
        options=(LIMIT, ENIGMA),
        lowest_wins=True,
        offers=BOX.offers_of("cogitus"),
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
        return _deal(setup, None, chance).to_puzzle(int(setup.rules["limit"]))

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> CogitusPuzzle:
        return _read(given, setup.rules, chance).to_puzzle(int(setup.rules["limit"]))

    def pack(self, puzzle: CogitusPuzzle, rules: Rules, digits: DigitWriter) -> None:
        deals.pack(deals.read_deal(puzzle, int(rules["limit"]), Chance(0)), digits)

    def unpack(self, digits: DigitReader, rules: Rules) -> CogitusPuzzle:
        limit = int(rules["limit"])
        return _read(deals.unpack(digits).to_puzzle(limit), rules, Chance(0)).to_puzzle(limit)

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        if setup.rules.get("enigma") and setup.puzzle is None:
            check_limit(int(setup.rules["limit"]))  # refuse now, since `expire` cannot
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
        if isinstance(command, Undo):
            return _take_back(state, seat, command.cell)
        _check_help(state)
        return [] if player.hint else [_hint(state, seat)]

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
        deal = _deal(state.setup, state.setup.puzzle, chance.fork("round", 1))
        events: list[Event] = [Dealt(deal)]
        for seat in range(len(state.players)):
            events += _finish_if_over(state, seat, deal.board, deal.hand, now)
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
                milliseconds=player.since - player.began if player.moves or state.is_enigma else 0,
                played=player.status != "watching",
                helped=player.helped,
                earned=player.status == "full" or (is_contest and bool(player.moves) and not state.is_enigma),
            )
            for player in state.players
        )
        return Outcome(tuple(each.score for each in performances), state.winners, performances)

    def so_far(self, state: State) -> Outcome | None:
        return None  # a single round

    def bot(self, level: BotLevel) -> Bot:
        return CogitusBot(level)


def _deal(setup: Setup, given: Puzzle | None, chance: Chance) -> deals.Deal:
    limit = int(setup.rules["limit"])
    if setup.rules.get("enigma") and not given:
        return deal_enigma(setup.level, limit, chance)
    return deals.read_deal(given or {}, limit, chance)


def _read(given: Puzzle, rules: Rules, chance: Chance) -> deals.Deal:
    deal = deals.read_deal(given, limit := int(rules["limit"]), chance)
    if rules.get("enigma"):
        check_enigma(deal, limit)
    return deal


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
    return [Laid(seat, move.cell, move.tile, drawn, now), *_finish_if_over(state, seat, board, kept + drawn, now)]


def _finish_if_over(state: State, seat: int, board: Board, hand: Tiles, now: Time) -> list[Event]:
    """A dead end does not end an enigma: its tiles can be taken back."""
    if (state.is_enigma and hand) or placements(board, hand, state.limit):
        return []
    return [Finished(seat, "full" if is_full(board) else "stuck", score(board), now)]


def _check_help(state: State) -> None:
    if not state.allows_help:
        raise Refusal("no-help", _("A contest has no hints and no undo."))


def _hint(state: State, seat: int) -> Hinted:
    player = state.players[seat]
    if state.is_enigma and state.deal:
        return hints.hint(seat, state.deal, [move.placement for move in player.moves], state.limit)
    return hint(seat, player.board, player.hand, state.limit)


def _take_back(state: State, seat: int, cell: int | None) -> list[Event]:
    """In an enigma, any of the player's tiles, with those that only it held to the grid."""
    player = state.players[seat]
    own = [move.cell for move in player.moves]
    if not state.is_enigma:
        _check_help(state)
    if not own or cell not in (None, *(own if state.is_enigma else own[-1:])):
        raise Refusal("nothing-to-undo", _("There is no tile to take back."))
    if not state.is_enigma:
        return [Undone(seat)]
    cell = own[-1] if cell is None else cell
    apart = [each for group in groups(lay(player.board, Placement(cell, 0)))[1:] for each in sorted(group)]
    return [Undone(seat, each) for each in (*apart, cell)]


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
