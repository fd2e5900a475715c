"""Workbooks and archives, as rows of text."""

import datetime
import io
import random
import zipfile

import pytest
from openpyxl import load_workbook
from openpyxl.styles import PatternFill

from ardoise import Refusal
from ardoise.files.tables import open_tables
from tests.support.classes import as_csv, as_ods, as_xlsx, mark, marks

ROWS = [["Nom", "Réponse"], ["Zoé", "=(6-3)*8"], ["Max", "1+2x8"]]
MARKS = {"zoé": (12, ["right"]), "max": (-4, ["wrong"])}


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def strict():
    def renamed(xml):
        xml = xml.replace(b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml")
        return xml.replace(b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument")

    return zipped({name: renamed(part) for name, part in parts_of(as_xlsx(ROWS)).items()})


def coloured_to_the_end():
    book, file = load_workbook(io.BytesIO(as_xlsx(ROWS, [], []))), io.BytesIO()
    for sheet in book:
        sheet["XFD1048576"].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(file)
    return file.getvalue()


FILES = {
    "strict": strict,
    "a wide sheet after": lambda: as_xlsx(ROWS, [list(range(251))]),
    "a wide sheet before": lambda: as_xlsx([list(range(251))], ROWS),
    "coloured to the end": coloured_to_the_end,
    "a photo in XLSX": lambda: zipped(parts_of(as_xlsx(ROWS)) | {"xl/media/1.jpg": random.randbytes(5_000_000)}),
    "a photo in ODS": lambda: zipped(parts_of(as_ods(ROWS)) | {"Pictures/1.jpg": random.randbytes(5_000_000)}),
    "a web page": lambda: (
        b"<html><style>td {}</style><table><tr><th colspan=2>Nom<th>R&eacute;ponse"
        b"<tr><td><b>Zo&eacute;</b></td><td></td><td>6-3=3<br>3x8=24</td><tr><td>Max<td><td>1+2x8</table>Page 1"
    ),
    "a zipped CSV": lambda: zipped({"__MACOSX/._form.csv": b"\0\5\26", "form.csv": as_csv(ROWS, ",")}),
    "a zipped workbook": lambda: zipped({"lisez-moi.txt": b"Bonjour", "cm2/notes.xlsx": as_xlsx(ROWS)}),
}


@pytest.mark.parametrize("kind", FILES)
def test_what_surrounds_the_answers_does_not_matter(kind):
    assert marks(mark(FILES[kind]())) == MARKS


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_cells_come_as_a_csv_would_hold_them(save):
    (tab,) = open_tables(save([[], ["a  b\nc", 2, datetime.date(2002, 4, 6), "=6/3"]])).values()
    assert [(row.number, list(row.cells.values())) for row in tab.rows] == [(2, ["a  b\nc", "2", "2002-04-06", "=6/3"])]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [({"photo.jpg": b"1"}, "kind of file"), ({"a.csv": b"a" * 26_000_000}, "too large")],
    ids=["no table", "bomb"],
)
def test_an_archive_that_cannot_be_used(parts, cause):
    with pytest.raises(Refusal, match=cause):
        open_tables(zipped(parts))
