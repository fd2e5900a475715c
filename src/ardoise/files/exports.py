"""The JSON files that Ardoise itself exports, each of which opens with its `kind` and its `format`."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from ardoise.engine.refusal import Refusal
from ardoise.files.text import decode
from ardoise.locale import Message, _

Shape = TypeVar("Shape")

MEGABYTE = 1024 * 1024


class _Label(msgspec.Struct):
    kind: str
    format: int


def read_export(
    data: bytes,
    shape: type[Shape],
    *,
    kind: str,
    latest_format: int,
    megabytes: int,
    unreadable: Message,
    other_kinds: Mapping[str, Message] | None = None,
) -> Shape:
    """`unreadable` is said of any other file, unless it is of one of the `other_kinds`."""
    if len(data) > megabytes * MEGABYTE:
        raise Refusal("too-large", _("This file is too large: the limit is {most} MB.", most=megabytes))
    try:
        text = decode(data).text
        label = msgspec.json.decode(text, type=_Label)
        if label.kind == kind and 1 <= label.format <= latest_format:
            return msgspec.json.decode(text, type=shape)
    except (Refusal, msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad-file", unreadable) from None
    if label.kind == kind and label.format > latest_format:
        raise Refusal("newer-format", _("This file was saved by a newer Ardoise. Update Ardoise to open it."))
    raise Refusal("bad-file", (other_kinds or {}).get(label.kind, unreadable))
