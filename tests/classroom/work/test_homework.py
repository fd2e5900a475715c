"""Work out by link and answers back, between two services that share nothing."""

import quopri
import textwrap
import zlib

import msgspec
import pytest
from msgspec.structs import replace

from ardoise.classroom.classes.addresses import home_address
from ardoise.classroom.work.parcels import LARGEST, START, find_parcels, wrap, write_parcel
from ardoise.store import answers
from tests.support.devices import refusal
from tests.support.progress import export, upload
from tests.support.school import open_school
from tests.support.work import begin, do_homework, give, play, send_bytes, take_home

MARKS = ["first", "found", "found", "missed", "first", "first"]


@pytest.fixture
def home(tmp_path):
    """A device on another Ardoise, which has no address of its own."""
    with open_school(str(tmp_path / "home.db"), [], public_url=None) as elsewhere:
        yield elsewhere.stranger


@pytest.fixture
def on_each_database(db):
    with open_school(db) as school:
        yield school


def link_of(school, work, **query):
    return school.teacher.call("GET", f"{school.path}/work/{work}/link", **query)


def homework(school, home, how="RMHGRR", pupil=0):
    work = give(school)["id"]
    return work, do_homework(home, link_of(school, work)["link"], school.pupils[pupil]["card"], how)[1]


def collect(school, text, teacher=None):
    receipts = send_bytes(teacher or school.teacher, "/api/hand-ins", text)["receipts"]
    return [(each["code"] or each["status"], each["pupil"]) for each in receipts]


def marks(school, work, pupil=0):
    return [
        each["mark"] for each in school.teacher.call("GET", f"{school.path}/work/{work}")["done"][school.ids[pupil]]
    ]


def recorded(device, player):
    with device.service.resources.rooms.database.reading() as connection:
        return answers.of_player(connection, player)


def opened(text):
    ((_written, parcel),) = find_parcels(text)
    return parcel


def test_the_round_trip_records_what_was_played_and_counts_it_once(on_each_database, home):
    school = on_each_database
    work = give(school)["id"]
    sent = link_of(school, work)
    assert sent["link"] == f"https://maths.example/#/work/{sent['text']}"
    player, hand_in = do_homework(home, sent["link"], school.pupils[0]["card"], "RMHGRR")
    assert hand_in["link"].startswith("https://maths.example/#/work/")
    assert "<svg" in hand_in["qr"]
    assert collect(school, hand_in["link"]) == [("counted", "Léa (CE1)")]
    assert collect(school, hand_in["text"]) == [("known", "Léa (CE1)")]
    assert marks(school, work) == MARKS
    played = [each.attempt for each in recorded(home, player)]
    assert [each.attempt for each in recorded(school.teacher, school.ids[0])] == played
    assert begin(school.tablet, school.ids[0], work) is None
    assert upload(home, export(school.teacher, school.ids[0]))["added"] == 1
    school.teacher.call("DELETE", school.path)
    assert collect(school, hand_in["text"]) == [("other-class", None)]


def test_neither_link_holds_a_name_or_a_card(school, home):
    work, hand_in = homework(school, home)
    held = (msgspec.json.encode(opened(text)).decode() for text in (link_of(school, work)["text"], hand_in["text"]))
    card = school.pupils[0]["card"]
    secrets = ["Léa", "Lou", "Hiboux", card, card.replace("-", ""), school.id, *school.ids]
    assert [secret for text in held for secret in secrets if secret in text] == []


def test_answers_are_judged_afresh(school, home):
    work, hand_in = homework(school, home, "RRRRRR")
    parcel = opened(hand_in["text"])
    moves = parcel.parts[0].moves
    first = next(place for place, move in enumerate(moves) if move["type"] == "answer")
    moves[first : first + 1] = [{"type": "answer", "round": 1, "text": "1+1=999"}, {"type": "done", "round": 1}]
    assert collect(school, write_parcel(replace(parcel, parts=[replace(parcel.parts[0], moves=moves[:3])]))) == [
        ("bad-hand-in", "Léa (CE1)")
    ]
    collect(school, write_parcel(parcel))
    assert marks(school, work) == ["missed", *["first"] * 5]


def test_what_was_answered_in_class_stands(school, home):
    work, hand_in = homework(school, home, "RRRRRR")
    begin(school.tablet, school.ids[0], work)
    play(school.tablet, "MH")
    assert collect(school, hand_in["text"])[0][0] == "counted"
    assert marks(school, work) == ["found", "found", *["first"] * 4]
    assert school.look()["pupils"][0]["answers"] == 7
    assert refusal(school.tablet.look) == "unknown-room"


def test_work_finished_in_class_is_not_counted_again(school, home):
    work, hand_in = homework(school, home, "RRRRRR")
    begin(school.pupil, school.ids[0], work)
    play(school.pupil, "GGGGGR")
    assert collect(school, hand_in["text"])[0][0] == "known"
    assert school.look()["pupils"][0]["answers"] == 1


def test_siblings_share_a_device_and_their_mail_may_be_mangled(school, home):
    sent = link_of(school, give(school)["id"])["link"]
    players, links = [], []
    for pupil, name in zip(school.pupils[:3], "ABC", strict=True):
        player, hand_in = do_homework(home, sent, pupil["card"], name=name)
        players.append(player)
        links.append(hand_in["link"])
    assert sorted(send_bytes(home, "/api/work/open", sent)["takers"]) == sorted(players)
    assert home.call("POST", "/api/work/card", {"card": school.pupils[1]["card"].lower()})["player"] == players[1]
    quoted = textwrap.indent("\r\n".join(textwrap.wrap(links[0], 23)), "> > ")
    printable = quopri.encodestring(links[2].encode()).decode()
    mail = f"Voilà :\n{quoted}\nMERCI\n<{links[1]}>.\n{printable}\n> {sent}\n{links[0]}"
    assert collect(school, mail.encode("cp1252")) == [("counted", name) for name in ("Léa (CE1)", "Tom", "Inès")]
    carried = send_bytes(home, "/api/work/open", mail)
    assert (carried["kind"], carried["text"].count(START)) == ("hand-in", 3)


def test_each_refusal_has_its_cause(school, home):
    work, hand_in = homework(school, home)
    text = hand_in["text"]
    assert collect(school, text, school.other_teacher) == collect(school, text, home) == [("other-class", None)]
    assert collect(school, text, school.tablet) == [("other-class", None)]
    assert collect(school, f"{text[:-9]} {wrap(b'anything', version=2)}") == [
        ("damaged-link", None),
        ("newer-format", None),
    ]
    assert refusal(collect, school, "Hello") == refusal(collect, school, link_of(school, work)["link"]) == "no-link"
    card = school.teacher.call("POST", f"{school.path}/pupils/{school.ids[0]}/card")["card"]
    assert collect(school, text) == [("replaced-card", None)]
    (player,) = (each["id"] for each in home.call("GET", "/api/device")["players"])
    home.call("POST", "/api/work/card", {"card": card, "player": player})
    again = home.call("GET", f"/api/players/{player}/work/{work}/hand-in")["answers"]["text"]
    school.teacher.call("DELETE", f"{school.path}/work/{work}")
    assert collect(school, again) == [("withdrawn-work", "Léa (CE1)")]
    assert school.look()["pupils"][0]["answers"] == 0


def test_any_changed_or_lost_character_is_noticed(school):
    text = link_of(school, give(school)["id"])["text"]
    for place in range(len(START), len(text)):
        for other in ("", "B" if text[place] == "A" else "A"):
            assert opened(text[:place] + other + text[place + 1 :]).code == "damaged-link"


def test_a_link_whose_site_is_no_address_is_damaged(school):
    sent = replace(opened(link_of(school, give(school)["id"])["text"]), site="https://[")
    assert refusal(send_bytes, school.stranger, "/api/work/open", write_parcel(sent)) == "damaged-link"


def test_decompression_is_bounded():
    def padded(size):
        return opened(wrap(zlib.compress(b'[2,"0123456789","",[]' + b" " * size + b"]", wbits=-15)))

    assert padded(LARGEST // 2).work == "0123456789"
    assert padded(LARGEST).code == "damaged-link"


def test_many_small_links_may_not_fill_the_memory_together(school):
    def hand_in(moves):
        return wrap(zlib.compress(b'[2,"0123456789","",[[0,[' + b"{}," * moves + b"{}]]]]", wbits=-15))

    assert len(send_bytes(school.teacher, "/api/hand-ins", hand_in(1000) * 1000)["receipts"]) == 1
    for text in (hand_in(LARGEST // 4) * 20, START * 1001):
        assert refusal(send_bytes, school.teacher, "/api/hand-ins", text) == "too-long"


def test_homework_needs_a_card_and_an_end(school, home):
    text, player = link_of(school, give(school)["id"])["text"], home.add_player("Zoé")
    assert refusal(home.call, "POST", f"/api/players/{player}/work", {"text": text}) == "card-needed"
    assert refusal(home.call, "POST", "/api/work/card", {"card": "P123", "player": player}) == "bad-card"
    player, work = take_home(home, text, school.pupils[0]["card"])
    home.call("POST", f"/api/players/{player}/work", {"text": text})
    assert len(home.call("GET", f"/api/players/{player}/work", today="2031-01-06")["work"]) == 1
    assert refusal(home.call, "GET", f"/api/players/{player}/work/{work}/hand-in") == "work-unfinished"


def test_where_the_class_is_a_link_opens_its_own_work(school):
    work, lea = give(school, pupils=school.ids[1:])["id"], school.ids[0]
    text = link_of(school, work)["text"]
    found = send_bytes(school.pupil, "/api/work/open", text)
    assert (found["class_is_here"], found["takers"]) == (True, [lea])
    school.pupil.call("POST", f"/api/players/{lea}/work", {"text": text})
    assert begin(school.pupil, lea, work)["status"] == "playing"
    school.teacher.call("DELETE", f"{school.path}/work/{work}")
    assert refusal(school.pupil.call, "POST", f"/api/players/{lea}/work", {"text": text}) == "withdrawn-work"


def test_twenty_puzzles_fit_a_qr_code_both_ways_and_more_go_as_a_link(school, home):
    def given(count):
        asked = {"games": ["cible"], "count": count, "skill": "table-7", "seed": 1}
        dealt = school.teacher.call("POST", "/api/series/deal", asked) | {"title": "La table de 7, pour lundi"}
        return link_of(
            school, give(school, series=school.teacher.call("POST", "/api/series/library", dealt)["id"])["id"]
        )

    twenty, sixty = given(20), given(60)
    assert twenty["qr"]
    assert do_homework(home, twenty["text"], school.pupils[0]["card"], "RRHRR" * 4)[1]["qr"]
    assert (sixty["qr"], bool(sixty["link"])) == (None, True)


def test_a_week_of_daily_work_goes_in_one_link(school, home):
    asked = {"year": "CP", "period": 1, "start": "2031-01-06"}
    days = school.teacher.call("POST", f"{school.path}/periods", asked)["work"]
    week = send_bytes(home, "/api/work/open", link_of(school, days[7]["id"], week=True)["link"])["work"]
    assert [each["id"] for each in week] == [each["id"] for each in days[5:10]]


@pytest.mark.parametrize(
    "address",
    [
        None,
        "http://192.168.1.20:8000",
        "http://[fe80::1]",
        "http://salle-3:8000",
        "http://pc.local",
        "http://localhost",
    ],
)
def test_an_address_that_is_dead_at_home_makes_no_link(address):
    assert home_address(None, address) is None
    assert home_address("https://ecole.example/ardoise/", address) == "https://ecole.example/ardoise/"


def test_with_no_address_there_is_the_text_until_a_site_is_set(tmp_path):
    with open_school(str(tmp_path / "wifi.db"), public_url="http://10.0.0.2:8000") as school:
        work = give(school)["id"]
        assert [name for name, value in link_of(school, work).items() if value] == ["text"]
        school.teacher.call("PATCH", school.path, {"site": "école.example/maths-é/"})
        assert opened(link_of(school, work)["link"]).site == "https://école.example/maths-é/"
