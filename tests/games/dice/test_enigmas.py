"""Escargot enigmas: one solution, graded by their reasoning, and respected by the referee."""

import json
import os
import subprocess
import sys
from fractions import Fraction
from itertools import cycle, product

import pytest

import ardoise
from ardoise.classroom.projector.wall import project
from ardoise.engine.setup import DEALT_LEVELS
from ardoise.files.kits import default_kit
from ardoise.games.codes import write_code
from ardoise.games.dice.enigma.reasoning import Method, deductions
from ardoise.games.dice.enigma.solving import reasoned
from ardoise.games.dice.enigma.words import nudge, reason
from ardoise.games.dice.rules import dice_rules
from ardoise.games.dice.tray import read_grid
from ardoise.games.presentation.wall import Happened
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup
from tests.support import command
from tests.support.dice import ENIGMA, ENIGMA_SOLVED, GRID, SNAIL, Play, seat

ORDER = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9]
YEARS = [None, None, None, "CE1", "CE2"]
CODE = write_code("escargot", make_setup("escargot", rules={"enigma": True}).rules, ENIGMA)


def along(grid):
    return [int(grid.replace("/", "")[cell]) for cell in ORDER]


def totals(dice, signs):
    """None if a step is not whole, or is below zero."""
    found = [Fraction(dice[0])]
    for sign, die in zip(signs, dice[1:], strict=False):
        last = found[-1]
        found.append({"+": last + die, "-": last - die, "*": last * die, "/": last / die}[sign])
        if found[-1] < 0 or found[-1].denominator > 1:
            return None
    return found


def brute_force(dealt):
    """Every filling that lands on the last die, whether or not it uses each sign."""
    dice, allowed = along(dealt["grid"]), dealt["rules"]["operations"]
    fillings = product(*(allowed if sign == "?" else sign for sign in dealt["signs"]))
    return ["".join(signs) for signs in fillings if (totals(dice, signs) or [None])[-1] == dice[-1]]


def enigmas(count):
    for seed, level, year in zip(range(count), cycle(DEALT_LEVELS), cycle(YEARS)):
        yield ardoise.deal("escargot", enigma=True, level=level, year=year, seed=seed)


def steps_of(dealt):
    return reasoned(read_grid(dealt["grid"]), dice_rules("escargot", dealt["rules"]), dealt["signs"])


@pytest.mark.parametrize("count", [30, pytest.param(500, marks=pytest.mark.full)])
def test_an_enigma_has_one_solution_which_the_referee_accepts_and_reason_finds(count):
    for dealt in enigmas(count):
        (solution,) = brute_force(dealt)
        assert len(dealt["signs"]) == 14
        assert dealt["signs"].count("?") >= 4
        assert ardoise.check(code=dealt["code"], answers=[solution])["answers"][0]["verdict"] == "right"
        gaps = {slot: solution[slot] for slot, sign in enumerate(dealt["signs"]) if sign == "?"}
        assert {step.slot: step.sign for step in steps_of(dealt)} == gaps
        assert all(1 <= total <= 81 for total in totals(along(dealt["grid"]), solution))


@pytest.mark.parametrize("year", [None, "CE1", "CE2"])
def test_a_harder_level_cannot_be_finished_with_the_methods_of_the_one_before(year):
    def is_finished(level, seed, most):
        dealt = ardoise.deal("escargot", enigma=True, level=level, year=year, seed=seed)
        found = deductions(along(dealt["grid"]), dealt["signs"], dealt["rules"]["operations"], most)
        return len(list(found)) == dealt["signs"].count("?")

    for seed in range(4):
        assert is_finished("easy", seed, Method.BOUNDS if year else Method.FORWARDS)
        assert not is_finished("medium", seed, Method.BACKWARDS if year else Method.FORWARDS)
        assert is_finished("medium", seed, Method.BOUNDS)
        assert not is_finished("hard", seed, Method.BOUNDS)
        assert is_finished("hard", seed, Method.CASES)


def test_what_hints_say_is_true():
    """Each total that they name is worked out again from the solution, and each bound from every filling."""
    causes = set()
    for dealt in enigmas(24):
        dice, signs = along(dealt["grid"]), dealt["rules"]["operations"]
        solution = ardoise.solve(code=dealt["code"])["solutions"][0]["signs"]
        made, known = totals(dice, solution), list(dealt["signs"])
        for step in steps_of(dealt):
            assert step.before in (None, made[step.slot])
            assert step.after in (None, made[step.slot + 1])
            assert {other.sign for other in step.others} in (set(), set(signs) - {step.sign})
            for other in step.others:
                causes.add((other.cause, step.before is None))
                assert other.cause != "inexact" or other.total % other.against
                assert other.cause != "negative" or other.total < other.against
                if other.cause == "too-much" and step.before is not None:
                    rest = product(*(signs if sign == "?" else sign for sign in known[step.slot + 1 :]))
                    start = [other.against + 1, *dice[step.slot + 2 :]]
                    assert all((totals(start, each) or [None])[-1] != dice[-1] for each in rest)
            known[step.slot] = step.sign
            assert all("{" not in say(step).render(lang) for say in (nudge, reason) for lang in ("en", "fr"))
    assert len(causes) >= 8


def test_a_seed_deals_the_same_with_plain_kernels():
    words = [
        sys.executable,
        "-m",
        "ardoise",
        "deal",
        "escargot",
        "--enigma",
        "--level",
        "hard",
        "--seed",
        "4",
        "--json",
    ]
    plain = subprocess.run(words, env=os.environ | {"ARDOISE_KERNELS": "plain"}, capture_output=True, check=True)
    assert json.loads(plain.stdout) == ardoise.deal("escargot", enigma=True, level="hard", seed=4)


def test_the_referee_keeps_the_given_signs_and_takes_the_missing_ones_alone():
    other = next(one for one in ardoise.solve("escargot", grid=ENIGMA["grid"])["solutions"] if one["signs"][1] != "/")
    answers = [other["text"], other["signs"], "+*+-", "+*+--", ENIGMA_SOLVED]
    for puzzle in ({"code": CODE}, ENIGMA):
        judged = ardoise.check("escargot", answers, **puzzle)["answers"]
        assert [each["reason"] for each in judged] == ["given-sign", "given-sign", "gap-count", "right", "repeat"]
        assert judged[0]["message"] == "The ÷ between the 7 and the 4 is given, and cannot change."
        marked = ardoise.mark("escargot", text=f"Zoé: + × + − −\nMax: {other['text']}", **puzzle)
        assert [(pupil["name"], pupil["total"]) for pupil in marked["pupils"]] == [("Zoé", 1), ("Max", 0)]
        assert marked["puzzles"][0]["signs"] == ENIGMA["signs"]
        assert marked["puzzles"][0]["count"] == ardoise.solve("escargot", **puzzle)["count"] == 1


@pytest.mark.parametrize(
    ("signs", "says"),
    [
        (None, "fourteen signs"),
        (14, "fourteen signs"),
        ("?/+?-+/-?/++?", "fourteen signs"),
        ("?/+?-+/-?/++?a", "fourteen signs"),
        ("?" * 14, "7 gaps at most"),
        (ENIGMA_SOLVED, "4 gaps at least"),
        ("?*+?-+/-?/++??", "leave 0"),
    ],
)
def test_signs_that_make_no_enigma_are_refused(signs, says):
    with pytest.raises(ardoise.Refusal, match=says):
        Play("escargot", grid=ENIGMA | {"signs": signs}, enigma=True)


def test_rules_that_allow_no_enigma_are_refused():
    for rules, code in [({"results": "any"}, "bad-rule"), ({"operations": "+"}, "no-puzzle")]:
        with pytest.raises(ardoise.Refusal) as refused:
            ardoise.deal("escargot", enigma=True, rules=rules)
        assert refused.value.code == code


def test_hints_point_then_reason_and_follow_the_player():
    play = Play("escargot", grid=ENIGMA, enigma=True, practice=True)

    def hint(signs=""):
        play.send(0, "hint", signs=signs)
        return play.me()["hint"]["slot"], play.me()["hint"]["signs"], play.me()["advice"]

    assert hint() == (0, ENIGMA["signs"], "You have 1 before this 7. " + TRY_EACH)
    assert play.me()["hint"]["deduction"] is None
    assert hint() == (
        0,
        "+/+?-+/-?/++??",
        "From 1, only + 7 works. Not −: 1 − 7 goes below zero. Not ×: 7 ÷ 4 is not whole. Not ÷: 1 ÷ 7 is not whole.",
    )
    assert hint("*" + ENIGMA_SOLVED[1:])[0] == 0
    assert play.refused(0, "hint", signs=ENIGMA_SOLVED).code == "no-hint"
    assert [hint() for _hint in range(8)][-1][1] == ENIGMA_SOLVED
    play.answer(0, ENIGMA_SOLVED)
    assert (play.phase, play.review()["total"], play.replayed()) == ("over", 1, play.table.state)


def test_outside_practice_only_an_enigma_played_alone_has_hints():
    alone = Play("escargot", grid=ENIGMA, enigma=True)
    alone.send(0, "hint")
    assert (alone.view(0)["allows_hints"], alone.me()["hint"]["slot"]) == (True, 0)
    for play in Play("escargot", [seat(), seat()], grid=ENIGMA, enigma=True), Play("escargot"):
        assert (play.view(0)["allows_hints"], play.refused(0, "hint").code) == (False, "no-hint")


TRY_EACH = "Try each sign, then the given ones after it. Only one works."


def test_a_typed_enigma_that_defeats_reason_still_has_hints():
    play = Play("escargot", grid={"grid": GRID, "signs": "????" + SNAIL[4:]}, enigma=True, practice=True)
    for _hint in range(8):
        play.send(0, "hint")
    assert play.me()["hint"]["signs"] == SNAIL


def test_a_handicap_of_signs_leaves_an_enigma_solvable():
    play = Play("escargot", [seat(handicap={"operations": "+-"}), seat()], grid=None, enigma=True)
    board = play.view(0)["board"]
    solved = ardoise.solve("escargot", grid=board["grid"], signs=board["given"])
    play.answer(0, solved["solutions"][0]["signs"])
    assert (play.me()["sheet"][0]["verdict"], play.me()["ends"]) == ("right", None)


def test_the_wall_explains_one_gap_at_a_time():
    def wall(*calls):
        return to_json(project(CODE, Happened(calls=calls), default_kit()))["dice"]

    assert wall()["board"]["given"] == ENIGMA["signs"]
    (first,) = wall(None)["lines"]
    assert (first["text"], first["signs"], first["message"][:23]) == (
        "1 + 7 = 8",
        "+/+?-+/-?/++??",
        "From 1, only + 7 works.",
    )
    assert [wall(*[None] * count)["enough"] for count in (4, 5)] == [False, True]
    assert [line["signs"] for line in wall(*[None] * 6)["lines"][4:]] == [ENIGMA_SOLVED]
    assert (wall(None, "+*+--")["lines"][1]["verdict"], wall(None, "+*+--")["more"]) == ("right", False)


def test_the_terminal_shows_given_signs_and_gaps():
    assert command.ardoise("deal", "escargot", "--enigma", "--level", "hard").out.count("[ ]") == 6
    assert "1 [+] 7  ÷  4  +  6" in command.ardoise("solve", "--code", CODE).out
    typed = ("--grid", ENIGMA["grid"], f"--signs={ENIGMA['signs']}")
    assert "1 [ ] 7  ÷  4  +  6" in command.ardoise("check", "escargot", *typed, "+*+--").out
