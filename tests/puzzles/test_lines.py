"""`--batch` lines as the web and the command line pass them on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ardoise import Refusal
from ardoise.engine.query import Query
from ardoise.files.kits import DEFAULT_KIT_FILE
from ardoise.puzzles.fields import READERS
from ardoise.puzzles.verbs import answer
from tests.support.cases import CASES, TRAY

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8)
ANY_JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=8), inner), max_leaves=5
)
GOOD_LINES = [(case.verb, case.game, case.line) for case in CASES if case.game != "unique-3"] + [
    ("solve", "echec", {"tiles": "231"}),
    ("solve", "suite", {"grid": TRAY}),
    ("solve", "cogitus", {"board": "." * 49, "hand": [1, 2], "limit": 15}),
]


def test_every_field_of_a_query_has_a_reader():
    assert {name.replace("_", "-") for name in Query.__struct_fields__} - set(READERS) == {"game", "lang", "dealt"}


@pytest.mark.parametrize(
    "line",
    [
        {"grid": 8534312564982607, "target": "24"},
        {"grid": TRAY.split("/"), "targets": 24.0, "max": None},
        {"grid": [int(digit) for digit in TRAY.replace("/", "")], "targets": ["024"], "id": 7},
        {"grid": TRAY, "targets": [24], "rules": {"penalty": 4.0, "touch": None, "operations": list("+-*/")}},
    ],
)
def test_ordinary_spellings_read_like_the_clean_one(line):
    assert answer("solve", "Unique_1", line) == answer("solve", "unique-1", {"grid": TRAY, "targets": [24]})


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"targets": [24.5]}, "bad-input"),
        ({"targets": [True]}, "bad-input"),
        ({"max": -1}, "bad-input"),
        ({"rule": {"results": "any"}}, "unknown-key"),
        ({"rules": ["results=any"]}, "bad-input"),
        ({"rules": {"result": "any"}}, "unknown-rule"),
        ({"rules": {"penalty": 2.5}}, "bad-rule"),
        ({"rules": {"penalty": [2]}}, "bad-input"),
        ({"level": "extreme"}, "bad-level"),
        ({"file": __file__}, "unknown-key"),
        ({"kit": str(DEFAULT_KIT_FILE)}, "bad-kit"),
    ],
)
def test_a_doubtful_line_is_refused_and_no_file_is_opened(change, code):
    with pytest.raises(Refusal) as refused:
        answer("solve", "unique-1", {"grid": TRAY, "targets": [24]} | change)
    assert refused.value.code == code


def test_a_year_stands_for_rules_and_given_ones_win():
    line = {"grid": TRAY, "targets": [24], "answers": ["1+2+3"], "year": "CM1"}
    assert answer("check", "unique-1", line)["points"] == 0
    assert answer("check", "unique-1", line | {"rules": {"penalty": 3}})["points"] == -3


@settings(max_examples=200)
@given(st.sampled_from(GOOD_LINES), st.sampled_from(sorted(READERS)), ANY_JSON)
def test_any_value_under_any_key_gets_a_result_or_a_refusal(good, key, value):
    verb, game, line = good
    try:
        result = answer(verb, game, line | {key: value}, lang="fr")
    except Refusal as refusal:
        result = refusal.to_json("fr")
    assert json.dumps(result, ensure_ascii=False, allow_nan=False).encode()
