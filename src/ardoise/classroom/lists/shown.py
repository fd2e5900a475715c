"""Names and rows as a notice lists them."""

from collections.abc import Sequence

from ardoise.locale import Message, _, listing

MOST_LISTED = 8


def quoted(text: str) -> Message:
    return _("“{title}”", title=text[:40])


def first_few(items: Sequence[object]) -> Message:
    return listing([*items[:MOST_LISTED], "…"] if len(items) > MOST_LISTED else items)
