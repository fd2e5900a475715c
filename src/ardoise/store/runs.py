"""What the record says of the stages and the pieces of work that a player has finished."""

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
