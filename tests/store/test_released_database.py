"""A database and a progress file that release 1.0 wrote. Every later release must open them: never change them.

`database-0001.json` says what the dump holds: its devices' cookies, Zoé's finished games, and for each paused game the
moves that end it.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import ardoise
from tests.support.devices import Device, answer
from tests.support.server import Server
from tests.support.traces import files_holding, tables_holding

FIXTURES = Path(__file__).parents[1] / "fixtures"
HELD = json.loads((FIXTURES / "database-0001.json").read_bytes())
PROGRESS = (FIXTURES / "progress-1-every-game.json").read_bytes()
ZOE = f"/api/players/{HELD['player']}"
FOR_EVER = {"rooms.limits.IDLE": 10**15}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Server(restored(tmp_path_factory.mktemp("released")), settings=FOR_EVER, throttled=False) as server:
        yield server.url
        assert "Traceback" not in server.log, server.log


def restored(folder):
    file = folder / "ardoise.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA secure_delete = ON")  # as the release ran
        connection.executescript((FIXTURES / "database-0001.sql").read_text("utf-8"))
    return str(file)


def coming_back(url, name, room=""):
    device = Device(url)
    device.http.cookies.clear()
    device.http.cookies["ardoise_device"], device.code = HELD[name], room
    return device


def like(released, found):
    """Less the keys that later releases add."""
    return {key: found[key] for key in released}


def finished_games(device, player):
    pages = (device.call("GET", f"{player}/games", skip=skip)["games"] for skip in (0, 20))
    return {game["finished"]: game for page in pages for game in page}


def the_players_and_their_games(url):
    home = coming_back(url, "home")
    assert [player["name"] for player in home.call("GET", "/api/device")["players"]] == ["Zoé", "Noé"]
    games = finished_games(home, ZOE)
    for released in HELD["finished"]:
        assert like(released, games[released["finished"]]) == released
        assert home.call("GET", f"{ZOE}/games/{released['match']}")["status"] == "finished"
    day = home.call("GET", f"/api/daily/{HELD['day']}", player=HELD["player"])
    begun = {each["game"]: each["status"] for each in day["puzzles"] if each["status"] != "new"}
    assert (begun, day["streak"]["days"]) == ({"unique-1": "playing", "zero": "finished"}, 1)


def the_progress_file(url):
    home, elsewhere = coming_back(url, "home"), Device(url)
    known, new = (each.http.post(f"{url}/api/progress/import", content=PROGRESS).json() for each in (home, elsewhere))
    assert (known["player"]["id"], known["added"], new["added"]) == (HELD["player"], 0, len(HELD["finished"]))
    games = finished_games(elsewhere, f"/api/players/{new['player']['id']}")
    for released in HELD["finished"]:
        assert like(released, games[released["finished"]] | {"match": released["match"]}) == released


def the_paused_games(url):
    for released in HELD["paused"]:
        home = coming_back(url, "home", released["room"])
        room = home.order("resume")
        assert (room["game"], room["status"], room["daily"]) == (released["game"], "playing", released.get("daily"))
        for move in released["moves"]:
            room = home.play(0, move)
        assert (room["status"], room["outcome"]["scores"]) == ("finished", released["scores"]), released["game"]


def the_open_rooms(url):
    host, guest = (coming_back(url, name, HELD["lobby"]) for name in ("home", "guest"))
    assert [(seat["name"], seat["handicap"]) for seat in guest.look()["seats"]] == [
        ("Noé", {"handicap": 2}),
        ("Ada", {}),
    ]
    assert host.order("start")["view"]["phase"] == "playing"
    # Its sand was running when the server stopped. The dump dates its start to 2023, so it has run out on any clock.
    host.code = guest.code = HELD["running"]
    assert "(6-3)x8" in json.dumps(guest.review(round=1))
    host.order("next", round=1)
    assert guest.play(2, answer("1+1", 2))["view"]["round"] == 2


def test_a_released_database_opens_whole_and_plays_on(url):
    """One test, since each step changes what the one before it looked at."""
    the_players_and_their_games(url)
    the_progress_file(url)
    the_paused_games(url)
    the_open_rooms(url)


@pytest.mark.full
def test_every_released_game_can_be_reviewed(url):
    home = coming_back(url, "home")
    for released in HELD["finished"]:
        code = home.call("GET", f"{ZOE}/games/{released['match']}/review")["code"]
        assert home.call("GET", f"/api/codes/{code}")["game"] == released["game"]


def test_a_player_of_the_release_is_deleted_without_a_trace(tmp_path):
    db = restored(tmp_path)
    assert files_holding(db, "Zoé") == {"ardoise.db"}
    assert ardoise("progress", "delete", HELD["player"], "--yes", "--db", db).status == 0
    assert tables_holding(db, "Zoé", HELD["player"]) == files_holding(db, "Zoé") == set()
    assert tables_holding(db, "Noé") == {"players", "rooms"}
