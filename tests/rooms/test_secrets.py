"""Nothing that reaches a browser holds a bag, a live seed, a rival's hidden sheet or another device's secret."""

import json
import re
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import select

from ardoise.games import REGISTRY
from ardoise.games.codes import write_code
from ardoise.server.callers import device_of
from ardoise.store.database import Database
from ardoise.store.matches import read_table
from ardoise.store.schema import matches
from tests.support.devices import Device, answer, open_room, refusal

HIDDEN_ANSWER = "9+9+9+9+9+9+8"


@pytest.fixture(scope="module")
def database(sqlite_server):
    with closing(Database(sqlite_server.db)) as opened:
        yield opened


def table_of(database, code):
    with database.reading() as connection:
        return read_table(connection, connection.scalar(select(matches.c.id).where(matches.c.room == code)))


def bare(value):
    """Digits in a row, however JSON spaces, quotes or separates them."""
    return re.sub(r'[\s",/\[\]]', "", value if isinstance(value, str) else json.dumps(value))


def move_in_secret(game, socket):
    """Returns what the move shows its own player and nobody else."""
    if game == "echec":
        socket.play(0, {"type": "stuck", "round": 1, "draw": 1, "stuck": True})
        return []
    if game == "cogitus":
        for _tile in range(4):
            fit = socket.room["view"]["fits"][-1]
            socket.play(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
        return [socket.room["view"]["board"]]
    socket.play(0, answer(HIDDEN_ANSWER))
    return [HIDDEN_ANSWER]


def face_down(game, table):
    if game == "echec":
        return [table.state.pile[:12], table.state.pile[-12:]]
    if game == "cogitus":
        return [table.state.deal.bag[-14:]]
    return table.state.round.puzzle.get("turns", [])[2:] if game == "appat" else []


@pytest.mark.parametrize("game", REGISTRY)
def test_no_message_holds_a_secret(site, database, game):
    host, ada, bob = open_room(site, "Ada", "Bob", game=game, level="easy")
    spectator = Device(site)
    spectator.join(host.code, watch=True)
    rivals = [host, bob, spectator]
    with ExitStack() as stack:
        own, *others = [stack.enter_context(device.socket("seat=0")) for device in (ada, *rivals)]
        private = move_in_secret(game, own)
        for socket in others:
            socket.write({"type": "look", "seat": 0})
            socket.until(lambda room: room["version"] >= own.room["version"])
        for device in (ada, *rivals):
            device.look(seat=0)
            device.call("GET", "/api/device")
            assert refusal(device.review, seat=0, round=1)
    table = table_of(database, host.code)
    identities = [secret for device in (ada, *rivals) for secret in (device.secret, device_of(device.secret))]
    hidden = face_down(game, table)
    assert hidden or game not in ("appat", "echec", "cogitus")
    for device in (ada, *rivals):
        heard = bare("".join(device.heard))
        assert [secret for secret in [table.seed, *identities, *hidden] if bare(secret) in heard] == []
        assert [bare(secret) in heard for secret in private] == [device is ada] * len(private)


def test_a_contests_code_stays_hidden_until_it_ends(site, database):
    host, ada, bob = open_room(site, "Ada", "Bob", game="cogitus", level="easy")
    code = write_code("cogitus", {"limit": 13}, table_of(database, host.code).state.deal.to_puzzle(13))
    ada.play(0, {"type": "stop"})
    for device in (host, ada, bob):
        device.look()
        refusal(device.review)
        assert code not in "".join(device.heard)
    bob.play(1, {"type": "stop"})
    assert ada.review()["code"] == code


def test_neither_the_log_nor_the_database_holds_a_devices_secret(site, sqlite_server):
    host, ada = open_room(site, "Philomène")
    with ada.socket() as socket:
        refusal(socket.play, 0, {"type": "nonsense"})
    stored = b"".join(file.read_bytes() for file in sqlite_server.folder.glob("ardoise.db*"))
    assert "Philomène".encode() in stored
    assert ada.secret.encode() not in stored
    assert [word for word in (host.code, ada.secret, "Philomène") if word in sqlite_server.log] == []
