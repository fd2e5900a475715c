"""What a cell holds, judged by its text alone."""

import re
import unicodedata
from itertools import filterfalse
from typing import Literal, NamedTuple

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.arithmetic.tokens import bare_line, only_signs
from ardoise.classroom.lists.damage import as_typed, damage_of
from ardoise.classroom.lists.years import only_years, without_year
from ardoise.classroom.versions import LETTERS
from ardoise.files.rows import column_name

Kind = Literal[
    "nothing", "calculation", "worded", "grade", "moment", "date", "number",
    "email", "code", "year", "label", "name", "other",
]  # fmt: skip
"""`worded` is a sentence around a calculation, `moment` a date with its time, and `label` a word such as “Girl”."""

ABSENT = re.compile(r"(abs|absente?|absence)\b\D{0,30}(\d\d/\d\d\)?)?|malade|excusée?|away|sick", re.IGNORECASE)
ABSENT_NAME = re.compile(r"([^\W\d_][^:;,|\t]{0,80}?)[-–, (]+(abs\.?|absente?)\)?", re.IGNORECASE)
"""As in “Tom (absent)”."""
NOTHING = re.compile(
    rf"[-–—/?.…x∅ ]{{0,3}}|{ABSENT.pattern}|n/?a|rien|none|non rendue?|anonym(e|ous)|(pas de|sans) réponse|no answer",
    re.IGNORECASE,
)
"""How a teacher or a form notes that there is no answer."""
BULLET = re.compile(r"^(\d{1,3}\s?[-–.)]?|[-–•*])\s+(?=[^\W\d_])|^\d{1,3}[.)](?=[^\W\d_])")
FRACTION = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?/ ?(\d{1,3}(?:[.,]\d+)?)")
DAY = r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"
PUPIL = re.compile(r"[ée]l[èe]ves?|students?|pupils?|[ée]tudiante?|participante?|apprenante?", re.IGNORECASE)
GROUP_TITLE = re.compile(r"(les )?(filles|garcons|girls|boys)|(groupe?|ilot|table|rangee) \w\d?")
ADULT = re.compile(
    r"enseignante?|professeure?|teacher|parent|responsable|personnel|direct(eur|rice)|aesh|atsem|organi[sz]\w+|gestionnaire",
    re.IGNORECASE,
)
SHAPES: dict[Kind, re.Pattern[str]] = {
    "nothing": NOTHING,
    "email": re.compile(r"[^@\s]{1,80}@[^@\s]{1,80}"),
    "moment": re.compile(rf"{DAY},?[ T](à )?\d\d?[:h]\d\d.{{0,30}}"),
    "date": re.compile(r"\d\d?[-/.]\d\d?[-/.]\d\d(\d\d)?|\d\d?:\d\d(:\d\d)?"),
    "number": re.compile(r"0\d([-. ]?\d\d){4}"),  # a telephone's
    "grade": re.compile(rf"{FRACTION.pattern}|[3-6] ?- ?\d"),  # or a class, such as 6-2
    "label": re.compile(
        rf"[a-z]|fille|gar[çc]on|f[ée]minin|masculin|girl|boy|(fe)?male|oui|non|yes|no|m\.|mme|mlle|termin[ée]e?|finished"
        rf"|(ex|in)terne|demi.pensionnaire|dp|pr[ée]sente?|(sujet|version) ?\w|{PUPIL.pattern}|{ADULT.pattern}",
        re.IGNORECASE,
    ),
}
CODE = re.compile(r"(?=(?:.*\d){2})[A-Z][0-9A-Z]{3}(?:(?:\s?[-–]\s?|\s)?[0-9A-Z]{4}){2,}[-0-9A-Z]{0,4}", re.IGNORECASE)
NAME = re.compile(r"[^\W\d_][^\d@=+*×:/?!_]{0,80}( \d\d?)?")
STEP = re.compile(r"[0-9)\]] *[-+*/xX] *[(\[0-9]")
WORD_OR_YEAR = re.compile(r"[A-WYZa-wyz][0-9]?[-A-Za-z]|[0-9]{4}")
VERSION = re.compile(rf"(?:(?:sujet|version)\s*)?([{LETTERS}1-{len(LETTERS)}])", re.IGNORECASE | re.ASCII)
MOST_WORDS_IN_A_NAME = 7


class Cell(NamedTuple):
    """`row` and `column` are its place in the file, however the table was turned."""

    row: int
    column: int
    text: str
    kind: Kind = "nothing"

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row}"


def kind_of(written: str) -> Kind:
    """
    >>> [kind_of(text) for text in ("(6 − 3) x 8", "Fais par exemple 1+2x8", "4/5", "5/10/26", "CM1 B", "Léa 2")]
    ['calculation', 'worded', 'grade', 'date', 'year', 'name']
    """
    text = unicodedata.normalize("NFC", as_typed(written)[:MOST_CHARACTERS])
    for kind, shape in SHAPES.items():
        if shape.fullmatch(text):
            return kind
    if only_years(text):
        return "year"
    if damage := damage_of(text):
        return "date" if damage in ("date", "time") else "number"
    if is_calculation(text):
        return "worded" if len(re.findall(r"\b(?!and\b)[^\W\d_]{3,}", text)) > 2 else "calculation"
    if " " in text and has_step(text):
        return "worded"
    if CODE.fullmatch(text):
        return "code"
    name = without_year(BULLET.sub("", " ".join(text.split())))
    is_name = NAME.fullmatch(name) and len(name.split()) <= MOST_WORDS_IN_A_NAME
    return "name" if is_name else "other"


def is_calculation(text: str) -> bool:
    """Whether a line of it is plainly one, right or wrong. A title, a date and a code are none.

    >>> [is_calculation(text) for text in ("(6 − 3) x 8", "Année 2026-2027", "08/04/2026", "Léa 2")]
    [True, False, False, False]
    """
    for piece in re.split(r"[\n;,|]|\b(?:and|et|ou|or)\b", text[:MOST_CHARACTERS]):
        if STEP.search(bare := bare_line(piece)) and not WORD_OR_YEAR.search(bare) and not damage_of(bare):
            return True
    return len(only_signs(text)) > 3 and len(set(only_signs(text))) > 1


def has_step(text: str) -> bool:
    """Whether it adds or multiplies somewhere, even among words. Dates and names may hold the other two signs."""
    return re.search(r"[0-9)] *[+*x] *[(0-9]", bare_line(text[:MOST_CHARACTERS])) is not None


def version_in(text: str) -> int:
    """Which version of a sheet it names, from 1, or else 0.

    >>> version_in("b"), version_in("Sujet A"), version_in("2"), version_in("abs")
    (2, 1, 2, 0)
    """
    if not (found := VERSION.fullmatch(text)):
        return 0
    return int(found[1]) if found[1].isdigit() else LETTERS.index(found[1].upper()) + 1


def folded(text: str) -> str:
    """In small letters with no accents, to compare with lists of words."""
    marks = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join((marks if marks.isascii() else "".join(filterfalse(unicodedata.combining, marks))).split())
