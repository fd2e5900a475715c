"""From characters, however they were typed or pasted, to numbers, signs and breaks that remember their place."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ardoise.arithmetic import signs
from ardoise.arithmetic.limits import MOST_CHARACTERS, MOST_DIGITS, MOST_NUMBERS, Place, Unreadable

SPELLINGS = {
    **signs.SPELLINGS,
    "•": "◦▪▫‣●○■□▸►→⇒⟶⟹➔➜➡⇨\uf0b7",  # the last is how a word processor's bullet is pasted
    "\n": "\r\v\f\x85\u2028\u2029",
    ".": "。",
    ",": "、",
    "": "\u115f\u1160\u3164\u2800",  # invisible, though Unicode files them as letters and symbols
}
PLAIN = {spelling: plain for plain, spellings in SPELLINGS.items() for spelling in spellings}
STROKE = "\u0338"  # invisible alone, but it turns = into ≠

BULLETS = re.compile(r"(?: *(?:•|[-*](?= )|[0-9]{1,2}(?:\)|\.(?= ))(?= *\S)))*")
LABEL = re.compile(r" *(?![xX] ?[0-9])(?P<name>[^\W\d_]+(?: ?[0-9]{1,2})?) *(?P<mark>[=/).])")
WORD = re.compile(r"[^\W\d_]{2,20}")
TOKEN = re.compile(
    r"""(?P<number>(?:[1-9][0-9]{0,2}(?:[ ][0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?)
    | (?P<sign>[-+*/xX]) | (?P<equals>=) | (?P<open>[(\[{]) | (?P<close>[)\]}])
    | (?P<comma>(?<=[0-9]),(?=[0-9])) | (?P<break>[;,\n]|[.!]+(?![^ \n;,])) | (?P<space>[ ]+) | (?P<unknown>.)""",
    re.VERBOSE,
)
STATED = re.compile(r"= *(?:- *)?[0-9]+(?:[ ][0-9]{3})*(?:[.,/][0-9]+)? *\Z")
"""The end of a text that has just stated a result."""
THEN = re.compile(r" *(?:•|-+>|=+>|(?:et |and )?(?:puis|ensuite|apr[èe]s|donc|then)(?![^\W\d_]))", re.IGNORECASE)
CALCULATION = re.compile(r" *[(\[{ ]*[0-9][0-9 .,]*[-+*/xX(\[{]")


class Token(NamedTuple):
    kind: str
    """A group of `TOKEN`. A `comma` stands between two digits: it is a break or a decimal mark.

    A space after a stated result, with a calculation to follow, is a `gap`, or `thousands` if it may group digits.
    """
    text: str
    place: Place
    may_part: bool = False
    """It may stand between two steps, or be part of one."""


def tokenize(text: str) -> list[Token]:
    """The tokens, without bullets and lettered labels. Breaks stand only between two steps, one at a time."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable("too-long", (MOST_CHARACTERS, len(text)), most=MOST_CHARACTERS)
    tokens = _Scanner(text).scan()
    if not tokens:
        raise Unreadable("empty", (0, 0))
    numbers = [token for token in tokens if token.kind == "number"]
    if len(numbers) > MOST_NUMBERS:
        raise Unreadable("too-many-numbers", numbers[MOST_NUMBERS].place, most=MOST_NUMBERS)
    for number in numbers:
        if len(number.text) > MOST_DIGITS:
            raise Unreadable("number-too-long", number.place, most=MOST_DIGITS)
    return tokens


def bare_line(line: str) -> str:
    """A line in plain characters, without its bullet and outer spaces.

    >>> bare_line(" • ＝ 3×8")
    '= 3*8'
    """
    return BULLETS.sub("", _in_plain(line), count=1).strip(" \n")


def letter_of(line: str) -> str:
    """The letter that names a calculation at school, if the line opens with one.

    >>> letter_of("A = 3×8"), letter_of("Answer = 3×8")
    ('A', '')
    """
    label = LABEL.match(bare_line(line[:MOST_CHARACTERS]))
    return label["name"] if label and label["mark"] == "=" and not WORD.match(label["name"]) else ""


def only_signs(text: str) -> str:
    """The signs of a text that holds nothing else.

    >>> only_signs("− ÷ x, +"), only_signs("1 + 2")
    ('-/*+', '')
    """
    marks = re.sub(r"[ \n,;.]", "", _in_plain(text[: MOST_CHARACTERS + 1])).lower().replace("x", "*")
    return marks if len(text) <= MOST_CHARACTERS and set(marks) <= set(signs.SIGNS) else ""


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = _in_plain(text)
        is_whole = len(self.plain) == len(text)
        self.places = range(len(text)) if is_whole else [place for place, mark in enumerate(text) if _plain(mark)]
        self.tokens: list[Token] = []
        self.label = ""

    def scan(self) -> list[Token]:
        position, has_result = self._start_step(0), "=" in self.plain
        while match := TOKEN.match(self.plain, position):
            if has_result and (then := THEN.match(self.plain, position)) and self._follows_result(position):
                self._add("break", *then.span())
                position = self._start_step(then.end())
                continue
            kind, position = str(match.lastgroup), match.end()
            if kind == "unknown":
                word = WORD.match(self.plain, match.start())
                place = self._place(*(word or match).span())
                raise Unreadable("unknown-mark", place, mark=word[0] if word else _showable(self.text[place[0]]))
            if kind == "number" and " " in match[0]:
                self._add_grouped(*match.span())
            elif kind != "space":
                may_part = kind == "comma" or (has_result and self._is_spaced_stroke(match))
                self._add(kind, *match.span(), may_part=may_part)
            elif has_result and self._lies_between_steps(*match.span()):
                self._add("gap", *match.span(), may_part=True)
            if kind == "break":
                position = self._start_step(position)
        while self._after("break") or (self._after("equals") and len(self.tokens) > 1):
            self.tokens.pop()
        return self.tokens

    def _follows_result(self, position: int) -> bool:
        return bool(STATED.search(self.plain, max(self.plain.rfind("=", 0, position), 0), position))

    def _lies_between_steps(self, start: int, end: int) -> bool:
        return bool(CALCULATION.match(self.plain, end)) and self._follows_result(start)

    def _is_spaced_stroke(self, sign: re.Match[str]) -> bool:
        """A dash or a slash, but not the `:` or `÷` that also read as one."""
        start, end = sign.span()
        is_stroke = sign[0] == "-" or self.text[self.places[start]] in "/／"
        return is_stroke and self.plain[start - 1 : end + 1] == f" {sign[0]} " and self._lies_between_steps(start, end)

    def _add_grouped(self, start: int, end: int) -> None:
        """In `=125 125+3`, a space that looks like one between thousands parts two steps."""
        for space in range(start, end):
            if self.plain[space] == " " and self._lies_between_steps(space, space + 1):
                self._add("number", start, space)
                self._add("thousands", space, space + 1, may_part=True)
                start = space + 1
        self._add("number", start, end)

    def _start_step(self, position: int) -> int:
        """Where the step begins, past its bullet and its label."""
        if (position == 0 or self.plain[position - 1] == "\n") and (bullets := BULLETS.match(self.plain, position)):
            position = bullets.end()
        if self.tokens and (then := THEN.match(self.plain, position)):
            position = then.end()
        if not (label := LABEL.match(self.plain, position)):
            return position
        if label["name"] == self.label and label["mark"] == "=":  # at school, every line of a chain repeats `A =`
            self._add("equals", *label.span("mark"))
        self.label = label["name"]
        return label.end()

    def _add(self, kind: str, start: int, end: int, *, may_part: bool = False) -> None:
        is_after_break = self._after("break")
        if kind == "break" and (not self.tokens or is_after_break):
            return
        if kind == "equals" and is_after_break:
            self.tokens.pop()
            if self._after("equals"):
                return
        elif is_after_break and self.tokens[-2].kind == "equals" and self.tokens[-1].text == "\n":
            self.tokens.pop()  # a line that ends with = goes on below
        text = self.plain[start:end].replace(" ", "").lower().replace("x", "*")
        self.tokens.append(Token(kind, text, self._place(start, end), may_part))

    def _after(self, kind: str) -> bool:
        return bool(self.tokens) and self.tokens[-1].kind == kind

    def _place(self, start: int, end: int) -> Place:
        return self.places[start], self.places[end - 1] + 1


def _in_plain(text: str) -> str:
    return text.translate(_ascii_spellings()) if text.isascii() else "".join(map(_plain, text))


@cache
def _ascii_spellings() -> list[str]:
    return [_plain(chr(code)) for code in range(128)]


@lru_cache(maxsize=1024)
def _plain(mark: str) -> str:
    """The one plain character that a mark stands for, or none if it is invisible."""
    # Only width is folded: full normalisation would read 2³ as 23.
    if unicodedata.decomposition(mark).startswith(("<wide>", "<narrow>", "<small>", "<font>")):
        mark = unicodedata.normalize("NFKC", mark)[0]
    if mark in PLAIN:
        return PLAIN[mark]
    category = unicodedata.category(mark)
    if category in ("Cf", "Mn", "Me") and mark != STROKE:
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(mark))
    if category == "No":
        return "\ufffd"  # superscripts and their like must not pass for the letters of a label
    return "-" if category == "Pd" else " " if category == "Zs" or mark == "\t" else mark


def _showable(mark: str) -> str:
    return mark if mark.isprintable() and mark != STROKE else f"U+{ord(mark):04X}"
