"""A house rule that is added after a release, whose default is not how the game was played before."""

import json
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import select

import ardoise
from ardoise.classroom.series.file import read_series
from ardoise.engine.options import Option
from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY, boxes, find_game
from ardoise.games.code_rules import SWITCH, CodeRule
from ardoise.games.codes import read_code
from ardoise.games.echec import rules as echec_rules
from ardoise.locale import Message
from ardoise.progress.daily_puzzles import Daily, daily_plan
from ardoise.progress.file import check_games, open_progress, read_games
from ardoise.rooms.room import Plan, Room, read_room
from ardoise.store import schema
from ardoise.store.database import Database
from ardoise.store.matches import read_table

FIXTURES = Path(__file__).parents[1] / "fixtures"
NEW = Option(name="new", kind="switch", default=True, label=Message("New", {}))


@pytest.fixture(autouse=True)
def with_a_new_rule(monkeypatch):
    for game in map(find_game, REGISTRY):
        monkeypatch.setattr(game, "card", replace(game.card, options=(*game.card.options, NEW)))
    monkeypatch.setattr(echec_rules, "OPTIONS", (*echec_rules.OPTIONS, NEW))
    for box in boxes():
        new = {"new": CodeRule(39, False, SWITCH)}
        monkeypatch.setattr(box, "code_rules", lambda game, old=box.code_rules, new=new: old(game) | new)


def lines(name):
    return map(json.loads, (FIXTURES / name).read_text("utf-8").splitlines())


def test_a_new_deal_has_the_default_and_its_code_holds_it():
    dealt = ardoise.deal("cogitus", seed=1)
    assert dealt["rules"]["new"] is read_code(dealt["code"]).rules["new"] is True


def test_codes_and_series_get_the_baseline():
    series = read_series((FIXTURES / "series-1.json").read_bytes())
    for code in [released["code"] for released in lines("codes-A.jsonl")] + [entry.code for entry in series.puzzles]:
        opened = read_code(code)
        assert (opened.code, opened.rules["new"]) == (code, False)


def test_exported_matches_end_the_same():
    for released in lines("matches-1.jsonl"):
        match = ardoise.Match.load(released["record"])
        assert list(match.outcome.scores) == released["scores"]
        assert match.export()["header"]["setup"]["rules"]["new"] is False


def test_a_progress_file_opens():
    batches = open_progress((FIXTURES / "progress-1-every-game.json").read_bytes()).batches
    assert all(map(check_games, batches))
    games = [game for batch in batches for game in read_games(batch)]
    assert {game.match.header.setup.rules["new"] for game in games} == {False}


def test_a_database_s_matches_rooms_and_daily_puzzles_get_the_baseline(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript((FIXTURES / "database-0001.sql").read_text("utf-8"))
    with closing(Database(str(tmp_path / "a.db"))) as database:
        with database.reading() as connection:
            tables = [read_table(connection, match) for match in connection.scalars(select(schema.matches.c.id)).all()]
            rooms = [read_room(room) for room in connection.scalars(select(schema.rooms.c.document))]
            days = connection.execute(select(schema.dailies.c.day, schema.dailies.c.game)).all()
        plans = [daily_plan(database, date.fromisoformat(day), Daily(game)) for day, game in days]
    for held in ([table.state.setup for table in tables], rooms, plans):
        assert {each.rules["new"] for each in held} == {False}
    assert any(table.outcome for table in tables)


def test_a_lobby_that_was_opened_from_a_code_starts_with_the_baseline():
    opened = read_code(next(lines("codes-A.jsonl"))["code"])
    released = {name: value for name, value in opened.rules.items() if name != "new"}
    plan = Plan(game=opened.game, rules=released, puzzle=opened.puzzle, kit=default_kit())
    for puzzle, expected in ((opened.puzzle, False), (None, True)):
        lobby = Room(open=True, host="host", plan=replace(plan, puzzle=puzzle), lang="en", rules=released)
        assert read_room(msgspec.json.encode(lobby)).plan.setup(1).rules["new"] is expected
