"""What the operations on rooms and the conversation share: finding a room by its code, and showing it."""

from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from ardoise.classroom.classes.tablets import is_past, shows_pupils_to_anybody
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BotLevel
from ardoise.locale import _
from ardoise.rooms.commands import Envelope, receipt, run_command
from ardoise.rooms.live import LiveRoom
from ardoise.rooms.moving import is_on, move_room
from ardoise.rooms.opening import NewRoom, open_room
from ardoise.rooms.room import Plan, Room, State
from ardoise.rooms.seating import Guest, show_up
from ardoise.rooms.snapshot import RoomSeat, Snapshot, seats, snapshot
from ardoise.service.context import Context
from ardoise.store.database import Unavailable
from ardoise.store.players import Player
from ardoise.store.rights import past_is_closed

_seats: WeakKeyDictionary[LiveRoom, tuple[Room, list[RoomSeat]]] = WeakKeyDictionary()
"""They are the same for a whole class."""


async def find_room(context: Context, code: str) -> LiveRoom:
    """After too many wrong codes a right one gets the same answer, unless the device has been in that room."""
    limits = context.resources.limits
    try:
        live = await context.rooms.find(code, context.device)
    except Refusal as refusal:
        if refusal.code == "unknown-room":
            context.count("wrong codes")
        raise
    if context.device not in live.state.room.members and not limits.allows("wrong codes", context.caller):
        await live.request()  # it may just have joined through another process
        if context.device not in live.state.room.members:
            limits.check("wrong codes", context.caller)
    state, device, now = live.state, context.device, context.rooms.clock()
    if state.room.status == "finished" and await context.rooms.read(is_past, device, state, now):
        raise past_is_closed()
    return live


async def resume_here(context: Context, code: str) -> str:
    """Brings to this device, from wherever it was left, the closed room of a player with whom it may play."""
    device = context.device
    if not await context.rooms.read(is_on, code, device):
        await context.rooms.write(move_room, code, device)
    return code


async def open_own_room(context: Context, player: Player, plan: Plan, bot: BotLevel | None = None) -> NewRoom:
    """A closed room, dealt but not stored yet."""
    context.count("rooms")
    room = Room(open=False, host=context.device, plan=plan, lang=context.lang)
    guests = [Guest(player.name, player.id), *([Guest(bot=bot)] if bot else [])]
    return await context.work(open_room, context.rooms.environment, room, guests)


async def enter_room(context: Context, code: str) -> LiveRoom:
    """The latest version of a room that the device is in."""
    live = await find_room(context, code)
    await live.request()
    live.state.room.admit(context.device)
    return live


async def enter_as_host(context: Context, code: str) -> LiveRoom:
    """For the whole room's results. A host who reads them is there, socket or not."""
    live = await enter_room(context, code)
    if live.state.room.host != context.device:
        raise Refusal("not-host", _("Only the host can see the whole room's results."))
    if await context.rooms.read(shows_pupils_to_anybody, context.device, live.state.room):
        raise past_is_closed()
    with suppress(Unavailable):  # a full disk must not hide them
        await live.request(partial(show_up, device=context.device))
    return live


async def submit(context: Context, live: LiveRoom, envelope: Envelope) -> None:
    """Returns once the command is committed. The caller pays for its time, in the room's turn and out of it."""
    action = partial(run_command, device=context.device, envelope=envelope)
    with context.resources.limits.timing("seconds of play", context.caller, action) as timed:
        await live.request(timed, receipt(context.device, envelope), context.work)


def join_url(context: Context, state: State) -> str | None:
    public_url = context.resources.public_url
    return f"{public_url}/join/{state.code}" if public_url and state.room.open else None


def show(context: Context, live: LiveRoom, seat: int | None) -> Snapshot:
    state = live.state
    if live not in _seats or _seats[live][0] is not state.room:
        _seats[live] = (state.room, seats(state.room))
    return snapshot(state, context.device, seat, context.rooms.clock(), _seats[live][1], join_url(context, state))
