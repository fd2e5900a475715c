"""The cards and the key, read back from a black and white copy."""

import pytest

from tests.support.pdfs import reader, scanned, squeezed, texts
from tests.support.school import open_school


def printed(school, tmp_path, query="", body=None):
    route = f"{school.path}/{'key/page' if body else 'cards'}{query}"
    reply = school.teacher.http.request("POST" if body else "GET", school.teacher.url + route, json=body)
    assert reply.status_code == 200, reply.text
    (file := tmp_path / "printed.pdf").write_bytes(reply.content)
    return file, reply.headers


def test_each_card_scans_to_its_own_pupil(school, tmp_path):
    file, _headers = printed(school, tmp_path, "?lang=fr")
    assert scanned(file) == sorted(f"https://maths.example/#/card/{pupil['card']}" for pupil in school.pupils)
    (text,) = map(squeezed, texts(file))
    assert [pupil for pupil in school.pupils if squeezed(pupil["label"] + pupil["card"]) not in text] == []
    assert text.count("LesHiboux·CE") == text.count("scannezcettecarte") == 4


def test_one_card_shows_nobody_else(school, tmp_path):
    tom = school.pupils[1]
    file, _headers = printed(school, tmp_path, f"?pupil={tom['id']}")
    assert scanned(file) == [f"https://maths.example/#/card/{tom['card']}"]
    assert "Léa" not in texts(file)[0]


@pytest.mark.parametrize(
    ("own", "site", "start", "words"),
    [
        (None, None, "", "will tell you where"),
        ("http://192.168.1.4:8000", None, "http://192.168.1.4:8000/#/card/", "at school"),
        ("http://192.168.1.4:8000", "https://a.example/jeux/", "https://a.example/jeux/#/card/", "scan this card"),
        ("https://a.example/jeux/#", None, "https://a.example/jeux/#/card/", "scan this card"),
    ],
)
def test_families_are_sent_only_where_they_can_go(tmp_path, own, site, start, words):
    with open_school(str(tmp_path / "school.db"), [("Zoé", "CP")], public_url=own) as school:
        school.teacher.call("PATCH", school.path, {"site": site})
        file, _headers = printed(school, tmp_path)
        assert scanned(file) == [start + school.pupils[0]["card"]]
        assert squeezed(words) in squeezed(texts(file)[0])


def test_odd_names_stay_text_and_eight_cards_fill_a_page(tmp_path):
    names = ["#import *Inès*", "李明", "W" * 60, "Anne " * 11 + "Roy", *"ABCDE"]
    with open_school(str(tmp_path / "school.db"), [(name, None) for name in names]) as school:
        file, headers = printed(school, tmp_path, "?paper=letter")
    assert (len(reader(file).pages), len(scanned(file)), headers["Ardoise-Notices"]) == (2, 8, "1")
    assert "#import*Inès*" in squeezed(texts(file)[0])


def test_the_key_scans_to_its_link(school, tmp_path):
    file, _headers = printed(school, tmp_path, body={"key": school.key.lower()})
    assert scanned(file) == [f"https://maths.example/#/key/{school.key}"]
    assert school.key in squeezed(texts(file)[0])
