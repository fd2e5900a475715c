"""Each pupil gets their year, and whatever is guessed is told, however the file was saved."""

import csv
import io
import shutil

import pytest

from ardoise.classroom.lists.corrections import Corrections
from ardoise.classroom.lists.reading import read_class
from tests.support.classes import as_xlsx, converted, mark
from tests.support.registers import FORMS, REGISTERS

CASES = {("list", name): case for name, case in REGISTERS.items()} | {
    ("form", name): one for name, one in FORMS.items()
}


def result(use, data):
    reading = read_class(data).usable().reading if use == "list" else None
    if reading:
        pupils = ["/".join(filter(None, (pupil.name, pupil.year))) for pupil in reading.pupils]
        kinds = {notice.kind for notice in reading.notices}
    else:
        report = mark(data)
        pupils = [f"{'/'.join(filter(None, (one['name'], one['year'])))} {one['total']}" for one in report["pupils"]]
        kinds = {notice["kind"] for notice in report["notices"]}
    return "; ".join(pupils), " ".join(sorted(kinds - {"encoding"}))


def rows_of(text):
    is_commas = ";" not in text and ", " not in text
    return list(csv.reader(io.StringIO(text), delimiter="," if is_commas else ";"))


@pytest.mark.parametrize(("use", "name"), CASES)
def test_as_text_and_as_a_workbook(use, name):
    text, *expected = CASES[use, name]
    for data in (text.encode(), text.replace("\n", "\r\n").encode("cp1252"), as_xlsx(rows_of(text))):
        assert [*result(use, data)] == expected


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_saved_by_libreoffice(kind, tmp_path):
    for place, (text, *_expected) in enumerate(CASES.values()):
        with (tmp_path / f"{place}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows_of(text))
    saved = converted(tmp_path, [f"{place}.csv" for place in range(len(CASES))], kind)
    found = {case: result(case[0], data) for case, data in zip(CASES, saved, strict=True)}
    differing = [case[1] for case, expected in CASES.items() if found[case] != expected[1:]]
    assert differing == ["columns made of spaces"] * (kind == "ods")  # there, a run of spaces is read as one


@pytest.mark.parametrize(
    ("text", "told", "count"),
    [
        ("Zoé, Malo\nLéo, Inès", Corrections(layout="cells"), 4),
        ("Zoé, Malo\nLéo, Inès", Corrections(layout="rows"), 2),
        ("Zoé\nMarie Lou\nMalo", Corrections(rows={2: "pupil"}), 3),
        ("M. Leroy\nZoé\nMalo", Corrections(rows={1: "pupil"}), 3),
    ],
)
def test_a_doubt_ends_with_the_teachers_word(text, told, count):
    corrected = read_class(text, told).reading
    assert read_class(text).reading.notices
    assert (len(corrected.pupils), corrected.notices) == (count, [])


def test_pupils_above_a_header_do_not_vanish_in_silence():
    (notice,) = read_class("Roy;Ana\nLi;Tom\nNom;Prénom\nAubry;Maël").reading.notices
    assert (notice.kind, notice.row) == ("row", 1)
