"""What each named player did in each finished match, and in the finished rounds of a practice."""

from collections.abc import Sequence

from msgspec import Struct, json
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, delete, func, insert, select

from ardoise.engine.batches import batched
from ardoise.store.database import MOST_PARAMETERS, Moment
from ardoise.store.matches import encode, forget_unused
from ardoise.store.players import living
from ardoise.store.schema import matches, results

_ACCURACY = json.Decoder(dict[str, tuple[int, int]])


class Result(Struct, frozen=True, kw_only=True):
    player: str
    match: str
    seat: int
    game: str
    record: str | None
    score: int
    milliseconds: int
    won: bool
    accuracy: dict[str, tuple[int, int]]
    finished: Moment
    daily: str | None = None
    part_of: str | None = None
    """Only once the match is over: half a stage is no stage."""


def add_results(connection: Connection, new: Sequence[Result]) -> None:
    """A player who was deleted during the match gets none.

    A result replaces that of the match's earlier rounds, and keeps its date, by which a progress file knows the game.
    """
    if not new:
        return
    alive = living(connection, {result.player for result in new})
    latest = {(result.player, result.match): result for result in new if result.player in alive}
    ids = sorted({match for _player, match in latest})
    dates = select(results.c.player, results.c.match, results.c.finished)
    for some in batched(ids, MOST_PARAMETERS):
        for player, match, finished in connection.execute(dates.where(results.c.match.in_(some))).all():
            if (player, match) in latest:
                latest[player, match] = replace(latest[player, match], finished=finished)
                connection.execute(delete(results).where(results.c.player == player, results.c.match == match))
    if rows := [asdict(result) | {"accuracy": encode(result.accuracy)} for result in latest.values()]:
        connection.execute(insert(results), rows)


def forget(connection: Connection, result: Result) -> None:
    connection.execute(delete(results).where(results.c.player == result.player, results.c.match == result.match))
    forget_unused(connection, [result.match])


def best(connection: Connection, player: str, game: str, record: str, *, lowest_wins: bool) -> tuple[int, int] | None:
    """The score and the milliseconds of a player's record."""
    query = (
        select(results.c.score, results.c.milliseconds)
        .where(results.c.player == player, results.c.game == game, results.c.record == record)
        .order_by(results.c.score if lowest_wins else results.c.score.desc(), results.c.milliseconds)
    )
    row = connection.execute(query.limit(1)).first()
    return (row.score, row.milliseconds) if row else None


def of_player(connection: Connection, player: str, match: str | None = None) -> list[Result]:
    """Oldest first, in an order that an import keeps."""
    query = select(results).where(results.c.player == player)
    if match is not None:
        query = query.where(results.c.match == match)
    rows = connection.execute(query).mappings()
    found = [Result(**{**row, "accuracy": _ACCURACY.decode(row["accuracy"])}) for row in rows]
    return sorted(found, key=lambda result: (result.finished, result.game, result.seat))


def enigmas(connection: Connection, player: str) -> set[str]:
    """The player's matches that were enigmas."""
    query = select(results.c.match).join(matches, matches.c.id == results.c.match).where(results.c.player == player)
    return set(connection.scalars(query.where(matches.c.header.contains('"enigma":true'))))


def counts(connection: Connection) -> dict[str, tuple[int, Moment]]:
    """For each player who has finished a match: how many, and when the latest ended."""
    query = select(results.c.player, func.count(), func.max(results.c.finished)).group_by(results.c.player)
    return {player: (count, latest) for player, count, latest in connection.execute(query)}
