"""Users' files: reading text whatever its encoding and line ends, and writing without losing what was there."""

import codecs
import os
import re
from os import PathLike
from pathlib import Path

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 1_000_000

# UTF-32 comes first, because one of its marks starts with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read_text(path: str | PathLike[str]) -> str:
    return decode_text(read_bytes(path))


def read_bytes(path: str | PathLike[str], most: int = MOST_BYTES) -> bytes:
    """One byte more than `most` at most, which is enough to tell that a file is too large."""
    name = str(path)
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        raise Refusal("no-file", _("There is no file “{name}”.", name=name)) from None
    except (OSError, ValueError):
        message = _("“{name}” cannot be opened: it is a folder, is protected, or is open elsewhere.", name=name)
        raise Refusal("no-file", message) from None


def write_bytes(path: str | PathLike[str], data: bytes) -> None:
    """Writes beside the file, then takes its place: a full disk must not leave an earlier one half replaced."""
    try:
        file = Path(os.path.realpath(path))
        draft = file.with_name(f".ardoise-{os.urandom(4).hex()}.part")
        try:
            draft.write_bytes(data)
            if file.exists():
                file.open("ab").close()  # a read-only file stays as it is
                draft.chmod(file.stat().st_mode)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError):
        message = _("“{name}” cannot be written: check its folder, and close it if it is open.", name=str(path))
        raise Refusal("bad-output", message) from None


def decode_text(data: bytes) -> str:
    r"""
    >>> decode_text("Zoé\r\n6 × 4\r".encode("cp1252"))
    'Zoé\n6 × 4\n'
    """
    if len(data) > MOST_BYTES:
        raise Refusal("bad-file", _("This file is too large: the limit is {most} MB.", most=MOST_MEGABYTES))
    wide = _wide_encoding(data)
    text = data.decode(wide, errors="replace") if wide else decode_eight_bits(data)
    # Joined files keep a mark in their middle, and old DOS tools end theirs with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if data.startswith(DOCUMENTS) or CONTROL.search(text):
        raise Refusal("bad-file", _("This is not a text file. Save it as plain text or CSV, then try again."))
    return LINE_END.sub("\n", text)


def decode_eight_bits(data: bytes) -> str:
    """UTF-8 if it is, else what Windows saves in Western Europe. A line added in another editor may differ."""
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero in every other byte of Latin text.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
