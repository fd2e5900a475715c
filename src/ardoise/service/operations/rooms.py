"""Opening a room, joining one, and playing without a conversation."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, cast

from msgspec import Meta
from msgspec.structs import replace

from ardoise.classroom.classes.pupils import find_pupil
from ardoise.classroom.classes.tablets import is_taken_up
from ardoise.engine.options import read_choice
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import LEVELS, YEARS, BotLevel, Kit, Puzzle
from ardoise.games.codes import read_code
from ardoise.games.shapes import GameReview
from ardoise.locale import _
from ardoise.rooms.commands import Envelope
from ardoise.rooms.lineups import RoomResults, room_results
from ardoise.rooms.moving import NOBODY, change_host
from ardoise.rooms.names import anonymous_name, read_name
from ardoise.rooms.opening import open_room
from ardoise.rooms.room import Plan, Room
from ardoise.rooms.seating import Guest, join
from ardoise.rooms.snapshot import Snapshot, review_room
from ardoise.service.context import Context, KitText, Request
from ardoise.service.errors import bad_request
from ardoise.service.room_access import enter_as_host, enter_room, find_room, show, submit
from ardoise.store.rights import holdings, past_is_closed


class SeatRequest(Request, frozen=True):
    player: str | None = None
    name: str | None = None
    bot: BotLevel | None = None
    handicap: dict[str, object] | None = None


class RoomRequest(Request, frozen=True):
    """A puzzle's `code` brings its own game and rules, which win over the others. A class's room is open."""

    game: str | None = None
    level: str | None = None
    year: str | None = None
    practice: bool = False
    rules: dict[str, object] | None = None
    code: str | None = None
    puzzle: Puzzle | None = None
    kit: KitText = None
    open: bool = False
    class_id: str | None = None
    seats: Annotated[list[SeatRequest], Meta(max_length=100)] | None = None


class JoinRequest(Request, frozen=True):
    name: str | None = None
    player: str | None = None
    watch: bool = False


async def create_room(context: Context, body: RoomRequest) -> Snapshot:
    """A closed room starts at once. An open one waits in its lobby."""
    device = context.device
    context.count("rooms")
    class_id = None if body.class_id is None else (await context.taught(body.class_id)).id
    guests, is_open = await _guests(context, body.seats or [], class_id), body.open or class_id is not None
    if not guests and not is_open:
        guests = [Guest(anonymous_name(0, context.lang))]
    plan = _plan(body, await context.read_kit(body.kit))
    if body.code is not None:
        plan = plan.with_code(await context.work(read_code, body.code))
    room = Room(open=is_open, host=device, plan=plan, class_id=class_id, lang=context.lang)
    new = await context.work(open_room, context.rooms.environment, room, guests, None if plan.puzzle else body.puzzle)
    return show(context, await context.rooms.create(new), None)


async def join_room(context: Context, code: str, body: JoinRequest) -> Snapshot:
    """Joining twice gives the same seat."""
    live = await find_room(context, code)
    context.count("messages")
    device, class_id = context.device, live.state.room.class_id
    if class_id:
        held = await context.rooms.read(holdings, device)
        if not held.is_in(class_id):
            raise _card_needed()
        if held.roles.get(class_id) == "teacher" and live.state.room.host == NOBODY:
            await live.request(partial(change_host, device=device))
    guests = [] if body.watch else await _guests(context, [SeatRequest(name=body.name, player=body.player)], class_id)
    await live.request(partial(join, device=device, guest=next(iter(guests), None)))
    return show(context, live, None)


async def look_at_room(context: Context, code: str, seat: int | None = None) -> Snapshot:
    return show(context, await enter_room(context, code), seat)


async def send_command(context: Context, code: str, body: Envelope) -> Snapshot:
    """Answers once the command is committed. Sending the same `id` again is harmless."""
    live = await find_room(context, code)
    context.count("messages")
    await submit(context, live, body)
    return show(context, live, body.seat)


async def list_results(context: Context, code: str, match: int | None = None) -> RoomResults:
    """For the host: the room's matches, and the scores of one, by default the latest that has any."""
    room = (await enter_as_host(context, code)).state.room
    return await context.rooms.read(room_results, room, match)


async def review_round(context: Context, code: str, seat: int | None = None, round: int | None = None) -> GameReview:
    """The game's review of a finished round, the latest by default, with the puzzle's code."""
    state = (await enter_room(context, code)).state
    if round is None or not await context.rooms.read(is_taken_up, context.device, state):
        return await context.work(review_room, state, context.device, seat, round, context.lang)
    latest = await context.work(review_room, state, context.device, seat, None, context.lang)
    if cast(Mapping[str, object], latest).get("round", round) != round:
        raise past_is_closed()
    return latest


def _plan(asked: RoomRequest, kit: Kit) -> Plan:
    level, year = read_choice("level", asked.level, LEVELS), read_choice("year", asked.year, YEARS)
    if asked.game is None and asked.code is None:
        raise bad_request("game or code is needed")
    return Plan(
        game=asked.game or "", level=level, year=year, practice=asked.practice, rules=asked.rules or {}, kit=kit
    )


async def _guests(context: Context, seats: list[SeatRequest], class_id: str | None) -> list[Guest]:
    return [replace(await _guest(context, seat, class_id), handicap=seat.handicap or {}) for seat in seats]


async def _guest(context: Context, seat: SeatRequest, class_id: str | None) -> Guest:
    """In the room of their class, pupils sit under their own names, and nobody else does."""
    if seat.bot:
        return Guest(bot=seat.bot)
    player = await context.player(seat.player, to="play") if seat.player else None
    pupil = await context.rooms.read(find_pupil, player.id) if player else None
    if class_id and not (pupil and pupil.class_id == class_id):
        raise _card_needed()
    if player and (class_id or seat.name in (None, "", player.name, pupil and pupil.label)):
        return Guest(pupil.label if pupil else player.name, player.id)
    return Guest(read_name(seat.name or ""), seat.player or None)


def _card_needed() -> Refusal:
    return Refusal("card-needed", _("This room is for the pupils of one class. Use your card to come in."))
