"""School years, however they are spelt: in a cell of their own, in a title, or beside a name."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 200
ORDINALS = {"premi": "1", "deux": "2", "second": "2", "trois": "3", "quatr": "4", "cinqu": "5", "six": "6"}
YEAR = re.compile(
    r"""(?<![^\W_])(?:
      (?P<CP>c\.?p\.?|cours\ pr[ée]paratoire)
    | (?:(?P<CE>c\.?e\.?|cours\ [ée]l[ée]mentaire)|(?P<CM>c\.?m\.?|cours\ moyen))[-\ _]?\ ?
      (?P<rank>[12]|premi(?=[èe]re)|deux(?=i[èe]me)|second(?=e))
      (?:(?:i?[èe]me|[èe]?re|nde|e|°)?\ ann[ée]e|i?[èe]me|[èe]?re)?
    | (?P<college>[3-6]|(?:trois|quatr|cinqu|six)(?=i))(?:\ ?i?[èe]me|[eè°ᵉ]|\ (?-i:e)(?![.])|(?=(?-i:[A-H])\b))
      (?!\ (?:trimestre|p[ée]riode|semaine|s[ée]ance|arrondissement|[ée]tage|ann[ée]e))
    | (?P<other>(?-i:T?PS|MS(?!\ [^\W\d_]{3})|GS|ULIS|SEGPA|UPE2A)|(?:petite|moyenne|grande)\ section)
    )(?:[-\ ]?(?:[a-h]|0?[1-9]))?(?![^\W_])""",
    re.IGNORECASE | re.VERBOSE,
)
CLASS_NUMBER = re.compile(r"([3-6])(?: ?[-./_]? ?(?:[A-H]|0?\d))?", re.IGNORECASE)
"""As collèges number their classes: 601, 6-2, 6 B."""
AROUND = " \t-–—:,;/()[]"
FILLER = re.compile(r"\b(?:les?|des?|du|en|et|niveau|groupe|classe|[ée]l[èe]ves)\b|[\W_]", re.IGNORECASE)


@lru_cache(maxsize=256)
def years_in(text: str) -> frozenset[str]:
    """Infants' years and special classes count too, so that their pupils never get their neighbours' year.

    >>> sorted(years_in("Grande section, C.P. et cours moyen 1re année"))
    ['CM1', 'CP', 'GS']
    """
    return frozenset(map(_usual_name, YEAR.finditer(_start(text))))


def year_in(text: str, *, is_class: bool = False) -> str | None:
    """The year that it names, unless it names several. `is_class` if it is known to be the name of one.

    >>> [year_in(text) for text in ("Élèves de ce 2", "CM1B", "Sixième 2", "5A", "CE2-CM1", "3 élèves", "3e période")]
    ['CE2', 'CM1', '6e', '5e', None, None, None]
    """
    if is_class and (numbered := CLASS_NUMBER.fullmatch(text)):
        return f"{numbered[1]}e"
    return min(years) if len(years := years_in(text)) == 1 else None


def only_years(text: str) -> bool:
    """
    >>> [only_years(text) for text in ("CE2-CM1 B", "--- Les CM2 ---", "Niveau : 6ème", "Zoé CM2")]
    [True, True, True, False]
    """
    return len(text) <= LONGEST and bool(years_in(text)) and not FILLER.sub("", YEAR.sub("", _start(text)))


def without_year(text: str) -> str:
    """What is left when a year opens or closes it.

    >>> [without_year(text) for text in ("Zoé B. (CE2)", "6ème B - Malo", "CE2 A. Roy", "Léa 2", "CM1")]
    ['Zoé B.', 'Malo', 'A. Roy', 'Léa 2', 'CM1']
    """
    if len(text) > LONGEST or not years_in(text) or only_years(text):
        return text
    bare = _start(text).strip(AROUND)
    first, *others = YEAR.finditer(bare)
    if first.start() == 0 and not others:
        has_initial = bare[first.end() :].startswith(".")
        return bare[first.end() - has_initial :].lstrip(AROUND)
    return bare[: first.start()].rstrip(AROUND) if first.end() == len(bare) else text


def opens_with_year(text: str) -> bool:
    return YEAR.match(_start(text).lstrip(AROUND)) is not None


def _start(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text[:LONGEST]).split())


def _usual_name(found: re.Match[str]) -> str:
    if other := found["other"]:
        return f"{other[0]}S".upper() if " " in other else other
    if found["CP"]:
        return "CP"
    rank = (found["rank"] or found["college"]).casefold()
    rank = ORDINALS.get(rank, rank)
    return f"{rank}e" if found["college"] else f"{'CE' if found['CE'] else 'CM'}{rank}"
