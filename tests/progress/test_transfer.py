"""Export, import and delete, through the routes and on the command line."""

import base64
import json
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from ardoise.engine.refusal import Refusal
from ardoise.games import REGISTRY
from ardoise.progress import file as file_format
from ardoise.store import schema
from ardoise.store.database import Database
from tests.support.command import ardoise
from tests.support.devices import PUZZLE, Device, answer, refusal
from tests.support.progress import (
    DAY,
    NOON,
    as_released,
    class_games,
    export,
    progress_file,
    read_progress,
    saved_game,
    upload,
)

RELEASED = Path(__file__).parents[1] / "fixtures" / "progress-1.json"


def without_ids(progress):
    games = {key: [game | {"match": None} for game in progress[key]] for key in ("games", "records")}
    games["scores"] = [[game["score"] for game in series["games"]] for series in progress["scores"]]
    return progress | games | {"player": progress["player"]["name"]}


def rows(db):
    with closing(Database(db)) as database, database.reading() as connection:
        tables = (schema.players, schema.results, schema.matches, schema.events, schema.answers, schema.uncredited)
        return [connection.scalar(select(func.count()).select_from(table)) for table in tables]


def play_with_a_guest(url):
    """Ada's device and id, after a game in a room with Grace, which Linus joined late."""
    ada, grace, linus = Device(url), Device(url), Device(url)
    player = ada.add_player("Ada")
    ada.create(open=True, seats=[{"player": player}], puzzle=PUZZLE, rules={"rounds": 1})
    grace.join(ada.code, "Grace")
    ada.order("start")
    linus.join(ada.code, "Linus")
    for text in ("(1+2)*8", "1+2*8"):
        ada.play(0, answer(text))
    for seat, device in enumerate((ada, grace)):
        device.play(seat, {"type": "done", "round": 1})
    return ada, player


def test_exported_then_imported_into_an_empty_database_it_is_the_same(url, db, tmp_path):
    ada, player = play_with_a_guest(url)
    others = [saved_game(game, NOON + DAY * day, daily=f"2026-12-{10 + day}") for day, game in enumerate(REGISTRY)]
    assert upload(ada, progress_file(*others), player=player)["added"] == len(others)
    total = len(others) + 1
    (file := tmp_path / "ada.json").write_bytes(exported := export(ada, player))

    first, again = (ardoise("progress", "import", file, "--db", db, "--json").json for _time in range(2))
    assert (first["added"], again["added"], again["known"], again["player"]) == (total, 0, total, first["player"])
    assert ardoise("progress", "export", "ada", "--output", tmp_path / "back.json", "--db", db).status == 0
    assert (tmp_path / "back.json").read_bytes() == exported
    there = ardoise("progress", "show", "Ada", "--day", "2026-12-20", "--db", db, "--json").json
    assert without_ids(there) == without_ids(ada.call("GET", f"/api/players/{player}/progress", day="2026-12-20"))
    assert there["streak"] == {"days": len(others), "best": len(others)}

    assert ardoise("progress", "delete", "Ada", "--db", db, "--json").json["error"]["code"] == "not-confirmed"
    assert rows(db)[:3] == [1, total, total]
    assert ardoise("progress", "delete", "Ada", "--yes", "--db", db).status == 0
    assert rows(db) == [0] * 6


def test_a_game_is_reviewed_the_same_after_a_move_and_names_nobody_else(url):
    ada, player = play_with_a_guest(url)
    tablet, exported = Device(url), export(ada, player)
    moved = upload(tablet, exported)["player"]["id"]
    (game,) = tablet.call("GET", f"/api/players/{moved}/games")["games"]
    path = f"/api/players/{moved}/games/{game['match']}"
    assert tablet.call("GET", f"{path}/review") == ada.review()
    assert tablet.call("GET", path)["view"] == ada.look()["view"]
    (own,) = ada.call("GET", f"/api/players/{player}/games")["games"]
    kept = ada.call("GET", f"/api/players/{player}/games/{own['match']}")
    assert [seat["name"] for seat in kept["seats"]] == ["Ada", "Player 2", "Player 3"]
    assert b"Grace" not in exported
    assert b"Linus" not in exported


def test_importing_twice_adds_nothing_and_a_namesake_stays_apart(url):
    device, file = Device(url), progress_file(saved_game("zero"), saved_game("zero"))
    first = upload(device, file)
    device.call("PATCH", f"/api/players/{first['player']['id']}", {"name": "Zoe"})
    again = upload(device, file)
    assert (first["added"], again["added"], again["player"]["id"]) == (1, 0, first["player"]["id"])
    assert upload(device, progress_file(saved_game("zero", NOON + 1), name="Zoe"))["player"] != again["player"]
    assert upload(device, progress_file(name="Max")) == upload(device, progress_file(name="Max"))


def test_one_device_never_reaches_the_player_of_another(url):
    ada, bob, file = Device(url), Device(url), progress_file(saved_game("zero"))
    hers, his = (upload(device, file)["player"]["id"] for device in (ada, bob))
    assert hers != his
    match = ada.call("GET", f"/api/players/{hers}/games")["games"][0]["match"]
    for path in ("progress", "games", "export", f"games/{match}", f"games/{match}/review"):
        assert refusal(bob.call, "GET", f"/api/players/{hers}/{path}") == "unknown-player"
    for path in (f"games/{match}", f"games/{match}/review", "games/%00"):
        assert refusal(bob.call, "GET", f"/api/players/{his}/{path}") == "not-found"
    assert upload(bob, file, player=hers)["error"]["code"] == "unknown-player"


def test_a_link_brings_an_imported_player_to_one_browser(url, served, tmp_path):
    (file := tmp_path / "max.json").write_bytes(progress_file(saved_game("suite", NOON + 7), name="Maxime"))
    stale = ardoise("progress", "import", file, "--db", served.db, "--json").json["link"]
    fresh = ardoise("progress", "link", "maxime", "--db", served.db).out.split()[-1]
    first, second = Device(url), Device(url)

    def claim(device, link):
        return refusal(device.call, "POST", "/api/progress/claim", {"ticket": link.partition("=")[2]})

    assert [claim(first, stale), claim(first, fresh), claim(second, fresh)] == ["bad-ticket", None, "bad-ticket"]
    assert [player["name"] for player in first.call("GET", "/api/device")["players"]] == ["Maxime"]
    again = ardoise("progress", "import", file, "--db", served.db, "--json").json
    assert (again["added"], again["link"]) == (0, None)


def test_a_bad_or_huge_file_changes_nothing(url, served):
    device, before = Device(url), rows(served.db)
    error = upload(device, progress_file(saved_game("zero"), saved_game("suite", seat=7)))["error"]
    assert error["message"] == "Game 2 of this file is damaged. Nothing was imported."
    assert upload(device, b" " * (16 * 1024 * 1024 + 1))["error"]["code"] == "too-large"
    assert rows(served.db) == before


def damaged(game, change):
    file = json.loads(progress_file(saved_game(game)))
    change(file["games"][0])
    return json.dumps(file).encode()


def event(game, number):
    return game["match"]["entries"][number]["event"]


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("zero", lambda game: game["match"]["entries"].pop()),
        ("zero", lambda game: game["result"].update(game="suite")),
        ("zero", lambda game: game["result"].update(score=2**40)),
        ("zero", lambda game: game["result"].update(record="a\x00")),
        ("zero", lambda game: game["result"].update(daily="2026-13-01")),
        ("zero", lambda game: game["result"].update(accuracy={"+": [3, 2]})),
        ("zero", lambda game: game["match"]["entries"][0].update(at=2**63)),
        ("zero", lambda game: game["match"]["header"]["setup"]["rules"].update(seconds=-1)),
        ("zero", lambda game: game["match"]["header"]["setup"]["kit"].update(dice=[[99]])),
        ("zero", lambda game: event(game, 0)["puzzle"].update(grid="12")),
        ("cogitus", lambda game: event(game, 0)["deal"].update(board=[0])),
        ("cogitus", lambda game: event(game, 1).update(drawn=[900])),
    ],
)
def test_a_damaged_game_is_named(game, change):
    with pytest.raises(Refusal, match="Game 1 of this file is damaged"):
        read_progress(damaged(game, change))


def why_refused(data):
    with pytest.raises(Refusal) as refused:
        read_progress(data)
    return refused.value.code


def test_what_is_no_progress_file(monkeypatch):
    good = progress_file(saved_game("zero"))
    monkeypatch.setattr(file_format, "MOST_MEGABYTES", 1)
    for data in (b"", b"[]", b"\x89PNG\xff", good[:-9], b"[" * 100_000, good.replace(b"-progress", b"-series")):
        assert why_refused(data) == "bad-file"
    assert why_refused(progress_file(name=" ")) == "bad-file"
    assert why_refused(good.replace(b":1,", b":3,", 1)) == "newer-format"
    assert why_refused(good + b" " * 2**20) == "too-large"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    clean = progress_file(saved_game("zero"))
    text = json.dumps(json.loads(clean), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_progress(text.encode(encoding, "backslashreplace")) == read_progress(clean)


def test_a_released_file_opens_and_shows_for_people(tmp_path):
    db = tmp_path / "class.db"
    assert ardoise("progress", "--db", db).out == "This database has no player yet.\n"
    assert ardoise("progress", "import", RELEASED, "--db", db).out.startswith("3 games added for Zoé.")
    assert "Zoé" in ardoise("progress", "list", "--db", db).out
    shown = ardoise("progress", "show", "zoé", "--db", db, "--lang", "fr").out
    assert all(text in shown for text in ("3 parties", "Cogitus", "Réponses justes", "limit=15"))


def test_two_players_of_one_name_are_told_apart_by_id(tmp_path):
    db, file, ids = tmp_path / "class.db", tmp_path / "zoe.json", []
    for finished in (NOON, NOON + 1):
        file.write_bytes(progress_file(saved_game("zero", finished)))
        ids.append(ardoise("progress", "import", file, "--db", db, "--json").json["player"]["id"])
    refused = ardoise("progress", "delete", "Zoé", "--yes", "--db", db)
    assert (refused.status, [each in refused.err for each in ids]) == (2, [True, True])
    assert ardoise("progress", "import", file, "--player", ids[0], "--db", db).out.startswith("1 game added")
    assert ardoise("progress", "export", ids[0], "--output", db, "--db", db).status == 2


def test_damage_that_only_a_review_meets_is_refused_then(url):
    file, device = json.loads(progress_file(saved_game("unique-1"))), Device(url)
    record = file["games"][0]["match"]
    record["entries"] = [entry for entry in record["entries"] if entry["event"]["type"] != "answered"]
    player = f"/api/players/{device.call('POST', '/api/progress/import', file)['player']['id']}"
    match = device.call("GET", f"{player}/games")["games"][0]["match"]
    assert refusal(device.call, "GET", f"{player}/games/{match}/review") == "bad-record"


@pytest.mark.parametrize("game", ["unique-1", pytest.param("cogitus", marks=pytest.mark.full)])
def test_years_of_class_games_are_imported_whole(site, game):
    games = class_games(game, 150 if game == "unique-1" else 210)
    assert len(as_released(games)) > 16 * 1024 * 1024
    device, file = Device(site), progress_file(*games)
    device.http.timeout = 200
    assert len(file) < 5 * 1024 * 1024
    imported = upload(device, file)
    assert (imported["added"], export(device, imported["player"]["id"])) == (len(games), file)


def test_only_a_long_history_needs_the_second_format(monkeypatch):
    games = [saved_game(game, NOON + number) for number, game in enumerate(REGISTRY)]
    plain = progress_file(*games)
    monkeypatch.setattr(file_format, "MOST_UNPACKED", 1)
    packed = progress_file(*games)
    assert [json.loads(file)["format"] for file in (plain, packed)] == [1, 2]
    assert read_progress(packed) == read_progress(plain)


def test_a_match_may_not_grow_without_bound_and_none_is_written_that_would(monkeypatch):
    file = json.loads(plain := progress_file(saved_game("zero")))
    padded = b" " * 2**20 + json.dumps(file["games"][0]["match"]).encode()
    file["games"][0]["match"] = base64.b64encode(zlib.compress(padded)).decode()
    with pytest.raises(Refusal, match="Game 1 of this file is damaged"):
        read_progress(json.dumps(file).encode())
    monkeypatch.setattr(file_format, "MOST_UNPACKED", 1)
    monkeypatch.setattr(file_format, "MOST_GROWTH", 1)
    assert read_progress(progress_file(saved_game("zero"))) == read_progress(plain)


@pytest.mark.parametrize("match", [b"plain", zlib.compress(b"[]"), zlib.compress(b" " * 2**25)], ids=len)
def test_a_damaged_compressed_game_is_named_in_any_batch(match):
    file = json.loads(progress_file(*[saved_game("zero")] * 22))
    file["games"][21]["match"] = base64.b64encode(match).decode()
    with pytest.raises(Refusal, match="Game 22 of this file is damaged"):
        read_progress(json.dumps(file).encode())
