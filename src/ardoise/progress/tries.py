"""A player's one try at a daily puzzle. It is played in a closed room like any other game."""

from datetime import date

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.locale import Language, _
from ardoise.progress.daily import daily_plan, first_tries, is_open
from ardoise.rooms.draft import Environment
from ardoise.rooms.opening import NewRoom, open_room, store_room
from ardoise.rooms.room import Room
from ardoise.rooms.seating import Guest
from ardoise.store import daily, results, rooms
from ardoise.store.database import Database
from ardoise.store.players import Player


class OneTry(Struct, frozen=True):
    """Its room while it is under way, and its match once it is finished."""

    room: str | None = None
    match: str | None = None


def find_try(connection: Connection, player: str, day: date, game: str) -> OneTry | None:
    if result := first_tries(results.of_player(connection, player), day).get(game):
        return OneTry(match=result.match)
    room = daily.tries_of(connection, player, str(day)).get(game)
    return OneTry(room=room) if room else None


def open_try(
    database: Database,
    environment: Environment,
    day: date,
    game: str,
    player: Player,
    device: str,
    kit: Kit,
    lang: Language,
) -> NewRoom:
    if not is_open(day, environment.clock()):
        raise Refusal("day-closed", _("This is not today's puzzle. Check the date on this device."))
    room = Room(open=False, host=device, plan=daily_plan(database, day, game, kit, player.year), lang=lang)
    return open_room(environment, room, [Guest(player.name, player.id)])


def begin_try(connection: Connection, new: NewRoom, player: str) -> OneTry:
    """Stores the room and the try together, so that no crash leaves one without the other.

    After a double tap, the room that counts is that of the first.
    """
    plan = new.state.room.plan
    assert plan.daily
    code = store_room(connection, new)
    first = daily.keep_try(connection, player, plan.daily, plan.game, code)
    if first != code:
        rooms.forget(connection, [code])
    return OneTry(room=first)
