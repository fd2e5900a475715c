"""An odd value anywhere in a class's file, a link or a hand-in. What is taken can then be shown, and exported again."""

import json
import zlib
from base64 import b32decode

import pytest

from ardoise.classroom.work.parcels import START, find_parcels, wrap
from tests.support.devices import PUZZLE, Refused, answer, refusal
from tests.support.odd_values import spoilt
from tests.support.released import FIXTURES, SECOND
from tests.support.school import open_school
from tests.support.traces import contents
from tests.support.work import begin, give, send_bytes, take_home

IMPORT = "/api/classes/import"
ODD = [-1, 2**45, 2**63, 10**4000, "\x00", "\ud800", "9999-12-31", "stage:CP-1", None, [], {}]
LONG = "9" * 20


def released_class():
    """One pupil, with a game and a marked answer that slipped."""
    file = json.loads((FIXTURES / "class-1.json").read_bytes())
    lea, _tom, other = file["pupils"]
    slipped = [
        each for sitting in other["progress"]["sittings"] for each in sitting["answers"] if "slip" in each["attempt"]
    ]
    game = lea["progress"]["games"][0]
    progress = lea["progress"] | {
        "games": [game | {"answers": game["answers"][:1]}],
        "sittings": [{"answers": slipped[:1], "source": "sheet:1"}],
    }
    return file | {"work": file["work"][:1], "pupils": [lea | {"progress": progress}]}


def inside(name):
    """The JSON of each parcel in a file."""
    texts = (text for text, _parcel in find_parcels((FIXTURES / name).read_text("utf-8")))
    return [json.loads(zlib.decompressobj(-15).decompress(b32decode(text.removeprefix(START))[5:])) for text in texts]


def wrapped(value):
    return wrap(zlib.compress(json.dumps(value).encode(), wbits=-15))


def show_all(teacher, path):
    """Raises `Refused` if a page fails. Gives the class's file."""
    pages = [f"{path}/{page}" for page in ("grid", "families", "marks")]
    for work in teacher.call("GET", f"{path}/work")["work"]:
        pages += [f"{path}/work/{work['id']}", f"{path}/work/{work['id']}/link"]
    for pupil in (each["id"] for each in teacher.call("GET", path)["pupils"]):
        pages += [f"{path}/pupils/{pupil}/weeks", f"{path}/pupils/{pupil}/answers", f"/api/players/{pupil}/progress"]
    for page in pages:
        teacher.call("GET", page)
    teacher.heard.clear()
    return teacher.http.get(f"{teacher.url}{path}/export").content


def failures(files, take):
    for odd in files:
        try:
            take(odd)
        except Refused as refused:
            yield f"{refused} after {ascii(odd)[:3000]}"


def is_taken(action, *arguments):
    code = refusal(action, *arguments)
    assert code not in ("failed", "unavailable"), ascii(arguments)[:3000]
    return code is None


@pytest.mark.full
@pytest.mark.timeout(1200)
def test_odd_values_in_a_class_file(db):
    valid, taken = released_class(), []
    match = valid["pupils"][0]["progress"]["games"][0].pop("match")  # records have a test of their own
    text = json.dumps({"match": match})[1:-1]
    files = (json.dumps(odd).replace('{"result": ', f'{{{text}, "result": ') for odd in (valid, *spoilt(valid, ODD)))
    with open_school(db, []) as school:
        teacher, path = school.teacher, f"/api/classes/{valid['id']}"

        def take(file):
            if is_taken(send_bytes, teacher, IMPORT, file):
                taken.append(file)
                assert send_bytes(teacher, IMPORT, show_all(teacher, path))["added"] == 0
            assert refusal(teacher.call, "DELETE", path) == (None if file in taken else "unknown-class")

        assert list(failures(files, take)) == []
    assert len(taken) > 20


@pytest.mark.full
def test_odd_values_in_a_work_link(db):
    valid, taken = inside("work-1.txt")[0], []
    odd_links = [[1, works, valid[2]] for works in spoilt(valid[1], ODD)]
    odd_links += [[1, [valid[1][0] | {"parts": [[valid[1][0]["parts"][0][0], odd]]}], None] for odd in ODD]
    odd_links += [[1, valid[1], odd] for odd in (*ODD, "https://[", "http://a:b", "https://a/\u202e")]
    with open_school(db, [("Tom", None)]) as school:

        def take(link):
            if is_taken(send_bytes, device := school.new_device(), "/api/work/open", wrapped(link)):
                player, work = take_home(device, wrapped(link), school.pupils[0]["card"])
                device.call("GET", f"/api/players/{player}/work", today="2027-01-04")
                taken.append(begin(device, player, work))

        assert list(failures([valid, *odd_links], take)) == []
    assert len(taken) > 5


@pytest.mark.full
@pytest.mark.timeout(1200)
def test_odd_values_in_a_hand_in(db):
    """An odd move is put before the pupil's own, for each kind of move of each game."""
    tag, work, pupil, parts = inside("hand-in-1.txt")[1]
    in_moves = [*(each for each in ODD if each != "\ud800"), "1+1\x00", f"1+1={LONG}"]  # that one spoils the whole
    odd_parts = [[[odd, moves] for _finished, moves in parts] for odd in (*ODD, 0, 2**34)]
    for place, (finished, moves) in enumerate(parts):
        for move in {each["type"]: each for each in moves if each}.values():
            odd_moves = [each for each in spoilt(move, in_moves) if each and isinstance(each, dict)]
            odd_parts.append([*parts[:place], [finished, odd_moves + moves], *parts[place + 1 :]])
    file, path, counted = json.loads((FIXTURES / "class-1.json").read_bytes()), f"/api/classes/{SECOND['class']}", []
    file["pupils"] = [each | {"progress": None} for each in file["pupils"]]
    with open_school(db, []) as school:

        def take(odd):
            send_bytes(school.teacher, IMPORT, json.dumps(file))
            (receipt,) = send_bytes(school.teacher, "/api/hand-ins", wrapped([tag, work, pupil, odd]))["receipts"]
            counted.append(receipt["status"] == "counted")
            send_bytes(school.teacher, IMPORT, show_all(school.teacher, path))
            school.teacher.call("DELETE", path)

        assert list(failures(odd_parts, take)) == []
    assert sum(counted) > len(parts)


def test_numbers_too_long_for_a_database_are_marked_kept_and_exported(db):
    with open_school(db, [("Léa", "CE1")]) as school:
        texts = [f"8+5={LONG}", f"{LONG}x{LONG}", f"{LONG}x{LONG}=1"]
        school.pupil.create(seats=[{"player": school.ids[0]}], puzzle=PUZZLE, rules={"seconds": 0, "rounds": 1})
        for move in (*map(answer, texts), {"type": "done", "round": 1}):
            school.pupil.play(0, move)
        marking = {"game": "unique-1", **PUZZLE, "text": f"Léa : {texts[0]}"}
        school.teacher.call("POST", f"{school.path}/marks", {"marking": marking})
        assert school.look()["pupils"][0]["answers"] == len(texts) + 1
        assert send_bytes(school.teacher, IMPORT, show_all(school.teacher, school.path))["added"] == 0


@pytest.mark.parametrize(
    "change", [{"skills": ["doubles"] * 2}, {"facts": [[10**3000, "*", 10**3000]]}], ids=["skills", "facts"]
)
def test_an_answer_that_no_game_gives_is_refused(school, change):
    file = released_class()
    file["pupils"][0]["progress"]["sittings"][0]["answers"][0]["attempt"] |= change
    assert refusal(send_bytes, school.teacher, IMPORT, json.dumps(file)) == "bad-file"


def test_taking_out_a_sheet_whose_name_no_database_holds_does_nothing(db):
    with open_school(db) as school:
        assert refusal(school.teacher.call, "DELETE", f"{school.path}/marks/a%00b") is None


def test_a_file_that_overfills_a_class_halfway_adds_nobody(school, monkeypatch):
    give(school)
    monkeypatch.setattr("ardoise.classroom.classes.limits.PUPILS_IN_CLASS", len(school.ids) + 1)
    file, before = (FIXTURES / "class-1.json").read_bytes(), contents(school.service.resources.rooms.database)
    assert refusal(send_bytes, school.teacher, f"{IMPORT}?into={school.id}", file) == "too-many-pupils"
    assert contents(school.service.resources.rooms.database) == before
