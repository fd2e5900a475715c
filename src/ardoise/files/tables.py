"""The tables in a file of any kind, which is told by its contents and never by its name."""

from ardoise.files.archives import ZIP, Archive, as_bad_file
from ardoise.files.rows import MOST_TABLE_BYTES, MOST_TEXT_BYTES, Tab, too_large
from ardoise.files.text import DOCUMENTS, Text, decode
from ardoise.files.web_pages import PAGE, read_web_page
from ardoise.files.workbooks import OLD_EXCEL, is_workbook, not_a_table, read_old_workbook, read_workbook

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
MOST_ZIPPED = 20


def open_tables(data: bytes, encoding: str | None = None) -> dict[str, Tab | Text]:
    """By name: a workbook's visible sheets, an archive's files, or one text with no name."""
    if len(data) > MOST_TABLE_BYTES:
        raise too_large()
    if not data.startswith(ZIP):
        return _unzipped(data, encoding)
    with as_bad_file():
        archive = Archive(data)
        if is_workbook(archive):
            return dict(read_workbook(archive))
        return {
            " / ".join(filter(None, (name, inner))): table
            for name in _zipped_tables(archive)
            for inner, table in _zipped(archive, name, encoding).items()
        }


def _zipped_tables(archive: Archive) -> list[str]:
    """Online forms zip their exports. A Mac adds a hidden twin of each file."""
    names = [name for name in archive.names if name.lower().endswith(TABLES) and "/._" not in f"/{name}"]
    if not names:
        raise not_a_table()
    if len(names) > MOST_ZIPPED:
        raise too_large()
    return names


def _zipped(archive: Archive, name: str, encoding: str | None) -> dict[str, Tab | Text]:
    data = archive.read(name)
    return dict(read_workbook(Archive(data, archive.budget))) if data.startswith(ZIP) else _unzipped(data, encoding)


def _unzipped(data: bytes, encoding: str | None) -> dict[str, Tab | Text]:
    if data.startswith(OLD_EXCEL):
        with as_bad_file():
            return dict(read_old_workbook(data))
    if data.startswith(DOCUMENTS):
        raise not_a_table()
    if len(data) > MOST_TEXT_BYTES:
        raise too_large()
    text = decode(data, encoding)
    if not PAGE.match(text.text):
        return {"": text}
    with as_bad_file():
        tab = read_web_page(text.text)
    if not (tab.rows or tab.fault):
        raise not_a_table()
    return {"": tab}
