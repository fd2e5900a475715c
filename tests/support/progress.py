"""Players with a history, for the tests of daily puzzles and progress."""

from datetime import UTC, datetime, timedelta
from functools import cache

import msgspec

import ardoise
from ardoise.games.stored import read_record
from ardoise.progress.file import Saved, SavedGame, SavedResult, check_games, open_progress, read_games, write_progress

NOON = 1_797_508_800_000  # of 17 December 2026
DAY = 86_400_000
SHORT = {
    "appat": {"rounds": 1},
    "echec": {"rounds": 2, "tiles-each": 9, "seconds": 60},
    "cogitus": {"limit": 15},
    "cible": {"rounds": 2},
    "suite": {},
    "escargot": {},
}
CLASS_RULES = {"unique-1": {"rounds": 5}, "cogitus": {"limit": 15}}


def open_days():
    """Two days in a row that a server accepts for the next hour at least, wherever it is."""
    first = (datetime.now(UTC) - timedelta(hours=12)).date()
    return str(first), str(first + timedelta(days=1))


@cache
def played_by_bots(game, level="beginner"):
    match = ardoise.Match(
        game,
        ["Ada", "Grace"],
        bots={0: level, 1: level},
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
    return SavedGame(SavedResult(**result), record)


def progress_file(*games, name="Zoé"):
    return write_progress(Saved(name, list(games)))


def read_progress(data):
    file = open_progress(data)
    return Saved(file.name, [game for batch in file.batches if check_games(batch) for game in read_games(batch)])


@cache
def _played_by_a_class(game):
    match = ardoise.Match(game, ["Pupil"] * 28, bots=["beginner"] * 28, level="easy", rules=CLASS_RULES[game], seed=1)
    match.finish()
    return read_record(match.export())


def class_games(game, count):
    """A pupil's games among 28."""
    return [SavedGame(saved_game(game, NOON + day * DAY).result, _played_by_a_class(game)) for day in range(count)]


def as_released(games, name="Zoé"):
    """The file as the first release wrote it, with nothing compressed."""
    return msgspec.json.encode({"kind": "ardoise-progress", "format": 1, "name": name, "games": games})


def upload(device, data, **query):
    return device.http.post(f"{device.url}/api/progress/import", content=data, params=query).json()


def export(device, player):
    return device.http.get(f"{device.url}/api/players/{player}/export").content
