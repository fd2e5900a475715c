"""The daily puzzles, on a real server and both databases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime
from threading import Barrier
from types import SimpleNamespace

import pytest

from ardoise.files.kits import default_kit
from ardoise.games import daily_games
from ardoise.progress import daily
from ardoise.store import rooms
from ardoise.store.database import Database
from tests.support.command import ardoise
from tests.support.devices import Device, answer, refusal
from tests.support.progress import open_days

TODAY, TOMORROW = open_days()
DONE = {"type": "done", "round": 1}


class Child(Device):
    def __init__(self, url):
        super().__init__(url)
        self.id = self.add_player("Ada")

    def begin(self, game="unique-1", day=TODAY):
        opened = self.call("POST", f"/api/daily/{day}/{game}", {"player": self.id})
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
    for game in daily_games():
        ada.begin(game)
        assert (ada.look()["game"], ada.look()["daily"]) == (game, TODAY)
    assert {puzzle["status"] for puzzle in ada.day()["puzzles"]} == {"playing"}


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
    both_dealt, dealt = Barrier(2, timeout=60), []

    def meet(puzzle):
        dealt.append(puzzle)
        both_dealt.wait()
        return puzzle

    monkeypatch.setattr(daily, "to_json", meet)
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        servers = [stack.enter_context(closing(Database(db))) for _each in range(2)]
        one, other = pool.map(lambda each: daily.daily_plan(each, date(2027, 1, 1), "unique-1", default_kit()), servers)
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
    results = [SimpleNamespace(daily=day) for day in played]
    assert daily.streak(results, date.fromisoformat(today)) == daily.Streak(days, best=4)


def test_a_child_with_a_year_gets_that_year_s_puzzle(url, served):
    ada = Child(url)
    ada.id = ada.call("POST", "/api/players", {"name": "Zoé", "year": "CP"})["id"]
    ada.begin()
    (shown,) = ardoise("daily", "unique-1", "--year", "cp", "--day", TODAY, "--db", served.db, "--json").json["puzzles"]
    board = ada.look()["view"]["board"]
    assert (board["signs"], board["targets"]) == ("+-", shown["targets"])
    assert "".join(map(str, board["grid"])) == shown["grid"].replace("/", "")
