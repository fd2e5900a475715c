"""Every match of a room, for its host: a new game must not take the results of the last one away."""

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms.room import Lineup, Room, not_started
from ardoise.store import matches


class RoomMatch(Struct):
    match: int
    game: str


class RankedScore(Struct):
    name: str
    score: int
    won: bool
    """And earned a trophy by it."""


class RoomResults(Struct):
    """`scores` are those of `match` after its latest finished round, best first."""

    matches: list[RoomMatch]
    match: int
    game: str
    scores: list[RankedScore]


def lineups(room: Room) -> tuple[Lineup, ...]:
    """Oldest first."""
    return (*room.earlier, *filter(None, [room.lineup()]))


def find_lineup(room: Room, number: int | None) -> Lineup:
    """The present match's by default."""
    number = room.number if number is None else number
    for lineup in lineups(room):
        if lineup.number == number:
            return lineup
    raise not_started() if number == room.number else Refusal("not-found", _("This room has had no such game."))


def room_results(connection: Connection, room: Room, number: int | None) -> RoomResults:
    """By default, of the latest match that has any."""
    every = lineups(room)
    candidates = every[::-1] if number is None and every else [find_lineup(room, number)]
    scored = ((lineup, _scores(connection, lineup)) for lineup in candidates)
    lineup, scores = next((each for each in scored if each[1]), (candidates[0], []))
    return RoomResults([RoomMatch(each.number, each.game) for each in every], lineup.number, lineup.game, scores)


def _scores(connection: Connection, lineup: Lineup) -> list[RankedScore]:
    _record, table = matches.read_played(connection, lineup.match)
    if (outcome := table.outcome or table.so_far) is None:
        return []
    placings = [
        RankedScore(entrant.name, score, seat in outcome.winners and outcome.performances[seat].earned)
        for seat, (entrant, score) in enumerate(zip(lineup.entrants, outcome.scores, strict=False))
        if entrant.name is not None and outcome.performances[seat].played
    ]
    return sorted(placings, key=lambda placing: placing.score, reverse=not table.game.card.lowest_wins)
