"""XLSX, ODS and XLS files. Each cell comes back as a CSV would hold it, except that a calculation stays a formula.

The libraries are pure Python, so that they run in a browser too. calamine does, but gives only a formula's result.
"""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any

from ardoise.engine.refusal import Refusal
from ardoise.files.archives import Archive, SizeBudget
from ardoise.files.rows import MOST_COLUMNS, Tab, tab_of
from ardoise.locale import _

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
LAST_ROW = 1_048_576
MOST_SHEETS = 100
ARITHMETIC = re.compile(r"=[-+*/=()0-9. ]+")
"""A formula that is what a pupil typed. A `:` is left out: there it makes a range, whose ends get swapped."""
STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml": b"schemas.openxmlformats.org/spreadsheetml/2006",
    b"purl.oclc.org/ooxml/officeDocument": b"schemas.openxmlformats.org/officeDocument/2006",
}
"""Strict Open XML is the same format under other names, which openpyxl does not know."""
OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
BLANKS = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}

Rows = Iterator[tuple[int, list[tuple[int, str]]]]


def is_workbook(archive: Archive) -> bool:
    return "mimetype" in archive.names or "[Content_Types].xml" in archive.names


def read_workbook(archive: Archive) -> dict[str, Tab]:
    """The visible sheets, by name. Pictures are never unpacked."""
    if "mimetype" in archive.names and b"opendocument.spreadsheet" in archive.read("mimetype"):
        return _read_ods(archive.read("content.xml"), archive.budget)
    if any(name.startswith("xl/") for name in archive.names):
        with warnings.catch_warnings(action="ignore"):  # openpyxl remarks on every feature that it lacks
            return _read_xlsx(_repack(archive), archive.budget)
    raise not_a_table()


def not_a_table() -> Refusal:
    return Refusal("bad-file", _("This kind of file cannot be read. Save it as XLSX, ODS or CSV, with no password."))


def _repack(archive: Archive) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for name in (name for name in archive.names if name.endswith((".xml", ".rels"))):
            part = archive.read(name)
            for strict, usual in STRICT.items():
                part = part.replace(strict, usual)
            copy.writestr(name, part)
    return packed.getvalue()


def _read_xlsx(data: bytes, budget: SizeBudget) -> dict[str, Tab]:
    tabs = _xlsx_tabs(data, budget, results=False)
    computed = [
        (name, row, column)
        for name, tab in tabs.items()
        for row in tab.rows
        for column, text in row.cells.items()
        if text.startswith("=") and not ARITHMETIC.fullmatch(text)
    ]
    if computed:  # a name or an answer may be fetched from another cell
        results = {name: dict(tab.rows) for name, tab in _xlsx_tabs(data, budget, results=True).items()}
        for name, row, column in computed:
            row.cells[column] = results[name].get(row.number, {}).get(column, row.cells[column])
    return tabs


def _xlsx_tabs(data: bytes, budget: SizeBudget, *, results: bool) -> dict[str, Tab]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: tab_of(_xlsx_rows(sheet, budget)) for sheet in shown[:MOST_SHEETS]}


def _xlsx_rows(sheet: Any, budget: SizeBudget) -> Rows:
    sheet.reset_dimensions()  # some programs declare fewer rows than they write
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), LAST_ROW), start=1):
        if values:
            written = [(column, _as_text(value)) for column, value in enumerate(values) if value is not None]
            budget.take_cells(len(values), written)
            yield number, written


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return re.sub("_x000[Dd]_", "", value)  # how Excel writes the first half of a Windows line end
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(getattr(value, "text", value)).removesuffix(" 00:00:00")  # an array formula has a `text`


def read_old_workbook(data: bytes) -> dict[str, Tab]:
    """Here a formula gives only its result."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True, on_demand=True)

    def text_of(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            is_time = 0 <= cell.value < 1
            moment = datetime.timedelta(cell.value) if is_time else xlrd.xldate_as_datetime(cell.value, book.datemode)
            return _as_text(moment)
        return str(xlrd.error_text_from_code[cell.value]) if cell.ctype == xlrd.XL_CELL_ERROR else _as_text(cell.value)

    def rows(sheet: Any) -> Rows:
        for number, cells in enumerate(sheet.get_rows(), start=1):
            written = list(enumerate(map(text_of, cells)))
            budget.take_cells(len(cells), written)
            yield number, written

    budget, tabs = SizeBudget(), {}
    for place in range(min(book.nsheets, MOST_SHEETS)):
        if not (sheet := book.sheet_by_index(place)).visibility:
            tabs[sheet.name] = tab_of(rows(sheet))
        book.unload_sheet(place)
    return tabs


def _read_ods(content: bytes, budget: SizeBudget) -> dict[str, Tab]:
    from defusedxml.ElementTree import fromstring

    document = fromstring(content)
    styles = document.iterfind(f".//{STYLE}table-properties[@{TABLE}display='false']/..")
    hidden = {style.get(f"{STYLE}name") for style in styles}
    tables = document.iterfind(f".//{OFFICE}spreadsheet/{TABLE}table")
    shown = [table for table in tables if table.get(f"{TABLE}style-name", "") not in hidden]
    return {table.get(f"{TABLE}name", ""): tab_of(_ods_rows(table, budget)) for table in shown[:MOST_SHEETS]}


def _ods_rows(table: "Element", budget: SizeBudget) -> Rows:
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        written: list[tuple[int, str]] = []
        column = 0
        for cell in row:
            width = int(cell.get(f"{TABLE}number-columns-repeated", 1))
            if text := _ods_text(cell):
                copies = list(enumerate(repeat(text, min(width, MOST_COLUMNS + 1)), start=column))
                budget.take_cells(len(copies), copies)
                written += copies
            column += max(width, 1)
        height = max(int(row.get(f"{TABLE}number-rows-repeated", 1)), 1)
        for copy in range(height if written else 0):
            budget.take_cells(len(written), written if copy else [])
            yield number + copy, written
        number += height


def _ods_text(cell: "Element") -> str:
    formula = cell.get(f"{TABLE}formula", "").partition(":")[2]
    if ARITHMETIC.fullmatch(formula):
        return formula
    if date := cell.get(f"{OFFICE}date-value"):
        return date.removesuffix("T00:00:00").replace("T", " ")
    if time := re.fullmatch(r"PT(\d+)H(\d+)M(\d+)S", cell.get(f"{OFFICE}time-value", "")):
        return ":".join(part.zfill(2) for part in time.groups())
    lines = map(_ods_line, cell.iterfind(f"{TEXT}p"))  # a comment's lines lie deeper
    return "\n".join(lines) or cell.get(f"{OFFICE}value") or formula


def _ods_line(part: "Element") -> str:
    """A run of spaces, which may be of any length, counts as one."""
    inner = "".join(_ods_line(child) + (child.tail or "") for child in part)
    return BLANKS.get(part.tag) or (part.text or "") + inner
