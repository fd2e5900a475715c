"""Opening a room, joining one, and playing without a socket."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from msgspec.structs import replace

from ardoise.engine.options import read_choice
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import LEVELS, YEARS, Kit
from ardoise.games.codes import read_code
from ardoise.locale import _
from ardoise.rooms.commands import Order
from ardoise.rooms.draft import Draft
from ardoise.rooms.names import read_name
from ardoise.rooms.room import Plan, Room
from ardoise.rooms.seating import Guest, join
from ardoise.rooms.snapshot import review_room
from ardoise.server import shapes
from ardoise.server.context import Visit, Visiting, own_player
from ardoise.server.errors import bad_request
from ardoise.server.qr import qr_svg
from ardoise.server.room_access import enter_room, find_room, send_order, show
from ardoise.store import players

router = APIRouter(prefix="/api/rooms", tags=["rooms"])


@router.post("", response_model=shapes.Snapshot)
async def create_room(visit: Visiting, asked: shapes.RoomAsked) -> Response:
    """A closed room starts at once. An open one waits in its lobby."""
    device = visit.device
    visit.site.throttles["rooms"].take(visit.caller)
    guests = await _guests(visit, asked.seats or [])
    if not guests and not asked.open:
        guests = [Guest(_("Player {number}", number=1).render(visit.lang))]

    def draft() -> Draft:
        plan = _plan(asked, visit.kit(asked.kit))
        room = Room(open=asked.open, host=device, plan=plan, lang=visit.lang)
        return visit.rooms.draft(room, guests, None if plan.puzzle else asked.puzzle)

    return visit.reply(show(visit, await visit.rooms.create(await visit.work(draft)), None))


@router.post("/{code}/join", response_model=shapes.Snapshot)
async def join_room(visit: Visiting, code: str, asked: shapes.JoinAsked) -> Response:
    """Joining twice gives the same seat."""
    live = await find_room(visit, code)
    visit.site.throttles["messages"].take(visit.caller)
    guests = [] if asked.watch else await _guests(visit, [shapes.SeatAsked(name=asked.name, player=asked.player)])
    await live.request(partial(join, device=visit.device, guest=next(iter(guests), None)))
    return visit.reply(show(visit, live, None))


@router.get("/{code}", response_model=shapes.Snapshot)
async def look_at_room(visit: Visiting, code: str, seat: int | None = None) -> Response:
    return visit.reply(show(visit, await enter_room(visit, code), seat))


@router.post("/{code}/commands", response_model=shapes.Snapshot)
async def send_command(visit: Visiting, code: str, asked: shapes.CommandAsked) -> Response:
    """Answers once the command is committed. Sending the same `id` again is harmless."""
    live = await find_room(visit, code)
    visit.site.throttles["messages"].take(visit.caller)
    await send_order(visit, live, Order(asked.id, asked.command, asked.seat, asked.match))
    return visit.reply(show(visit, live, asked.seat))


@router.get("/{code}/review", response_model=shapes.Json)
async def review_round(
    visit: Visiting, code: str, seat: int | None = None, number: Annotated[int | None, Query(alias="round")] = None
) -> Response:
    """The game's review of a finished round, the latest by default, with the puzzle's code."""
    state = (await enter_room(visit, code)).state
    return await visit.work(lambda: visit.reply(review_room(state, visit.device, seat, number, visit.lang)))


@router.get("/{code}/qr.svg", response_class=Response, responses=shapes.gives_file("image/svg+xml"))
async def join_qr(visit: Visiting, code: str) -> Response:
    state = (await enter_room(visit, code)).state
    link = visit.site.reach.join_url(state.code)
    if link is None or not state.room.open:
        raise Refusal("not-found", _("Other devices cannot reach this room."))
    return Response(await visit.work(partial(qr_svg, link)), media_type="image/svg+xml")


def _plan(asked: shapes.RoomAsked, kit: Kit) -> Plan:
    plan = Plan(
        game=asked.game or "",
        level=read_choice("level", asked.level, LEVELS),
        year=read_choice("year", asked.year, YEARS),
        practice=asked.practice,
        rules=asked.rules or {},
        kit=kit,
    )
    if asked.code is not None:
        return plan.with_code(read_code(asked.code))
    if asked.game is None:
        raise bad_request("game or code is needed")
    return plan


async def _guests(visit: Visit, seats: list[shapes.SeatAsked]) -> list[Guest]:
    device, named = visit.device, any(seat.player for seat in seats)
    own = await visit.rooms.read(lambda connection: players.of_device(connection, device)) if named else []
    return [replace(_guest(seat, own), handicap=seat.handicap or {}) for seat in seats]


def _guest(seat: shapes.SeatAsked, own: list[players.Player]) -> Guest:
    if seat.bot:
        return Guest(bot=seat.bot)
    player = own_player(own, seat.player) if seat.player else None
    return Guest(read_name(seat.name or (player.name if player else "")), seat.player or None)
