"""Puzzle codes: they open the same for ever, however they are typed, and never as another puzzle."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ardoise
from ardoise import Refusal
from ardoise.games import REGISTRY
from ardoise.games.codes import ALPHABET, BASE, LONGEST, MODULUS, VERSION, read_code, spell, write_code
from ardoise.puzzles.setups import make_setup
from tests.support.cases import TRAY

PUZZLE = {"grid": TRAY, "targets": [24]}
CODE = write_code("unique-1", make_setup("unique-1").rules, PUZZLE)


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        read_code(text)
    return refused.value


def slips(marks):
    for place, mark in enumerate(marks):
        yield marks[:place] + marks[place + 1 :]
        yield marks[:place] + mark + marks[place:]
        yield from (marks[:place] + other + marks[place + 1 :] for other in ALPHABET if other != mark)
    for one, other in combinations(range(len(marks)), 2):
        if marks[one] != marks[other]:
            yield marks[:one] + marks[other] + marks[one + 1 : other] + marks[one] + marks[other + 1 :]


@pytest.mark.parametrize("game", ["unique-1", "appat", "echec", "cogitus"])
def test_one_wrong_missing_extra_or_swapped_character_is_refused(game):
    marks = ardoise.deal(game, seed=1)["code"].replace("-", "")
    assert {refusal_of(slip).code for slip in slips(marks)} == {"bad-code"}


def test_the_check_tells_every_place_of_the_longest_code_apart():
    assert len({pow(BASE, place, MODULUS) for place in range(LONGEST)}) == LONGEST


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f" {CODE.replace('-', ' ')}.\n",
        CODE.replace("-", "\u00a0–\u200b"),
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(mark) + 0xFEE0) for mark in CODE),
    ],
)
def test_case_spaces_dashes_and_lookalikes_do_not_matter(typed):
    assert (read_code(typed).code, read_code(typed).puzzle) == (CODE, PUZZLE)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "not a puzzle code"), (CODE[:-1], "missing"), (CODE[:-1] + "U", "“U”"), ("A" * 10_000, "not a puzzle code")],
    ids=["empty", "short", "stranger", "endless"],
)
def test_a_bad_code_names_the_cause(typed, cause):
    assert cause in str(refusal_of(typed))


@pytest.mark.parametrize("code", [spell(5, VERSION + 1), spell(len(REGISTRY)), spell(16 + 32 * 39)])
def test_a_later_version_game_or_rule_asks_for_an_update(code):
    assert refusal_of(code).code == "newer-format"


def test_a_code_keeps_its_rules_and_given_ones_win():
    code = ardoise.deal("cogitus", rules={"limit": 10}, seed=1)["code"]
    assert ardoise.Match("cogitus", code=code, level="easy").view(0)["limit"] == 10
    board = "......./......./......./.614.../......./......./......."
    assert not ardoise.check(code=code, board=board)["legal"]
    assert ardoise.check(code=code, board=board, limit=11)["legal"]


def test_a_code_is_refused_for_another_game():
    with pytest.raises(Refusal, match="for the game unique-1"):
        ardoise.solve("unique-2", code=CODE)


@given(st.integers(0, 2**260), st.integers(0, len(REGISTRY) - 1), st.integers(0, 260))
def test_any_number_is_refused_or_is_the_one_code_of_its_puzzle(number, game, shift):
    code = spell((number >> shift) * 16 + game)
    try:
        opened = read_code(code)
    except Refusal:
        return
    assert write_code(opened.game, opened.rules, opened.puzzle) == code
