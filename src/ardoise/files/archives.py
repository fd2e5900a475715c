"""ZIP files, unpacked within limits: a few bytes can unfold into gigabytes."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from ardoise.engine.refusal import Refusal
from ardoise.files.rows import too_large
from ardoise.locale import _

ZIP = b"PK\x03\x04"
MOST_UNPACKED = 25_000_000
MOST_PARTS = 1000
MOST_TAGS = 800_000
MOST_CELLS = 3_000_000
"""Empty ones included."""
MOST_CHARACTERS = 8_000_000


class SizeBudget:
    """What one file may still unfold into, over all its parts and sheets."""

    def __init__(self) -> None:
        self.bytes, self.parts, self.tags = MOST_UNPACKED, MOST_PARTS, MOST_TAGS
        self.cells, self.characters = MOST_CELLS, MOST_CHARACTERS

    def take_part(self, part: bytes, tags: int) -> None:
        self.bytes, self.parts, self.tags = self.bytes - len(part), self.parts - 1, self.tags - tags
        if min(self.bytes, self.parts, self.tags) < 0:
            raise too_large()

    def take_cells(self, cells: int, written: list[tuple[int, str]]) -> None:
        self.cells -= cells
        self.characters -= sum(len(text) for _column, text in written)
        if min(self.cells, self.characters) < 0:
            raise too_large()


class Archive:
    def __init__(self, data: bytes, budget: SizeBudget | None = None) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.budget = budget or SizeBudget()
        self.names = self._zip.namelist()

    def read(self, name: str) -> bytes:
        """Counted as it inflates, since the sizes that an archive declares can lie."""
        if self._zip.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("only these two methods can be inflated a little at a time")
        with self._zip.open(name) as file:
            part = file.read(self.budget.bytes + 1)
        is_xml = name.endswith((".xml", ".rels"))
        self.budget.take_part(part, part.count(b"<") if is_xml else 0)
        if is_xml and b"<!DOCTYPE" in part.replace(b"\0", b""):
            raise ValueError("no spreadsheet declares entities")
        return part


@contextmanager
def as_bad_file() -> Iterator[None]:
    """On a damaged file, the libraries raise errors of every kind."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        message = _("This file is damaged or has a password. Open it, and save it again as XLSX, ODS or CSV.")
        raise Refusal("bad-file", message) from error
