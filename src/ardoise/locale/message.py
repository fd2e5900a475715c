"""A sentence whose language is not chosen yet."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

import msgspec

from ardoise.locale.catalogue import Language, french_forms, french_plural


class Message:
    """English text with `{named}` blanks. A blank may hold another message."""

    __slots__ = ("blanks", "english", "plural")

    def __init__(self, english: str, blanks: dict[str, Any], plural: str | None = None) -> None:
        self.english = english
        self.blanks = blanks
        self.plural = plural

    def render(self, lang: Language = "en") -> str:
        blanks = {name: _fill(value, lang) for name, value in self.blanks.items()}
        if self.plural and self.blanks["count"] > 9999:
            blanks["count"] = f"{self.blanks['count']:,}".replace(",", "\u00a0" if lang == "fr" else ",")
        return self._template(lang).format_map(blanks)

    def filled(self, /, **blanks: object) -> "Message":
        """For a sentence that is kept in a table, and gets its blanks when it is used."""
        return Message(self.english, blanks)

    def _template(self, lang: Language) -> str:
        forms = french_forms(self.english) if lang == "fr" else None
        if self.plural is None:
            return forms[0] if forms else self.english
        count = self.blanks["count"]
        if forms:
            return forms[french_plural(count)]
        return self.english if abs(count) == 1 else self.plural

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.english, self.blanks) == (other.english, other.blanks)

    def __hash__(self) -> int:
        return hash(self.english)


def _(english: str, /, **blanks: Any) -> Message:
    """
    >>> _("This makes {value}.", value=17).render("en")
    'This makes 17.'
    """
    return Message(english, blanks)


def ngettext(one: str, several: str, count: int, /, **blanks: Any) -> Message:
    """A message that agrees with `count`, which fills the blank `{count}`.

    >>> str(ngettext("{count} way", "{count} ways", 33825))
    '33,825 ways'
    """
    return Message(one, {"count": count, **blanks}, several)


def listing(items: Iterable[object]) -> Message:
    """
    >>> str(listing([8, 5, 3]))
    '8, 5 and 3'
    """
    *others, last = list(items) or [""]
    if not others:
        return Message("{only}", {"only": last})
    first = reduce(lambda before, item: Message("{before}, {item}", {"before": before, "item": item}), others)
    return _("{first} and {last}", first=first, last=last)


def to_json(value: Any, lang: Language = "en") -> Any:
    """A view or a result as plain dicts and lists, with its messages rendered."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=lambda message: _render(message, lang)))


def _render(message: object, lang: Language) -> str:
    if not isinstance(message, Message):
        raise NotImplementedError(f"{type(message).__name__} has no JSON form")
    return message.render(lang)


def _fill(value: object, lang: Language) -> object:
    if isinstance(value, Message):
        return value.render(lang)
    if isinstance(value, int) and value < 0:
        return f"−{-value}"
    return value
