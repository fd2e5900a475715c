"""A class's answers from a file of any kind, told by its contents and never by its name."""

from ardoise.classroom.classes.cells import as_typed, is_calculation
from ardoise.classroom.classes.layout import Class, read_class
from ardoise.classroom.classes.text import text_rows
from ardoise.files.rows import MOST_BYTES, Notice, Tab, too_large
from ardoise.files.text import DOCUMENTS, decode_text
from ardoise.files.workbooks import not_a_class_file, read_workbook
from ardoise.locale import _, listing

ZIP = b"PK\x03\x04"
MOST_NAMED = 8


def read_class_file(data: bytes) -> Class:
    if len(data) > MOST_BYTES:
        raise too_large()
    if data.startswith(ZIP):
        return _first_class(read_workbook(data))
    if data.startswith(DOCUMENTS):
        raise not_a_class_file()
    return read_class(text_rows(decode_text(data)))


def _first_class(tabs: list[Tab]) -> Class:
    """Other sheets are often other days or classes, with other puzzles: they are named, not marked."""
    answered = [tab for tab in tabs if _has_calculation(tab)]
    chosen, *others = answered or [tab for tab in tabs if tab.rows][:1] or [Tab("", [])]
    found = read_class(chosen.rows)
    if others:
        names = listing(_("“{title}”", title=tab.name[:40]) for tab in others[:MOST_NAMED])
        message = _("Only the sheet “{sheet}” was marked, not {others}.", sheet=chosen.name[:40], others=names)
        found.notices.append(Notice("sheet", message))
    return found


def _has_calculation(tab: Tab) -> bool:
    return any(is_calculation(as_typed(text)) for row in tab.rows for text in row.cells.values())
