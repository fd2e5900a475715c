"""Names and headings as people type or paste them."""

import unicodedata

JOINERS = "\u200c\u200d"
"""Invisible, but emoji and the spelling of Persian names need them."""
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(typed: str) -> str:
    r"""One line, with nothing invisible.

    >>> tidy("\ufeff Zoe\u0301\tDupont\x00")
    'Zoé Dupont'
    """
    is_plain = typed.isprintable() and not set(BLANK_LETTERS) & set(typed)
    kept = typed if is_plain else "".join(mark for mark in typed if mark.isspace() or _prints(mark))
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def encodable(text: str) -> str:
    """JSON and shells let a lone surrogate through, which could not be written out again. It becomes a "?"."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _prints(mark: str) -> bool:
    return mark in JOINERS or (unicodedata.category(mark) not in ("Cc", "Cf", "Cs") and mark not in BLANK_LETTERS)
