"""A marked sheet, kept in a class."""

from contextlib import closing

import pytest
from msgspec.structs import replace

import ardoise
from ardoise.classroom.classes.pupils import Pupil, told_apart
from ardoise.classroom.record.matching import Signature, match_pupils
from ardoise.store import answers
from ardoise.store.database import Database
from ardoise.store.players import Player
from tests.support.devices import PUZZLE, answer, refusal
from tests.support.school import open_school

HUNT = {"game": "unique-1", **PUZZLE}


def keep(school, text, puzzle=HUNT, route="marks", **more):
    return school.teacher.call("POST", f"{school.path}/{route}", {"marking": puzzle | {"text": text}, **more})


def counts(school):
    return [pupil["answers"] for pupil in school.look()["pupils"]]


def attempts(school, pupil):
    with closing(Database(school.db)) as database, database.reading() as connection:
        return [replace(each.attempt, difficulty=None) for each in answers.of_player(connection, pupil)]


def matched(listed, signed):
    players = [Player(str(place), name, year or None) for place, (name, _, year) in enumerate(map(split, listed))]
    labels = told_apart(players)
    pupils = [
        Pupil(each.id, each.name, each.year, class_id="", label=labels[int(each.id)], card="") for each in players
    ]
    found = match_pupils([Signature(name, year or None) for name, _, year in map(split, signed)], pupils, {})
    return [f"{how} {pupil}" if pupil else how for pupil, how in found]


def split(name):
    return name.partition("/")


@pytest.mark.parametrize(
    ("listed", "signed", "expected"),
    [
        (["Anne-Zoé Roy", "Tom"], ["tom", "ROY anne zoe"], ["name 1", "name 0"]),
        (["Léa Bernard", "Léa Martin"], ["Léa M.", "Lea"], ["namesakes", "namesakes"]),
        (["Léa Bernard", "Léa Martin"], ["Léa M.", "Léa B"], ["guess 1", "guess 0"]),
        (["Léa Bernard", "Léa Martin"], ["Léa Martin", "Léa"], ["name 1", "guess 0"]),
        (["Léa Bernard"], ["Léa Martin"], ["stranger"]),
        (["Mathias", "Léo"], ["Mathis", "Léa"], ["guess 0", "stranger"]),
        (["Mathias", "Mathis"], ["Mathis"], ["name 1"]),
        (["Mathias", "Mathis"], ["Mathis", "Mathias"], ["name 1", "name 0"]),
        (["Léa/CE1", "Léa/CE2"], ["Léa/CE2", "Léa/CE1"], ["name 1", "name 0"]),
        (["Léa/CE1", "Léa/CE2"], ["Léa (CE2)"], ["name 1"]),
        (["Léa/CE1", "Léa/CE2"], ["Léa"], ["namesakes"]),
        (["Tom/CP", "Tom/CP"], ["Tom", "Tom"], ["namesakes", "namesakes"]),
        (["Tom/CP", "Tom/CP"], ["Tom (2)", "Tom (1)"], ["name 1", "name 0"]),
        (["Tom"], ["Tom", "Tom"], ["namesakes", "namesakes"]),
    ],
)
def test_only_a_name_that_leaves_no_doubt_is_matched_in_silence(listed, signed, expected):
    assert matched(listed, signed) == expected


def test_namesakes_strangers_and_the_absent_are_shown_and_can_be_corrected(school):
    lea, tom, ines, other_lea = school.ids
    text = "Élève;Réponse\nLéa;6x4+0\nTom;absent\nYanis;6x4+1\nInes;(6-3)x8"
    shown = keep(school, text, route="marks/matching")
    assert [(each["pupil"], each["how"], each["absent"]) for each in shown["names"]] == [
        (None, "namesakes", False),
        (tom, "name", True),
        (None, "stranger", False),
        (ines, "name", False),
    ]
    assert (shown["missing"], shown["earlier"], counts(school)) == ([lea, other_lea], [], [0, 0, 0, 0])
    keep(school, text, told=[{"name": 0, "pupil": other_lea}, {"name": 3, "pupil": None}])
    assert counts(school) == [0, 0, 0, 1]
    twice = [{"name": 0, "pupil": lea}, {"name": 2, "pupil": lea}]
    assert refusal(keep, school, text, told=twice) == "bad-match"
    assert refusal(keep, school, text, told=[{"name": 4, "pupil": lea}]) == "bad-match"
    outsider = school.teacher.add_player("Eva")
    assert refusal(keep, school, text, told=[{"name": 2, "pupil": outsider}]) == "unknown-player"
    assert refusal(keep, school, text, drop=[outsider]) == "unknown-player"
    assert counts(school) == [0, 0, 0, 1]


def test_namesakes_are_known_by_the_names_that_their_sheets_bear(tmp_path):
    with open_school(str(tmp_path / "a.db"), [("Tom", "6e"), ("Tom", "6e"), ("Eva", "6e"), ("Eva", "5e")]) as school:
        keep(school, "Tom (2) : 6x4+0 ; 6x4+1\nTom (1) : 6x4+0\nEva (5e) : 6x4+0")
        assert counts(school) == [1, 2, 0, 1]


def test_marking_the_same_sheet_again_replaces_its_marks(db):
    with open_school(db) as school:
        keep(school, "Tom : 6x4+0 ; 6x4+1 ; (6-3)x8\nInès : 6x4+0")
        keep(school, "Tom : 6x4+0", HUNT | {"targets": [25]})
        assert counts(school) == [0, 4, 1, 0]
        again = keep(school, "Tom : 6x4+0", HUNT | {"rules": {"penalty": 0}})
        assert (counts(school), again["earlier"]) == ([0, 2, 1, 0], school.ids[1:3])
        keep(school, "Tom : absent\nLéa (CE2) : 6x4+0", drop=[school.ids[2]])
        assert counts(school) == [0, 1, 0, 1]
        sheets = school.teacher.call("GET", f"{school.path}/marks")["sheets"]
        assert [(each["game"], each["pupils"], each["answers"]) for each in sheets] == [("unique-1", 1, 1)] * 2
        school.teacher.call("DELETE", f"{school.path}/marks/{sheets[0]['id']}")
        assert counts(school) == [0, 1, 0, 0]


def test_a_version_that_is_put_right_leaves_no_marks_on_the_other(school):
    codes = [ardoise.deal("cible", skill="table-7", seed=seed)["code"] for seed in range(4)]
    sheets = {"sheets": [",".join(codes[:2]), ",".join(codes[2:])]}
    for version in "AB":
        keep(school, f"Élève;Version;Puzzle 1;Puzzle 2\nTom;{version};7x2;7x3", sheets)
        assert counts(school) == [0, 2, 0, 0]


@pytest.mark.parametrize("game", ["unique-1", "cible"])
def test_an_answer_on_paper_is_credited_as_in_play(school, game):
    lea, tom = school.ids[:2]
    if game == "cible":
        puzzle, rules, texts = {"grid": "78/69", "targets": [56]}, {"skill": "table-7", "dice": 2}, ["6x9", "7x8"]
    else:
        puzzle, rules, texts = PUZZLE, {}, ["6x4+0", "6x4+1", "(6-3)x8", "4x6+0", "6-3x8", "9x9+1"]
    school.pupil.create(game, puzzle=puzzle, rules=rules | {"rounds": 1}, seats=[{"player": lea}])
    for text in texts:
        room = school.pupil.play(0, answer(text))
    if room["status"] == "playing":
        school.pupil.play(0, {"type": "done", "round": 1})
    keep(school, f"Tom : {' ; '.join(texts)} ; 6 +", {"game": game, **puzzle, "rules": rules})
    on_paper = attempts(school, tom)
    assert on_paper == attempts(school, lea)
    assert [each.text for each in on_paper] == texts
    assert any(each.slip for each in on_paper)


def test_a_printed_skill_is_credited_whatever_the_answer(school):
    code = ardoise.deal("cible", skill="table-7", seed=1)["code"]
    keep(school, "Tom : 1+2", {"code": code})
    [missed] = attempts(school, school.ids[1])
    assert (missed.right, missed.skill, "table-7" in missed.skills) == (False, "table-7", True)


def test_odd_answers_are_stored_and_exported_on_every_database(db):
    with open_school(db) as school:
        keep(school, f"Tom : 6x4={'9' * 30} ; 6x4={'9' * 9} ; 6/0+4 ; 3/4+5")
        file = school.teacher.http.get(f"http://service/api/players/{school.ids[1]}/export").content
        imported = school.stranger.http.post("http://service/api/progress/import", content=file).json()
        assert attempts(school, imported["player"]["id"]) == attempts(school, school.ids[1]) != []


def test_a_table_that_is_no_class_is_refused(school):
    text = "\n".join(f"{chr(97 + row % 26)}{chr(97 + row // 26)}a : 6x4+0" for row in range(201))
    assert refusal(keep, school, text) == "bad-file"
