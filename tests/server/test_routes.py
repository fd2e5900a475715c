"""The pages, the verbs, and starting the server."""

import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import segno

from ardoise.engine.refusal import Refusal
from ardoise.files.browser_app import APP
from ardoise.games import REGISTRY
from ardoise.locale import browser_catalogue
from ardoise.puzzles.dealing import deal
from ardoise.puzzles.verbs import answer
from ardoise.server.addresses import Addresses
from ardoise.server.server import announce, serve
from ardoise.service.operations.qr import qr_svg
from tests.support.devices import PUZZLE, Device, refusal

PAGES = "/ /play/zero /room/BCD234 /join/BCD234 /p/A8Z1-00ZZ. /learn/echec /referee /players /teacher/sheets /daily"


def test_every_page_is_the_app_under_a_strict_policy(site):
    http = Device(site).http
    for path in PAGES.split():
        response = http.get(site + path)
        assert (response.status_code, response.content) == (200, (APP / "index.html").read_bytes())
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"


def test_every_static_file_is_served_with_its_type(site):
    http = Device(site).http
    types = {}
    for file in filter(Path.is_file, set(APP.rglob("[!.]*")) - set(APP.rglob("*.d.ts"))):
        response = http.get(f"{site}/static/{file.relative_to(APP).as_posix()}")
        assert response.content == file.read_bytes(), file
        types[file.suffix] = response.headers["content-type"]
    assert (types[".js"], types[".css"]) == ("text/javascript; charset=utf-8", "text/css; charset=utf-8")


@pytest.mark.parametrize("path", ["/static/app.js", "/api/games", "/api/catalogue"])
def test_what_never_changes_is_compressed_and_revalidated(site, path):
    http = Device(site).http
    first = http.get(site + path)
    assert (first.headers["content-encoding"], first.headers["cache-control"]) == ("gzip", "no-cache")
    assert http.get(site + path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    assert "content-encoding" not in http.get(site + path, headers={"Accept-Encoding": "identity"}).headers


@pytest.mark.parametrize(
    "path",
    ["/api/nothing", "/static/no.js", "/static/core", "/static/%2e%2e/server.py", "/static/a%00.js", "/favicon.ico"],
)
def test_what_is_not_there_is_not_found(site, path):
    assert refusal(Device(site).call, "GET", path) == "not-found"


def test_the_verbs_answer_as_the_command_line_does(site):
    device, line = Device(site), {**PUZZLE, "answers": ["(6-3)*8", "1+"]}
    assert device.call("POST", "/api/solve/unique-1", PUZZLE) == answer("solve", "unique-1", PUZZLE)
    assert device.call("POST", "/api/check/unique-1", line, lang="fr") == answer("check", "unique-1", line, lang="fr")
    assert device.call("POST", "/api/deal/zero", {"seed": 7}) == deal("zero", seed=7)
    assert [card["id"] for card in device.call("GET", "/api/games")["games"]] == list(REGISTRY)
    assert device.call("GET", "/api/catalogue").keys() == browser_catalogue().keys()


def test_a_line_with_an_unknown_key_is_a_bad_request_as_in_the_first_release(site):
    reply = Device(site).http.post(f"{site}/api/solve/unique-1", json={**PUZZLE, "rule": {}})
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "unknown-key")


def test_a_refusal_speaks_the_browsers_language(site):
    http = Device(site).http
    for query, start in (("", "Aucune salle"), ("?lang=en", "No room")):
        response = http.get(f"{site}/api/rooms/BBBBBB{query}", headers={"Accept-Language": "fr-CA,en;q=0.8"})
        assert (response.status_code, response.json()["error"]["message"].startswith(start)) == (404, True)


def test_the_kit_file_comes_back_however_it_was_saved(site):
    device = Device(site)
    text = device.http.get(f"{site}/api/kit").text
    saved = text.replace("\n", "\r\n").encode("utf-16")
    assert device.http.post(f"{site}/api/kit", content=saved).json() == {"text": text}
    assert device.http.post(f"{site}/api/kit", content=b"dice = 3").json()["error"]["code"] == "bad-kit"
    assert device.create(kit=text)["status"] == "playing"


def test_links_and_qr_codes_use_the_public_url(site):
    host = Device(site)
    link = host.create(open=True)["join_url"]
    assert link == f"https://maths.example/join/{host.code}"
    assert host.http.get(f"{site}/api/rooms/{host.code}/qr.svg").content == qr_svg(link)
    assert host.create()["join_url"] is None


def test_on_a_network_the_terminal_shows_the_address_and_its_qr_code(capsys):
    announce("http://127.0.0.1:8642/", Addresses(True, "http://192.168.1.9:8642"), "en")
    lines = capsys.readouterr().out.splitlines()
    assert lines[1] == "Other devices open http://192.168.1.9:8642/"
    drawn = [[int(cell in dark) for cell in line] for line in lines[2:-1] for dark in ("▀█", "▄█")]
    assert drawn[:-1] == [list(row) for row in segno.make_qr("http://192.168.1.9:8642/").matrix_iter(border=2)]


def test_the_docs_name_every_route(site):
    def blank(path):
        return re.sub(r"\{\w+\}", "{}", path)

    docs = blank((Path(__file__).parents[2] / "docs" / "web-api.md").read_text(encoding="utf-8"))
    paths = Device(site).call("GET", "/openapi.json")["paths"]
    assert "/api/rooms/{code}/join" in paths
    assert [path for path in paths if blank(path) not in docs] == []


def test_a_taken_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(Refusal, match=r"Port \d+ is taken"):
        serve(other.getsockname()[1], db=str(tmp_path / "ardoise.db"), open_browser=False)


def test_an_unusable_database_is_explained_and_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with closing(sqlite3.connect(foreign := tmp_path / "hotel.db")) as connection:
        connection.execute("CREATE TABLE rooms (number)")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        absent = f"postgresql://ada:hunter2@127.0.0.1:{deaf.getsockname()[1]}/ardoise"
        for db in (notes, tmp_path, notes / "below.db", foreign, "mysql://x/y", "sqlite://", "://", absent):
            with pytest.raises(Refusal) as refused:
                serve(0, db=str(db), open_browser=False)
            assert (refused.value.code, "hunter2" in str(refused.value)) == ("bad-database", False)
    assert notes.read_text() == "Not a database. " * 20
    with closing(sqlite3.connect(foreign)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == [("rooms",)]
