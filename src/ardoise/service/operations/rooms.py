"""Opening a room, joining one, and playing without a conversation."""

from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from ardoise.classroom.classes.pupils import find_pupil
from ardoise.engine.options import read_choice
from ardoise.engine.setup import LEVELS, YEARS, BotLevel, Kit, Puzzle
from ardoise.games.codes import read_code
from ardoise.games.shapes import GameReview
from ardoise.locale import _
from ardoise.rooms.commands import Envelope
from ardoise.rooms.lineups import RoomResults, room_results
from ardoise.rooms.names import read_name
from ardoise.rooms.opening import open_room
from ardoise.rooms.room import Plan, Room
from ardoise.rooms.seating import Guest, join
from ardoise.rooms.snapshot import Snapshot, review_room
from ardoise.service.context import Context, KitText, Request
from ardoise.service.errors import bad_request
from ardoise.service.room_access import enter_as_host, enter_room, find_room, show, submit


class SeatRequest(Request, frozen=True):
    player: str | None = None
    name: str | None = None
    bot: BotLevel | None = None
    handicap: dict[str, object] | None = None


class RoomRequest(Request, frozen=True):
    """A puzzle's `code` brings its own game and rules, which win over the others."""

    game: str | None = None
    level: str | None = None
    year: str | None = None
    practice: bool = False
    rules: dict[str, object] | None = None
    code: str | None = None
    puzzle: Puzzle | None = None
    kit: KitText = None
    open: bool = False
    seats: Annotated[list[SeatRequest], Meta(max_length=100)] | None = None


class JoinRequest(Request, frozen=True):
    name: str | None = None
    player: str | None = None
    watch: bool = False


async def create_room(context: Context, body: RoomRequest) -> Snapshot:
    """A closed room starts at once. An open one waits in its lobby."""
    device = context.device
    context.count("rooms")
    guests = await _guests(context, body.seats or [])
    if not guests and not body.open:
        guests = [Guest(_("Player {number}", number=1).render(context.lang))]
    plan = _plan(body, await context.read_kit(body.kit))
    if body.code is not None:
        plan = plan.with_code(await context.work(read_code, body.code))
    room = Room(open=body.open, host=device, plan=plan, lang=context.lang)
    new = await context.work(open_room, context.rooms.environment, room, guests, None if plan.puzzle else body.puzzle)
    return show(context, await context.rooms.create(new), None)


async def join_room(context: Context, code: str, body: JoinRequest) -> Snapshot:
    """Joining twice gives the same seat."""
    live = await find_room(context, code)
    context.count("messages")
    guests = [] if body.watch else await _guests(context, [SeatRequest(name=body.name, player=body.player)])
    await live.request(partial(join, device=context.device, guest=next(iter(guests), None)))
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
    return await context.rooms.read(lambda connection: room_results(connection, room, match))


async def review_round(context: Context, code: str, seat: int | None = None, round: int | None = None) -> GameReview:
    """The game's review of a finished round, the latest by default, with the puzzle's code."""
    state = (await enter_room(context, code)).state
    return await context.work(review_room, state, context.device, seat, round, context.lang)


def _plan(asked: RoomRequest, kit: Kit) -> Plan:
    level, year = read_choice("level", asked.level, LEVELS), read_choice("year", asked.year, YEARS)
    if asked.game is None and asked.code is None:
        raise bad_request("game or code is needed")
    return Plan(
        game=asked.game or "", level=level, year=year, practice=asked.practice, rules=asked.rules or {}, kit=kit
    )


async def _guests(context: Context, seats: list[SeatRequest]) -> list[Guest]:
    return [replace(await _guest(context, seat), handicap=seat.handicap or {}) for seat in seats]


async def _guest(context: Context, seat: SeatRequest) -> Guest:
    if seat.bot:
        return Guest(bot=seat.bot)
    if not seat.player:
        return Guest(read_name(seat.name or ""))
    player = await context.player(seat.player, to="play")
    if pupil := await context.rooms.read(lambda connection: find_pupil(connection, player.id)):
        return Guest(pupil.label, player.id)
    return Guest(read_name(seat.name) if seat.name else player.name, player.id)
