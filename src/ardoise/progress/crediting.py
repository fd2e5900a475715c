"""Crediting the games that were stored, or exported, before answers were kept. It waits until a record is read."""

import logging
from collections.abc import Sequence

from sqlalchemy import Connection

from ardoise.engine.record import distrusting
from ardoise.engine.refusal import Refusal
from ardoise.progress.saved_answers import check_attempt
from ardoise.rooms.credit import judged
from ardoise.store import answers, matches, uncredited
from ardoise.store.answers import Answer
from ardoise.store.database import Database
from ardoise.store.uncredited import Uncredited

log = logging.getLogger(__name__)


def replay(database: Database, games: Sequence[Uncredited]) -> list[Answer]:
    """The slow part, which writes nothing."""
    with database.reading() as connection:
        return [answer for game in games for answer in _answers(connection, game)]


def keep(connection: Connection, games: Sequence[Uncredited], found: Sequence[Answer]) -> None:
    answers.add_answers(connection, found)
    uncredited.remove(connection, games)


def _answers(connection: Connection, game: Uncredited) -> list[Answer]:
    """A match's clock stops during a pause, so an answer is dated as if there had been none."""
    table = matches.open_table(connection, game.match)
    entries = matches.read_entries(connection, table.game, game.match)
    seated = {game.seat: game.player}
    try:
        with distrusting():
            found = list(judged(table, entries, seated, game.match, None, lambda entry: game.started + entry.at))
            for answer in found:
                check_attempt(answer.attempt)
    except Refusal as refusal:
        if refusal.code != "bad-record":
            raise
        log.warning("A damaged game is credited with no answers")  # it must not close the page for ever
        return []
    return found
