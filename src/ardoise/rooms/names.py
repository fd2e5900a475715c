"""Nicknames and room codes, as people type them."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import BOT_NAMES, BotLevel
from ardoise.locale import Language, _
from ardoise.locale.typed import JOINERS, tidy
from ardoise.rooms import limits

# No vowels, so that a code spells no word, and nothing that reads as something else from the back row.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6


def new_room_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))


def read_room_code(typed: str) -> str:
    """
    >>> read_room_code(" bcd-234 ")
    'BCD234'
    """
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:40])).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise unknown_room()
    return code


def unknown_room() -> Refusal:
    return Refusal("unknown-room", _("No room has this code. Check it, letter by letter."))


def read_name(typed: str, most: int = limits.NAME_LENGTH) -> str:
    r"""One line of visible text. Whatever it holds stays text: whoever shows it escapes it.

    >>> read_name("  Le\u0301a\t\u202eB. ")
    'Léa B.'
    """
    name = tidy(typed)
    if len(name) > most or not any(unicodedata.category(letter)[0] not in "MZC" for letter in name):
        raise Refusal("bad-name", _("Choose a name of 1 to {most} letters.", most=most))
    return name


def same_name(one: str, other: str) -> bool:
    return folded(one) == folded(other)


def bot_name(level: BotLevel, lang: Language, taken: Iterable[str]) -> str:
    """
    >>> bot_name("expert", "en", ["Ada", "Expert robot"])
    'Expert robot 2'
    """
    used, first = set(map(folded, taken)), BOT_NAMES[level].render(lang)
    names = chain([first], (f"{first} {number}" for number in count(2)))
    return next(name for name in names if folded(name) not in used)


def anonymous_name(seat: int, lang: Language) -> str:
    return _("Player {number}", number=seat + 1).render(lang)


def folded(name: str) -> str:
    return re.sub(f"[ {JOINERS}]", "", unicodedata.normalize("NFKC", name)).casefold()
