"""A pupil on several devices, class tablets, and rooms opened for a class."""

import ardoise
from ardoise.classroom.classes import limits
from tests.support.devices import PUZZLE, answer, refusal, sheet
from tests.support.progress import open_days
from tests.support.school import open_school, play_alone

UNTIMED = {"puzzle": PUZZLE, "rules": {"seconds": 0, "rounds": 1}}


def path_of(school, device):
    """The route of this device in the teacher's list."""
    role = device.call("GET", "/api/device")["classes"][0]["role"]
    *_older, found = (each for each in school.look()["devices"] if each["role"] == role)
    return f"{school.path}/devices/{found['id']}"


def ways_into(device, code):
    """The refusals of every route that shows a room."""
    looks = [refusal(device.call, "GET", f"/api/rooms/{code}{end}") for end in ("", "/review", "/marks", "/results")]
    device.code = code
    socket = device.first_message(f"/api/rooms/{code}/socket").get("error", {}).get("code")
    return {*looks, socket, refusal(device.join, code, watch=True), refusal(device.order, "lock")}


def test_a_stage_left_halfway_goes_on_from_the_next_tablet_and_back(db):
    with open_school(db) as school:
        lea, first, second = {"player": school.ids[0]}, school.tablet, school.with_key("tablet")
        first.code = first.call("POST", "/api/path/CE1-1", lea)["room"]
        view = first.play(0, {"type": "hint", "round": 1})["view"]
        for here, there in [(second, first), (first, second)]:
            assert here.call("GET", "/api/path", **lea)["next"]["begun"]
            here.code = here.call("POST", "/api/path/CE1-1", lea)["room"]
            assert (here.code, here.look()["view"]) == (first.code, view)
            assert refusal(there.play, 0, answer("1+1")) == "moved"
            assert there.call("GET", "/api/device")["rooms"] == []
        assert second.call("POST", "/api/path/CE1-1", {"player": school.ids[1]})["room"] != first.code


def test_a_daily_puzzle_has_one_try_whatever_the_device(school):
    route, lea = f"/api/daily/{open_days()[0]}/unique-1", {"player": school.ids[0]}
    school.tablet.code = school.tablet.call("POST", route, lea)["room"]
    school.tablet.play(0, answer("1+1"))
    school.pupil.code = school.pupil.call("POST", route, lea)["room"]
    assert (school.pupil.code, sheet(school.pupil.look())) == (school.tablet.code, ["1+1"])
    school.pupil.play(0, {"type": "done", "round": 1})
    assert school.tablet.call("POST", route, lea)["room"] is None


def test_a_puzzle_met_on_one_device_sets_no_record_on_another(school):
    asked = {"game": "cogitus", "code": ardoise.deal("cogitus", seed=1)["code"], "seats": [{"player": school.ids[0]}]}
    school.tablet.create(**asked)
    fit = school.pupil.create(**asked)["view"]["fits"][0]
    school.pupil.play(0, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})
    assert school.pupil.play(0, {"type": "stop"})["credit"]["seen"] == [0]


def test_a_tablet_shows_a_finished_game_only_to_the_child_who_has_just_played_it(school):
    tablet = school.tablet

    def much_later():
        school.ahead += limits.ENDING_SHOWN

    for move_on in (
        lambda: tablet.call("POST", "/api/device/turn"),
        lambda: tablet.call("POST", "/api/path/CP-1", {"player": school.ids[1]}),
        much_later,
    ):
        code = play_alone(tablet, school.ids[0])
        assert "(6-3)x8" in str(tablet.review(round=1))
        assert refusal(tablet.call, "GET", f"/api/rooms/{code}/marks") == "class-tablet"
        assert code not in str(tablet.call("GET", "/api/device"))
        school.ahead += 1_000
        move_on()
        assert ways_into(tablet, code) == {"class-tablet"}
        school.ahead += 1_000


def test_whoever_takes_up_a_game_on_a_tablet_cannot_leaf_back_through_it(school):
    tablet = school.tablet
    tablet.create(seats=[{"player": school.ids[0]}], level="easy", rules={"seconds": 0, "rounds": 3})
    tablet.play(0, {"type": "done", "round": 1})
    tablet.order("next", round=1)
    tablet.play(0, {"type": "done", "round": 2})
    assert tablet.review(round=1)["round"] == 1
    school.ahead += 1_000
    tablet.call("POST", "/api/device/turn")
    assert (refusal(tablet.review, round=1), tablet.review(round=2)["round"]) == ("class-tablet", 2)


def test_a_card_opens_no_record_on_a_tablet_whether_it_was_shown_before_or_after(school):
    device = school.pupil
    code = play_alone(device, school.ids[0])
    school.ahead += 1_000
    device.call("POST", "/api/keys", {"key": school.key, "role": "tablet"})
    assert ways_into(device, code) == {"class-tablet"}
    visitor = school.other_teacher.call("POST", "/api/classes", {"name": "CP", "pupils": [{"name": "Ali"}]})["pupils"][
        0
    ]
    for pupil in (school.pupils[0], visitor):
        assert device.call("POST", "/api/cards", {"card": pupil["card"]})["may"] == ["play"]
        assert refusal(device.call, "GET", f"/api/players/{pupil['id']}/export") == "class-tablet"


def test_a_device_that_is_signed_out_loses_the_class_its_pupils_and_their_rooms(school):
    teacher, tablet, borrowed = school.teacher, school.tablet, school.with_key("teacher")
    borrowed.call("POST", "/api/cards", {"card": school.pupils[1]["card"]})
    stage = tablet.call("POST", "/api/path/CP-1", {"player": school.ids[0]})["room"]
    room = borrowed.create(class_id=school.id, **UNTIMED)["code"]
    tablet.join(room, player=school.ids[0])
    for device in (tablet, borrowed):
        teacher.call("DELETE", path_of(school, device))
        kept = device.call("GET", "/api/device")
        assert kept["players"] == kept["classes"] == kept["rooms"] == []
        assert ways_into(device, room) == {"not-in-room", "card-needed"}
    assert ways_into(tablet, stage) == {"moved"}
    assert teacher.join(room, watch=True)["host"]
    assert school.pupil.join(room, player=school.ids[0])["mine"] == [0]


def test_a_teacher_who_makes_her_device_a_tablet_gives_up_her_rights_there(school):
    teacher, own = school.teacher, path_of(school, school.teacher)
    room = teacher.create(class_id=school.id)["code"]
    assert refusal(teacher.call, "PATCH", own, {"role": "tablet"}) == "key-needed"
    second = teacher.call("POST", "/api/classes", {"name": "CP"})["id"]
    assert refusal(teacher.call, "POST", "/api/keys", {"key": school.key, "role": "tablet"}) == "still-teaching"
    teacher.call("DELETE", f"/api/classes/{second}")
    teacher.call("POST", "/api/keys", {"key": school.key, "role": "tablet"})
    assert (refusal(school.look), teacher.join(room, watch=True)["host"]) == ("unknown-class", False)
    teacher.call("POST", "/api/keys", {"key": school.key})
    school.with_key("teacher")
    teacher.call("PATCH", own, {"role": "tablet"})
    assert refusal(school.look) == "unknown-class"


def test_a_class_room_seats_pupils_under_their_own_names_and_feeds_their_record(school):
    teacher, tablet = school.teacher, school.tablet
    room = teacher.create(class_id=school.id, **UNTIMED)["code"]
    school.pupil.join(room, "Batman", player=school.ids[0])
    tablet.join(room, player=school.ids[3])
    assert refusal(school.classmate.join, room, player=school.classmate.add_player("Papa")) == "card-needed"
    assert [seat["name"] for seat in teacher.order("start")["seats"]] == ["Léa (CE1)", "Léa (CE2)"]
    for seat, device in enumerate((school.pupil, tablet)):
        device.play(seat, answer("(6-3)x8"))
        device.play(seat, {"type": "done", "round": 1})
    assert [pupil["answers"] for pupil in school.look()["pupils"]] == [1, 0, 0, 1]
    school.ahead += 1_000
    tablet.call("POST", "/api/device/turn")
    assert tablet.join(room, player=school.ids[2])["mine"] == [2]  # while the teacher is there, for the next game
    school.ahead += limits.ENDING_SHOWN
    assert ways_into(tablet, room) == {"class-tablet"}


def offered(device):
    return [room["code"] for room in device.call("GET", "/api/device")["class_rooms"]]


def test_a_class_room_is_offered_to_its_pupils_alone_until_it_is_finished(school):
    teacher, (castors,) = school.teacher, school.other_teacher.call("GET", "/api/device")["classes"]
    card = school.other_teacher.call("GET", f"/api/classes/{castors['id']}")["pupils"][0]["card"]
    (other_pupil := school.new_device()).call("POST", "/api/cards", {"card": card})
    teacher.create(open=True, **UNTIMED)
    assert offered(school.pupil) == []
    room = teacher.create(class_id=school.id, **UNTIMED)["code"]
    assert offered(school.pupil) == offered(school.tablet) == [room]
    assert [offered(each) for each in (teacher, school.other_teacher, other_pupil, school.stranger)] == [[]] * 4
    school.pupil.join(room, player=school.ids[0])
    teacher.order("start")
    assert offered(school.tablet) == [room]
    assert school.pupil.play(0, {"type": "done", "round": 1})["status"] == "finished"
    assert offered(school.tablet) == []


def test_a_class_room_is_no_longer_offered_once_its_teacher_has_moved_on(school):
    school.teacher.create(class_id=school.id, **UNTIMED)
    school.ahead += 1_000
    second = school.teacher.create(class_id=school.id, **UNTIMED)["code"]
    assert offered(school.tablet) == [second]
    school.ahead += limits.HOST_AWAITED
    assert offered(school.tablet) == []


def test_a_seat_follows_its_pupil_even_in_a_locked_room_and_a_tablet_passes_to_the_next(school):
    teacher, first, second = school.teacher, school.tablet, school.with_key("tablet")
    room = teacher.create(class_id=school.id, **UNTIMED)["code"]
    first.join(room, player=school.ids[0])
    school.classmate.join(room, player=school.ids[1])
    teacher.order("start")
    first.play(0, answer("(6-3)x8"))
    assert sheet(first.join(room, player=school.ids[2])) == []
    teacher.order("lock")
    assert sheet(second.join(room, player=school.ids[0])) == ["(6-3)x8"]
    assert first.join(room, player=school.ids[1])["mine"] == [1]
    assert refusal(school.classmate.play, 1, answer("1+1")) == "not-your-seat"
    teacher.order("lock", locked=False)
    teacher.order("remove", seat=0)
    assert second.join(room, player=school.ids[0])["seats"][0]["name"] == "Léa (CE1)"
