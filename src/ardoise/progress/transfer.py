"""Moving a player's progress out of a database, and into one."""

import secrets
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from ardoise.progress.file import Batch, OpenedProgress, Saved, SavedGame, SavedResult, read_games, write_progress
from ardoise.progress.saved_answers import SavedAnswer, Sitting, as_saved
from ardoise.rooms.history import check_space_for_player
from ardoise.rooms.names import same_name
from ardoise.store import answers, matches, players, results, uncredited
from ardoise.store.answers import Answer, Period
from ardoise.store.database import Database
from ardoise.store.players import NO_DEVICE, Player, Settings
from ardoise.store.results import Result


class Imported(Struct, frozen=True):
    player: Player
    added: int
    known: int
    """Games of the file that the player had already."""


def take_out(connection: Connection, player: Player) -> bytes:
    """The player's progress file. A game that is not credited yet goes without answers, and is credited on arrival."""
    by_source: dict[str, list[SavedAnswer]] = defaultdict(list)
    for answer in answers.of_player(connection, player.id):
        by_source[answer.source].append(as_saved(answer))
    waiting = {game.match for batch in uncredited.batches(connection, [player.id]) for game in batch}
    played = results.of_player(connection, player.id)
    of_games = {result.match: by_source.pop(result.match, []) for result in played}
    games = (_saved_game(connection, one, None if one.match in waiting else of_games[one.match]) for one in played)
    sittings = [Sitting(kept, source if ":" in source else None) for source, kept in by_source.items()]
    return write_progress(Saved(player.name, games, player.year, player.settings, sittings))


def read_out(database: Database, player: Player) -> bytes:
    """The same, as a job."""
    with database.reading() as connection:
        return take_out(connection, player)


def _saved_game(connection: Connection, result: Result, kept: list[SavedAnswer] | None) -> SavedGame:
    return SavedGame(_played(result), matches.read_record(connection, result.match), kept)


def _played(result: Result) -> SavedResult:
    return SavedResult(**{name: getattr(result, name) for name in SavedResult.__struct_fields__})


def bring_in(connection: Connection, batch: Batch, player: Player) -> int:
    """Adds the games of a checked batch that the player lacks, and says how many.

    Give each batch a transaction of its own, so that games under way do not wait for a long history.
    """
    if not players.find(connection, player.id, lock=True):
        return 0
    known = {_identity(result): result for result in results.of_player(connection, player.id)}
    added = 0
    for game in read_games(batch):
        result = known.get(_identity(game.result))
        if result and game.result != _played(result) and matches.is_shorter_copy(connection, result.match, game.match):
            results.forget(connection, result)  # a practice or a stage has gone on since it was last imported
            answers.replace_source(connection, [player.id], result.match, [])
            result = None
        if result is None:
            result = known[_identity(game.result)] = _add_game(connection, player.id, game)
            added += 1
        if game.answers:
            answers.remove(
                connection, [one for one in _twins(connection, player.id, game.answers) if one.source != result.match]
            )
            answers.add_answers(connection, _as_answers(player.id, result.match, game.answers))
    return added


def bring_in_rest(connection: Connection, file: OpenedProgress, player: Player) -> Player:
    """After the games: the other answers, and the year and settings of a player who has chosen none here."""
    player = players.find(connection, player.id, lock=True) or player
    _add_sittings(connection, player.id, file.sittings)
    settings = file.settings if player.settings == Settings() else player.settings
    completed = replace(player, year=player.year or file.year, settings=settings)
    if completed != player:
        players.save(connection, completed)
    return completed


def _add_sittings(connection: Connection, player: str, sittings: Sequence[Sitting]) -> None:
    """The record is read once for all of them, since every other write waits meanwhile."""
    kept = [answer for sitting in sittings for answer in sitting.answers]
    sources = {_place(twin): twin.source for twin in _twins(connection, player, kept)} if kept else {}
    new: list[Answer] = []
    for sitting in sittings:
        known = (sources[place] for place in map(_place, sitting.answers) if place in sources)
        source = sitting.source or next(known, None) or secrets.token_hex(8)
        sources |= dict.fromkeys(map(_place, sitting.answers), source)
        new += _as_answers(player, source, sitting.answers)
    answers.add_answers(connection, new)


def _add_game(connection: Connection, player: str, game: SavedGame) -> Result:
    # A new id: one from the file could name somebody else's match.
    started = max(0, game.result.finished - game.match.entries[-1].at)
    match = secrets.token_hex(8)
    matches.add_match(connection, match, game.match, started)
    result = Result(player=player, match=match, **asdict(game.result))
    results.add_results(connection, [result])
    if game.answers is None:
        uncredited.add(connection, player, match, result.seat)
    return result


def _as_answers(player: str, source: str, kept: Sequence[SavedAnswer]) -> list[Answer]:
    return [Answer(player=player, source=source, **asdict(answer)) for answer in kept]


def _place(answer: Answer | SavedAnswer) -> tuple[int, str, int, int]:
    return answer.at, answer.game, answer.number, answer.line


def _twins(connection: Connection, player: str, kept: Sequence[SavedAnswer]) -> list[Answer]:
    """Those of these answers that the player has already, under whatever id their match has here."""
    places = set(map(_place, kept))
    near = answers.of_player(connection, player, period=Period(min(places)[0], max(places)[0] + 1))
    return [one for one in near if _place(one) in places]


def find_owner(connection: Connection, name: str, played: Sequence[SavedResult], device: str) -> Player:
    """Whose games these are: one of the device's players, or a new one.

    A name alone proves nothing, since many are called "Player 1", and two histories cannot be unmixed.
    """
    players.lock_device(connection, device)
    own = players.of_device(connection, device)
    anywhere = [player for player, _device in players.everybody(connection)] if device == NO_DEVICE else own
    histories = {player: results.of_player(connection, player.id) for player in anywhere}
    for player, history in histories.items():
        if _overlap(history, played):
            return player
    for player in own:
        if same_name(player.name, name) and not (histories[player] and played):
            return player
    if device != NO_DEVICE:
        check_space_for_player(connection, device)
    return players.add(connection, device, name)


def _overlap(history: Sequence[Result], played: Sequence[SavedResult]) -> bool:
    return not {_identity(result) for result in history}.isdisjoint(map(_identity, played))


def _identity(result: Result | SavedResult) -> tuple[int, str, int]:
    return result.finished, result.game, result.seat
