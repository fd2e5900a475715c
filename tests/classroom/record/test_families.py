"""The page for each family, and the notice on data."""

import pytest

from ardoise.learning.skills import SKILLS
from tests.support.devices import refusal
from tests.support.pdfs import squeezed, texts
from tests.support.records import answered, record
from tests.support.school import open_school


def pdf(school, route, **query):
    reply = school.teacher.http.get(f"http://service{school.path}/{route}", params=query)
    assert reply.headers["Content-Type"] == "application/pdf", reply.text
    return reply


def pages(school, route="families", **query):
    asked = query | ({"format": "pdf"} if route == "families" else {})
    return [squeezed(text) for text in texts(pdf(school, route, **asked).content)]


def lines(school, number):
    report = school.teacher.call("GET", f"{school.path}/families")["pupils"][number]
    return {line["id"]: (line["cell"]["level"], line["chosen"], line["level"]) for line in report["lines"]}


def choose(school, number, skill, level):
    school.teacher.call("POST", f"{school.path}/pupils/{school.ids[number]}/levels", {"skill": skill, "level": level})


def test_the_teacher_can_change_any_level_and_take_it_back(db):
    with open_school(db) as school:
        record(school.db, answered(school.ids[1], "2 × 3", times=5))
        for skill, level in [("table-2", 1), ("table-2", 4), ("table-3", 0), ("table-4", 2), ("table-5", 1)]:
            choose(school, 1, skill, level)
        choose(school, 1, "table-5", None)
        choose(school, 2, "doubles", 3)
        shown = lines(school, 1)
        assert [shown[f"table-{n}"] for n in (2, 3, 4, 5)] == [(3, 4, 4), (3, 0, 0), (0, 2, 2), (0, None, 0)]
        assert refusal(choose, school, 1, "juggling", 1) == "unknown-skill"
        assert refusal(choose, school, 1, "doubles", 5) == "bad-request"
        school.teacher.call("DELETE", f"{school.path}/levels", year="CE1")
        assert (lines(school, 1)["table-2"], lines(school, 2)["doubles"]) == ((3, None, 3), (0, 3, 3))


def test_a_skill_of_the_next_year_is_shown_only_to_a_pupils_credit(school):
    record(school.db, answered(school.ids[1], "7 × 8", 49, times=5), answered(school.ids[1], "6 × 6", times=5))
    assert {"table-6", "table-7", "table-8", "squares"} & set(lines(school, 1)) == {"table-6"}


def test_each_pupil_has_one_page_with_the_rule_and_a_blank_back(school):
    record(school.db, answered(school.ids[1], "2 × 3", times=11), answered(school.ids[2], "7 × 8", times=13))
    choose(school, 1, "table-2", 2)
    both_sides, names = pages(school, lang="fr"), ["Léa(CE1)", "Tom", "Inès", "Léa(CE2)"]
    assert both_sides[1::2] == [""] * 4
    assert [[name for name in names if name in page] for page in both_sides[::2]] == [[name] for name in names]
    assert [("11sur11" in page, "13sur13" in page, "*" in page) for page in both_sides[2:6:2]] == [
        (True, False, True),
        (False, True, False),
    ]
    assert all("atteintsdès70%" in page and "Dépassés" in page for page in both_sides[::2])
    assert pages(school, lang="fr", backs=False) == both_sides[::2]
    [alone] = pages(school, pupil=school.ids[1], first="2020-01-06", last="2099-02-07")
    assert all(text in alone for text in ("Tom", "11of11", "reachedfrom70%", "From2020-01-06to2099-02-07"))


def test_every_skill_and_any_name_fit_one_page(tmp_path):
    names = ['#read("x") *a* $', "W" * 60, "明", "Noé"]
    with open_school(str(tmp_path / "a.db"), [(name, None if name == "Noé" else "5e") for name in names]) as school:
        record(school.db, *(answered(pupil, "1 + 2", times=5, skills=SKILLS) for pupil in school.ids[:3]))
        reply = pdf(school, "families", format="pdf", paper="letter", backs=False, lang="fr")
        assert refusal(school.teacher.call, "GET", f"{school.path}/families", format="pdf", year="CP") == "no-pupil"
    printed = [squeezed(text) for text in texts(reply.content)]
    assert [page.count("5sur5") for page in printed] == [len(SKILLS)] * 3 + [0]
    assert (squeezed(names[0]) in printed[0], reply.headers["Ardoise-Notices"]) == (True, "1")


@pytest.mark.parametrize(("lang", "days", "browser"), [("en", "123days", "browser"), ("fr", "123jours", "navigateur")])
def test_the_notice_tells_of_the_edition_that_printed_it(tmp_path, lang, days, browser):
    with open_school(str(tmp_path / "a.db"), idle_days=123) as school:
        [served] = pages(school, "notice", lang=lang, paper="letter")
    with open_school(str(tmp_path / "b.db")) as school:
        [alone] = pages(school, "notice", lang=lang)
    signs = [days, "https://maths.example", "cookie", browser, "LesHiboux"]
    assert [[sign in page for sign in signs] for page in (served, alone)] == [
        [True, True, True, False, True],
        [False, False, False, True, True],
    ]
