import base64

import pytest

from tests.support.classes import LAYOUTS, MARKS, TRAY, as_xlsx, marks
from tests.support.devices import PUZZLE, Device, answer, open_room, refusal
from tests.support.server import Server


@pytest.fixture(scope="module")
def url():
    with Server() as server:
        yield server.url


def results(device, **query):
    return device.call("GET", f"/api/rooms/{device.code}/marks", **query)


def test_a_file_goes_in_and_a_report_comes_out(url):
    teacher = Device(url)
    asked = {"game": "unique-1", **TRAY, "file": base64.b64encode(as_xlsx(LAYOUTS["merged names"])).decode()}
    assert marks(teacher.call("POST", "/api/mark", asked)) == MARKS
    saved = teacher.http.post(f"{url}/api/mark?format=csv&lang=fr", json=asked)
    assert saved.text.startswith('\ufeff"Élève"')
    long_text = {**asked, "file": None, "text": "Ada: 6x4+0" + "\n" * 40_000}
    assert marks(teacher.call("POST", "/api/mark", long_text)) == {"ada": (2, ["right"])}
    for change, code in (
        ({"file": "classe.csv"}, "bad-request"),
        ({"file": 3}, "bad-request"),
        ({"game": []}, "bad-input"),
    ):
        assert refusal(teacher.call, "POST", "/api/mark", asked | change) == code


def test_only_the_host_gets_a_rooms_report_and_only_of_finished_rounds(url):
    host, *pupils = open_room(url, "Ada", "Bob", "Rude", puzzle=PUZZLE)
    for seat, text in enumerate(["(6-3)x8", "1+2x8", "1+2x8"]):
        pupils[seat].play(seat, answer(text))
    assert refusal(results, host) == "no-review"
    for seat, pupil in enumerate(pupils):
        pupil.play(seat, {"type": "done", "round": 1})
    host.order("remove", seat=2)
    host.order("next", round=1)
    report = results(host)
    assert marks(report) == {"ada": (12, ["right"]), "bob": (-4, ["wrong"])}
    assert (report["round"], report["rounds"], report["puzzles"][0]["code"]) == (1, 1, host.review()["code"])
    assert "Rude" not in str(report)
    assert [refusal(results, host, round=2), refusal(results, pupils[0])] == ["no-review", "not-host"]


@pytest.mark.parametrize("game", ["suite", "appat", "escargot"])
def test_a_rooms_report_gives_the_points_that_the_game_gave(url, game):
    host, *pupils = open_room(url, "Ada", "Bob", game=game, level="rulebook", puzzle={"grid": PUZZLE["grid"]})
    board = pupils[0].look()["view"]["board"]
    hand = {"dice": [board["grid"][cell] for cell in board["hand"]]} if game == "appat" else {}
    solved = host.call("POST", f"/api/solve/{game}", {"grid": PUZZLE["grid"], "max": 1, **hand})
    pupils[0].play(0, answer(solved["solutions"][0]["text"]))
    for seat, pupil in enumerate(pupils):
        refusal(pupil.play, seat, {"type": "done", "round": 1})
    points = [seat["points"] for seat in host.review()["seats"]]
    assert points[0] > 0
    assert [(one["points"], one["right"]) for one in results(host)["players"]] == [(points[0], 1), (points[1], 0)]
