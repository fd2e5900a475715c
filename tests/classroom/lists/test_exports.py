"""What schools' tools export reads right, however it was saved."""

import csv
import io
import shutil

import pytest

from ardoise.classroom.lists.reading import read_class
from tests.support.classes import TRAY, as_xlsx, converted, mark
from tests.support.exports import ANSWERS, LISTS

NEEDS_LIBREOFFICE = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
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


@pytest.mark.parametrize(
    "kind", ["csv", *(pytest.param(kind, marks=[pytest.mark.full, NEEDS_LIBREOFFICE]) for kind in ("xlsx", "ods"))]
)
def test_as_pupils_write(kind, tmp_path):
    right = [f"6-3=3{between}3x8=24" for between in (" / ", " - ", " puis ", " then ", " → ", " ")]
    answers = [*right, "(6-3)x8=", "(6-3)x8=24 !", "6-3=3 puis 3x8=25"]
    text = "Nom;Réponse\n" + "".join(f"Équipe {at};{answer}\n" for at, answer in enumerate(answers, 1))
    (tmp_path / "class.csv").write_text(text, "utf-8")
    report = mark(text if kind == "csv" else converted(tmp_path, ["class.csv"], kind)[0], bonus=False, **TRAY)
    assert [pupil["total"] for pupil in report["pupils"]] == [2] * 8 + [-4]


@pytest.mark.full
@NEEDS_LIBREOFFICE
@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_saved_by_libreoffice(kind, tmp_path):
    for place, (separator, text, _expected) in enumerate(CASES.values()):
        with (tmp_path / f"{place}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows_of(separator, text))
    saved = converted(tmp_path, [f"{place}.csv" for place in range(len(CASES))], kind)
    found = {case: result(case, data) for case, data in zip(CASES, saved, strict=True)}
    assert found == {case: expected for case, (_separator, _text, expected) in CASES.items()}
