"""A named player's progress. Each operation answers only to a device that may read it."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import Connection

from ardoise.engine.refusal import Refusal
from ardoise.games.shapes import GameReview
from ardoise.locale import Language, _
from ardoise.progress.daily import read_day
from ardoise.progress.file import OpenedProgress, check_games, open_progress
from ardoise.progress.summary import PastGame, Progress, past_games, read_summary
from ardoise.progress.transfer import Imported, bring_in, bring_in_rest, find_owner, read_out
from ardoise.rooms.history import check_space_for_player, past_match
from ardoise.rooms.moving import take_back
from ardoise.rooms.snapshot import Snapshot
from ardoise.service.context import Context, Request
from ardoise.service.operations import JSON
from ardoise.service.records import credit_old_games
from ardoise.service.replies import File
from ardoise.store import players, results
from ardoise.store.database import Database
from ardoise.store.players import Player


class TicketRequest(Request, frozen=True):
    ticket: str


class PastGames(Struct):
    games: list[PastGame]


async def look_at_progress(context: Context, player_id: str, day: str | None = None) -> Progress:
    """`day` is the player's today, for the streak. It defaults to the server's."""
    player, today = await context.player(player_id), read_day(day) if day else date.today()
    await credit_old_games(context, [player.id])
    return await context.rooms.read(read_summary, player, today)


async def list_games(context: Context, player_id: str, skip: Annotated[int, Meta(ge=0)] = 0) -> PastGames:
    player = await context.player(player_id)
    played = await context.rooms.read(results.of_player, player.id)
    enigmas = await context.rooms.read(results.enigmas, player.id)
    return PastGames(past_games(played, skip, enigmas))


async def look_at_game(context: Context, player_id: str, match: str) -> Snapshot:
    """A past game as its room last showed it."""
    return await context.work(_snapshot, context.rooms.database, await context.player(player_id), match, context.lang)


async def review_game(context: Context, player_id: str, match: str, round: int | None = None) -> GameReview:
    player = await context.player(player_id)
    return await context.work(_review, context.rooms.database, player, match, round, context.lang)


async def export_progress(context: Context, player_id: str) -> File:
    """The player's progress file."""
    return File(await context.work(read_out, context.rooms.database, await context.player(player_id)), JSON)


async def import_progress(context: Context, body: bytes, player: str | None = None) -> Imported:
    """Takes an exported file's bytes. All of it is checked before anything is written."""
    device, into = context.device, await context.player(player, to="manage") if player else None
    context.count("players")
    file = await context.work(open_progress, body)
    played = [result for batch in file.batches for result in await context.work(check_games, batch)]
    owner = into or await context.rooms.write(find_owner, file.name, played, device)
    owner, added = await store_progress(context, file, owner)
    return Imported(owner, added, len(played) - added)


async def store_progress(context: Context, file: OpenedProgress, owner: Player) -> tuple[Player, int]:
    """Of a file that has been checked. Gives the player as they now are, and how many games were added."""
    added = 0
    for batch in file.batches:
        added += await context.rooms.write(bring_in, batch, owner)
    return await context.rooms.write(bring_in_rest, file, owner), added


async def claim_player(context: Context, body: TicketRequest) -> Player:
    """Moves to this device the player for whom the command line printed a link."""
    device = context.device
    context.count("players")

    def claim(connection: Connection) -> Player:
        check_space_for_player(connection, device)
        if (claimed := players.claim(connection, body.ticket, device)) is None:
            raise Refusal("bad-ticket", _("This link has been used already, or replaced. Ask for a new one."))
        player, earlier_device = claimed
        take_back(connection, earlier_device)
        return player

    return await context.rooms.write(claim)


def _snapshot(database: Database, player: Player, match: str, lang: Language) -> Snapshot:
    with database.reading() as connection:
        past = past_match(connection, player.id, match)
    return past.snapshot(player.name, lang)


def _review(database: Database, player: Player, match: str, round_number: int | None, lang: Language) -> GameReview:
    with database.reading() as connection:
        past = past_match(connection, player.id, match)
    return past.review(round_number, lang)
