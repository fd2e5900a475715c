"""Real servers on real databases. A test that takes `url` or `db` runs on SQLite and on PostgreSQL."""

import pytest

from tests.support.postgres import postgres_server
from tests.support.server import Server

BRISK = {"rooms.limits.AWAY": 700}


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server():
    with Server(args=["--public-url", "https://maths.example"], settings=BRISK, throttled=False) as running:
        yield running


@pytest.fixture(scope="session")
def postgres_backed_server(postgres):
    with Server(postgres.new_database(), settings=BRISK, throttled=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def served(request):
    return request.getfixturevalue("sqlite_server" if request.param == "sqlite" else "postgres_backed_server")


@pytest.fixture
def url(served):
    yield from _watched(served)


@pytest.fixture
def site(sqlite_server):
    """For what has nothing to do with the database."""
    yield from _watched(sqlite_server)


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'ardoise.db'}"
    return request.getfixturevalue("postgres").new_database()


def _watched(server):
    before = len(server.log)
    yield server.url
    assert "Traceback" not in server.log[before:], server.log[before:]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder that holds `site/` and `Ardoise.html`, built from today's source."""
    from tests.support.site import build

    return build(tmp_path_factory.mktemp("built"))


@pytest.fixture
def school(tmp_path):
    """On SQLite. For both databases, take `db` and call `open_school`."""
    from tests.support.school import open_school

    with open_school(f"sqlite:///{tmp_path / 'school.db'}") as opened:
        yield opened
