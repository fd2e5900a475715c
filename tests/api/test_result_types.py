"""The public result types are written by hand, for callers' type checkers. They must describe what the verbs return."""

import msgspec
import pytest

import ardoise
from ardoise.games import REGISTRY

TRAY = {"grid": "8534/3125/6498/2607", "target": 24}


def assert_is(result, shape):
    """Converting drops the keys that a type does not name, and refuses those that are missing or of another type."""
    assert msgspec.convert(result, shape)


@pytest.mark.parametrize("game", REGISTRY)
def test_a_deal_and_its_solutions(game):
    dealt = ardoise.deal(game, level="easy", seed=1)
    assert_is(dealt, ardoise.Dealt)
    assert_is(ardoise.solve(code=dealt["code"]), ardoise.Solved)


def test_verdicts():
    assert_is(ardoise.check("unique-1", ["(6-3)x8", "1+2x8", "?"], **TRAY), ardoise.Checked)
    assert_is(ardoise.check("echec", rows=["1+2=4"]), ardoise.Checked)
    assert_is(ardoise.check(code=ardoise.deal("cogitus", seed=1)["code"]), ardoise.Checked)


def test_a_teacher_s_results(tmp_path):
    assert_is(ardoise.mark("unique-1", text="Zoé: (6-3)x8\nMax: 1+2x8\nTom: absent", **TRAY), ardoise.Marked)
    assert_is(ardoise.series("unique-1", count=2, seed=1), ardoise.Planned)
    assert_is(ardoise.sheet("unique-1", output=tmp_path / "a.pdf", names=["Zoé"], seed=1), ardoise.Printout)


def test_a_simulation():
    assert_is(ardoise.simulate("escargot", games=1, bots=["expert"], seed=1), ardoise.Simulation)
