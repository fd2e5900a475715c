"""The pupils' cards, to cut out, and the teacher's key."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from ardoise.classroom.printing.qr import Qr, qr_code
from ardoise.classroom.printing.typesetting import Document, Paper, Proofreader
from ardoise.engine.batches import batched
from ardoise.locale import Language, _

CARDS_ON_A_PAGE: Final = 8


class Holder(Struct, frozen=True):
    """`number` is the pupil's place in the class's list, from 1."""

    number: int
    name: str
    year: str | None
    card: str


def pupil_cards(
    class_name: str, holders: Sequence[Holder], home: str | None, school: str | None, paper: Paper, lang: Language
) -> Document:
    """`home` is an address that works anywhere. Failing that, `school` may be one that works on a Wi-Fi."""
    address = home or school
    proofread = Proofreader()
    title = proofread(class_name)
    cards = [
        {
            "name": proofread(holder.name),
            "number": holder.number,
            "year": holder.year if holder.year != class_name else None,
            "code": holder.card,
            "qr": _qr("card", holder.card, address),
        }
        for holder in holders
    ]
    data = {
        "title": title,
        "paper": paper,
        "heading": _("Pupils' cards"),
        "advice": _("Cut along the dashes. Give each pupil their own card only."),
        "family": (
            _("Families: scan this card, or type its code in Ardoise. It is your child's alone.")
            if home
            else _("Families: this card is your child's alone. It tells Ardoise who is playing, at school.")
            if school
            else _("Families: this code is your child's alone. The teacher will tell you where to use it.")
        ),
        "address": _as_typed(address),
        "pages": batched(cards, CARDS_ON_A_PAGE),
    }
    return Document("cards", data, lang, proofread.notices)


def teacher_key(class_name: str, key: str, address: str | None, paper: Paper, lang: Language) -> Document:
    proofread = Proofreader()
    data = {
        "title": proofread(class_name),
        "paper": paper,
        "heading": _("The teacher's key"),
        "code": key,
        "qr": _qr("key", key, address),
        "address": _as_typed(address),
        "pages": [
            [
                _("To open your class, scan this key, or type it on Ardoise's home page or behind a tablet's padlock."),
                _("With a server, it works on any device. With none, only in the browser that holds the class."),
                _("Whoever has it can see and change the whole class. Keep it away from the pupils."),
                _("It cannot be shown again. If it is lost or seen, make a new one under Pupils, Tablets and key."),
            ]
        ],
    }
    return Document("key", data, lang, proofread.notices)


def _qr(kind: str, secret: str, address: str | None) -> Qr:
    """A link with the secret after its #, which no host is sent; with no address, the code alone."""
    return qr_code(f"{address}#/{kind}/{secret}" if address else secret)


def _as_typed(address: str | None) -> str:
    """
    >>> _as_typed("https://example.org/ardoise/"), _as_typed("http://192.168.1.4:8000/")
    ('example.org/ardoise', 'http://192.168.1.4:8000')
    """
    return re.sub("^https://|/$", "", address or "")
