"""What the record says of the stages and the pieces of work that a player has finished."""

from collections.abc import Collection

from sqlalchemy import Connection, case, func, select

from ardoise.store.schema import answers, results


def best_finished(connection: Connection, player: str, prefix: str) -> dict[str, int]:
    """By `part_of`, latest last: the most answers right at the first try with no hint, in one finished match.

    A match that was ended with no answer at all does not count.
    """
    unaided = func.count(case((answers.c.right & answers.c.first_try & ~answers.c.hinted, 1)))
    query = (
        select(results.c.part_of, unaided)
        .join(answers, (answers.c.player == results.c.player) & (answers.c.source == results.c.match))
        .where(results.c.player == player, results.c.part_of.startswith(prefix, autoescape=True))
        .group_by(results.c.match, results.c.part_of, results.c.finished)
        .order_by(results.c.finished)
    )
    best: dict[str, int] = {}
    for name, count in connection.execute(query).all():
        best[name] = max(best.pop(name, 0), count)
    return best


def finished(connection: Connection, players: Collection[str], prefix: str) -> dict[str, dict[str, str]]:
    """By player and `part_of`: the first match in which they played it to its end, with answers or none."""
    query = (
        select(results.c.player, results.c.part_of, results.c.match)
        .where(results.c.player.in_(players), results.c.part_of.startswith(prefix, autoescape=True))
        .order_by(results.c.finished.desc())
    )
    found: dict[str, dict[str, str]] = {player: {} for player in players}
    for player, name, match in connection.execute(query).all():
        found[player][name] = match
    return found


def finished_by(connection: Connection, player: str, prefix: str) -> dict[str, str]:
    return finished(connection, [player], prefix)[player]


def furthest(connection: Connection, player: str, prefix: str) -> dict[str, int]:
    """By `part_of`: the number of the last puzzle that has an answer."""
    query = select(answers.c.part_of, func.max(answers.c.puzzle)).group_by(answers.c.part_of)
    query = query.where(answers.c.player == player, answers.c.part_of.startswith(prefix, autoescape=True))
    return dict(connection.execute(query).all())
