"""The grid, a pupil's weeks and the answers behind a cell."""

import csv
import io
from datetime import UTC, datetime

import pytest
from openpyxl import load_workbook

from ardoise.learning.levels import level_of
from ardoise.progress.path.stages import spirals
from tests.support.devices import refusal
from tests.support.records import answered, practice, record
from tests.support.school import open_school


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


def grid_of(school, **query):
    return school.teacher.call("GET", f"{school.path}/grid", **query)


def column(grid, skill):
    return next(each for each in grid["skills"] if each["id"] == skill)


@pytest.mark.parametrize(
    ("right", "tried", "level"),
    [(0, 4, 0), (1, 5, 1), (39, 100, 1), (2, 5, 2), (69, 100, 2), (7, 10, 3), (9, 9, 3), (94, 100, 3), (19, 20, 4)],
)
def test_a_level_follows_the_printed_rule(right, tried, level):
    assert level_of(right, tried) == level


def test_the_grid_counts_first_tries_and_names_what_to_go_over(db):
    with open_school(db) as school:
        lea, tom, ines, other_lea = school.ids
        record(
            school.db,
            answered(ines, "7 × 8", 49, times=3),
            answered(ines, "8 × 7", 49),
            answered(ines, "7 × 8", times=4, first_try=False),
            answered(ines, "7 × 8", hinted=True),
            answered(ines, "7 × 6"),
            answered(other_lea, "7 × 3", times=3),
            answered(other_lea, "7 × 3", 10, times=2),
            answered(lea, "7 × 7", 42, times=5),  # a CE2 skill, which she has not been taught
            answered(tom, "4 + 4", times=4),
        )
        grid = grid_of(school)
    rows = {row["name"]: row["cells"] for row in grid["pupils"]}
    assert list(rows) == ["Léa (CE1)", "Tom", "Inès", "Léa (CE2)"]
    assert rows["Inès"]["table-7"] == {"right": 1, "tried": 6, "level": 1}
    assert rows["Léa (CE2)"]["table-7"] == {"right": 3, "tried": 5, "level": 2}
    assert rows["Tom"]["doubles"] == {"right": 4, "tried": 4, "level": 0}
    assert grid["go_over"] == ["table-7", "table-8", "table-3"]
    assert column(grid, "table-7")["behind"] == [ines, other_lea]
    assert column(grid, "table-8")["slip"] == {"fact": "7 × 8", "said": 49, "times": 4}
    assert [(slip["kind"], slip["times"], slip["pupils"]) for slip in grid["slips"]] == [
        ("neighbour", 9, [lea, ines]),
        ("sign", 2, [other_lea]),
    ]
    shown = [skill["id"] for skill in grid["skills"]]
    assert shown[:6] == ["table-3", "table-6", "table-7", "table-8", "squares", "table-2"]
    assert "doubles" not in shown  # of another year, and nobody has a level


def test_a_skills_slip_is_one_of_its_own_facts(school):
    record(school.db, answered(school.ids[2], "7 × 8 + 1", 58, times=3), answered(school.ids[2], "7 × 6", 49))
    assert column(grid_of(school), "table-7")["slip"] == {"fact": "6 × 7", "said": 49, "times": 1}


def test_a_period_holds_whole_days_in_the_teachers_zone_and_a_year_its_pupils(school):
    moments = ["2026-01-04T22:59", "2026-01-04T23:00", "2026-01-10T22:59", "2026-01-10T23:00"]
    record(school.db, *(answered(school.ids[1], "4 + 4", at=at(when), times=2**n) for n, when in enumerate(moments)))
    days = {"first": "2026-01-05", "last": "2026-01-10"}
    assert grid_of(school, **days, zone=60)["pupils"][1]["cells"]["doubles"]["tried"] == 2 + 4
    assert grid_of(school, **days)["pupils"][1]["cells"]["doubles"]["tried"] == 4 + 8
    younger = grid_of(school, year="CE1")
    assert [row["id"] for row in younger["pupils"]] == school.ids[:2]
    assert list(dict.fromkeys(skill["year"] for skill in younger["skills"])) == ["CP", "CE1"]
    assert refusal(grid_of, school, first="2026-01-10", last="2026-01-05") == "bad-day"
    assert refusal(grid_of, school, first="2026-02-30") == "bad-day"


def test_every_cell_is_what_its_answers_and_its_weeks_add_up_to(school):
    pupil = school.ids[2]
    record(
        school.db,
        practice(pupil, 250),
        answered(pupil, "4 + 4", hinted=True),
        answered(pupil, "4 + 4", first_try=False),
    )
    path, cells = f"{school.path}/pupils/{pupil}", grid_of(school)["pupils"][2]["cells"]
    weeks = school.teacher.call("GET", f"{path}/weeks")
    assert len(cells) > 20
    assert {skill["id"] for skill in weeks["skills"]} >= set(cells)
    for skill, cell in cells.items():
        behind = school.teacher.call("GET", f"{path}/answers", skill=skill)["answers"]
        marks = [each["right"] and not each["hinted"] for each in behind if each["first_try"]]
        weekly = [week["cells"][skill] for week in weeks["weeks"] if skill in week["cells"]]
        assert (sum(marks), len(marks)) == (cell["right"], cell["tried"])
        assert (sum(each["right"] for each in weekly), sum(each["tried"] for each in weekly)) == (
            sum(marks),
            len(marks),
        )
    pages = [school.teacher.call("GET", f"{path}/answers", skip=skip) for skip in (0, 100, 200)]
    assert [(len(page["answers"]), page["has_more"]) for page in pages] == [(100, True), (100, True), (52, False)]
    times = [answer["at"] for page in pages for answer in page["answers"]]
    assert times == sorted(times, reverse=True)


def test_weeks_start_on_monday_and_an_idle_one_is_shown(school):
    pupil = school.ids[0]
    record(school.db, *(answered(pupil, "4 + 4", at=at(day)) for day in ("2026-01-04T23:30", "2026-01-25T12:00")))
    weeks = school.teacher.call("GET", f"{school.path}/pupils/{pupil}/weeks", zone=60)["weeks"]
    assert [(week["monday"], week["all"]["tried"]) for week in weeks] == [
        ("2026-01-05", 1),
        ("2026-01-12", 0),
        ("2026-01-19", 1),
    ]


def test_a_pupil_of_another_class_is_unknown(school):
    other = school.teacher.call("POST", "/api/classes", {"name": "B", "pupils": [{"name": "Eva"}]})["pupils"][0]["id"]
    ask = school.teacher.call
    assert refusal(ask, "GET", f"{school.path}/pupils/{other}/weeks") == "unknown-player"
    assert refusal(ask, "GET", f"{school.path}/pupils/{other}/answers") == "unknown-player"
    assert refusal(ask, "GET", f"{school.path}/families", pupil=other) == "unknown-player"
    assert (
        refusal(ask, "POST", f"{school.path}/pupils/{other}/levels", {"skill": "doubles", "level": 1})
        == "unknown-player"
    )


def test_exports_keep_names_as_text_and_counts_as_numbers(tmp_path):
    with open_school(str(tmp_path / "a.db"), [("=1+1", "CE2"), ("3/4", "CE2")]) as school:
        record(school.db, answered(school.ids[0], "7 × 7", times=3), answered(school.ids[0], "7 × 7", 42, times=9))
        text, book = (
            school.teacher.http.get(f"http://service{school.path}/grid?lang=fr&format={kind}").content
            for kind in ("csv", "xlsx")
        )
    rows = list(csv.reader(io.StringIO(text.decode("utf-8-sig")), delimiter=";"))
    assert rows[1] == ["'=1+1", "CE2", "Table de 7", "3", "12", "Non atteints", ""]
    assert rows[-1][:5] == ["'3/4", "CE2", "", "0", "0"]
    levels, details, slips, _about = load_workbook(io.BytesIO(book)).worksheets
    assert [(cell.value, cell.data_type) for cell in levels["A"][1:]] == [("=1+1", "s"), ("3/4", "s")]
    assert dict(zip(*list(levels.values)[:2], strict=True))["Table de 7"] == "Non atteints"
    assert list(details.values)[1][3:5] == (3, 12)
    assert list(slips.values)[1][1:] == (9, "7 × 7 → 42", "=1+1")


def test_an_answer_says_where_it_was_given(school):
    pupil = school.ids[0]
    parts = [spirals()["CP"][0].name, "work:0123456789:1", "sheet:0123456789abcdef", "daily:enigma", None]
    record(school.db, *(answered(pupil, "4 + 4", at=place, part_of=part) for place, part in enumerate(parts, 1)))
    listed = school.teacher.call("GET", f"{school.path}/pupils/{pupil}/answers")["answers"]
    assert [each["origin"] for each in reversed(listed)] == ["path", "work", "sheet", "game", "game"]
