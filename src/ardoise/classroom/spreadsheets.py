"""Tables as CSV or XLSX files, which a spreadsheet opens with every pupil's text still a text."""

import csv
import io
import re
from collections.abc import Mapping
from typing import Literal

from ardoise.classroom.lists.damage import damage_of
from ardoise.locale import Language, Message

Format = Literal["csv", "xlsx"]
Value = str | int | Message | None
Table = list[list[Value]]

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# What a spreadsheet would run, or take for a number, a date or a time.
CONVERTED = re.compile(r"\s*[-+=@'＝＋－＠].*|[-\d\s/:.,()]+", re.DOTALL)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
WIDEST = 70
LONGEST_CELL = 32_000


def _rendered(table: Table, lang: Language) -> list[list[str | int | None]]:
    def render(value: Value) -> str | int | None:
        text = value.render(lang) if isinstance(value, Message) else value
        return NOT_IN_XML.sub("\ufffd", text)[:LONGEST_CELL] if isinstance(text, str) else text

    return [list(map(render, row)) for row in table]


def as_csv(table: Table, lang: Language) -> bytes:
    """Semicolons and a byte-order mark, as a French Excel expects. Texts are quoted, whatever separator is chosen."""
    file = io.StringIO()
    rows: Table = [[_as_text(value) if isinstance(value, str) else value for value in row] for row in table]
    csv.writer(file, delimiter=";", quoting=csv.QUOTE_NONNUMERIC).writerows(_rendered(rows, lang))
    return file.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """
    >>> _as_text("8-4-2"), _as_text("=1+1"), _as_text("6 × 4")
    ("'8-4-2", "'=1+1", '6 × 4')
    """
    return f"'{text}" if CONVERTED.fullmatch(text) or damage_of(text) else text


def as_xlsx(sheets: Mapping[Message, Table], lang: Language) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font, NamedStyle
    from openpyxl.styles.alignment import Alignment
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    font = Font(name="Calibri", size=11)
    wrapped = Alignment(wrap_text=True, vertical="top")
    book.add_named_style(NamedStyle("words", font, number_format="@", alignment=wrapped))
    book.add_named_style(NamedStyle("figures", font, alignment=Alignment(vertical="top")))
    for title, given in sheets.items():
        sheet, table = book.create_sheet(title.render(lang)), _rendered(given, lang)
        for row, values in enumerate(table, start=1):
            for column, value in enumerate(values, start=1):
                cell = sheet.cell(row, column, value)
                cell.style = "words" if isinstance(value, str) else "figures"
                if isinstance(value, str):
                    cell.data_type = "s"  # or a text that starts with = would be stored as a formula
        for column, cells in enumerate(zip(*table, strict=True), start=1):
            sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
            widest = max(len(str(value or "")) for value in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, WIDEST)
        sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
