"""A record with one odd value is refused, or else can be reviewed and played on."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from ardoise import Match, Refusal
from tests.support.odd_values import spoilt

FILES = (Path(__file__).parents[1] / "fixtures").glob("matches-*.jsonl")
RECORDS = {
    line["game"] + "-enigma" * line["record"]["header"]["setup"]["rules"].get("enigma", False): line["record"]
    for file in FILES
    for line in map(json.loads, file.read_bytes().splitlines())
}
VALUES = [-1, 0, 200, 2**63, "", "9", "\ud800", None, []]


def spoilt_records(record):
    """The header, and the first event of each kind."""
    entries = record["entries"]
    yield from (record | {"header": header} for header in spoilt(record["header"], VALUES))
    for place in {entry["event"]["type"]: place for place, entry in reversed(list(enumerate(entries)))}.values():
        for entry in spoilt(entries[place], VALUES):
            yield record | {"entries": [*entries[:place], entry, *entries[place + 1 :]]}


def use(record):
    with suppress(Refusal):
        match = Match.load(record)
        match.wait(1000)
        match.review(0, 1, lang="fr")


@pytest.mark.full
@pytest.mark.parametrize("game", sorted(RECORDS.keys() - {"unique-3", "calculator", "zero"}))
def test_odd_values_in_a_record(game):
    for record in spoilt_records(RECORDS[game]):
        use(record)
