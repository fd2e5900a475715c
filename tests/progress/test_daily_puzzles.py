"""The daily puzzles, on a real server and both databases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime, timedelta
from threading import Barrier
from types import SimpleNamespace

import pytest

from ardoise.engine.setup import YEARS
from ardoise.games import daily_games, find_box
from ardoise.games.codes import write_code
from ardoise.progress import daily, daily_puzzles
from ardoise.progress.daily_puzzles import Daily, dailies, daily_plan, deal_daily
from ardoise.store import daily as stored_days
from ardoise.store import rooms
from ardoise.store.database import Database
from ardoise.store.matches import encode
from tests.support.command import ardoise, in_a_process
from tests.support.devices import Device, answer, refusal
from tests.support.progress import export, open_days, upload
from tests.support.server import Server

TODAY, TOMORROW = open_days()
DONE = {"type": "done", "round": 1}


class Child(Device):
    def __init__(self, url):
        super().__init__(url)
        self.id = self.add_player("Ada")

    def begin(self, game="unique-1", day=TODAY, **more):
        opened = self.call("POST", f"/api/daily/{day}/{game}", {"player": self.id, **more})
        self.code = opened["room"] or self.code
        return opened

    def day(self, day=TODAY):
        return self.call("GET", f"/api/daily/{day}", player=self.id)

    def status(self, day=TODAY):
        return self.day(day)["puzzles"][0]["status"]


def test_everybody_gets_the_puzzle_that_the_command_line_shows(url, served):
    ada, bob = Child(url), Child(url)
    assert ada.begin() != bob.begin()
    (shown,) = ardoise("daily", "unique-1", "--day", TODAY, "--db", served.db, "--json").json["puzzles"]
    for child in (ada, bob):
        assert "".join(map(str, child.look()["view"]["board"]["grid"])) == shown["grid"].replace("/", "")
        assert refusal(child.review) == "no-review"
        assert shown["code"] not in "".join(child.heard)
        child.play(0, DONE)
        assert child.review()["code"] == shown["code"]


def test_the_first_try_resumes_then_reviews_even_once_its_room_is_gone(url, served):
    ada = Child(url)
    assert ada.status() == "new"
    first = ada.begin()
    ada.play(0, answer("1+1+1"))
    assert (ada.begin(), ada.status()) == (first, "playing")
    for escape in ({"type": "rematch"}, {"type": "add-bot"}, {"type": "remove", "seat": 0}):
        assert refusal(ada.play, None, escape) == "daily-under-way"
    assert ada.play(0, DONE)["status"] == "finished"
    review, counted = ada.review(), ada.day()

    assert ada.order("rematch")["daily"] is None
    ada.play(0, DONE)
    with closing(Database(served.db)) as database, database.writing() as connection:
        rooms.forget(connection, [ada.code])
    assert ada.day() == counted
    again = ada.begin()
    assert again == {"room": None, "match": counted["puzzles"][0]["match"]}
    assert ada.call("GET", f"/api/players/{ada.id}/games/{again['match']}/review") == review


def test_every_game_opens(url):
    ada = Child(url)
    for each in dailies():
        ada.begin(each.id)
        room = ada.look()
        assert (room["game"], room["setup"]["rules"].get("enigma", False), room["daily"]) == (*each, TODAY)
    day = ada.day()
    assert {(puzzle["status"], puzzle["code"]) for puzzle in day["puzzles"] + day["enigmas"]} == {("playing", None)}


def test_many_taps_at_once_open_one_room(url):
    ada = Child(url)
    with ThreadPoolExecutor(4) as pool:
        opened = {each["room"] for each in pool.map(lambda _tap: ada.begin("zero"), range(4))}
    assert [room["code"] for room in ada.call("GET", "/api/device")["rooms"]] == list(opened)


def test_each_day_has_its_own_puzzle_and_two_make_a_streak(url):
    ada, boards = Child(url), []
    for day in (TODAY, TOMORROW):
        ada.begin(day=day)
        boards.append(ada.play(0, DONE)["view"]["board"]["grid"])
    assert boards[0] != boards[1]
    assert ada.day(TOMORROW)["streak"] == {"days": 2, "best": 2}
    assert [each["finished"] for each in ada.day(TOMORROW)["week"]] == [0, 0, 0, 0, 0, 1, 1]


def test_help_in_cogitus_is_owned_up_to(url):
    for moves, helped in ((["lay"], False), (["lay", "undo", "lay"], True)):
        ada = Child(url)
        ada.begin("cogitus")
        for move in moves:
            fit = ada.look()["view"]["fits"][0] if move == "lay" else {}
            ada.play(0, {"type": move, **{key: fit[key] for key in ("row", "col", "tile") if fit}})
        ada.play(0, {"type": "stop"})
        assert ada.day()["puzzles"][-1]["helped"] is helped


def test_what_cannot_be_begun(url):
    ada, bob = Child(url), Child(url)
    days = ["2999-01-01", "2001-01-01", "2027-02-30", "0001-01-01", "today"]
    assert [refusal(ada.begin, day=day) for day in days] == ["day-closed"] * 2 + ["bad-day"] * 3
    assert refusal(ada.begin, "chess") == "unknown-game"
    bob.id = ada.id
    assert (refusal(bob.begin), refusal(bob.day)) == ("unknown-player", "unknown-player")


def test_two_servers_that_deal_at_once_keep_one_puzzle(db, monkeypatch):
    """As two releases would, they deal differently."""
    both_dealt, dealt, days = Barrier(2, timeout=60), [], [date(2027, 1, 1), date(2027, 1, 2)]

    def meet(_day, which, year):
        dealt.append(plan := deal_daily(days.pop(), which, year))
        both_dealt.wait()
        return plan

    monkeypatch.setattr(daily_puzzles, "deal_daily", meet)
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        servers = [stack.enter_context(closing(Database(db))) for _each in range(2)]
        one, other = pool.map(lambda each: daily_plan(each, date(2027, 1, 1), Daily("unique-1")), servers)
    assert dealt[0] != dealt[1]
    assert one == other


def test_every_game_has_one_round_of_five_minutes_at_most(tmp_path):
    puzzles = ardoise("daily", "--db", tmp_path / "a.db", "--json").json["puzzles"]
    assert [puzzle["game"] for puzzle in puzzles] == list(daily_games())
    assert all(each["rules"]["rounds"] == 1 and 0 < each["rules"]["seconds"] <= 300 for each in puzzles[:-1])
    assert puzzles[3]["code"] in ardoise("daily", "--db", tmp_path / "a.db").out


@pytest.mark.parametrize(
    ("utc", "days"), [("2027-01-02T00:30", [1, 2]), ("2027-01-02T11:00", [1, 2, 3]), ("2027-01-02T23:30", [2, 3])]
)
def test_a_day_is_open_while_it_is_that_day_somewhere(utc, days):
    now = int(datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp() * 1000)
    assert [day for day in range(1, 6) if daily.is_open(date(2027, 1, day), now)] == days


@pytest.mark.parametrize(
    ("today", "days"), [("2028-02-28", 3), ("2028-03-01", 4), ("2028-03-02", 4), ("2028-03-03", 0)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(today, days):
    played = ["2028-02-20", "2028-02-27", "2028-02-28", "2028-02-28", "2028-02-29", None, "2028-03-01"]
    results = [SimpleNamespace(daily=day, part_of=None) for day in played]
    assert daily.streak(results, date.fromisoformat(today)) == daily.Streak(days, best=4)


def test_a_child_with_a_year_gets_that_year_s_puzzle(url, served):
    ada = Child(url)
    ada.id = ada.call("POST", "/api/players", {"name": "Zoé", "year": "CP"})["id"]
    ada.begin()
    (shown,) = ardoise("daily", "unique-1", "--year", "cp", "--day", TODAY, "--db", served.db, "--json").json["puzzles"]
    board = ada.look()["view"]["board"]
    assert (board["signs"], board["targets"]) == ("+-", shown["targets"])
    assert "".join(map(str, board["grid"])) == shown["grid"].replace("/", "")


def codes(shown):
    return [each["code"] for each in shown.json["puzzles"] + shown.json["enigmas"]]


@pytest.mark.parametrize("year", [None, *(pytest.param(year, marks=pytest.mark.full) for year in YEARS)])
def test_a_day_is_the_same_in_another_database_with_another_kit_and_plain_kernels(tmp_path, year):
    (kit := tmp_path / "kit.toml").write_text("[echec]\njokers = 12")
    asked = ["daily", "--day", "2027-03-15", "--json", *(["--year", year] if year else [])]
    here = ardoise(*asked, "--db", tmp_path / "a.db")
    there = in_a_process(*asked, "--db", tmp_path / "b.db", "--kit", kit, ARDOISE_KERNELS="plain", PYTHONHASHSEED="1")
    assert codes(here) == codes(there)
    assert len(set(codes(here))) == len(dailies())


def test_a_server_s_own_kit_changes_no_daily_puzzle(tmp_path):
    (kit := tmp_path / "kit.toml").write_text(f"dice = {[[1, 2, 3, 1, 2, 3]] * 16}")
    (shown,) = ardoise("daily", "zero", "--day", TODAY, "--db", tmp_path / "a.db", "--json").json["puzzles"]
    with Server(args=["--kit", str(kit)]) as server:
        (ada := Child(server.url)).begin("zero")
        assert "".join(map(str, ada.look()["view"]["board"]["grid"])) == shown["grid"].replace("/", "")


def test_the_rules_follow_the_year(tmp_path):
    def shown(*year):
        puzzles = ardoise("daily", *year, "--db", tmp_path / "a.db", "--json").json["puzzles"]
        return puzzles[0]["level"], puzzles[0]["rules"]["penalty"], puzzles[-1]["limit"]

    assert (shown(), shown("--year", "CE2")) == (("medium", 4, 12), ("easy", 0, 14))


def test_a_day_that_is_stored_stays_as_it_is(db):
    day, which = date(2027, 1, 1), Daily("zero")
    earlier = deal_daily(date(2026, 5, 5), which, None)
    with closing(Database(db)) as database:
        with database.writing() as connection:
            stored_days.keep_plan(connection, str(day), "zero", encode(earlier))
        assert daily_plan(database, day, which).puzzle == earlier.puzzle != deal_daily(day, which, None).puzzle
        code = write_code("zero", earlier.rules, earlier.puzzle)
        assert daily_puzzles.daily_with_code(database, day, None, code) == which


@pytest.mark.parametrize("which", [each for each in dailies() if each.enigma], ids=lambda each: each.game)
@pytest.mark.parametrize(("year", "hardest"), [(None, "hard"), ("CE2", "medium")])
def test_enigmas_get_harder_from_monday_to_sunday(which, year, hardest):
    week = [deal_daily(date(2027, 3, 15) + timedelta(days), which, year) for days in range(7)]
    ratings = [find_box(which.game).rate(plan.setup(1), plan.puzzle) for plan in week]
    assert ratings == sorted(ratings)
    assert (week[0].level, week[-1].level) == ("easy", hardest)
    assert len({encode(plan.puzzle) for plan in week}) == 7


def test_a_past_day_is_played_once_and_mends_no_streak(url):
    """TODAY is still open somewhere, but for Ada it is TOMORROW."""
    ada, long_ago = Child(url), str(date.fromisoformat(TODAY) - timedelta(days=400))
    for day, today in ((TOMORROW, TOMORROW), (TODAY, TOMORROW), (long_ago, None)):
        ada.begin(day=day, today=today)
        ada.play(0, DONE)
        assert ada.begin(day=day)["match"]
    copy = Child(url)
    copy.id = upload(copy, export(ada, ada.id))["player"]["id"]
    for child in (ada, copy):
        day = child.day(TOMORROW)
        assert day["streak"] == {"days": 1, "best": 1}
        assert [(each["finished"], each["in_streak"]) for each in day["week"][-2:]] == [(1, False), (1, True)]
        past = child.day(long_ago)
        assert (past["open"], past["playable"], past["puzzles"][0]["late"]) == (False, True, True)
        assert [each["day"] for each in past["month"] if each["finished"]] == [long_ago]


def test_an_enigma_is_a_try_of_its_own_and_is_not_plotted(url):
    ada = Child(url)
    for day, moves in ((TODAY, "undo hint"), (TOMORROW, "undo")):
        ada.begin("cogitus-enigma", day)
        view = ada.look()["view"]
        position = {"board": "".join(str(tile or ".") for tile in view["board"]), "rules": {"enigma": True}}
        steps = [
            {"type": "lay", **{key: step[key] for key in ("row", "col", "tile")}}
            for step in ada.call("POST", "/api/solve/cogitus", position)["steps"]
        ]
        for command in (steps[0], *({"type": move} for move in moves.split()), *steps):
            ada.play(0, command)
        shown = ada.day(day)
        (enigma,) = (each for each in shown["enigmas"] if each["game"] == "cogitus")
        assert (enigma["solved"], enigma["helped"], enigma["code"]) == (True, "hint" in moves, ada.review()["code"])
        assert shown["puzzles"][-1]["status"] == "new"
    progress = ada.call("GET", f"/api/players/{ada.id}/progress", day=TOMORROW)
    assert (progress["streak"]["days"], progress["scores"]) == (2, [])
    assert [game["enigma"] for game in progress["games"]] == [True, True]


def test_favourites_come_first(url):
    ada, young = Child(url), Child(url)
    young.id = young.call("POST", "/api/players", {"name": "Zoé", "year": "CE1"})["id"]
    assert (ada.day()["order"][0].endswith("-enigma"), young.day()["order"][0]) == (True, "unique-1")
    for game, day in (("calculator", TODAY), ("zero", TODAY), ("zero", TOMORROW)):
        ada.begin(game, day)
        ada.play(0, DONE)
    day = ada.day()
    assert (day["order"][:2], day["favourites"]) == (["zero", "calculator"], 2)
    assert [each["game"] for each in day["puzzles"]] == list(daily_games())


def test_a_friend_s_code_is_one_s_own_daily_puzzle_only_for_the_same_day_and_year(url):
    ada, bob = Child(url), Child(url)
    young = bob.call("POST", "/api/players", {"name": "Zoé", "year": "CE1"})["id"]
    ada.begin("zero")
    ada.play(0, DONE)
    (code,) = (each["code"] for each in ada.day()["puzzles"] if each["code"])
    asked = [(TODAY, bob.id), (TODAY, None), (TODAY, young), (TOMORROW, bob.id), ("2999-01-01", bob.id)]
    found = [bob.call("GET", f"/api/daily/{day}/codes/{code}", player=player)["id"] for day, player in asked]
    assert found == ["zero", "zero", None, None, None]
