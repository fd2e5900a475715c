"""Work on its way out, and answers on their way back, as text that survives mail. docs/formats.md gives the layout."""

import base64
import re
import zlib
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ardoise.classroom.work.pieces import Work, WorkId
from ardoise.classroom.work.replaying import SentMove
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

VERSION: Final = 1
START: Final = "ARD01SE"
"""Base 32 has no 0 and no 1, so this is never part of a parcel, nor of a word."""
HEAD, CHECK, GROUP = 5, 4, 5
"""In bytes. Base 32 spells a group in eight characters."""
LARGEST = 500_000
"""In bytes, once decompressed."""
LARGEST_IN_ALL = 10 * LARGEST
"""For all the parcels of one text, which are held in memory together."""
MOST_WORKS = 25
MOST_PARCELS = 1000
_BETWEEN = re.compile(r"[\s>=|\u00ad\u200b-\u200d\u2060]+|%20|%0[AD]|<w?br ?/?>")
"""What mail puts inside a long word: line ends, quoting marks and soft breaks."""
_NO_LETTER = re.compile("[^A-Z2-7]")


class Outgoing(Struct, frozen=True, array_like=True, tag=1):
    works: Annotated[list[Work], Meta(min_length=1, max_length=MOST_WORKS)]
    site: Annotated[str, Meta(pattern=r"\Ahttps?://[^\s#\x00-\x1f]{1,300}\Z")] | None
    """Where hand-ins are to lead."""


class Played(Struct, frozen=True, array_like=True):
    finished: Annotated[int, Meta(ge=0, le=2**34)]
    """In seconds since 1970, by the pupil's clock."""
    moves: list[SentMove]


class HandIn(Struct, frozen=True, array_like=True, tag=2):
    work: WorkId
    pupil: str
    """See `card_mark`."""
    parts: list[Played]


Parcel = Outgoing | HandIn


def card_mark(card: str) -> str:
    """Says whose card it is to whoever has the card, and opens nothing."""
    return sha256(f"hand-in:{card}".encode()).hexdigest()[:10]


def write_parcel(parcel: Parcel) -> str:
    if isinstance(parcel, Outgoing):
        parcel = replace(parcel, works=[_shortened(work) for work in parcel.works])
    if len(plain := msgspec.json.encode(parcel)) > LARGEST:
        raise Refusal("too-long", _("This is too long to be sent."))
    return wrap(zlib.compress(plain, 9, -zlib.MAX_WBITS))


def wrap(packed: bytes, version: int = VERSION) -> str:
    data = bytes([version]) + len(packed).to_bytes(HEAD - 1) + packed
    data += bytes(-(len(data) + CHECK) % GROUP)
    return START + base64.b32encode(data + zlib.crc32(data).to_bytes(CHECK)).decode()


def find_parcels(text: str) -> Iterator[tuple[str, Parcel | Refusal]]:
    """Each parcel in any text, as we write it, with what it holds or what is wrong with it."""
    size = 0
    for number, following in enumerate(_BETWEEN.sub("", text).split(START, MOST_PARCELS + 1)[1:]):
        checkpoint()
        if number == MOST_PARCELS or size > LARGEST_IN_ALL:
            raise Refusal("too-long", _("Open {most} links at most at a time.", most=number))
        letters = _NO_LETTER.split(following, maxsplit=1)[0]
        letters = letters[: _length(letters)]
        try:
            size += len(plain := _unwrap(letters))
            yield START + letters, _read(plain)
        except Refusal as refusal:
            yield START + letters, refusal


def damaged() -> Refusal:
    return Refusal("damaged-link", _("This link is damaged: part of it was changed. Ask for it again."))


def _shortened(work: Work) -> Work:
    parts = (replace(part, codes=tuple(code.replace("-", "") for code in part.codes)) for part in work.parts)
    return replace(work, parts=tuple(parts), audience=None)


def _length(letters: str) -> int:
    """How many characters the parcel says that it has, since words may follow it."""
    size = int.from_bytes(base64.b32decode(letters[:8])[1:]) if len(letters) >= 8 else 0
    return 8 * -(-(HEAD + size + CHECK) // GROUP)


def _unwrap(letters: str) -> bytes:
    if len(letters) < _length(letters):
        raise Refusal("damaged-link", _("This link is damaged: part of it is missing. Copy it whole."))
    data = base64.b32decode(letters)
    if zlib.crc32(data[:-CHECK]) != int.from_bytes(data[-CHECK:]):
        raise damaged()
    if data[0] > VERSION:
        raise Refusal("newer-format", _("This link comes from a newer Ardoise. Update Ardoise to open it."))
    try:
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(data[HEAD:-CHECK], LARGEST)
    except zlib.error:
        raise damaged() from None


def _read(plain: bytes) -> Parcel:
    try:
        parcel: Parcel = msgspec.json.decode(plain, type=Parcel)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise damaged() from None
    return parcel
