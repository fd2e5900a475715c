"""Whether a database can save, and which one it is."""

from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection, delete, insert

from ardoise.store.database import Database
from ardoise.store.schema import servers


def try_writing(connection: Connection) -> None:
    """Changes nothing, but fails as a move would: on a full disk, a read-only file or a standby."""
    probe = token_hex(6)
    connection.execute(insert(servers).values(id=probe, seen=0))
    connection.execute(delete(servers).where(servers.c.id == probe))


def fingerprint(database: Database) -> str:
    url = database.url
    place = f"{url.host}:{url.port}/{url.database}" if database.is_postgresql else Path(url.database or "").resolve()
    return sha256(str(place).encode(errors="replace")).hexdigest()[:16]
