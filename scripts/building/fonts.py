"""The fonts inside a compiled library, as their own name tables describe them."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

# An OpenType header: its kind, 8 to 32 tables, six bytes of hints, then the first table's tag.
HEADER = re.compile(rb"(?:OTTO|\x00\x01\x00\x00)\x00([\x08-\x20]).{6}(?=[A-Z][\w/ ]{3})", re.DOTALL)
WINDOWS = 3
COPYRIGHT, FULL_NAME, LICENCE = 0, 4, 13


class Font(NamedTuple):
    name: str
    notice: str


def fonts_in(binary: bytes) -> list[Font]:
    return sorted(set(_fonts(binary)))


def _fonts(binary: bytes) -> Iterator[Font]:
    for header in HEADER.finditer(binary):
        directory = binary[header.end() : header.end() + 16 * ord(header[1])]
        for tag, offset in struct.iter_unpack(">4s4xI4x", directory):
            if tag == b"name":
                names = _names(binary, header.start() + offset)
                yield Font(names[FULL_NAME], f"{names[COPYRIGHT].strip()}\n{names.get(LICENCE, '')}".strip())


def _names(binary: bytes, table: int) -> dict[int, str]:
    count, strings = struct.unpack_from(">2xHH", binary, table)
    names = {}
    for platform, kind, length, offset in struct.iter_unpack(">H4xHHH", binary[table + 6 : table + 6 + 12 * count]):
        if platform == WINDOWS:
            start = table + strings + offset
            names[kind] = binary[start : start + length].decode("utf-16-be")
    return names
