"""The series that a device keeps in the database."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from ardoise import Refusal
from ardoise.classroom.series import library
from ardoise.classroom.series.file import from_document
from ardoise.store.database import Database

DOCUMENT = json.loads((Path(__file__).parents[2] / "fixtures" / "series-1.json").read_text("utf-8"))
SERIES = from_document(DOCUMENT)


@pytest.fixture
def connection(db):
    with closing(Database(db)) as database, database.writing() as opened:
        yield opened


def titles(connection, device="hers"):
    return sorted(listed.title for listed in library.list_series(connection, device))


def test_a_series_is_kept_once_changed_and_deleted(connection):
    first, second, again = (library.add_series(connection, "hers", replace(SERIES, title=title)) for title in "ABA")
    assert (again, titles(connection)) == (first, ["A", "B"])
    shorter = replace(SERIES, title='Été "1"', puzzles=SERIES.puzzles[1:])
    assert library.change_series(connection, "hers", first.id, shorter).count == len(SERIES.puzzles) - 1
    assert library.find_series(connection, "hers", first.id) == shorter
    library.delete_series(connection, "hers", second.id)
    assert titles(connection) == ['Été "1"']


def test_another_device_reaches_none_of_them(connection):
    kept = library.add_series(connection, "hers", SERIES)
    for operation, *more in [(library.find_series,), (library.delete_series,), (library.change_series, SERIES)]:
        for device, series_id in [("his", kept.id), ("hers", "\0")]:
            with pytest.raises(Refusal, match="not in this device"):
                operation(connection, device, series_id, *more)
    assert (titles(connection, "his"), titles(connection)) == ([], [SERIES.title])


def test_a_full_library_refuses_one_more_and_drops_none(connection, monkeypatch):
    monkeypatch.setattr(library, "MOST_SERIES", 2)
    for title in "ABB":
        library.add_series(connection, "hers", replace(SERIES, title=title))
    with pytest.raises(Refusal, match="2 series at most"):
        library.add_series(connection, "hers", replace(SERIES, title="C"))
    assert titles(connection) == ["A", "B"]
