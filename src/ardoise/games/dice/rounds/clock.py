"""Who a dice table waits for, and until when."""

from collections.abc import Iterator

from ardoise.engine.game import Time
from ardoise.games.common import BOTS_PAUSE, LEADERS_TIME
from ardoise.games.dice.rounds.state import State


def deadline(state: State) -> Time | None:
    if "deadline" not in state.memo:
        state.memo["deadline"] = _deadline(state)
    due: Time | None = state.memo["deadline"]
    return due


def _deadline(state: State) -> Time | None:
    if state.phase == "deal":
        return 0
    if state.round.closed is not None:
        goes_on = state.winners is None and not any(player.is_person for player in state.players)
        return state.round.closed + BOTS_PAUSE if goes_on else None
    if round_is_over(state):
        return 0
    return min((ends for seat in _unfinished(state) if (ends := state.ends(seat)) is not None), default=None)


def round_is_over(state: State) -> bool:
    """Nobody waits for a seat that left. But when every person has, the round is still theirs to come back to."""
    players = (state.players[seat] for seat in _unfinished(state))
    return not any(player.present or (player.is_person and not state.people) for player in players)


def out_of_time(state: State, now: Time) -> tuple[int, ...]:
    return tuple(seat for seat in _unfinished(state) if (ends := state.ends(seat)) is not None and ends <= now)


def awaited_for_ever(state: State) -> tuple[int, ...]:
    """The seats still playing, if one of them has no hourglass and others may be waiting. The host can stop them."""
    seats = tuple(_unfinished(state)) if state.phase == "play" and len(state.players) > 1 else ()
    return seats if any(not state.players[seat].rules.seconds for seat in seats) else ()


def may_lead_at(state: State, seat: int) -> Time | None:
    """From when a seat may start the next round. Bots never do."""
    player, leader, closed = state.players[seat], state.leader, state.round.closed
    if closed is None or state.winners is not None or not player.is_person:
        return None
    if leader is None or leader == seat or (player.seat.in_turn and state.players[leader].seat.in_turn):
        return closed
    return closed + LEADERS_TIME


def people_done_at(state: State) -> Time | None:
    """When the last person stopped, if only bots are still playing."""
    slates = state.round.slates
    stops = [slates[seat].stopped for seat in state.people if seat in slates]
    return None if None in stops else max((stop for stop in stops if stop is not None), default=None)


def _unfinished(state: State) -> Iterator[int]:
    return (seat for seat, slate in state.round.slates.items() if slate.stopped is None)
