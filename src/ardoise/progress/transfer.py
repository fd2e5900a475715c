"""Moving a player's progress out of a database, and into one."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.progress.file import Played, Saved, SavedGame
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


def take_out(connection: Connection, player: Player) -> Saved:
    games = []
    for result in results.of_player(connection, player.id):
        played = Played(**{name: getattr(result, name) for name in Played.__struct_fields__})
        games.append(SavedGame(played, matches.read_record(connection, result.match)))
    return Saved(player.name, games)


def bring_in(connection: Connection, saved: Saved, device: str, into: Player | None = None) -> Imported:
    """Adds the games that the player lacks. With no `into`, the player is found among the device's, or made."""
    players.lock_device(connection, device)
    player = into or _owner(connection, saved, device)
    known = {_identity(result) for result in results.of_player(connection, player.id)}
    new = {_identity(game.result): game for game in saved.games if _identity(game.result) not in known}
    added = []
    for game in new.values():
        # A new id: one from the file could name somebody else's match. A finished match draws nothing from its seed.
        started = max(0, game.result.finished - game.match.entries[-1].at)
        match = StoredMatch(secrets.token_hex(8), encode(game.match.header), "", started)
        matches.add_match(connection, match, stored_events(match.id, 0, game.match.entries))
        added.append(Result(player=player.id, match=match.id, **asdict(game.result)))
    results.add_results(connection, added)
    return Imported(player, len(added), len(saved.games) - len(added))


def _owner(connection: Connection, saved: Saved, device: str) -> Player:
    """A name alone proves nothing, since many are called "Player 1", and two histories cannot be unmixed."""
    own = players.of_device(connection, device)
    anywhere = [player for player, _device in players.everybody(connection)] if device == NO_DEVICE else own
    histories = {player: results.of_player(connection, player.id) for player in anywhere}
    for player, history in histories.items():
        if _overlap(history, saved.games):
            return player
    for player in own:
        if same_name(player.name, saved.name) and not (histories[player] and saved.games):
            return player
    if device != NO_DEVICE:
        check_space_for_player(connection, device)
    return players.add(connection, device, saved.name)


def _overlap(history: Sequence[Result], games: Sequence[SavedGame]) -> bool:
    return not {_identity(result) for result in history}.isdisjoint(_identity(game.result) for game in games)


def _identity(result: Result | Played) -> tuple[int, str, int]:
    return result.finished, result.game, result.seat
