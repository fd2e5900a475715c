"""What a cell's text looks like: a heading, a name, a code, a calculation, or what a spreadsheet made of one."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product
from typing import Literal

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.arithmetic.tokens import bare_line, only_signs
from ardoise.classroom.versions import LETTERS

Heading = Literal["name", "answer", "code", "dice", "version", "number", "other"]
Damage = Literal["date", "time", "number", "formula"]

FILLER = re.compile("a|and|d|de|du|e|et|l|la|le|les|mon|n|no|of|s|ta|tes|the|ton|vos|votre|your")
WORDS: dict[Heading, str] = {
    "name": "nom|prenom|eleve|enfant|joueu(r|se)|equipe|etudiante?|participante?|famille|complet|pseudo"
    "|((first|last|full|sur|nick|pupil|student) ?)?name|pupil|student|child|player|team|first|last|full|family|given",
    "dice": "dice|des",
    "code": "code|puzzle|defi|enigme",
    "other": "date|heure|time|timestamp|horodateur|horodatage|classe?|groupe?|note|mark|score|point|total|bonus|e?mail"
    "|courriel|adresse|address|id|numero|number|verdict|explication|explanation|commentaire|comment|remarque"
    "|fau(x|sse)|wrong|naissance|birth|duree|temps|grille|grid|cible|target",
    "answer": "reponse|rep|answer|response|calcul|calculation|solution|proposition|essai|etape|step|expression"
    "|operation|equation|r|q",
}
HEADINGS = {heading: re.compile(f"({words})s?") for heading, words in WORDS.items()}
KEY = re.compile("(juste|right|bonne|correcte?|correction|corrige|attendue?|expected)s?")
"""The teacher's own answers, which are no pupil's."""

MONTHS = ("jan", "f[eé][bv]", "mar", "a[pv]r", "ma[iy]", "jui?n", "jui?l", "a[uo][guû]", "sep", "oct", "nov", "d[eé]c")
MONTH = re.compile("|".join(f"({month})[a-zû]*\\.?" for month in MONTHS), re.IGNORECASE)
DATE = re.compile(r"(\d{1,4})[-/. ](\d{1,2})(?:[-/. ](\d{1,4}))?(?:[ T]\d\d?:\d\d[\d:.]*(?: ?[AP]M)?)?", re.ASCII)
TIME = re.compile(r"(\d{1,3}):(\d\d)(?::(\d\d))?(?:[.,]\d+)?(?:\s?[AP]M)?", re.ASCII | re.IGNORECASE)
NUMBER = re.compile(r"[-+−]?\d[\d\s]*([.,]\d+)?(E[-+]?\d+)?\s?[%€]?|true|false|vrai|faux", re.IGNORECASE)
ERROR = re.compile(r"#[\w/ ]*[!?]?|#+|Err ?: ?\d+|=.*(?:[A-Z]\$?\d|[A-Z]\(|\[\.).*", re.DOTALL)
CODE = re.compile(r"(?=(?:.*\d){2})[A-Z][0-9A-Z]{3}(?:(?:\s?[-–]\s?|\s)?[0-9A-Z]{4}){2,}[-0-9A-Z]{0,4}", re.IGNORECASE)
STEP = re.compile(r"[0-9)\]] *[-+*/xX] *[(\[0-9]")
WORD_OR_YEAR = re.compile(r"[A-WYZa-wyz][0-9]?[-A-Za-z]|[0-9]{4}")
VERSION = re.compile(rf"(?:(?:sujet|version)\s*)?([{LETTERS}1-{len(LETTERS)}]?)", re.IGNORECASE | re.ASCII)
PUZZLE_NUMBER = re.compile("[1-9][0-9]{0,2}")
NUMBERED = re.compile(
    rf"(?:d[eé]fi|puzzle|[eé]nigme|ex(?:o|erci[cs]e|\.)?)\s*(?:n\s?[°o]\s*)?({PUZZLE_NUMBER.pattern})\b", re.I
)
NOTHING = re.compile(r"[-–—/?.…x∅ ]{0,3}|abs\.?|absent(e|\(e\))?|n/?a|rien|none|non rendue?|malade|away", re.IGNORECASE)
"""How a teacher notes that there is no answer."""
GRADE = re.compile(r"\d{1,3}([.,]\d+)? ?/ ?(10|20|100)|[3-6] ?- ?\d")
"""A mark out of 10, 20 or 100, or a class such as 6-2: under an unknown heading, they are no calculations."""
LONGEST_HEADING = 120
LONGEST_DAMAGE = 40


def heading_of(text: str) -> Heading | None:
    """The first word that tells decides.

    >>> heading_of("NOM DE L’ÉLÈVE"), heading_of("Réponse n° 2"), heading_of("Date de la réponse"), heading_of("Zoé")
    ('name', 'answer', 'other', None)
    """
    if len(text) > LONGEST_HEADING:
        return None
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", " ")).encode("ascii", "ignore").decode()
    words = [word for word in re.findall("[a-z]+", plain) if not FILLER.fullmatch(word)]
    words = [word for word in words if len(word) > 1] or words  # R1 is a heading, and Léa R. is a pupil
    kinds = [next((kind for kind, known in HEADINGS.items() if known.fullmatch(word)), None) for word in words]
    if len(set(kinds)) == 1 and kinds[0] in ("name", "dice"):
        return None if re.search("[0-9]", plain) else kinds[0]  # "Team 2" is a name, not a heading
    if any(map(KEY.fullmatch, words)):
        return "other"
    return next((kind for kind in kinds if kind in ("answer", "code", "other")), None)


def version_in(text: str) -> int:
    """Which version of a sheet it names, from 1, or else 0.

    >>> version_in("b"), version_in("Sujet A"), version_in("2"), version_in("abs")
    (2, 1, 2, 0)
    """
    found = VERSION.fullmatch(text)
    if not (found and found[1]):
        return 0
    return int(found[1]) if found[1].isdigit() else LETTERS.index(found[1].upper()) + 1


def number_in(heading: str) -> int:
    """Which puzzle of a sheet it names, from 1, or else 0.

    >>> number_in("Défi n° 2"), number_in("Puzzle 1, answer 3"), number_in("Réponse 2")
    (2, 1, 0)
    """
    found = NUMBERED.match(unicodedata.normalize("NFC", heading[:LONGEST_HEADING]))
    return int(found[1]) if found else 0


def is_code(text: str) -> bool:
    """Whether it has the shape of a puzzle code, even a mistyped one."""
    return len(text) < MOST_CHARACTERS and CODE.fullmatch(text) is not None and not is_calculation(text)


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
