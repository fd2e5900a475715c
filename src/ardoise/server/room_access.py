"""What the room routes and the socket share: finding a room by its code, and showing it."""

from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from ardoise.engine.refusal import Refusal
from ardoise.rooms import snapshot
from ardoise.rooms.commands import Order, receipt, run_command
from ardoise.rooms.live import LiveRoom
from ardoise.rooms.room import Room
from ardoise.server.context import Visit
from ardoise.server.work import Stopwatch

_seats: WeakKeyDictionary[LiveRoom, tuple[Room, msgspec.Raw]] = WeakKeyDictionary()


async def find_room(visit: Visit, code: str) -> LiveRoom:
    """After too many wrong codes a right one gets the same answer, unless the device has been in that room."""
    guesses = visit.site.throttles["wrong codes"]
    try:
        live = await visit.rooms.find(code, visit.device)
    except Refusal as refusal:
        if refusal.code == "unknown-room":
            guesses.take(visit.caller)
        raise
    if visit.device not in live.state.room.members and not guesses.allows(visit.caller):
        await live.request()  # it may just have joined through another process
        if visit.device not in live.state.room.members:
            guesses.check(visit.caller)
    return live


async def enter_room(visit: Visit, code: str) -> LiveRoom:
    """The latest version of a room that the device is in."""
    live = await find_room(visit, code)
    await live.request()
    live.state.room.admit(visit.device)
    return live


async def send_order(visit: Visit, live: LiveRoom, order: Order) -> None:
    """Hints and deals are solver work too, so the time that a command takes is charged to its sender."""
    share, stopwatch = visit.site.throttles["seconds of play"], Stopwatch()
    share.check(visit.caller)
    action = partial(stopwatch.time, partial(run_command, device=visit.device, order=order))
    try:
        await live.request(action, receipt(visit.device, order))
    finally:
        share.spend(visit.caller, stopwatch.seconds)


def show(visit: Visit, live: LiveRoom, seat: int | None) -> dict[str, Any]:
    state = live.state
    if live not in _seats or _seats[live][0] is not state.room:
        _seats[live] = (state.room, msgspec.Raw(msgspec.json.encode(snapshot.seats(state.room))))
    shown = snapshot.snapshot(state, visit.device, seat, visit.rooms.clock())
    shown["seats"] = _seats[live][1] if state.room.has(visit.device) else []
    shown["join_url"] = visit.site.reach.join_url(state.code) if state.room.open else None
    return shown
