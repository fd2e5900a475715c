"""A bot thinks beside its room, so nobody waits for it, and its move is then taken if it is still its time."""

import logging
from contextlib import suppress
from typing import NamedTuple, cast

from ardoise.engine.chance import Chance
from ardoise.engine.game import Game, Move, Time
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel
from ardoise.rooms.draft import BOT_REACTION, Draft
from ardoise.rooms.room import State
from ardoise.store.database import Moment
from ardoise.store.runner import Runner

log = logging.getLogger(__name__)

AFTER_A_FAULT = 5_000


class Situation(NamedTuple):
    """All that a bot is given, which is far less to send to another process than its match."""

    game: Game
    level: BotLevel
    view: object
    now: Time
    chance: Chance


def situation(state: State, seat: int, now: Moment) -> Situation:
    table = state.table
    assert table
    level = cast(BotLevel, table.seats[seat].bot)
    return Situation(table.game, level, table.view(seat), state.time(now), table.chance_of_bot(seat))


def think(seen: Situation) -> Move:
    return seen.game.bot(seen.level).play(seen.view, seen.now, seen.chance)


async def ask(run: Runner, state: State, seat: int, now: Moment) -> Move:
    try:
        return await run(think, situation(state, seat, now))
    except Exception:
        log.exception("A bot of %s failed", state.room.plan.game)
        return Move(wait=AFTER_A_FAULT)


def play(draft: Draft, seen: State, seat: int, move: Move) -> None:
    """Several processes may think the same thought. The first to commit moves the wake-up, which voids the others."""
    room = draft.room
    if not room.running or room.match != seen.room.match or room.wakes.get(seat) != seen.room.wakes[seat]:
        return
    assert draft.table
    assert seen.table
    missed_something = draft.table.length != seen.table.length
    if move.wait is None and not missed_something:
        draft.set_wake(seat, None)
    else:
        draft.set_wake(seat, max(draft.time, room.wakes[seat] or 0) + max(move.wait or 0, BOT_REACTION))
    if move.command is not None:
        with suppress(Refusal):  # the table may have moved on while it thought
            draft.take(draft.table.send(seat, move.command, draft.time))
