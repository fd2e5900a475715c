"""QR codes, always dark on white: many cameras read nothing else."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

import segno
from msgspec import Struct

CHEQUERED = 0
"""Choosing the best of the eight masks takes longer than dealing a puzzle, and any of them is read."""


class Qr(Struct, frozen=True):
    svg: str
    side: int
    """In modules, with the margin."""


def qr_code(text: str, mask: int | None = None) -> Qr:
    return _drawn(segno.make_qr(text, error="m", mask=mask))


def small_qr_code(pieces: Sequence[str], densest: int) -> Qr | None:
    """Each piece is encoded in the mode that suits it. None if they need a later version than `densest`."""
    with suppress(segno.DataOverflowError):
        if int((code := segno.make_qr(list(pieces), error="l")).version) <= densest:  # type: ignore[arg-type]
            return _drawn(code)
    return None


def _drawn(code: segno.QRCode) -> Qr:
    picture = BytesIO()
    code.save(picture, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return Qr(picture.getvalue().decode(), int(code.symbol_size(border=3)[0]))


def puzzle_qr(code: str, public_url: str | None) -> Qr:
    """The puzzle's link if other devices can open one, and else its code."""
    return qr_code(f"{public_url.rstrip('/')}/p/{code}" if public_url else code, CHEQUERED)
