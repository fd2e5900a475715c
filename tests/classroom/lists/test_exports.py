"""What schools' tools export reads right, however it was saved."""

import csv
import io
import shutil

import pytest

from ardoise.classroom.lists.reading import read_class
from tests.support.classes import as_xlsx, converted, mark
from tests.support.exports import ANSWERS, LISTS

CASES = {f"list: {name}": case for name, case in LISTS.items()} | {
    f"answers: {name}": case for name, case in ANSWERS.items()
}


def result(case, data):
    if case.startswith("list"):
        return [pupil.name for pupil in read_class(data).usable().pupils]
    return [(pupil["name"], pupil["total"]) for pupil in mark(data)["pupils"]]


def rows_of(separator, text):
    return list(csv.reader(io.StringIO(text), delimiter=separator))


@pytest.mark.parametrize("case", CASES)
def test_as_text_and_as_a_workbook(case):
    separator, text, expected = CASES[case]
    assert result(case, text.encode()) == expected
    assert result(case, text.replace("\n", "\r\n").encode("cp1252")) == expected
    assert result(case, as_xlsx(rows_of(separator, text))) == expected


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_saved_by_libreoffice(kind, tmp_path):
    for place, (separator, text, _expected) in enumerate(CASES.values()):
        with (tmp_path / f"{place}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows_of(separator, text))
    saved = converted(tmp_path, [f"{place}.csv" for place in range(len(CASES))], kind)
    found = {case: result(case, data) for case, data in zip(CASES, saved, strict=True)}
    assert found == {case: expected for case, (_separator, _text, expected) in CASES.items()}
