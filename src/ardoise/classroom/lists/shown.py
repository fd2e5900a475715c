"""Names and rows as a notice lists them."""

from collections.abc import Sequence

from ardoise.locale import Message, _, listing, ngettext

MOST_LISTED = 8


def quoted(text: str) -> Message:
    return _("“{title}”", title=text[:40])


def first_few(items: Sequence[object]) -> Message:
    """
    >>> str(first_few(range(1, 27)))
    '1, 2, 3, 4, 5, 6, 7, 8 and 18 more'
    """
    more = len(items) - MOST_LISTED
    return listing([*items[:MOST_LISTED], ngettext("{count} more", "{count} more", more)] if more > 1 else items)
