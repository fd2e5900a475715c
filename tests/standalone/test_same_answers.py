"""The engine in the browser answers as it does on the command line, with all that was trimmed from Python gone."""

import json
from base64 import b64decode, b64encode

import httpx
import pytest

from ardoise.progress.daily_puzzles import dailies
from tests.support import devices
from tests.support.browser import call
from tests.support.classes import LAYOUTS, MARKS, TRAY, as_csv, as_ods, as_xlsx, marks
from tests.support.command import ardoise, json_lines
from tests.support.site import ROOT, wait_for_engine
from tests.support.valid_requests import valid_requests

CODES = [json.loads(line) for line in (ROOT / "tests/fixtures/codes-A.jsonl").read_text("utf-8").splitlines()]
SEND = """async ([method, address, body]) => {
    const bytes = Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0));
    const response = await ardoise.request({method, address, body: new Blob([bytes])});
    const reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise((resolve) => { reader.onload = resolve });
    return [response.status, [...response.headers], reader.result.split(",")[1] ?? ""];
}"""


class InPage(devices.Device):
    """A device whose requests go to the page's engine."""

    def __init__(self, page):
        def send(request):
            asked = [request.method, request.url.raw_path.decode(), b64encode(request.content).decode()]
            status, headers, body = page.evaluate(SEND, asked)
            return httpx.Response(status, headers=list(map(tuple, headers)), content=b64decode(body))

        self.url, self.code, self.heard = "http://page", "", []
        self.http = httpx.Client(transport=httpx.MockTransport(send))


@pytest.fixture
def page(host, device):
    page = device.open(host.url)
    wait_for_engine(page)
    return page


def test_the_same_codes_give_the_same_counts_verdicts_and_coach(page):
    def same(verb, game, line):
        (native,) = ardoise(verb, game, "--batch", stdin=json_lines([line])).lines
        assert "error" not in native, native
        assert call(page, f"/api/{verb}/{game}", line) == native
        return native

    moves = []
    for released in CODES:
        game, line = released["game"], {"code": released["code"]}
        solved = same("solve", game, line | {"max": 30})
        if "solutions" in solved:
            same("check", game, line | {"answers": [*(each["text"] for each in solved["solutions"][:3]), "1+1", "2x"]})
        moves += [solved["move"]] if "move" in solved else []
    assert len(moves) == 2
    for game in dict.fromkeys(released["game"] for released in CODES):
        native = ardoise("deal", game, "--level", "medium", "--seed", "7", "--json").json
        assert call(page, f"/api/deal/{game}", {"level": "medium", "seed": "7"})["code"] == native["code"]

    rows = LAYOUTS["a row per pupil"]
    for file in (as_csv(rows, encoding="cp1252"), as_xlsx(rows), as_ods(rows)):
        asked = {"game": "unique-1", "grid": TRAY["grid"], "targets": [24], "file": b64encode(file).decode()}
        assert marks(call(page, "/api/mark?format=json", asked)) == MARKS


@pytest.mark.full
def test_every_operation_answers(page):
    device = InPage(page)
    replies = [(request.route, request.send(device)) for request in valid_requests(device)]
    refused = {route for route, reply in replies if reply.is_error}
    # One needs a ticket from the command line, and the other an address that other devices can reach.
    assert refused == {"/api/progress/claim", "/api/rooms/{code}/qr.svg"}


@pytest.mark.parametrize("year", [None, *(pytest.param(year, marks=pytest.mark.full) for year in ("CP", "CE2", "5e"))])
def test_a_day_s_puzzles_are_those_of_a_server(page, tmp_path, year):
    day, chosen = "2026-03-15", ["--year", year] if year else []
    shown = ardoise("daily", "--day", day, *chosen, "--db", tmp_path / "a.db", "--json").json
    player = call(page, "/api/players", {"name": "Ada", "year": year})["id"]
    codes = [each["code"] for each in shown["puzzles"] + shown["enigmas"]]
    found = [call(page, f"/api/daily/{day}/codes/{code}?player={player}")["id"] for code in codes]
    assert found == [each.id for each in dailies()]
