"""Every known result, through `--batch` and through Python."""

import pytest

import ardoise
from tests.support import command
from tests.support.cases import CASES

pytestmark = [pytest.mark.kernel, pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.game}: {case.name}")]


def test_as_a_batch_line(case):
    ran = command.ardoise(case.verb, case.game, "--batch", stdin=command.json_lines([case.line]))
    assert ran.status == 0
    assert case.seen_in(ran.json) == case.expected


def test_in_python(case):
    keywords = {key.replace("-", "_"): value for key, value in case.line.items()}
    try:
        result = getattr(ardoise, case.verb)(case.game, **keywords)
    except ardoise.Refusal as refusal:
        result = {"error": refusal.code}
    assert case.seen_in(result) == case.expected
