"""Work in class, through the service."""

from datetime import date, timedelta

import pytest

from ardoise.classroom.work import dealing, giving, transfer
from ardoise.classroom.work.playing import check_work
from ardoise.engine.setup import YEARS
from ardoise.files.kits import default_kit
from ardoise.games.codes import read_code
from ardoise.learning.skills import SKILLS
from tests.support.devices import refusal
from tests.support.work import begin, give, play

MONDAY = date(2031, 1, 6)


def own(device, player, today=MONDAY):
    return device.call("GET", f"/api/players/{player}/work", today=str(today))["work"]


def listed(school):
    return school.teacher.call("GET", f"{school.path}/work")["work"]


def give_period(school, **asked):
    body = {"year": "CE1", "period": 2, "start": str(MONDAY), "audience": "CE1", **asked}
    return school.teacher.call("POST", f"{school.path}/periods", body)["work"]


def series_of(school, *games, count):
    dealt = school.teacher.call("POST", "/api/series/deal", {"games": games, "count": count, "year": "CE2", "seed": 1})
    return school.teacher.call("POST", "/api/series/library", dealt | {"title": "Week {1}"})["id"]


def test_work_goes_to_the_class_a_year_or_some_pupils(school):
    ids = school.ids
    given = [give(school), give(school, audience="CE2"), give(school, pupils=[ids[3], ids[0]])]
    assert [each["pupils"] for each in given] == [ids, ids[2:], [ids[0], ids[3]]]
    assert [len(own(school.tablet, player)) for player in ids] == [2, 1, 2, 3]


def test_what_cannot_be_given_is_refused_and_leaves_nothing(school):
    stranger = school.stranger.add_player("Eve")
    assert refusal(give, school, pupils=[stranger]) == "unknown-player"
    assert refusal(give, school, pupils=[]) == refusal(give, school, audience="5e") == "no-pupils"
    assert refusal(give, school, skill="flying") == "unknown-skill"
    assert refusal(give, school, day="Monday") == "bad-day"
    assert refusal(give, school, series="nowhere") == "not-found"
    assert refusal(give, school, skill=None) == "bad-request"
    assert listed(school) == []


def test_a_class_keeps_only_so_much(school, monkeypatch):
    monkeypatch.setattr(giving, "MOST_WORK", 1)
    give(school)
    assert refusal(give, school) == "work-list-full"


def test_a_pupil_resumes_on_any_device_and_the_teacher_sees_every_answer(school):
    work, lea = give(school)["id"], school.ids[0]
    room = begin(school.pupil, lea, work)
    assert (room["open"], room["part_of"]) == (False, f"work:{work}:1")
    play(school.pupil, "RM")
    assert [(each["title"], each["reached"], each["count"]) for each in own(school.pupil, lea)] == [("Doubles", 2, 6)]
    assert begin(school.tablet, lea, work)["code"] == room["code"]
    play(school.tablet, "HG")
    assert begin(school.pupil, lea, work)["view"]["round"] == 5
    play(school.pupil, "RR")
    marks = ["first", "found", "found", "missed", "first", "first"]
    so_far = school.pupil.call("GET", f"/api/rooms/{room['code']}/work")
    assert (so_far["marks"], so_far["finished"], so_far["by_link"]) == (marks, True, False)
    assert begin(school.tablet, lea, work) is None
    seen = school.teacher.call("GET", f"{school.path}/work/{work}")
    assert seen["missing"] == school.ids[1:]
    assert [each["mark"] for each in seen["done"][lea]] == marks
    verdicts = [[(one["right"], one["hinted"]) for one in each["answers"]] for each in seen["done"][lea][:4]]
    assert verdicts == [[(True, False)], [(False, False), (True, False)], [(True, True)], []]
    assert {each["mark"] for each in seen["done"][school.ids[1]]} == {"to-do"}


def test_a_series_is_played_puzzle_by_puzzle_under_the_pupils_settings(school):
    work = give(school, series=series_of(school, "unique-1", "cogitus", "cible", count=3))
    assert (work["title"], work["count"]) == ("Week {1}", 3)
    school.teacher.call("PATCH", f"/api/players/{school.ids[1]}", {"settings": {"no_timer": True}})
    rooms = [begin(school.tablet, player, work["id"]) for player in school.ids[:2]]
    assert [room["setup"]["rules"]["seconds"] > 0 for room in rooms] == [True, False]
    assert rooms[0]["view"]["board"]["grid"] == rooms[1]["view"]["board"]["grid"]
    school.tablet.play(0, {"type": "done", "round": 1})
    assert begin(school.tablet, school.ids[1], work["id"])["game"] == "cogitus"
    school.tablet.play(0, {"type": "stop"})
    assert begin(school.tablet, school.ids[1], work["id"])["game"] == "cible"
    play(school.tablet, "R")
    assert school.ids[1] not in listed(school)[0]["missing"]


def test_withdrawn_work_leaves_the_pupil_and_its_answers_stay(school):
    work, lea = give(school)["id"], school.ids[0]
    begin(school.pupil, lea, work)
    play(school.pupil, "R")
    school.teacher.call("DELETE", f"{school.path}/work/{work}")
    assert own(school.pupil, lea) == listed(school) == []
    assert refusal(begin, school.pupil, lea, work) == "withdrawn-work"
    assert school.look()["pupils"][0]["answers"] == 1


def test_a_period_shows_today_and_a_week_of_what_was_missed(school):
    days = give_period(school, wednesdays=False)
    assert [date.fromisoformat(each["day"]).weekday() for each in days] == [0, 1, 3, 4] * 5
    assert own(school.pupil, school.ids[0], MONDAY - timedelta(1)) == []
    assert [each["urgency"] for each in own(school.pupil, school.ids[0])] == ["today"]
    later = own(school.pupil, school.ids[0], MONDAY + timedelta(21))
    assert [(each["urgency"], each["day"][-2:]) for each in later] == [
        ("today", "27"),
        *(("late", day) for day in ("24", "23", "21", "20")),
    ]
    assert refusal(give_period, school, start=str(MONDAY + timedelta(28))) == "days-taken"

    arrivals = [{"name": "Noé", "year": "CE1"}, {"name": "Eva", "year": "CE2"}]
    noe, eva = school.teacher.call("POST", f"{school.path}/pupils", {"pupils": arrivals})["pupils"][-2:]
    assert [len(own(school.tablet, each["id"])) for each in (noe, eva)] == [1, 0]

    school.teacher.call("DELETE", f"{school.path}/work/{days[3]['id']}", following=True)
    assert {each["id"] for each in listed(school)} == {each["id"] for each in days[:3]}


def test_the_five_periods_of_a_year_teach_all_its_skills():
    for year in YEARS:
        periods = dealing.skills_of_periods(year)
        assert all(periods)
        assert {skill for own in periods for skill in own} >= {id for id, skill in SKILLS.items() if skill.year == year}


@pytest.mark.parametrize(
    ("year", "period"),
    [
        pytest.param(year, period, marks=() if (year, period) == ("CE2", 1) else pytest.mark.full)
        for year in YEARS
        for period in range(1, 6)
    ],
)
def test_each_day_has_its_skill_then_two_that_came_before(year, period):
    days = dealing.for_period(year, period, MONDAY, default_kit(), wednesdays=True)
    assert len(days) == 25
    assert list(dict.fromkeys(work.skill for work in days)) == list(
        dict.fromkeys(dealing.skills_of_periods(year)[period - 1])
    )
    before = YEARS[: YEARS.index(year)][-1:]
    met = {skill for each in before for own in dealing.skills_of_periods(each) for skill in own}
    met |= {skill for own in dealing.skills_of_periods(year)[: period - 1] for skill in own}
    for work in days:
        assert check_work(work, default_kit()) == work
        *new, one, other = (read_code(code).rules.get("skill") for code in work.codes)
        assert set(new) == {work.skill} or not SKILLS[work.skill].practice
        assert {one, other} <= (met - {work.skill} or {work.skill})
        met.add(work.skill)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.full
def test_every_skill_can_be_given_and_begun(school, skill):
    assert begin(school.pupil, school.ids[0], give(school, skill=skill)["id"])["status"] == "playing"


def test_work_moves_to_another_class_with_its_ids(school):
    given = [give(school, pupils=school.ids[1:2]), give(school, day=str(MONDAY))]
    other = school.teacher.call("POST", "/api/classes", {"name": "B", "pupils": [{"name": name} for name in "ABCD"]})
    ids = [pupil["id"] for pupil in other["pupils"]]
    with school.service.resources.rooms.database.writing() as connection:
        saved = transfer.check_saved(transfer.take_out(connection, school.id, school.ids), default_kit())
        for _twice in range(2):
            transfer.bring_in(connection, other["id"], ids, saved)
        assert transfer.take_out(connection, other["id"], ids) == saved
    moved = school.teacher.call("GET", f"/api/classes/{other['id']}/work")["work"]
    assert {each["id"]: each["pupils"] for each in moved} == {given[0]["id"]: ids[1:2], given[1]["id"]: ids}
