"""What a match adds to the progress of each named player in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.engine.game import Game, Performance
from ardoise.engine.record import Entry
from ardoise.engine.table import Table
from ardoise.games import find_box, find_game
from ardoise.rooms.room import Place, RecordStanding, Room
from ardoise.store import matches, players, results
from ardoise.store.answers import Answer
from ardoise.store.database import Moment
from ardoise.store.results import Result


@dataclass(frozen=True)
class Past:
    """What players did before this match."""

    reading: Callable[[], AbstractContextManager[Connection]]

    def best(self, player: str, game: Game, record: str) -> tuple[int, int] | None:
        with self.reading() as connection:
            return results.best(connection, player, game.card.id, record, lowest_wins=game.card.lowest_wins)

    def wants_no_timer(self, seated: Set[str]) -> bool:
        if not seated:
            return False
        with self.reading() as connection:
            return any((player := players.find(connection, each)) and player.settings.no_timer for each in seated)

    def has_met(self, player: str, game: Game, match: str) -> bool:
        """Whether this match's puzzle was dealt to the player before, in a game that they finished or not."""
        with self.reading() as connection:
            deals = {each: event.deals for each, event in matches.openings(connection, game, player).items()}
        this = deals.pop(match, None)
        return this is not None and this in deals.values()


def credit(
    room: Room, seat: int, done: Performance, past: Past, *, won: bool, now: Moment
) -> tuple[Place, Result | None]:
    """The place with how its record stands, and the result to keep. Watching a match earns none."""
    place, game = room.places[seat], find_game(room.plan.game)
    if (player := place.player) is None or place.removed or not done.played:
        return place, None
    assert room.match
    if done.record and room.plan.puzzle and past.has_met(player, game, room.match):
        place, done = replace(place, seen=True), replace(done, record=None)
    if done.record:
        place = replace(place, standing=_standing(game, done, past.best(player, game, done.record)))
    return place, Result(
        player=player,
        match=room.match,
        seat=seat,
        game=room.plan.game,
        record=done.record,
        score=done.score,
        milliseconds=done.milliseconds,
        won=won,
        accuracy=done.accuracy,
        finished=now,
        daily=room.plan.daily,
        part_of=room.plan.part_of if room.status == "finished" else None,
    )


def credit_answers(room: Room, table: Table, entries: Sequence[Entry], now: Moment) -> Iterator[Answer]:
    """What these entries, which follow `table`, add to the record of the room's named players."""
    assert room.match
    seated = {seat: place.player for seat, place in enumerate(room.places) if place.player and not place.removed}
    return judged(table, entries, seated, room.match, room.plan.part_of, lambda _entry: now)


def judged(
    table: Table,
    entries: Sequence[Entry],
    players: Mapping[int, str],
    match: str,
    part_of: str | None,
    when: Callable[[Entry], Moment],
) -> Iterator[Answer]:
    """The answers that these entries judge, for the players in these seats."""
    game = table.game.card.id
    box = find_box(game)
    for index, entry in enumerate(entries if players else ()):
        if index:  # most commands make one entry, and replay nothing
            table = table.replay([entries[index - 1]])
        for line, attempt in enumerate(box.attempts(table, entry.event)):
            if player := players.get(attempt.seat):
                yield Answer(
                    player=player,
                    source=match,
                    number=table.length,
                    line=line,
                    at=when(entry),
                    game=game,
                    part_of=part_of,
                    attempt=attempt,
                )


def _standing(game: Game, done: Performance, before: tuple[int, int] | None) -> RecordStanding:
    if before is None:
        return RecordStanding(done.score, done.milliseconds, previous=None, beaten=False)
    sign = 1 if game.card.lowest_wins else -1
    if (sign * done.score, done.milliseconds) < (sign * before[0], before[1]):
        return RecordStanding(done.score, done.milliseconds, previous=before[0], beaten=True)
    return RecordStanding(*before, previous=before[0], beaten=False)
