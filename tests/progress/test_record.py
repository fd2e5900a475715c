"""Every judged answer goes into one record, whatever the game, and follows its player."""

import json
from contextlib import closing

import pytest

from ardoise.arithmetic.expression import Operation
from ardoise.engine.refusal import Refusal
from ardoise.engine.table import Table
from ardoise.games import REGISTRY, find_game
from ardoise.progress.mastery import fact_tables, skill_for
from ardoise.rooms.credit import judged
from ardoise.store import answers
from ardoise.store.database import Database
from tests.support.command import ardoise
from tests.support.devices import PUZZLE, Device, answer, refusal
from tests.support.progress import export, played_by_bots, progress_file, read_progress, saved_game, upload

DONE = {"type": "done", "round": 1}


def record_of(db, player):
    with closing(Database(db)) as database, database.reading() as connection:
        return answers.of_player(connection, player)


def begin(url, rounds=1, **more):
    device = Device(url)
    player = device.call("POST", "/api/players", {"name": "Ada", "year": "CE2", "settings": {"dots": True}})["id"]
    device.create(seats=[{"player": player}], puzzle=PUZZLE, rules={"rounds": rounds}, **more)
    return device, player


def progress(device, player):
    return device.call("GET", f"/api/players/{player}/progress")


def test_hidden_verdicts_count_once_the_round_is_over_and_struck_answers_never(url, served):
    ada, player = begin(url)
    for text in ("(1+2)*8", "8*4=24", "(6-3)*8", "8*(2+1)", "3*7=24"):
        ada.play(0, answer(text))
    ada.play(0, {"type": "strike", "round": 1, "answer": 1})
    assert (progress(ada, player)["answers"], b"3*7" in export(ada, player)) == (0, False)
    ada.play(0, DONE)
    kept = [each.attempt for each in record_of(served.db, player)]
    assert [(each.text, each.right, "several-ways" in each.skills) for each in kept] == [
        ("(1+2)*8", True, False),
        ("(6-3)*8", True, True),
        ("8*(2+1)", False, True),
        ("3*7=24", False, False),
    ]
    assert [kept[0].skills, kept[2].facts] == [("sums-to-ten", "table-3", "table-8", "one-expression"), ()]
    assert (kept[3].skills, kept[3].slip.kind, kept[3].target) == (("table-3", "table-7"), "neighbour", 24)
    shown = progress(ada, player)
    assert [each["text"] for each in shown["missed"]] == ["3 × 7"]
    times = {cell["text"]: cell["mastery"] for row in shown["tables"][1]["rows"] for cell in row}
    assert [times[text] for text in ("7 × 3", "8 × 3", "8 × 4")] == ["practise", "known", "new"]
    assert [(each["right"], each["tried"]) for each in shown["skills"] if each["id"] == "table-3"] == [(2, 3)]


def test_a_practice_keeps_each_answer_at_once_and_tells_corrections_and_hints(url, served):
    ada, player = begin(url, practice=True)
    for move in (answer("3*7=24"), answer("(1+2)*8"), answer("1+2*8"), answer("8*3*7"), {"type": "hint", "round": 1}):
        ada.play(0, move)
    ada.play(0, answer("(6-3)*8"))
    kept = [each.attempt for each in record_of(served.db, player)]
    assert [(each.right, each.first_try, each.hinted) for each in kept[:3]] == [
        (False, True, False),
        (True, False, False),
        (False, True, False),
    ]
    # Forgotten brackets, and dice that do not touch, are no fault of the tables.
    assert [kept[2].skills, kept[3].skills, kept[4].hinted] == [("precedence",), (), True]


def test_the_record_moves_whole_and_once_while_a_practice_goes_on(url, served, db, tmp_path):
    ada, player = begin(url, rounds=2, practice=True)
    file = tmp_path / "ada.json"

    def move_out():
        file.write_bytes(export(ada, player))
        first, again = (ardoise("progress", "import", file, "--db", db, "--json").json for _time in range(2))
        assert (again["added"], again["player"]) == (0, first["player"])
        ardoise("progress", "export", first["player"]["id"], "--output", tmp_path / "back.json", "--db", db)
        assert (tmp_path / "back.json").read_bytes() == file.read_bytes()
        return first["player"]

    ada.play(0, answer("3*7=24"))
    move_out()  # no result yet
    for move in (answer("(1+2)*8"), DONE, {"type": "next", "round": 1}, answer("6*9=56", 2)):
        ada.play(0, move)
    move_out()  # the result of one round
    ada.play(0, {"type": "done", "round": 2})
    moved = move_out()
    assert (moved["year"], moved["settings"]["dots"]) == ("CE2", True)
    there = record_of(db, moved["id"])
    assert [each.attempt.text for each in there] == ["3*7=24", "(1+2)*8", "6*9=56"]
    assert len({each.source for each in there}) == 1
    assert "6 × 9, 3 × 7" in ardoise("progress", "show", "Ada", "--db", db).out

    ada.call("DELETE", f"/api/players/{player}")
    assert record_of(served.db, player) == []


@pytest.mark.parametrize(
    "damage",
    [
        {"text": "a\0"},
        {"skills": ["table-7 doubles"]},
        {"facts": [[1, "/", 0]]},
        {"difficulty": 1e300},
        {"target": 2**63},
        {"puzzle": 2**40},
    ],
    ids=lambda damage: next(iter(damage)),
)
@pytest.mark.parametrize("where", ["games", "sittings"])
def test_a_damaged_answer_is_refused(where, damage):
    def file(more):
        attempt = {"seat": 0, "puzzle": 1, "text": "1+1", "right": True} | more
        whole = json.loads(progress_file(saved_game("zero"))) | {"sittings": [{"answers": []}] * (where == "sittings")}
        whole[where][0]["answers"] = [{"at": 1, "game": "zero", "number": 1, "line": 0, "attempt": attempt}]
        return json.dumps(whole).encode()

    read_progress(file({}))
    with pytest.raises(Refusal, match="Nothing was imported"):
        read_progress(file(damage))


@pytest.mark.parametrize("game", REGISTRY)
def test_every_game_reports_answers_each_in_a_place_of_its_own(game):
    record, _done = played_by_bots(game, "expert" if game == "escargot" else "beginner")
    found = list(
        judged(
            Table.open(find_game(game), record.header, ""), record.entries, {0: "a", 1: "b"}, "m", None, lambda _each: 0
        )
    )
    assert len({(each.number, each.line) for each in found}) == len(found) > 0
    assert any(each.attempt.skills for each in found) == (game != "cogitus")


def test_a_year_and_settings_change_one_at_a_time_and_an_import_leaves_them(url):
    ada, player = begin(url)
    path, file = f"/api/players/{player}", export(ada, player)
    assert ada.call("PATCH", path, {"settings": {"spoken": True}})["year"] == "CE2"
    changed = ada.call("PATCH", path, {"year": "CM1"})
    assert (changed["name"], changed["settings"]) == ("Ada", {"spoken": True, "dots": True, "no_timer": False})
    assert upload(ada, file, player=player)["player"].items() <= changed.items()
    assert refusal(ada.call, "PATCH", path, {"year": "CM3"}) == "bad-request"
    assert ada.call("PATCH", path, {"year": None})["year"] is None


def test_a_fact_or_a_skill_opens_a_practice(url):
    ada, player = begin(url)
    path = f"/api/players/{player}/practice"
    room = ada.call("POST", path, {"fact": [8, "+", 5]})
    assert (room["game"], room["status"], room["setup"]["rules"]["skill"]) == ("cible", "playing", "bridge-ten")
    for body in ({}, {"fact": [8, "/", 0]}, {"skill": "doubles", "fact": [2, "+", 2]}):
        assert refusal(ada.call, "POST", path, body) == "bad-request"
    assert refusal(ada.call, "POST", path, {"skill": "juggling"}) == "unknown-skill"
    assert refusal(Device(url).call, "POST", path, {"skill": "doubles"}) == "unknown-player"


def test_every_fact_of_the_tables_has_a_skill_to_practise_it_in():
    facts = [cell.fact for table in fact_tables({}) for row in table.rows for cell in row]
    assert all(skill_for(fact).facts_in(Operation(*fact)) for fact in facts)
