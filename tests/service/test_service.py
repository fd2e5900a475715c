"""The service by itself, as a browser's worker holds it."""

import asyncio
import json
import pickle
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import get_type_hints

import msgspec
import pytest
from sqlalchemy import select

from ardoise.engine.refusal import Refusal
from ardoise.games import REGISTRY, find_game
from ardoise.locale import Message, _
from ardoise.rooms import bots
from ardoise.service.limits import Caller
from ardoise.service.openapi import json_reply
from ardoise.service.operations import OPERATIONS
from ardoise.service.service import Service
from ardoise.store import uncredited
from ardoise.store.database import Database, Unavailable
from ardoise.store.schema import results
from tests.support.devices import PUZZLE
from tests.support.full_disk import refuse_writing
from tests.support.school import ServiceDevice
from tests.support.valid_requests import valid_requests

ADA = Caller("", "ada")


def through_pickle(value):
    return pickle.loads(pickle.dumps(value))


async def work_as_another_process_would(_caller, job, *arguments, **named):
    job, arguments, named = through_pickle((job, arguments, named))
    try:
        return through_pickle(job(*arguments, **named))
    except Refusal as refusal:
        raise through_pickle(refusal) from None


@pytest.fixture
def device(tmp_path):
    with closing(Database(str(tmp_path / "ardoise.db"))) as database, asyncio.Runner() as runner:
        service = Service(database, work=work_as_another_process_would, public_url="https://maths.example")
        yield ServiceDevice(service, runner, ADA)


def test_a_room_is_played_to_its_end_with_no_thread_and_no_web_framework(tmp_path):
    script = Path(__file__).with_name("play_alone.py")
    ran = subprocess.run([sys.executable, script, tmp_path / "ardoise.db"], capture_output=True, text=True, timeout=200)
    assert (ran.returncode, ran.stderr) == (0, "")
    report = json.loads(ran.stdout)
    assert (report["status"], report["score"] >= 2, report["finished"]) == ("finished", True, 1)
    assert not {"starlette", "uvicorn", "websockets", "anyio", "typst", "openpyxl", "segno"} & set(report["modules"])


def check_shape(value, shape):
    """Raises unless it fits. A `Message` arrives as its text."""
    msgspec.convert(value, shape, dec_hook=lambda kind, text: _(text + "") if kind is Message else text)


def test_every_operation_answers_as_it_declares_and_its_jobs_could_run_in_another_process(device):
    operations = {(each.method, each.path): each for each in OPERATIONS}
    requests, refused = valid_requests(device), []
    assert {(each.method, each.route) for each in requests} == operations.keys()
    for request in requests:
        operation, response = operations[request.method, request.route], request.send(device)
        if response.is_error:
            refused.append(response.json()["error"]["code"])
        elif response.content and response.headers["Content-Type"].partition(";")[0] not in operation.files:
            check_shape(response.json(), json_reply(operation.contract.reply))
    assert refused == ["bad-ticket"]


def test_all_that_only_reads_still_answers_when_nothing_can_be_written(device, monkeypatch):
    reads = [request for request in valid_requests(device) if request.method == "GET"]
    rooms = device.service.resources.rooms
    with rooms.database.writing() as connection:  # as after an update, when old games wait to be credited
        for player, match, seat in connection.execute(select(*results.c["player", "match", "seat"])).all():
            uncredited.add(connection, player, match, seat)
    refuse_writing(monkeypatch)
    assert [request.route for request in reads if request.send(device).is_error] == ["/healthz"]


@pytest.mark.parametrize("game", REGISTRY)
def test_a_view_is_as_declared_and_a_room_and_its_bots_moves_survive_pickling(device, game):
    view = device.create(game, level="easy", seats=[{"bot": "beginner"}])["view"]
    check_shape(view, get_type_hints(find_game(game).view)["return"])
    live = device.service.resources.rooms._live[device.code]
    state = through_pickle(live.state)
    assert state.table.game is find_game(game)
    seen = partial(bots.situation, live.state, 0, 0)
    assert through_pickle(bots.think(through_pickle(seen()))) == bots.think(seen())


def test_refusals_survive_pickling():
    for refusal in (Refusal("bad", _("Cell {cell}", cell=_("one")), cells=[3]), Unavailable("disk full")):
        copy = through_pickle(refusal)
        assert (type(copy), vars(copy), str(copy)) == (type(refusal), vars(refusal), str(refusal))


@pytest.mark.parametrize(("true", "two"), [("on", "02"), ("Yes", " +2 "), (1, 2.0), (1.0, "2.0"), ("true", "2")])
def test_a_request_may_spell_its_values_as_a_form_does(device, true, two):
    assert device.create(practice=true, puzzle=PUZZLE)["setup"]["practice"] is True
    assert device.call("POST", "/api/deal/echec", {"players": two, "seed": "07"}) == device.call(
        "POST", "/api/deal/echec", {"players": 2, "seed": "07"}
    )
    assert device.call("GET", "/api/games/echec/rules", players=two) == device.call(
        "GET", "/api/games/echec/rules", players=2
    )


@pytest.mark.parametrize(
    ("method", "address", "body", "status", "code"),
    [
        ("GET", "/api/players", b"", 404, "not-found"),
        ("POST", "/api/games", b"", 405, "bad-method"),
        ("GET", "/api/games/zero/rules?players=2.5", b"", 400, "bad-request"),
        ("POST", "/api/rooms", b'{"game": "zero", "practice": "perhaps"}', 400, "bad-request"),
        ("POST", "/api/rooms", b'{"game": 0}', 400, "bad-request"),
        ("POST", "/api/rooms", b'\xef\xbb\xbf{"game": "chess"}', 404, "unknown-game"),
        ("POST", "/api/rooms/BBBBBB/commands", b'{"id": "1", "command": {}, "seats": 0}', 400, "bad-request"),
    ],
)
def test_what_is_refused(device, method, address, body, status, code):
    response = device.http.request(method, device.url + address, content=body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)
