"""What a spreadsheet makes of a calculation, and how to get it back."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal

from ardoise.arithmetic.limits import MOST_CHARACTERS

Damage = Literal["date", "time", "number", "formula"]

MONTHS = ("jan", "f[eé][bv]", "mar", "a[pv]r", "ma[iy]", "jui?n", "jui?l", "a[uo][guû]", "sep", "oct", "nov", "d[eé]c")
MONTH = re.compile("|".join(f"({month})[a-zû]*\\.?" for month in MONTHS), re.IGNORECASE)
DATE = re.compile(r"(\d{1,4})[-/. ](\d{1,2})(?:[-/. ](\d{1,4}))?(?:[ T]\d\d?:\d\d[\d:.]*(?: ?[AP]M)?)?", re.ASCII)
TIME = re.compile(r"(\d{1,3}):(\d\d)(?::(\d\d))?(?:[.,]\d+)?(?:\s?[AP]M)?", re.ASCII | re.IGNORECASE)
NUMBER = re.compile(r"[-+−]?\d[\d\s]*([.,]\d+)?(E[-+]?\d+)?\s?[%€]?|true|false|vrai|faux", re.IGNORECASE)
ERROR = re.compile(r"#[\w/ ]*[!?]?|#+|Err ?: ?\d+|=.*(?:[A-Z]\$?\d|[A-Z]\(|\[\.).*", re.DOTALL)
LONGEST_DAMAGE = 40


def as_typed(text: str) -> str:
    """Without what makes a spreadsheet keep a text as text, or work it out.

    >>> as_typed("'8-4-2"), as_typed('="8-4-2"'), as_typed("=+(6-3)*8")
    ('8-4-2', '8-4-2', '(6-3)*8')
    """
    if quoted := re.fullmatch(r'="([^"]*)"', text):
        text = quoted[1]
    text = text.removeprefix("'")
    return text if ERROR.fullmatch(text[:MOST_CHARACTERS]) else re.sub(r"^=?\s*(\+(?=[(\d]))?", "", text)


def damage_of(text: str) -> Damage | None:
    """What a spreadsheet may have turned a calculation into. No die is written with a leading zero.

    >>> [damage_of(text) for text in ("08/04/2002", "6-mars", "8:04", "24", "#NOM?", "8/4/2", "8:4")]
    ['date', 'date', 'time', 'number', 'formula', None, None]
    """
    if ERROR.fullmatch(text[:MOST_CHARACTERS]):
        return "formula"
    if len(text) > LONGEST_DAMAGE:
        return None
    if NUMBER.fullmatch(text):
        return "number"
    if (time := TIME.fullmatch(text)) and ("0" in (time[1][0], time[2][0]) or time[3]):
        return "time"
    return "date" if _date_parts(text) else None


def typed_before(text: str) -> Iterator[str]:
    """Every calculation that a French or English spreadsheet could have turned into this date or time.

    >>> list(typed_before("08:04:00"))
    ['8:4:0', '8:4']
    """
    if time := TIME.fullmatch(text):
        numbers = [str(int(part)) for part in time.groups("0")]
        yield ":".join(numbers)
        if numbers[2] == "0":
            yield ":".join(numbers[:2])
    elif parts := _date_parts(text):
        one, other, year = (parts[1], parts[2], parts[0]) if parts[0] > 31 and len(parts) == 3 else (*parts, 99)[:3]
        # A calculation on two dice gets the year in which it was typed; a third die gives 2000 to 2009.
        digit = year % 2000
        orders = [(one, other, digit), (other, one, digit), (digit, one, other)]
        for first, *rest in orders if digit < 10 else [(one, other), (other, one)]:
            for signs in product("/-", repeat=len(rest)):
                yield str(first) + "".join(f"{sign}{number}" for sign, number in zip(signs, rest, strict=True))


def _date_parts(text: str) -> list[int]:
    numbered = MONTH.sub(lambda month: f"{month.lastindex:02}", text)
    if not (date := DATE.fullmatch(numbered)):
        return []
    parts = [part for part in date.groups() if part]
    is_date = numbered != text or any(len(part) == 4 or (len(part) == 2 and part[0] == "0") for part in parts)
    return list(map(int, parts)) if is_date else []
