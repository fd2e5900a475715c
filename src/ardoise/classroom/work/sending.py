"""Work or a hand-in as a link and a QR code, where it fits them."""

from msgspec import Struct

from ardoise.classroom.printing.qr import small_qr_code

DENSEST_QR = 20
"""A QR version: the most that a phone reads from another's screen."""
LONGEST_LINK = 8000
"""Mail and messaging programs cut what is longer."""


class Sendable(Struct, frozen=True):
    """The same content in each form that can carry it."""

    text: str
    link: str | None
    qr: str | None
    """SVG."""
    site: str | None
    """Where links lead. With none, there is only the text."""


def sendable(text: str, site: str | None) -> Sendable:
    start = f"{site}#/work/"
    if site is None or len(start + text) > LONGEST_LINK:
        return Sendable(text, None, None, site)
    qr = small_qr_code([start, text], DENSEST_QR)
    return Sendable(text, start + text, qr.svg if qr else None, site)
