"""A pupil's card and a teacher's key: characters drawn by chance, and a check as in a puzzle's code."""

import secrets

from ardoise.engine.refusal import Refusal
from ardoise.games.codes import ALPHABET, BASE, CHECK_LENGTH, typed_marks, with_check
from ardoise.locale import _

CARD = "P", 16
"""65 bits of chance. A right card is never throttled for its neighbours' wrong ones, so its length is its defence."""
KEY = "T", 24
"""The first letter tells both from a puzzle's code, which the app would send in a path."""
LONGEST_TYPED = 200


def new_card() -> str:
    return _draw(*CARD)


def new_key() -> str:
    return _draw(*KEY)


def read_card(typed: str) -> str:
    """As it is printed, however it was typed. It needs no database."""
    if card := _read(typed, *CARD):
        return card
    if _read(typed, *KEY):
        raise Refusal("bad-card", _("This is a teacher's key, not a pupil's card."))
    raise Refusal("bad-card", _("This code has a mistake. Compare it with your card, letter by letter."))


def read_key(typed: str) -> str:
    if key := _read(typed, *KEY):
        return key
    if _read(typed, *CARD):
        raise Refusal("bad-key", _("This is a pupil's card, not a teacher's key."))
    raise Refusal("bad-key", _("This key has a typing mistake. It has six groups of four characters."))


def _draw(first: str, length: int) -> str:
    return with_check(
        [ALPHABET.index(first), *(secrets.randbelow(BASE) for _place in range(length - 1 - CHECK_LENGTH))]
    )


def _read(typed: str, first: str, length: int) -> str | None:
    marks = typed_marks(typed[:LONGEST_TYPED])
    if len(marks) != length or marks[0] != first or not set(marks) <= set(ALPHABET):
        return None
    printed = with_check([ALPHABET.index(mark) for mark in marks[:-CHECK_LENGTH]])
    return printed if typed_marks(printed) == marks else None
