"""Moving a player's progress out of a database, and into one."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.progress.file import Batch, Played, Saved, SavedGame, read_games, write_progress
from ardoise.rooms.history import check_space_for_player
from ardoise.rooms.names import same_name
from ardoise.store import matches, players, results
from ardoise.store.matches import StoredMatch, encode, stored_events
from ardoise.store.players import NO_DEVICE, Player
from ardoise.store.results import Result


class Imported(Struct, frozen=True):
    player: Player
    added: int
    known: int
    """Games of the file that the player had already."""


def take_out(connection: Connection, player: Player) -> bytes:
    """The player's progress file."""
    games = (_saved_game(connection, result) for result in results.of_player(connection, player.id))
    return write_progress(Saved(player.name, games))


def _saved_game(connection: Connection, result: Result) -> SavedGame:
    played = Played(**{name: getattr(result, name) for name in Played.__struct_fields__})
    return SavedGame(played, matches.read_record(connection, result.match))


def bring_in(connection: Connection, batch: Batch, device: str, player: Player) -> int:
    """Adds the games of a checked batch that the player lacks, and says how many.

    Give each batch a transaction of its own, so that games under way do not wait for a long history.
    """
    players.lock_device(connection, device)
    known = {_identity(result) for result in results.of_player(connection, player.id)}
    new = {_identity(game.result): game for game in read_games(batch) if _identity(game.result) not in known}
    added = []
    for game in new.values():
        # A new id: one from the file could name somebody else's match. A finished match draws nothing from its seed.
        started = max(0, game.result.finished - game.match.entries[-1].at)
        match = StoredMatch(secrets.token_hex(8), encode(game.match.header), "", started)
        matches.add_match(connection, match, stored_events(match.id, 0, game.match.entries))
        added.append(Result(player=player.id, match=match.id, **asdict(game.result)))
    results.add_results(connection, added)
    return len(added)


def find_owner(connection: Connection, name: str, played: Sequence[Played], device: str) -> Player:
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


def _overlap(history: Sequence[Result], played: Sequence[Played]) -> bool:
    return not {_identity(result) for result in history}.isdisjoint(map(_identity, played))


def _identity(result: Result | Played) -> tuple[int, str, int]:
    return result.finished, result.game, result.seat
