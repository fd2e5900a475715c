"""A class's answers from a file of any kind, told by its contents and never by its name."""

from ardoise.classroom.classes.cells import as_typed, is_calculation
from ardoise.classroom.classes.layout import Class, read_class
from ardoise.classroom.classes.text import text_rows
from ardoise.files.rows import Notice, Tab
from ardoise.files.tables import open_tables
from ardoise.files.text import Text, plain_lines
from ardoise.locale import _, listing

MOST_NAMED = 8


def read_class_file(data: bytes) -> Class:
    """Other sheets are often other days or classes, with other puzzles: they are named, not marked."""
    tabs = {
        name: text_rows(plain_lines(table.text)) if isinstance(table, Text) else table
        for name, table in open_tables(data).items()
    }
    answered = [name for name, tab in tabs.items() if _has_calculation(tab)]
    chosen, *others = answered or [name for name, tab in tabs.items() if tab.rows or tab.fault][:1] or [""]
    tab = tabs.get(chosen, Tab([]))
    if tab.fault:
        raise tab.fault
    found = read_class(tab.rows)
    if others:
        names = listing(_("“{title}”", title=name[:40]) for name in others[:MOST_NAMED])
        message = _("Only the sheet “{sheet}” was marked, not {others}.", sheet=chosen[:40], others=names)
        found.notices.append(Notice("sheet", message))
    return found


def _has_calculation(tab: Tab) -> bool:
    return any(is_calculation(as_typed(text)) for row in tab.rows for text in row.cells.values())
