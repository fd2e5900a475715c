"""What moves a match on: draws, the end of a round, the next round, the end of the match."""

from collections.abc import Iterable

from ardoise.arithmetic.expression import Exact
from ardoise.engine.chance import Chance
from ardoise.engine.game import Event, Outcome, Performance, Time
from ardoise.games.common import BOTS_PAUSE, LEADERS_TIME, best_seats, record_name, share_of_goal
from ardoise.games.echec.dealing import deal_round, position
from ardoise.games.echec.events import Drawn, Laid, Scored
from ardoise.games.echec.rules import OPTIONS
from ardoise.games.echec.scoring import score_grid
from ardoise.games.echec.state import State
from ardoise.games.echec.tiles import DRAW, OPERATORS


def deadline(state: State) -> Time | None:
    if state.phase == "waiting":
        return 0
    if state.phase == "playing":
        return 0 if _all_stuck(state) else state.ends_at
    if state.phase == "review" and all(player.seat.bot is not None for player in state.players):
        return state.finished[-1].ending.at + BOTS_PAUSE
    return None


def expire(state: State, now: Time, chance: Chance) -> list[Event]:
    if state.phase != "playing":
        return start_round(state, now, chance)
    if not _all_stuck(state):
        return [end_round(state, now, timed_out=True)]
    return [draw(state, now) if state.pile else end_round(state, now)]


def next_at(state: State, seat: int) -> Time:
    """When a seat may leave the review. An absent leader delays the others, but never blocks them."""
    return state.finished[-1].ending.at + (0 if seat == state.leader else LEADERS_TIME)


def start_round(state: State, now: Time, chance: Chance) -> list[Event]:
    dealt = deal_round(state, now, chance)
    if dealt.round == 1 and (grid := position(state)) is not None:
        return [dealt, Drawn(now, len(dealt.pile)), Laid(now, 0, grid)]
    return [dealt, Drawn(now, min(DRAW, len(dealt.pile) // len(dealt.entrants)))]


def draw(state: State, now: Time, caller: int | None = None) -> Drawn:
    return Drawn(now, min(DRAW, len(state.pile) // len(state.entrants)), caller)


def end_round(state: State, now: Time, caller: int | None = None, timed_out: bool = False) -> Scored:
    kit, players = state.setup.kit.echec, {seat: state.players[seat] for seat in state.entrants}
    scores = {
        seat: score_grid(
            player.grid, player.rack, player.rules, kit, caller=seat == caller, card=player.card, squares=state.squares
        )
        for seat, player in players.items()
    }
    shares = {seat: share_of_goal(one.total + scores[seat].points, one.rules.goal) for seat, one in players.items()}
    lowest = best_seats({seat: shares[seat] for seat in shares if not players[seat].removed}, lowest_wins=True)
    # Tiles pile up in front of somebody who has left, which must not end the match for the others.
    over = _is_last_round(state, [shares[seat] for seat in shares if players[seat].present])
    return Scored(now, caller, timed_out, tuple(scores.values()), lowest if over else None)


def outcome(state: State) -> Outcome | None:
    if not state.finished or (winners := state.finished[-1].ending.winners) is None:
        return None
    return _outcome(state, winners)


def so_far(state: State) -> Outcome | None:
    return _outcome(state, ()) if state.phase == "review" else None


def _outcome(state: State, winners: tuple[int, ...]) -> Outcome:
    performances = tuple(_performance(state, seat) for seat in range(len(state.players)))
    return Outcome(tuple(player.total for player in state.players), winners, performances)


def _all_stuck(state: State) -> bool:
    """An empty table waits, so that a player alone finds the round as it was. Somebody waiting to play is enough."""
    here = [player for player in state.players if not player.left]
    return bool(here) and all(player.stuck for player in here if player.playing)


def _is_last_round(state: State, shares: Iterable[Exact]) -> bool:
    """`shares` are the totals, each as a share of its player's goal."""
    if state.rules.round_each:
        return state.round >= len(state.players)
    return max(shares, default=0) >= 1 or state.round == state.rules.rounds


def _performance(state: State, seat: int) -> Performance:
    player = state.players[seat]
    rounds = [finished.players[seat] for finished in state.finished if seat < len(finished.players)]
    scored = [(then.score, then.hinted) for then in rounds if then.score]
    # A hint rebuilds the grid, so no line of that round is surely the player's own.
    lines = [line for score, hinted in scored if not hinted for line in score.lines if line.reads]
    marks = {sign: [line.true for line in lines if sign in line.faces] for sign in OPERATORS}
    laid = any(line.true for score, _hinted in scored for line in score.lines)
    last = state.finished[-1]
    alone = state.round == len(last.ending.scores) == 1
    # A record compares like with like: one round alone, unaided, on a new deal whose every tile was drawn.
    unlike = player.helped or player.rules.handicap or last.undrawn or state.setup.puzzle
    return Performance(
        record=record_name(OPTIONS, state.setup, 1) if alone and laid and not unlike else None,
        score=player.total,
        milliseconds=sum(finished.ending.at - finished.started_at for finished in state.finished),
        accuracy={sign: (sum(right), len(right)) for sign, right in marks.items() if right},
        played=bool(scored),
        helped=player.helped,
        earned=laid and (player.total <= 0 or not alone),
    )
