"""From a version of a room and some requests to the next version. It writes nothing, but it may block."""

import logging
from collections.abc import Callable, Sequence, Set
from contextlib import nullcontext
from copy import copy
from typing import NamedTuple

from sqlalchemy import Connection

from ardoise.engine.checkpoint import about_to_block
from ardoise.engine.refusal import Refusal
from ardoise.engine.slow import Postponed, postponing
from ardoise.locale import _
from ardoise.rooms import limits, seating
from ardoise.rooms.credit import Past
from ardoise.rooms.draft import Draft, Environment, Preparation
from ardoise.rooms.names import unknown_room
from ardoise.rooms.room import State, read_room
from ardoise.store import matches, rooms
from ardoise.store.database import Moment, Unavailable, moment

log = logging.getLogger(__name__)

QUICK_BATCH = 8
MOST_POSTPONEMENTS = 5
"""A request whose slow work keeps going out of date then does it in the room's turn."""

Action = Callable[[Draft], None]
Setback = Refusal | Postponed


class QueuedRequest(NamedTuple):
    action: Action | None
    at: Moment
    """When it reached the server: an answer that came in time is not late for having queued."""
    receipt: int | None = None
    preparation: Preparation | None = None
    """With none, it is never postponed."""


class Decision(NamedTuple):
    state: State
    change: rooms.Change | None
    setbacks: list[Setback | None]
    urgent: bool


def load(connection: Connection, code: str, known: State | None, *, lock: bool = False) -> tuple[State, Sequence[int]]:
    """The stored version of a room, and the receipts since the `known` one. Only what is new is read."""
    stored = rooms.find(connection, code, lock=lock)
    if stored is None:
        raise unknown_room()
    if known and known.version == stored.version:
        return known, ()
    if known and known.version > stored.version:
        known = None
    room = read_room(stored.document)
    table = known.table if known and known.room.match == room.match else None
    table = matches.read_table(connection, room.match, table) if room.match else None
    receipts = rooms.receipts_after(connection, code, known.version if known else 0)
    return State(code, stored.version, stored.updated, room, table), receipts


def amend(connection: Connection, state: State, action: Action) -> None:
    """Changes a room that was loaded under lock, within a commit that writes more.

    It gets a new version, which is how every process that holds it in memory learns of this.
    """
    draft = Draft(state, Environment(moment, Past(lambda: nullcontext(connection))))
    draft.settle()
    action(draft)
    seating.tell_game(draft)
    if change := draft.close()[1]:
        rooms.write(connection, [change])


def decide(
    state: State, receipts: Set[int], requests: Sequence[QueuedRequest], presence: Action, environment: Environment
) -> Decision:
    if len(requests) > QUICK_BATCH:
        about_to_block()
    draft = Draft(state, environment)
    now = draft.now
    setbacks: list[Setback | None] = []
    presence(draft)
    for request in requests:
        setback = None
        if request.action and request.receipt not in receipts and request.receipt not in draft.receipts:
            draft.now = request.at
            draft.settle()
            draft, setback = _attempt(draft, request, len(receipts))
        setbacks.append(setback)
    draft.now = now
    draft.settle()
    seating.stop_waiting(draft)
    seating.tell_game(draft)
    return Decision(*draft.close(), setbacks, draft.urgent)


def _attempt(draft: Draft, request: QueuedRequest, commands: int) -> tuple[Draft, Setback | None]:
    trial = copy(draft)
    trial.preparation = request.preparation or Preparation()
    known = trial.preparation.results
    try:
        if request.receipt is not None:
            if commands >= limits.COMMANDS_IN_ROOM:
                raise Refusal("room-worn-out", _("This room has played all that it can. Open a new one."))
            trial.receipts |= {request.receipt}
        assert request.action
        with postponing(known if request.preparation and len(known) < MOST_POSTPONEMENTS else None):
            request.action(trial)
        seating.tell_game(trial)
    except Unavailable:
        raise
    except (Refusal, Postponed) as setback:
        return draft, setback
    except Exception:
        log.exception("A command of %s failed", draft.room.plan.game)
        return draft, failure()
    return trial, None


def failure() -> Refusal:
    return Refusal("failed", _("Something went wrong on the server. Nothing was changed."))
