"""What a device and its players keep: rooms, and finished matches that outlive their rooms."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.record import distrusting
from ardoise.engine.refusal import Refusal, not_found
from ardoise.engine.setup import BOT_LEVELS, Setup
from ardoise.engine.table import Table
from ardoise.games.shapes import GameReview
from ardoise.locale import Language, _
from ardoise.rooms import limits, snapshot
from ardoise.rooms.names import anonymous_name, bot_name
from ardoise.rooms.room import Member, Place, Plan, Room, State, read_room
from ardoise.rooms.snapshot import Snapshot
from ardoise.store import matches, players, pupils, results, rooms
from ardoise.store.results import Result

VIEWER = "viewer"


class PastMatch(NamedTuple):
    result: Result
    setup: Setup
    table: Table

    def snapshot(self, name: str, lang: Language) -> Snapshot:
        """As a room would show it at its end, with no code and no host. Other people stay nameless."""
        setup, result = self.setup, self.result
        places: list[Place] = []
        for number, seat in enumerate(self.table.seats):
            shown = anonymous_name(number, lang)
            for level in (level for level in BOT_LEVELS if level == seat.bot):
                shown = bot_name(level, lang, (place.seat.name for place in places))
            mine = number == result.seat
            places.append(Place(replace(seat, name=name if mine else shown), VIEWER if mine else None))
        room = Room(
            open=False,
            host="",
            plan=Plan(
                game=setup.game,
                year=setup.year,
                practice=setup.practice,
                kit=setup.kit,
                daily=result.daily,
                part_of=result.part_of,
            ),
            level=setup.level,
            rules=setup.rules,
            places=tuple(places),
            members={"": Member(0), VIEWER: Member(0)},
            status="finished",
        )
        state = State("", 0, result.finished, room, self.table)
        return snapshot.snapshot(state, VIEWER, result.seat, 0, snapshot.seats(room))

    def review(self, round_number: int | None, lang: Language) -> GameReview:
        with distrusting(not self.table.seed):  # only an imported match has no seed
            return snapshot.review(self.table, self.setup.rules, self.result.seat, round_number, lang)


def past_match(connection: Connection, player: str, match: str) -> PastMatch:
    """Only a match that is in this player's progress."""
    for result in results.of_player(connection, player, match) if match.isalnum() else ():
        record, table = matches.read_played(connection, match)
        return PastMatch(result, record.header.setup, table)
    raise not_found()


def rooms_of(connection: Connection, device: str, most: int | None = None) -> Iterator[tuple[rooms.StoredRoom, Room]]:
    return _readable(rooms.of_device(connection, device, most))


def rooms_of_player(connection: Connection, player: str) -> Iterator[tuple[rooms.StoredRoom, Room]]:
    return _readable(rooms.of_player(connection, player))


def _readable(found: list[rooms.StoredRoom]) -> Iterator[tuple[rooms.StoredRoom, Room]]:
    for stored in found:
        with suppress(Refusal):  # one that cannot be read must not take the home page with it
            yield stored, read_room(stored.document)


def check_space_for_player(connection: Connection, device: str) -> None:
    kept = len(players.of_device(connection, device)) + len(pupils.shown_on(connection, device))
    if kept >= (most := limits.PLAYERS_ON_DEVICE):
        raise Refusal("too-many-players", _("A device keeps {most} players at most.", most=most))
