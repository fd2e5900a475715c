"""XLSX and ODS files. Each cell comes back as a CSV would hold it, except that a calculation stays a formula."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any

from ardoise.engine.refusal import Refusal
from ardoise.files.rows import MOST_COLUMNS, Tab, kept_rows, too_large
from ardoise.locale import _

if TYPE_CHECKING:
    from odfdo import Element

MOST_UNPACKED = 25_000_000
MOST_PARTS = 1000
MOST_TAGS = 800_000
MOST_CELLS = 3_000_000
"""Empty ones included, over all the sheets."""
MOST_CHARACTERS = 8_000_000
LAST_ROW = 1_048_576

ARITHMETIC = re.compile(r"=[-+*/=()0-9. ]+")
"""A formula that is what a pupil typed. A `:` is left out: there it makes a range, whose ends get swapped."""
SPACES = re.compile(rb""":c\s*=\s*(["'])(?![0-9]{1,3}\1)[^"']*\1""")
"""An ODS cell can ask for any number of spaces in a few bytes."""

Rows = Iterator[tuple[int, list[tuple[int, str]]]]


class _Allowance:
    """What a workbook may still unfold into. Both formats can repeat a cell millions of times in a few bytes."""

    def __init__(self) -> None:
        self.cells, self.characters = MOST_CELLS, MOST_CHARACTERS

    def spend(self, cells: int, written: list[tuple[int, str]]) -> None:
        self.cells -= max(cells, 1)
        self.characters -= sum(len(text) for _column, text in written)
        if min(self.cells, self.characters) < 0:
            raise too_large()


def read_workbook(data: bytes) -> list[Tab]:
    """The visible sheets."""
    try:
        parts = _unpack(data)
        with warnings.catch_warnings(action="ignore"):  # openpyxl remarks on every feature that it lacks
            if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
                return _read_ods(parts["content.xml"])
            if any(name.startswith("xl/") for name in parts):
                return _read_xlsx(_repack(parts))
    except Refusal:
        raise
    except Exception as error:  # on a damaged file, the libraries raise errors of every kind
        message = _("This workbook is damaged or has a password. Open it, and save it again as XLSX, ODS or CSV.")
        raise Refusal("bad-file", message) from error
    raise not_a_class_file()


def not_a_class_file() -> Refusal:
    return Refusal("bad-file", _("This kind of file cannot be read. Save it as XLSX, ODS or CSV, with no password."))


def _unpack(data: bytes) -> dict[str, bytes]:
    """The XML parts, counted as they inflate, since the sizes that an archive declares can lie."""
    parts: dict[str, bytes] = {}
    room, tags = MOST_UNPACKED, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [entry for entry in archive.infolist() if entry.filename.endswith((".xml", ".rels", "mimetype"))]
        for entry in wanted:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("only these two methods can be inflated a little at a time")
            with archive.open(entry) as file:
                part = parts[entry.filename] = file.read(room + 1)
            room, tags = room - len(part), tags + part.count(b"<")
            if room < 0 or tags > MOST_TAGS or len(parts) > MOST_PARTS:
                raise too_large()
            if b"<!DOCTYPE" in part.replace(b"\0", b"") and not entry.filename.startswith("META-INF"):
                raise ValueError("no spreadsheet declares entities")
    return parts


def _repack(parts: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def _read_xlsx(data: bytes) -> list[Tab]:
    tabs = _xlsx_tabs(data, results=False)
    computed = [
        (place, row, column)
        for place, tab in enumerate(tabs)
        for row in tab.rows
        for column, text in row.cells.items()
        if text.startswith("=") and not ARITHMETIC.fullmatch(text)
    ]
    if computed:  # a name or an answer may be fetched from another cell
        results = [dict(tab.rows) for tab in _xlsx_tabs(data, results=True)]
        for place, row, column in computed:
            row.cells[column] = results[place].get(row.number, {}).get(column, row.cells[column])
    return tabs


def _xlsx_tabs(data: bytes, *, results: bool) -> list[Tab]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    allowance = _Allowance()
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [Tab(sheet.title, kept_rows(_xlsx_rows(sheet, allowance))) for sheet in shown]


def _xlsx_rows(sheet: Any, allowance: _Allowance) -> Rows:
    sheet.reset_dimensions()  # some programs declare fewer rows than they write
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), LAST_ROW), start=1):
        written = [(column, _xlsx_text(value)) for column, value in enumerate(values) if value is not None]
        allowance.spend(len(values), written)
        yield number, written


def _xlsx_text(value: object) -> str:
    if isinstance(value, str):
        return re.sub("_x000[Dd]_", "", value)  # how Excel writes the first half of a Windows line end
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(getattr(value, "text", value)).removesuffix(" 00:00:00")  # an array formula has a `text`


def _read_ods(content: bytes) -> list[Tab]:
    from odfdo import Element

    body = re.sub(r"^\ufeff?<\?xml[^>]*>", "", SPACES.sub(b':c="1"', content).decode())
    document, allowance = Element.from_tag(body.strip()), _Allowance()
    styles = document.get_elements("//style:style[style:table-properties/@table:display='false']")
    hidden = {_attribute(style, "style:name") for style in styles}
    return [
        Tab(_attribute(table, "table:name"), kept_rows(_ods_rows(table, allowance)))
        for table in document.get_elements("//office:spreadsheet/table:table")
        if _attribute(table, "table:style-name") not in hidden
    ]


def _ods_rows(table: "Element", allowance: _Allowance) -> Rows:
    number = 1
    for row in table.get_elements("descendant::table:table-row"):
        written: list[tuple[int, str]] = []
        column = 0
        for cell in row.children:
            width = int(_attribute(cell, "table:number-columns-repeated") or 1)
            if text := _ods_text(cell):
                copies = list(enumerate(repeat(text, min(width, MOST_COLUMNS + 1)), start=column))
                allowance.spend(len(copies), copies)
                written += copies
            column += max(width, 1)
        height = max(int(_attribute(row, "table:number-rows-repeated") or 1), 1)
        for copy in range(height if written else 0):
            allowance.spend(len(written), written if copy else [])
            yield number + copy, written
        number += height


def _ods_text(cell: "Element") -> str:
    formula = _attribute(cell, "table:formula").partition(":")[2]
    if ARITHMETIC.fullmatch(formula):
        return formula
    if date := _attribute(cell, "office:date-value"):
        return date.removesuffix("T00:00:00").replace("T", " ")
    if time := re.fullmatch(r"PT(\d+)H(\d+)M(\d+)S", _attribute(cell, "office:time-value")):
        return ":".join(part.zfill(2) for part in time.groups())
    lines = [line.inner_text for line in cell.children if line.tag == "text:p"]  # a comment's lines lie deeper
    return "\n".join(lines) or _attribute(cell, "office:value") or formula


def _attribute(element: "Element", name: str) -> str:
    return element.get_attribute_string(name) or ""
