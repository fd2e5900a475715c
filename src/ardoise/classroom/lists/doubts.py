"""What to check in a class once it is read. No list of words has every title, so its own habits decide."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from ardoise.classroom.lists.columns import Column, having
from ardoise.classroom.lists.corrections import Corrections
from ardoise.classroom.lists.layouts import TableRow
from ardoise.classroom.lists.pupils import Pupil
from ardoise.classroom.lists.shown import first_few, quoted
from ardoise.files.rows import Notice
from ardoise.locale import Message, _, ngettext

SEVERAL = re.compile(r"\s(et|and)\s|[&+/]")
PARTICLES = {"de", "du", "da", "di", "do", "dos", "des", "le", "la", "el", "al", "ben", "van", "von", "der", "den"}
LEAVING = re.compile("sortie|radiation|d[ée]part|leaving", re.IGNORECASE)


def list_doubts(
    pupils: list[Pupil], rows: list[TableRow], columns: list[Column], told: Corrections
) -> Iterator[Notice]:
    if not told.layout and _may_be_pairs(pupils, columns):
        message = _(
            "With no header, each row was taken for one pupil, such as “{name}”. If it holds two, change the layout.",
            name=pupils[0].name[:40],
        )
        yield Notice("layout", message, pupils[0].rows[0])
    if odd := [pupil for pupil in _unlike_the_rest(pupils, rows) if pupil.rows[0] not in told.rows]:
        message = ngettext(
            "Check that {names} is one pupil's name.",
            "Check that each of {names} is one pupil's name.",
            len(odd),
            names=_quoted(odd),
        )
        yield Notice("name", message, odd[0].rows[0])
    has_years = any(pupil.year for pupil in pupils) or any(column.role == "year" for column in columns)
    if has_years and (yearless := [pupil for pupil in pupils if not pupil.year]):
        yield Notice("year", _("No school year was read for {names}.", names=_quoted(yearless)), yearless[0].rows[0])
    if gone := _gone(pupils, rows, columns):
        yield Notice("row", _("A date of leaving stands beside {names}.", names=_quoted(gone)), gone[0].rows[0])


def answer_doubts(pupils: list[Pupil]) -> Iterator[Notice]:
    if pupils and not any(answers.are_given for pupil in pupils for answers in pupil.answers):
        yield Notice("empty", _("No pupil has an answer."))


def _may_be_pairs(pupils: list[Pupil], columns: list[Column]) -> bool:
    """Only capitals tell “DUPONT, Zoé” from “Malo, Zoé”."""
    names = having(columns, "name")
    if not pupils or len(names) < 2 or any(column.heading or column.is_told for column in names):
        return False
    return names[1].place == names[0].place + 1 and len({"".join(column.texts).isupper() for column in names}) == 1


def _unlike_the_rest(pupils: list[Pupil], rows: list[TableRow]) -> list[Pupil]:
    traits = [_traits(pupil.name) for pupil in pupils]
    counts = Counter(trait for own in traits for trait in own)
    rare = {trait for trait, count in counts.items() if 3 * count <= len(pupils)}
    rare |= {"several"} if pupils[2:] else {"several", "sentence"}
    if any(row.role == "header" for row in rows):  # titles stand above it, so only the strongest signs count
        rare -= {"no capitals", "one word", "more words"}
    odd = [pupil for pupil, own in zip(pupils, traits, strict=True) if own & rare]
    return odd if not _stands_apart(pupils, rows) or pupils[0] in odd else [pupils[0], *odd]


def _traits(name: str) -> set[str]:
    words = name.split()
    found = {
        "several": SEVERAL.search(name) or _is_two_names(words),
        "marks": re.search(r"[\d()*:!?#]", re.sub(r" \d$", "", name)),
        "sentence": any(word.isalpha() and word.islower() and word not in PARTICLES for word in words[1:]),
        "one word": len(words) == 1,
        "more words": sum(len(word) > 2 for word in words) > 1,
        "no capitals": not any(word.isupper() and len(word) > 1 for word in words),
    }
    return {trait for trait, has_it in found.items() if has_it}


def _is_two_names(words: list[str]) -> bool:
    """Whether it has four first names, or two surnames in capitals with a first name between them."""
    capitals = [word.isupper() for word in words if len(word) > 1 and word.lower() not in PARTICLES]
    return capitals.count(False) > 3 or len(list(groupby(capitals))) > 3


def _stands_apart(pupils: list[Pupil], rows: list[TableRow]) -> bool:
    """Whether the file's first line is parted from an unbroken list, as a title is."""
    if len(pupils) < 3 or rows[0].role != "pupil":
        return False
    first, second, third = (row.place for row in rows[:3])
    return second - first > third - second == 1


def _gone(pupils: list[Pupil], rows: list[TableRow], columns: list[Column]) -> list[Pupil]:
    dated = [one for one in columns if LEAVING.search(one.title) and 0 < one.kinds["date"] < len(pupils)]
    numbers = {row.number for row in rows for column in dated if column.place in row.cells}
    return [pupil for pupil in pupils if pupil.rows[0] in numbers]


def _quoted(pupils: Sequence[Pupil]) -> Message:
    return first_few([quoted(pupil.name) for pupil in pupils])
