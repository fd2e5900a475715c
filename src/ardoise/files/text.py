"""Users' files: reading text whatever its encoding and line ends, and writing without losing what was there."""

import os
import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 1_000_000

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
LIKELY = (*UNICODE, "cp1252")
"""Kept short: with Mac Roman among them, an eighth of small Windows files are misread."""
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
MIXED = re.compile("Ã[\xa0-\xbf—‰]|â€|ï»¿")
"""UTF-8 in a Windows file. No one encoding reads both, so the file is refused."""


class Text(NamedTuple):
    text: str
    encoding: str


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


def pdf_file(output: str | PathLike[str]) -> Path:
    """The ending is checked so that a slip never replaces a class list with a PDF."""
    if (file := Path(output)).suffix.lower() != ".pdf":
        raise Refusal("bad-output", _("The file's name must end in .pdf."))
    return file


def decode(data: bytes, encoding: str | None = None) -> Text:
    """The one place where bytes become text."""
    import chardet

    data = data.removesuffix(b"\x1a")  # how old DOS tools end a file
    name = (
        encoding
        or chardet.detect(data, include_encodings=LIKELY, max_bytes=len(data) + 1, compat_names=False)["encoding"]
    )
    if name is None:
        raise _not_text()
    try:
        text = data.decode(name)
        text.encode()  # a few encodings, such as UTF-7, can spell half a character
    except UnicodeDecodeError as error:
        raise _undecodable(data[: error.start].decode(name, errors="replace"), name) from None
    except (LookupError, ValueError):
        message = _("“{name}” is no encoding. Try utf-8, utf-16, cp1252 or mac_roman.", name=name[:40])
        raise Refusal("bad-encoding", message) from None
    if not encoding and name not in UNICODE and (mixed := MIXED.search(text)):
        raise _undecodable(text[: mixed.start()], name)
    return Text(text, name)


def decode_text(data: bytes, encoding: str | None = None) -> str:
    r"""
    >>> decode_text("Zoé\r\n6 × 4\r".encode("cp1252"))
    'Zoé\n6 × 4\n'
    """
    if len(data) > MOST_BYTES:
        raise Refusal("bad-file", _("This file is too large: the limit is {most} MB.", most=MOST_MEGABYTES))
    if data.startswith(DOCUMENTS):
        raise _not_text()
    return plain_lines(decode(data, encoding).text)


def plain_lines(text: str) -> str:
    # Joined files keep a mark in their middle.
    text = text.replace("\ufeff", "")
    if CONTROL.search(text):
        raise _not_text()
    return LINE_END.sub("\n", text)


def _not_text() -> Refusal:
    message = _("This is not a text file. Save it as plain text or CSV, or name its encoding (--encoding).")
    return Refusal("bad-file", message)


def _undecodable(before: str, encoding: str) -> Refusal:
    line = len(LINE_END.findall(before)) + 1
    message = _(
        "Line {line} is not in the encoding {encoding}. Save the file as UTF-8, or name its encoding (--encoding).",
        line=line,
        encoding=encoding,
    )
    return Refusal("bad-file", message, row=line)
