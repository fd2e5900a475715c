"""Players with a history, for the tests of daily puzzles and progress."""

from datetime import UTC, datetime, timedelta
from functools import cache

import ardoise
from ardoise.games.stored import read_record
from ardoise.progress.file import Played, Saved, SavedGame, write_progress

NOON = 1_797_508_800_000  # of 17 December 2026
DAY = 86_400_000
SHORT = {
    "appat": {"rounds": 1},
    "echec": {"rounds": 2, "tiles-each": 9, "seconds": 60},
    "cogitus": {"limit": 15},
    "suite": {},
    "escargot": {},
}


def open_days():
    """Two days in a row that a server accepts for the next hour at least, wherever it is."""
    first = (datetime.now(UTC) - timedelta(hours=12)).date()
    return str(first), str(first + timedelta(days=1))


@cache
def played_by_bots(game):
    match = ardoise.Match(
        game,
        ["Ada", "Grace"],
        bots={0: "beginner", 1: "beginner"},
        level="easy",
        rules=SHORT.get(game, {"rounds": 2, "seconds": 60}),
        seed=game,
    )
    match.finish()
    return read_record(match.export()), match.outcome.performances[0]


def saved_game(game, finished=NOON, **changes):
    record, done = played_by_bots(game)
    facts = {"record": done.record, "score": done.score, "milliseconds": done.milliseconds, "accuracy": done.accuracy}
    result = {"game": game, "seat": 0, "finished": finished, "daily": None, "won": False, **facts, **changes}
    return SavedGame(Played(**result), record)


def progress_file(*games, name="Zoé"):
    return write_progress(Saved(name, list(games)))
