"""A player's one try at a daily puzzle. It is played in a closed room like any other game."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, _
from ardoise.progress.daily import daily_of, first_tries, is_open, is_playable, part_of
from ardoise.progress.daily_puzzles import Daily, daily_plan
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


def find_try(connection: Connection, player: str, day: date, which: Daily) -> OneTry | None:
    if result := first_tries(results.of_player(connection, player), day).get(which.id):
        return OneTry(match=result.match)
    room = daily.tries_of(connection, player, str(day)).get(which.id)
    return OneTry(room=room) if room else None


def open_try(
    database: Database,
    environment: Environment,
    day: date,
    which: Daily,
    player: Player,
    device: str,
    today: date | None,
    lang: Language,
) -> NewRoom:
    """`today` is the player's own date: yesterday is still open further west, but it must not mend a streak."""
    if not is_playable(day, now := environment.clock()):
        raise Refusal("day-closed", _("This day has no puzzle to play. Check the date on this device."))
    mark = part_of(enigma=which.enigma, late=not is_open(day, now) or day < (today or day))
    plan = replace(daily_plan(database, day, which, player.year), part_of=mark)
    room = Room(open=False, host=device, plan=plan, lang=lang)
    return open_room(environment, room, [Guest(player.name, player.id)])


def begin_try(connection: Connection, new: NewRoom, player: str) -> OneTry:
    """Stores the room and the try together, so that no crash leaves one without the other.

    After a double tap, the room that counts is that of the first.
    """
    plan = new.state.room.plan
    assert plan.daily
    code = store_room(connection, new)
    first = daily.keep_try(connection, player, plan.daily, daily_of(plan.game, plan.part_of).id, code)
    if first != code:
        rooms.forget(connection, [code])
    return OneTry(room=first)
