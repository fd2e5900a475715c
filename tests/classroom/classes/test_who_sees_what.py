"""Every route, tried by everybody around one pupil, Léa. A route with no line in `LINES` fails."""

import re
from functools import cached_property
from typing import Any, NamedTuple

import pytest

from ardoise.classroom.classes.cards import new_card
from ardoise.service.operations import CONVERSATION, OPERATIONS
from tests.support.devices import PUZZLE, answer
from tests.support.progress import open_days, progress_file, saved_game
from tests.support.school import School, open_school, play_alone
from tests.support.traces import contents
from tests.support.valid_requests import SERIES, Request, valid_requests
from tests.support.work import begin, do_homework, give, send_bytes

EVERYBODY = ("stranger", "other_teacher", "classmate", "tablet", "pupil", "teacher")
TEACHER = {"teacher"}
READS = {"teacher", "pupil"}
PLAYS = {"teacher", "pupil", "tablet"}
IN_CLASS = {"teacher", "pupil", "tablet", "classmate"}
OLD_ANSWER = "(6-3)x8"
MARKS = {"marking": {"game": "unique-1", **PUZZLE, "text": "Tom : 6x4+0"}}


class Scene:
    """A path's `{name}` is the attribute of that name, made when it is first needed."""

    def __init__(self, school: School) -> None:
        self.school, self.class_id, self.player_id = school, school.id, school.ids[0]
        self.day, self.game, self.stage = open_days()[0], "zero", "CE1-1"
        self.puzzle_code = SERIES["puzzles"][0]["code"]
        self.devices = {who: getattr(school, who) for who in EVERYBODY}
        self.own_room = play_alone(school.pupil, self.player_id, OLD_ANSWER)
        self.match = school.pupil.call("GET", f"/api/players/{self.player_id}/games")["games"][0]["match"]

    @cached_property
    def code(self) -> str:
        """The class's room, in which Léa has played a round from home."""
        teacher, pupil = self.school.teacher, self.school.pupil
        teacher.create(class_id=self.class_id, puzzle=PUZZLE, rules={"seconds": 0})
        pupil.join(teacher.code, player=self.player_id)
        teacher.order("start")
        pupil.play(0, answer(OLD_ANSWER))
        pupil.play(0, {"type": "done", "round": 1})
        return teacher.code

    @cached_property
    def stage_room(self) -> str:
        return self.school.pupil.call("POST", "/api/path/CP-1", {"player": self.player_id})["room"]

    @cached_property
    def device_id(self) -> str:
        return next(each["id"] for each in self.school.look()["devices"] if each["role"] == "tablet")

    @cached_property
    def work_id(self) -> str:
        return give(self.school, level="easy")["id"]

    @cached_property
    def work_room(self) -> str:
        return begin(self.school.pupil, self.player_id, self.work_id)["code"]

    @cached_property
    def work_link(self) -> str:
        return self.school.teacher.call("GET", f"{self.school.path}/work/{self.work_id}/link")["text"]

    @cached_property
    def sheet(self) -> str:
        self.school.teacher.call("POST", f"{self.school.path}/marks", MARKS)
        return self.school.teacher.call("GET", f"{self.school.path}/marks")["sheets"][0]["id"]

    @cached_property
    def series_id(self) -> str:
        return self.school.teacher.call("POST", "/api/series/library", SERIES)["id"]


class Line(NamedTuple):
    """Who gets an answer. `body` and `query` may be functions of the scene, and `path` renames its attributes."""

    allowed: set[str]
    body: Any = None
    query: Any = None
    path: dict[str, str] | None = None
    then: str | None = None
    """The refusal that only those who are let in get, for another cause than who they are."""

    def request(self, route: str, scene: Scene) -> Request:
        method, template = route.split()
        path = {name: getattr(scene, (self.path or {}).get(name, name)) for name in re.findall(r"{(\w+)}", template)}
        body, query = (given(scene) if callable(given) else given for given in (self.body, self.query))
        return Request(method, template, path, query or {}, body)


def lea(scene: Scene) -> dict[str, str]:
    return {"player": scene.player_id}


def class_file(scene: Scene) -> bytes:
    return scene.school.file()


OWN_ROOM = {"code": "own_room"}
LINES: dict[str, list[Line]] = {
    "POST /api/rooms": [
        Line(PLAYS, lambda scene: {"game": "zero", "level": "easy", "seats": [lea(scene)]}),
        Line(TEACHER, lambda scene: {"game": "zero", "class_id": scene.class_id}),
    ],
    "GET /api/rooms/{code}": [Line(READS), Line({"pupil"}, path=OWN_ROOM)],
    "POST /api/rooms/{code}/join": [
        Line(PLAYS, lea),
        Line(IN_CLASS, {"watch": True}),
        Line(set(), {"name": "Léa (CE1)"}),
        Line({"pupil"}, lea, path=OWN_ROOM),
    ],
    "POST /api/rooms/{code}/commands": [
        Line(TEACHER, {"id": "1", "command": {"type": "lock"}}),
        Line({"pupil"}, {"id": "1", "command": {"type": "lock"}}, path=OWN_ROOM),
    ],
    "GET /api/rooms/{code}/review": [Line(READS), Line({"pupil"}, path=OWN_ROOM)],
    "GET /api/rooms/{code}/qr.svg": [Line(READS)],
    "GET /api/rooms/{code}/marks": [Line(TEACHER), Line({"pupil"}, path=OWN_ROOM)],
    "GET /api/rooms/{code}/results": [Line(TEACHER), Line({"pupil"}, path=OWN_ROOM)],
    "GET /api/rooms/{code}/stage": [Line({"pupil"}, path={"code": "stage_room"})],
    "PATCH /api/players/{player_id}": [Line(TEACHER, {"name": "Lou"}), Line(TEACHER, {"settings": {"dots": True}})],
    "DELETE /api/players/{player_id}": [Line(READS)],  # the pupil's device only forgets her
    "GET /api/players/{player_id}/progress": [Line(READS)],
    "POST /api/players/{player_id}/practice": [Line(PLAYS, {"skill": "table-7"})],
    "GET /api/players/{player_id}/games": [Line(READS)],
    "GET /api/players/{player_id}/games/{match}": [Line(READS)],
    "GET /api/players/{player_id}/games/{match}/review": [Line(READS)],
    "GET /api/players/{player_id}/export": [Line(READS)],
    "POST /api/progress/import": [Line(TEACHER, lambda _scene: progress_file(saved_game("unique-1")), lea)],
    "POST /api/progress/claim": [Line(set(), lambda scene: {"ticket": scene.school.pupils[0]["card"]})],
    "GET /api/daily/{day}": [Line(PLAYS, query=lea)],
    "POST /api/daily/{day}/{game}": [Line(PLAYS, lea)],
    "GET /api/daily/{day}/codes/{code}": [Line(PLAYS, query=lea, path={"code": "puzzle_code"})],
    "GET /api/path": [Line(PLAYS, query=lea)],
    "POST /api/path/{stage}": [Line(PLAYS, lea)],
    "GET /api/series/library/{series_id}": [Line(TEACHER)],
    "PATCH /api/series/library/{series_id}": [Line(TEACHER, SERIES)],
    "DELETE /api/series/library/{series_id}": [Line(TEACHER)],
    "POST /api/cards": [Line(set(), lambda scene: {"card": scene.player_id})],
    "POST /api/keys": [Line(set(), lambda scene: {"key": scene.school.pupils[0]["card"]})],
    "GET /api/classes/{class_id}": [Line(TEACHER)],
    "PATCH /api/classes/{class_id}": [Line(TEACHER, {"name": "CE1"})],
    "DELETE /api/classes/{class_id}": [Line(TEACHER)],
    "POST /api/classes/{class_id}/pupils": [Line(TEACHER, {"pupils": [{"name": "Noé"}]})],
    "POST /api/classes/{class_id}/pupils/{player_id}/card": [Line(TEACHER)],
    "POST /api/classes/{class_id}/key": [Line(TEACHER)],
    "GET /api/classes/{class_id}/export": [
        Line(TEACHER),
        Line(TEACHER, query=lambda scene: {"pupil": scene.player_id}),
    ],
    "POST /api/classes/import": [
        Line(TEACHER, class_file),
        Line(TEACHER, class_file, lambda scene: {"into": scene.class_id}),
    ],
    "POST /api/classes/{class_id}/move-up": [Line(TEACHER, {"pupils": {}})],
    "GET /api/classes/{class_id}/grid": [Line(TEACHER), Line(TEACHER, query={"format": "csv"})],
    "GET /api/classes/{class_id}/pupils/{player_id}/weeks": [Line(TEACHER)],
    "GET /api/classes/{class_id}/pupils/{player_id}/answers": [Line(TEACHER)],
    "POST /api/classes/{class_id}/pupils/{player_id}/levels": [Line(TEACHER, {"skill": "doubles", "level": 4})],
    "DELETE /api/classes/{class_id}/levels": [Line(TEACHER)],
    "GET /api/classes/{class_id}/families": [
        Line(TEACHER),
        Line(TEACHER, query=lambda scene: {"pupil": scene.player_id}),
    ],
    "GET /api/classes/{class_id}/notice": [Line(TEACHER)],
    "POST /api/classes/{class_id}/marks/matching": [Line(TEACHER, MARKS)],
    "POST /api/classes/{class_id}/marks": [Line(TEACHER, MARKS)],
    "GET /api/classes/{class_id}/marks": [Line(TEACHER)],
    "DELETE /api/classes/{class_id}/marks/{sheet}": [Line(TEACHER)],
    "GET /api/classes/{class_id}/cards": [Line(TEACHER)],
    "POST /api/classes/{class_id}/key/page": [Line(TEACHER, lambda scene: {"key": scene.school.key})],
    "PATCH /api/classes/{class_id}/devices/{device_id}": [Line(TEACHER, {"label": "Bleue"})],
    "DELETE /api/classes/{class_id}/devices/{device_id}": [Line(TEACHER)],
    "GET /api/classes/{class_id}/work": [Line(TEACHER)],
    "POST /api/classes/{class_id}/work": [Line(TEACHER, {"skill": "doubles"})],
    "POST /api/classes/{class_id}/periods": [Line(TEACHER, {"year": "CP", "period": 1, "start": "2027-01-04"})],
    "GET /api/classes/{class_id}/work/{work_id}": [Line(TEACHER)],
    "DELETE /api/classes/{class_id}/work/{work_id}": [Line(TEACHER)],
    "GET /api/classes/{class_id}/work/{work_id}/link": [Line(TEACHER)],
    "POST /api/work/card": [Line(TEACHER, lambda scene: {"card": new_card(), **lea(scene)}, then="in-a-class")],
    "GET /api/players/{player_id}/work": [Line(PLAYS, query={"today": "2027-01-04"})],
    "POST /api/players/{player_id}/work": [Line(PLAYS, lambda scene: {"text": scene.work_link})],
    "POST /api/players/{player_id}/work/{work_id}": [Line(PLAYS)],
    "GET /api/players/{player_id}/work/{work_id}/hand-in": [Line(READS, then="card-needed")],
    "GET /api/rooms/{code}/work": [Line({"pupil"}, path={"code": "work_room"})],
}

OPEN_TO_ALL = {
    "GET": """/api/device /api/games /api/games/{game}/rules /api/skills /api/catalogue /api/kit /api/codes/{code}
        /api/series/library /api/periods /api/codes/{code}/coach /healthz""",
    "POST": """/api/players /api/classes /api/device/turn /api/kit /api/solve/{game} /api/check/{game} /api/deal/{game}
        /api/mark /api/mark/reading /api/class-list /api/sheets /api/sheets/contents /api/kits/{box}
        /api/projector/puzzle /api/projector/wall /api/series/deal /api/series/open /api/series/redeal
        /api/series/export /api/series/library /api/work/open /api/hand-ins""",
}
"""They name no player and no class. Each is tried with its first request in `valid_requests`."""
OPEN = [f"{method} {path}" for method, paths in OPEN_TO_ALL.items() for path in paths.split()]


def test_every_route_has_its_line():
    assert sorted([*LINES, *OPEN]) == sorted(f"{each.method} {each.path}" for each in OPERATIONS)


def check_nothing_leaks(scene: Scene, who: str, text: str) -> None:
    school = scene.school
    hidden = [school.key]
    if who != "teacher":
        hidden += [each["card"] for each in school.pupils]
    if who not in IN_CLASS:
        hidden += ["Les Hiboux", "Inès", *school.ids]
    if who in ("pupil", "classmate"):
        hidden += ["Inès", school.ids[2]]
    assert [each for each in hidden if each in text] == [], who


def check_line(scene: Scene, route: str, line: Line) -> None:
    """Those who are refused go first, and must have changed nothing."""
    request = line.request(route, scene)
    database = scene.school.service.resources.rooms.database
    before = contents(database)
    for who in (who for who in EVERYBODY if who not in line.allowed):
        reply = request.send(scene.devices[who])
        assert reply.status_code in ((403, 404, 409) if line.allowed else (400, 403, 404)), (who, reply.text)
        assert reply.json()["error"]["code"] != line.then, who
        check_nothing_leaks(scene, who, reply.text)
    assert contents(database) == before
    for who in (who for who in EVERYBODY if who in line.allowed):
        reply = request.send(scene.devices[who])
        assert f'"{line.then}"' in reply.text if line.then else reply.is_success, (who, reply.text)
        check_nothing_leaks(scene, who, reply.text)
        if who not in READS and "/api/rooms/" not in route:
            assert "(6" not in reply.text, who


@pytest.fixture(scope="module")
def unchanging(tmp_path_factory):
    with open_school(str(tmp_path_factory.mktemp("scene") / "school.db")) as school:
        yield Scene(school)


@pytest.mark.parametrize("route", LINES)
def test_a_route_answers_only_those_whom_it_concerns(route, unchanging, request):
    scene = unchanging if route.startswith("GET") else Scene(request.getfixturevalue("school"))
    for line in LINES[route]:
        check_line(scene, route, line)


def test_a_route_that_is_open_to_all_tells_nothing_of_a_class(school):
    scene = Scene(school)
    first = {f"{each.method} {each.route}": each for each in reversed(valid_requests(school.new_device()))}
    for route in OPEN:
        for who, device in scene.devices.items():
            reply = first[route].send(device)
            assert reply.is_success, (route, who, reply.text)
            check_nothing_leaks(scene, who, reply.text)


@pytest.mark.parametrize(("room", "allowed"), [("code", READS), ("own_room", {"pupil"})])
def test_the_socket_shows_a_room_only_to_those_who_are_in_it(unchanging, room, allowed):
    address = CONVERSATION.format(code=getattr(unchanging, room))
    first = {who: device.first_message(address)["type"] for who, device in unchanging.devices.items()}
    assert first == {who: "room" if who in allowed else "closed" for who in EVERYBODY}


def test_a_teacher_cannot_reach_a_pupil_or_a_device_of_another_class_through_her_own(school):
    scene, other = Scene(school), School(school.new_device)
    scene.class_id = other.id
    nested = [route for route in LINES if re.search(r"/{class_id}/.*{(player_id|device_id|work_id)}", route)]
    assert len(nested) >= 3
    for route in nested:
        assert LINES[route][0].request(route, scene).send(other.teacher).status_code == 404, route


def test_a_hand_in_counts_only_on_the_teachers_device(school, unchanging):
    scene = Scene(school)
    text = do_homework(unchanging.school.new_device(), scene.work_link, school.pupils[0]["card"])[1]["text"]
    for who, device in scene.devices.items():
        check_nothing_leaks(scene, who, str(send_bytes(device, "/api/hand-ins", text)))
        assert school.look()["pupils"][0]["answers"] == (7 if who == "teacher" else 1), who
