"""A list of pupils' names, typed, pasted or exported from a school's register."""

import csv
import re

from ardoise.classroom.classes.cells import heading_of
from ardoise.locale.typed import tidy

BULLET = re.compile(r"^(\d+[.)]|[-–•*]) ")
LETTERED = re.compile(r"\s\w\.?$")
SEPARATORS = "\t;,"
HEADER_WITHIN = 10
LONGEST_LINE = 2000


def read_names(text: str) -> tuple[str, ...]:
    r"""A pupil a line, in one column or several, or else one line with commas. A header says which columns are names.

    >>> read_names("Nom;Prénom;Sexe\nDupont;Zoé;F\n\n2. Ali\n"), read_names("Zoé, Ali")
    (('Dupont Zoé', 'Ali'), ('Zoé', 'Ali'))
    """
    lines = [line for line in text.splitlines() if tidy(line)]
    if len(lines) == 1:
        lines = re.split("[,;]", lines[0])
    return tuple(name for line in _below_header(lines) if (name := BULLET.sub("", tidy(re.sub('[,;"]', " ", line)))))


def _below_header(lines: list[str]) -> list[str]:
    """A title may say “Pupils” too, but comes earlier."""
    for place in reversed(range(min(len(lines), HEADER_WITHIN))):
        separator = next((mark for mark in SEPARATORS if mark in lines[place]), SEPARATORS[0])
        header = _cells(lines[place], separator)
        if columns := [column for column, title in enumerate(header) if _heads_names(title)]:
            below = lines[place + 1 :]
            return below if len(columns) == len(header) else [_name_in(line, separator, columns) for line in below]
    return lines


def _heads_names(title: str) -> bool:
    return heading_of(title) == "name" and not LETTERED.search(title.strip())  # “Team B” is a name


def _name_in(line: str, separator: str, columns: list[int]) -> str:
    cells = _cells(line, separator)
    return " ".join(cell for column, cell in enumerate(cells) if column in columns or len(cells) == 1)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:LONGEST_LINE]], delimiter=separator))
