"""The named players that each device keeps."""

import secrets
from collections.abc import Collection
from hashlib import sha256

from msgspec import Struct, json
from sqlalchemy import Connection, RowMapping, bindparam, delete, func, insert, select, update

from ardoise.engine.setup import Year
from ardoise.store.database import moment
from ardoise.store.matches import encode, forget_unused
from ardoise.store.schema import players, results

NO_DEVICE = ""
"""The device of a player who was imported on the command line, until a browser claims them."""
IN_CLASS = "class"
"""The device of a pupil, whom no device owns: see `store/rights.py`."""


class Settings(Struct, frozen=True):
    """For a child who does not read yet, or who finds numbers hard. A new one needs a default."""

    spoken: bool = False
    dots: bool = False
    no_timer: bool = False


class Player(Struct, frozen=True):
    id: str
    name: str
    year: Year | None = None
    settings: Settings = Settings()


_PLAYERS = select(players).order_by(players.c.created, players.c.id)
_LIVING = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
    .with_for_update(read=True, key_share=True)
)


def of_device(connection: Connection, device: str) -> list[Player]:
    """Oldest first."""
    return [read_player(row) for row in connection.execute(_PLAYERS.where(players.c.device == device)).mappings()]


def find(connection: Connection, player: str, *, lock: bool = False) -> Player | None:
    query = _PLAYERS.where(players.c.id == player)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).mappings().first()
    return read_player(row) if row else None


def living(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those of these who have not been deleted, and now cannot be before the commit."""
    return set(connection.scalars(_LIVING, {"ids": list(ids)}))


def add(
    connection: Connection,
    device: str,
    name: str,
    year: Year | None = None,
    settings: Settings | None = None,
    player_id: str | None = None,
) -> Player:
    player = Player(player_id or secrets.token_hex(8), name, year, settings or Settings())
    connection.execute(insert(players).values(id=player.id, device=device, created=moment(), **_columns(player)))
    return player


def save(connection: Connection, player: Player) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(_columns(player)))


def forget(connection: Connection, player: str) -> None:
    """Deletes a player, their results and answers, and the matches that were kept for them alone."""
    played = connection.scalars(select(results.c.match).where(results.c.player == player)).all()
    connection.execute(delete(players).where(players.c.id == player))
    forget_unused(connection, played)


def everybody(connection: Connection) -> list[tuple[Player, str]]:
    """Each with their device, oldest first. For whoever runs the server: no route may show this."""
    return [(read_player(row), row["device"]) for row in connection.execute(_PLAYERS).mappings()]


def lock_device(connection: Connection, device: str) -> None:
    """Makes others who change this device's players wait for the commit. SQLite has one writer at a time anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(device))))


def new_ticket(connection: Connection, player: str) -> str:
    """A secret that moves the player to the device that shows it, once. It voids the one before."""
    ticket = secrets.token_hex(12)
    connection.execute(update(players).where(players.c.id == player).values(ticket=hash_of(ticket)))
    return ticket


def claim(connection: Connection, ticket: str, device: str) -> tuple[Player, str] | None:
    """With the device that had them."""
    query = _PLAYERS.where(players.c.ticket == hash_of(ticket))
    if (row := connection.execute(query.with_for_update()).mappings().first()) is None:
        return None
    connection.execute(update(players).where(players.c.id == row["id"]).values(device=device, ticket=None))
    return read_player(row), row["device"]


def read_player(row: RowMapping) -> Player:
    return Player(row["id"], row["name"], row["year"], json.decode(row["settings"] or "{}", type=Settings))


def _columns(player: Player) -> dict[str, str | None]:
    return {"name": player.name, "year": player.year, "settings": encode(player.settings)}


def hash_of(secret: str) -> str:
    """Secrets are long and drawn by chance, so a quick hash with no salt hides them."""
    return sha256(secret.strip().lower().encode()).hexdigest()
