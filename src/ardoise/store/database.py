"""Opening a database, and its transactions."""

import logging
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from ardoise.engine.checkpoint import about_to_block
from ardoise.engine.refusal import Refusal
from ardoise.locale import Message, _
from ardoise.store import migrations

log = logging.getLogger(__name__)

PATIENCE = 5
"""Seconds to wait for a connection or a lock."""
NETWORK = {"connect_timeout": PATIENCE, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
"""A machine that vanishes sends no goodbye: without these, its sockets and its locks would hang for hours."""
MIGRATION_LOCK = 0xA2D015E
MOST_PARAMETERS = 900
"""In one statement. An old SQLite takes 999."""

Moment = int
"""Milliseconds since 1970."""
EPOCH = date(1970, 1, 1)
MINUTE, DAY = 60_000, 86_400_000


def moment() -> Moment:
    return time.time_ns() // 1_000_000


def day_of(at: Moment, minutes_east: int = 0) -> date:
    return EPOCH + timedelta(days=(at + minutes_east * MINUTE) // DAY)


class Unavailable(Refusal):
    """The database failed. A write may have been committed or not, so the caller must try again to know."""

    def __init__(self, cause: str, message: Message | None = None) -> None:
        super().__init__("unavailable", message or _("The server cannot save right now. Try again in a moment."))
        self.cause = cause


class Database:
    """Every method blocks: call it through a `Runner`."""

    def __init__(self, address: str | None = None, *, is_prepared: bool = False) -> None:
        """Opens an SQLAlchemy URL or an SQLite file, and brings it up to date; raises `Refusal`."""
        self.url = _read_address(address)
        self.is_postgresql = self.url.get_backend_name() == "postgresql"
        self._last_complaint: tuple[str, Moment] | None = None
        try:
            self.engine = _postgresql(self.url) if self.is_postgresql else _sqlite(self.url)
            if not is_prepared:
                self._prepare()
        except ImportError:
            raise self._unusable(_("PostgreSQL needs the extra “postgresql” of the package.")) from None
        except (OSError, exc.SQLAlchemyError, sqlite3.Error) as error:
            raise self._unusable(_cause(error)) from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Sees one state of the database from start to end, and blocks no writer."""
        with self._reporting(), self.engine.connect() as connection:
            if self.is_postgresql:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits on leaving the block; raises `Unavailable`."""
        with self._reporting(), self._transaction() as connection:
            yield connection

    @contextmanager
    def erasing(self) -> Iterator[Connection]:
        """As `writing`, then empties SQLite's log, which holds earlier copies of the rows.

        A reader that outlasts `PATIENCE` leaves them there, until they are overwritten or the server stops.
        """
        with self.writing() as connection:
            yield connection
        if not self.is_postgresql:
            with self._reporting(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A slow job in another process is given the address alone, which that process opens once."""
        return _open_once, (self.url.render_as_string(hide_password=False),)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if not self.is_postgresql:
                # A deferred transaction that reads and then writes fails at once when another wrote in between.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        about_to_block()
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            cause = _cause(error)
            if self._last_complaint != (complaint := (cause, moment() // 60_000)):
                self._last_complaint = complaint
                log.error("The database failed: %s", cause)
            raise Unavailable(cause) from None

    def _prepare(self) -> None:
        try:
            with self._transaction() as connection:
                if self.is_postgresql:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
                migrations.prepare(connection)
        except BaseException:
            self.close()
            raise

    def _unusable(self, cause: str | Message) -> Refusal:
        name = self.url.set(query={}).render_as_string() if self.is_postgresql else self.url.database
        return Refusal("bad-database", _("The database {name} cannot be used. {cause}", name=name, cause=cause))


@cache
def _open_once(address: str) -> Database:
    return Database(address, is_prepared=True)


def _cause(error: BaseException) -> str:
    """The driver's first line: the next ones may quote a row."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _read_address(address: str | None) -> URL:
    if not address or "://" not in address:
        path = Path(address).expanduser() if address else user_data_path("ardoise", appauthor=False) / "ardoise.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise Refusal("bad-database", _("A database is written sqlite:///FILE or postgresql://USER@HOST/NAME."))


def _sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # With no isolation level the driver opens no transaction of its own, so ours cover reads and DDL too.
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": PATIENCE}, **_POOL)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        if sys.platform == "emscripten":
            # In a browser the file itself must hold each commit: the worker stores its changes, all or none.
            connection.execute("PRAGMA journal_mode = MEMORY")
        else:
            _use_wal(connection)
        # FULL syncs each commit, which then survives a power cut; macOS needs fullfsync for that.
        # Deleted nicknames are overwritten.
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """Changing mode ignores the busy timeout, which matters when two servers start at once on a new file."""
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _postgresql(url: URL) -> Engine:
    unset = {name: value for name, value in NETWORK.items() if name not in url.query}
    engine = create_engine(url, connect_args={"client_encoding": "utf8", **unset}, **_POOL)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{PATIENCE}s'; SET idle_in_transaction_session_timeout = '20s'")
        connection.commit()

    return engine


_POOL: dict[str, Any] = {"pool_size": 8, "max_overflow": 4, "pool_timeout": PATIENCE, "hide_parameters": True}
