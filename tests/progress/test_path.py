"""The path, through the service."""

import time

import pytest

from ardoise.engine.setup import YEARS
from ardoise.games import REGISTRY, games_offering
from ardoise.learning.facts import Fact
from ardoise.learning.skills import SKILLS
from ardoise.progress.path.stages import spirals, stages
from tests.support.devices import answer, refusal
from tests.support.path import child_in
from tests.support.progress import export, upload


@pytest.fixture
def child(tmp_path):
    with child_in(tmp_path) as child:
        yield child.be(year="CP")


def stars(child, **query):
    return [stone["stars"] for stone in child.path(**query)["stones"]]


def coming(child):
    stone = child.path()["next"]
    return f"{stone['year']}-{stone['number']}"


def test_seven_spirals_of_sixteen_teach_every_skill_and_show_every_game():
    assert {year: len(spiral) for year, spiral in spirals().items()} == dict.fromkeys(YEARS, 16)
    assert {stage.game for stage in stages().values() if stage.kind == "round"} == set(REGISTRY) - {"cible"}
    assert {stage.game for stage in stages().values() if stage.rules.get("enigma")} == set(games_offering("enigma"))
    for year, spiral in spirals().items():
        assert [stage.number for stage in spiral if stage.bot] == [16]
        assert sum(stage.kind == "puzzles" for stage in spiral) > 8
        taught = {SKILLS[skill] for stage in spiral for skill in (stage.skill, stage.forces) if skill}
        assert taught >= {skill for skill in SKILLS.values() if skill.year == year}
        assert all(YEARS.index(skill.year) <= YEARS.index(year) for skill in taught)


@pytest.mark.parametrize("year", [YEARS[0], *(pytest.param(year, marks=pytest.mark.full) for year in YEARS[1:])])
def test_continue_leads_through_every_stage_of_a_year_to_its_end(child, year):
    child.be(year=year)
    for stage in spirals()[year]:
        assert coming(child) == f"{year}-{stage.number}"
        room = child.begin(coming(child))
        assert (room["part_of"], room["open"], room["setup"]["year"]) == (stage.name, False, year)
        assert [seat["bot"] for seat in room["seats"]][1:] == [stage.bot] * (stage.kind == "match")
        assert bool(room["setup"]["rules"].get("seconds")) == (stage.kind == "match")
        child.play_to_the_end()
        ended = child.so_far()
        assert 1 <= ended["stars"] == stars(child, year=year)[stage.number - 1], stage
        assert ended["right"] > 0, stage
        if stage.skill:
            assert stage.skill in child.skills_credited(), stage
    assert child.path()["stars"] == sum(stars(child, year=year))
    assert year == YEARS[-1] or coming(child) == f"{YEARS[YEARS.index(year) + 1]}-1"


def test_stars_count_answers_with_no_hint_and_are_never_taken_away(child):
    earned, kept = [], []
    for hints in (3, 2, 0, 6):
        earned.append(child.finish_puzzles("CP-1", hints)["stars"])
        kept.append(stars(child)[0])
    assert (earned, kept) == ([1, 2, 3, 1], [1, 2, 3, 3])
    child.call("PATCH", f"/api/players/{child.player}", {"year": "CM1"})
    assert (coming(child), child.path()["stars"], stars(child, year="CP")[0]) == ("CM1-1", 3, 3)


def test_a_stage_left_halfway_resumes_and_opens_nothing(child):
    first = child.begin("CP-1")["code"]
    child.solve()
    child.solve()
    assert refusal(child.begin, "CP-2") == "stage-closed"
    assert (child.path()["next"]["begun"], stars(child)[0]) == (True, 0)
    again = child.begin("CP-1")
    assert (again["code"], again["view"]["round"], child.so_far()["unaided"]) == (first, 3, 2)
    assert child.be("Tom").begin("CP-1")["code"] != first


def test_a_stage_that_is_ended_with_no_answer_earns_nothing(child):
    child.begin("CP-1")
    for number in range(1, 7):
        if child.play(0, {"type": "done", "round": number})["status"] == "playing":
            child.order("next", round=number)
    assert (child.look()["status"], child.so_far()["stars"], coming(child)) == ("finished", 0, "CP-1")


def test_another_game_in_a_stage_s_room_is_no_stage(child):
    child.begin("CP-1")
    assert child.order("rematch", game="zero")["part_of"] is None
    assert refusal(child.so_far) == "not-found"


@pytest.mark.parametrize("stage", ["CP-0", "CP-17", "CP", "CP-01", "3e-1"])
def test_there_is_no_other_stage(child, stage):
    assert refusal(child.begin, stage) == "not-found"


def test_a_stage_starts_from_the_estimate_and_brings_a_missed_fact_back(child):
    child.begin("CE2-1")
    fresh = child.state.room.plan.course.ability
    child.play_to_the_end()
    seats = [{"player": child.player}]
    puzzle = {"grid": "4749", "targets": [28]}
    child.create("cible", rules={"skill": "table-7", "dice": 2, "rounds": 1}, puzzle=puzzle, seats=seats)
    child.play(0, answer("4x9"))
    child.begin("CE2-1")
    course = child.state.room.plan.course
    assert course.ability != fresh
    child.solve()
    assert child.look()["view"]["board"]["targets"] == [Fact(*course.missed[0]).value]
    assert Fact(*course.missed[0]).value in (28, 36)


def test_stars_travel_in_a_progress_file(child):
    child.finish_puzzles("CP-1", hints=1)
    data = export(child, child.player)
    child.call("DELETE", f"/api/players/{child.player}")
    child.player = upload(child, data)["player"]["id"]
    assert (stars(child)[:2], coming(child)) == ([2, 0], "CP-2")


@pytest.mark.parametrize("game", REGISTRY)
def test_no_timer_holds_in_every_game(child, game):
    child.be("Tom", settings={"no_timer": True})
    room = child.create(game, seats=[{"player": child.player}])
    child.now += 3_600_000
    assert not room["setup"]["rules"].get("seconds")
    assert child.look()["view"] == room["view"]


def test_no_timer_holds_in_a_daily_puzzle_and_only_for_its_player(child):
    day = time.strftime("%Y-%m-%d", time.gmtime())

    def seconds():
        child.code = child.call("POST", f"/api/daily/{day}/zero", {"player": child.player})["room"]
        return child.look()["setup"]["rules"]["seconds"]

    timed = child.player
    child.be("Tom", settings={"no_timer": True})
    assert seconds() == 0
    child.player = timed
    assert seconds() == 120
