"""Starting a server: a second launch, a port that only seems free, Windows' listener, a database that cannot save."""

import asyncio
import resource
import socket
import subprocess
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import httpx
import psutil
import psycopg
import pytest

from ardoise.engine.refusal import Refusal
from ardoise.server import listening
from ardoise.server.windows import accept_next
from ardoise.store.database import Database
from ardoise.store.health import fingerprint
from tests.support.server import LAUNCHER, Server


def launch(*args, settings=None):
    launcher = LAUNCHER.format(settings=settings or {}, throttled=True)
    command = [sys.executable, "-c", launcher, "serve", "--no-browser", *args]
    return subprocess.run(command, capture_output=True, text=True, timeout=90)


def test_a_second_launch_points_to_the_first(sqlite_server, monkeypatch, tmp_path):
    settings = {"server.listening.DEFAULT_PORT": sqlite_server.port, "server.listening.OTHER_PORTS": 1}
    second = launch("--db", sqlite_server.db, settings=settings)
    assert (second.returncode, second.stdout.strip()) == (0, f"Ardoise is already running at {sqlite_server.url}/")
    monkeypatch.setattr(listening, "DEFAULT_PORT", sqlite_server.port)
    monkeypatch.setattr(listening, "OTHER_PORTS", 1)
    assert listening.running_port(fingerprint(Database(str(tmp_path / "other.db")))) is None


def test_a_port_that_answers_is_taken_even_where_it_could_be_bound(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(socket, "create_server", Mock())  # as macOS allows on another address
        with pytest.raises(Refusal, match="is taken"):
            listening.listen(other.getsockname()[1], lan=True)


@pytest.mark.parametrize(("mended", "survives"), [(False, False), (True, True)])
def test_an_aborted_accept_leaves_the_listener_open(mended, survives):
    aborted = OSError("The specified network name is no longer available")
    aborted.winerror = 64
    errors = [aborted]

    def accept(_listener):
        future = loop.create_future()
        if errors:
            future.set_exception(errors.pop())
        return future

    proactor = Mock(**{"select.return_value": [], "recv.return_value": Mock()})
    proactor.accept = (lambda listener: asyncio.ensure_future(accept_next(accept, listener))) if mended else accept
    loop = BaseProactorEventLoop(proactor)
    loop.set_exception_handler(lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        loop._start_serving(Mock(), listener)
        loop.run_until_complete(asyncio.sleep(0.05))
        assert (listener.fileno() != -1) is survives
        loop._stop_accept_futures()
        loop.run_until_complete(asyncio.sleep(0))
    loop.close()


def health(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30).status_code


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_health_fails_while_no_file_can_grow():
    with Server() as server:
        process = psutil.Process(server.pid)
        process.rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        assert health(server) == 503
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        assert health(server) == 200


def test_a_read_only_database_is_refused_at_the_start(postgres):
    url = postgres.new_database()
    Database(url).close()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = on")
    refused = launch("--port", "0", "--db", url)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "cannot save" in refused.stderr
    assert "read-only" in refused.stderr
