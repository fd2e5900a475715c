"""A pupil's side of work: their list, its rooms, and work that comes and goes by link."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.classes.addresses import home_address
from ardoise.classroom.classes.cards import read_card
from ardoise.classroom.work import homework, to_do
from ardoise.classroom.work.parcels import HandIn, Outgoing, find_parcels, write_parcel
from ardoise.classroom.work.pieces import WORK, Cover, Kept, cover_of
from ardoise.classroom.work.playing import part_plan
from ardoise.classroom.work.sending import Sendable, sendable
from ardoise.classroom.work.to_do import OwnWork, WorkSoFar
from ardoise.engine.refusal import not_found
from ardoise.engine.setup import Kit
from ardoise.files.text import decode_text
from ardoise.locale import Message
from ardoise.progress.daily import read_day
from ardoise.progress.runs import begin_run, waiting_room
from ardoise.service.context import Context, Request
from ardoise.service.room_access import enter_room, open_own_room, resume_here
from ardoise.store.rights import allowed


class OwnList(Struct):
    work: list[OwnWork]


class WorkRoom(Struct):
    """None once the work is finished."""

    room: str | None


class OpenedLink(Struct, kw_only=True):
    """`text` is as we write it. `takers` are this device's players who have shown a card that may fit."""

    kind: Literal["work", "hand-in"]
    text: str
    work: list[Cover] = []
    class_is_here: bool = False
    takers: list[str] = []


class LinkText(Request, frozen=True):
    text: str


class HomeCard(Request, frozen=True):
    card: str
    player: str | None = None


class CardOwner(Struct):
    player: str | None


class OwnHandIn(Struct):
    title: Message
    answers: Sendable


async def list_own(context: Context, player_id: str, today: str) -> OwnList:
    """The most pressing first. The day is the player's own, which the browser sends."""
    player, day = await context.player(player_id, to="play"), read_day(today)
    return OwnList(await context.rooms.read(to_do.list_own, player.id, day))


async def look_at_run(context: Context, code: str) -> WorkSoFar:
    """How the work that this room is part of is going."""
    room = (await enter_room(context, code)).state.room
    if not (name := room.plan.part_of or "").startswith(WORK):
        raise not_found()
    player_id = (await context.player(room.places[0].player or "", to="play")).id
    work = (await _own(context, player_id, name.split(":")[1])).work
    return await context.rooms.read(to_do.so_far, player_id, work)


async def play_work(context: Context, player_id: str, work_id: str) -> WorkRoom:
    """Gives the room of the first part that is not finished: the one that was left halfway, or else a new one."""
    rooms, player = context.rooms, await context.player(player_id, to="play")
    work = (await _own(context, player_id, work_id)).work
    if (place := await rooms.read(to_do.next_part, player.id, work)) is None:
        return WorkRoom(None)
    if waiting := await rooms.read(waiting_room, player.id, work.names[place]):
        return WorkRoom(await resume_here(context, waiting))
    new = await open_own_room(context, player, part_plan(work, place, player.year, context.kit))
    return WorkRoom(await rooms.write(begin_run, new, player.id))


async def open_link(context: Context, body: bytes) -> OpenedLink:
    """Says what a link, a text or a file holds. It keeps nothing."""
    device, opened = context.device, await context.work(_opened, body, context.kit)

    def with_takers(connection: Connection) -> OpenedLink:
        opened.takers, opened.class_is_here = homework.takers(connection, device, [each.id for each in opened.work])
        return opened

    return await context.rooms.read(with_takers)


async def take_link(context: Context, player_id: str, body: LinkText) -> None:
    """Adds the work of a link to the player's list, once."""
    await context.player(player_id, to="play")
    sent = await context.work(homework.read_outgoing, body.text, context.kit)

    def take(connection: Connection) -> None:
        allowed(connection, context.device, player_id, "play", lock=True)
        homework.take_work(connection, context.device, player_id, sent, context.rooms.clock())

    await context.rooms.write(take)


async def keep_card(context: Context, body: HomeCard) -> CardOwner:
    """Where its class is not, a card only says who its pupil is. With no `player`, this asks whose it is."""
    card = read_card(body.card)

    def keep(connection: Connection) -> str | None:
        if body.player is not None:
            allowed(connection, context.device, body.player, "manage", lock=True)
        return homework.card_owner(connection, context.device, card, body.player)

    return CardOwner(await context.rooms.write(keep))


async def hand_in(context: Context, player_id: str, work_id: str) -> OwnHandIn:
    """The answers to finished work that came by link, as text, a link and a QR code."""
    await context.player(player_id, to="read")
    work, _created, site = await _own(context, player_id, work_id)
    text = await context.work(homework.write_hand_in, context.rooms.database, context.device, player_id, work)
    return OwnHandIn(work.heading, await context.work(sendable, text, home_address(site, context.resources.public_url)))


async def _own(context: Context, player_id: str, work_id: str) -> Kept:
    return await context.rooms.read(to_do.find_own, player_id, work_id)


def _opened(data: bytes, kit: Kit) -> OpenedLink:
    """A reply that quotes the work is a hand-in. Of several hand-ins, none is left out."""
    found = dict(find_parcels(text := decode_text(data)))
    if any(isinstance(each, HandIn) for each in found.values()):
        hand_ins = (written for written, each in found.items() if not isinstance(each, Outgoing))
        return OpenedLink(kind="hand-in", text="".join(hand_ins))
    sent = homework.read_outgoing(text, kit)
    return OpenedLink(kind="work", text=write_parcel(sent), work=list(map(cover_of, sent.works)))
