"""Calculations are shown as the school year writes them, and those that teach come first."""

import re

import pytest
from msgspec.structs import replace

from ardoise.arithmetic.idle import has_idle_step
from ardoise.arithmetic.reader import read_expression
from ardoise.classroom.projector.wall import project
from ardoise.classroom.series.dealing import deal_series
from ardoise.classroom.series.export import export
from ardoise.engine.chance import Chance
from ardoise.engine.setup import YEARS
from ardoise.files.kits import default_kit
from ardoise.games import find_box
from ardoise.games.codes import read_code, write_code
from ardoise.games.presentation.wall import Happened
from ardoise.puzzles.setups import make_setup
from ardoise.puzzles.verbs import answer
from tests.support.dice import Play

GRID = "8534/3125/6498/2607"
STEP = r"\d+ [+−×÷] \d+ = \d+"
ALL_SIGNS = {"operations": "+-*/"}


def is_in_steps(text):
    return bool(re.fullmatch(f"{STEP}( ; {STEP})+", text))


def is_idle(text):
    return has_idle_step(read_expression(text))


def checked(text, target, year):
    line = {"grid": GRID, "target": target, "year": year, "rules": ALL_SIGNS, "answers": [text]}
    return answer("check", "unique-1", line)["answers"][0]


def practising(year):
    play = Play("unique-1", grid=GRID, targets=[24], practice=True)
    state = play.table.state
    play.table = replace(play.table, state=replace(state, setup=replace(state.setup, year=year)))
    return play


def opened(game, year, **puzzle):
    return read_code(write_code(game, make_setup(game).rules, {"grid": GRID, **puzzle}), year=year)


@pytest.mark.parametrize(
    ("years", "shown"),
    [
        (("CP", "CE1", "ce2"), "3 × 8 = 24 ; 1 + 24 = 25"),
        (("CM1", "CM2", "6ème"), "1 + (3 × 8) = 25"),
        (("5e", None), "1 + 3 × 8 = 25"),
    ],
)
def test_a_verdict_is_written_as_the_year_does_and_its_form_stays(years, shown):
    for year in years:
        judged = checked("1+3x8", 25, year)
        assert (judged["message"], judged["form"]) == (f"Right! {shown}", "1 + 3 × 8 = 25")
        assert judged.get("shown", judged["form"]) == shown


def test_an_answer_keeps_the_steps_that_its_author_took():
    assert checked("3+1=4, 8+4=12", 12, "CP")["shown"] == "3 + 1 = 4 ; 8 + 4 = 12"


def test_a_running_chain_is_accepted_and_never_written_back():
    assert checked("1+2=3x8=24", 24, "CE2")["shown"] == "1 + 2 = 3 ; 3 × 8 = 24"


@pytest.mark.parametrize("year", YEARS)
def test_what_is_shown_is_a_right_answer_and_solve_keeps_its_order(year):
    line = {"grid": GRID, "target": 24, "rules": ALL_SIGNS}
    plain, own = (answer("solve", "unique-1", line | more)["solutions"] for more in ({}, {"year": year}))
    assert [one["text"] for one in own] == [one["text"] for one in plain]
    assert {checked(one.get("shown", one["text"]), 24, year)["verdict"] for one in own} == {"right"}


def test_an_escargot_is_in_steps_with_no_year():
    (solution,) = answer("solve", "escargot", {"grid": GRID, "max": 1})["solutions"]
    assert is_in_steps(solution["shown"])
    (judged,) = answer("check", "escargot", {"grid": GRID, "answers": [solution["text"]]})["answers"]
    assert judged["message"] == f"Right! {solution['shown']}"


def test_hints_sheets_and_reviews_follow_the_year_and_leave_idle_steps_for_last():
    play = practising("CE2")
    for _stage in range(3):
        play.send(0, "hint")
    hint = play.me()["hint"]
    assert is_in_steps(hint["shown"])
    assert not is_idle(hint["text"])
    play.answer(0, "(1+2)x8")
    assert play.me()["sheet"][0]["shown"] == "1 + 2 = 3 ; 3 × 8 = 24"
    play.all_done()
    missed = play.review()["missed"]
    idle = [is_idle(one["text"]) for one in missed]
    assert idle == sorted(idle)
    assert set(idle) == {False, True}
    assert all(is_in_steps(one["shown"]) for one in missed)


def test_a_learn_page_asks_for_a_solution_that_teaches():
    firsts = [
        answer("solve", "unique-1", {"grid": GRID, "target": 24, "max": 1, "hint": hint})["solutions"][0]["text"]
        for hint in (False, True)
    ]
    assert list(map(is_idle, firsts)) == [True, False]


def test_the_wall_and_the_key_follow_the_year_and_start_without_idle_steps():
    puzzle = opened("unique-1", "CE2", targets=[24])
    wall = project(puzzle.code, Happened(calls=[None] * 3), default_kit(), "CE2")["dice"]
    key = find_box("unique-1").paper().key(puzzle, default_kit(), 3)
    texts = [*(line.text for line in wall.lines), *key.lines]
    assert len(texts) == 6
    assert all(is_in_steps(text) and not is_idle(text) for text in texts)


def test_a_suite_s_key_has_fewer_idle_steps_than_solve_and_is_right():
    key = find_box("suite").paper().key(opened("suite", None), default_kit(), 15)
    listed = [one["text"] for one in answer("solve", "suite", {"grid": GRID})["solutions"]]
    assert sum(map(is_idle, key.lines)) < sum(map(is_idle, listed))
    assert answer("check", "suite", {"grid": GRID, "answers": list(key.lines)})["points"] == 15


def test_a_series_page_follows_its_year():
    series = deal_series(["unique-1"], 1, Chance(1), default_kit(), year="CE1")
    sums = re.findall(r'class="wall-sum"[^>]*>([^<]+)', export(series, "html", default_kit(), "en").data.decode())
    assert sums
    assert all(map(is_in_steps, sums))
