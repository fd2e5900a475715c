"""The released database, brought up to date on SQLite and on PostgreSQL."""

import json
from collections import Counter
from contextlib import closing

from sqlalchemy import select

from ardoise.server.callers import device_of
from ardoise.service.limits import Caller
from ardoise.store import answers, matches, schema, uncredited
from ardoise.store.database import Database
from tests.support.command import ardoise
from tests.support.released import FIXTURES, restore_release
from tests.support.school import open_school
from tests.support.traces import tables_holding

LATE_JOINER = """INSERT INTO events SELECT match, number + 1, at,
    '{"type":"joined","seat":{"name":"Ada","bot":null,"handicap":{},"in_turn":false}}'
    FROM events ORDER BY number DESC LIMIT 1;"""


def nameless(text):
    return json.loads(text, object_hook=lambda each: each | {"name": ""} if "in_turn" in each else each)


def test_released_matches_lose_their_names_and_nothing_else(db):
    rows = restore_release(db, "0001", LATE_JOINER)
    assert any("Zoé" in row["header"] for row in rows["matches"])
    assert tables_holding(db, "Zoé", "Noé", '"Ada"') == {"players", "rooms"}
    with closing(Database(db)) as database, database.reading() as connection:
        headers = dict(connection.execute(select(schema.matches.c.id, schema.matches.c.header)).all())
        events = {(row.match, row.number): row.event for row in connection.execute(select(schema.events))}
        assert all(matches.read_table(connection, match).length for match in headers)
    assert {match: json.loads(text) for match, text in headers.items()} == {
        row["id"]: nameless(row["header"]) for row in rows["matches"]
    }
    assert {key: json.loads(text) for key, text in events.items()} == {
        (row["match"], row["number"]): nameless(row["event"]) for row in rows["events"]
    }


def test_released_games_are_credited_when_first_read_from_a_database_or_a_file(db, tmp_path):
    rows, elsewhere = restore_release(db, "0001"), str(tmp_path / "elsewhere.db")
    ardoise("progress", "import", FIXTURES / "progress-1-every-game.json", "--db", elsewhere)

    def credited(address):
        with closing(Database(address)) as database, database.reading() as connection:
            assert connection.execute(select(schema.answers)).all() == []
        shown, again = (ardoise("progress", "show", "Zoé", "--db", address, "--json").json for _time in range(2))
        assert shown == again
        player = shown["player"]["id"]
        with closing(Database(address)) as database, database.reading() as connection:
            assert uncredited.batches(connection, [player]) == []
            return answers.of_player(connection, player)

    stored, imported = credited(db), credited(elsewhere)
    finished = {row["match"] for row in rows["results"]}
    assert {each.game for each in imported} == {row["game"] for row in rows["results"]}
    assert Counter(each.attempt for each in stored if each.source in finished) == Counter(
        each.attempt for each in imported
    )
    assert any(each.source not in finished for each in stored), "a game under way counts too"
    assert {each.attempt.skills for each in stored if each.attempt.text == "3 × 6 × 1 + 0"} == {("table-3", "table-6")}


def test_every_released_player_keeps_their_progress_and_can_take_it_into_a_class(db):
    rows, held = restore_release(db, "0001"), json.loads((FIXTURES / "database-0001.json").read_bytes())
    with open_school(db, []) as school:
        with school.service.resources.rooms.database.reading() as connection:
            for name in ("players", "rooms", "members", "results", "tries"):
                kept = select(*schema.metadata.tables[name].c[tuple(rows[name][0])])
                assert Counter(map(tuple, connection.execute(kept))) == Counter(
                    tuple(row.values()) for row in rows[name]
                )
            seated = set(map(tuple, connection.execute(select(schema.room_players))))
        ids = [player["id"] for player in rows["players"]]
        assert seated == {(room["code"], each) for room in rows["rooms"] for each in ids if each in room["document"]}
        home, player = school.stranger, held["player"]
        home.caller = Caller("home", device_of(held["home"]))
        home.call("POST", "/api/keys", {"key": school.key})
        card = home.call("POST", f"{school.path}/pupils", {"pupils": [{"player": player}]})["pupils"][0]["card"]
        phone = school.new_device()
        phone.call("POST", "/api/cards", {"card": card})
        pages = (phone.call("GET", f"/api/players/{player}/games", skip=skip)["games"] for skip in (0, 20))
        assert {game["match"] for page in pages for game in page} == {game["match"] for game in held["finished"]}
        phone.code = phone.call("POST", f"/api/daily/{held['day']}/unique-1", {"player": player})["room"]
        assert phone.look()["daily"] == held["day"]
