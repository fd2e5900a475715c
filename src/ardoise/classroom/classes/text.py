"""A class as text: a CSV with any separator, cells pasted from a spreadsheet, or names and answers typed freely."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ardoise.classroom.classes.cells import NOTHING, as_typed, has_step, heading_of, is_calculation
from ardoise.files.rows import Tab, at_row, tab_of
from ardoise.locale import _

SEPARATORS = "\t;,|"
AFTER_NAME = " \t\u00a0-–—>→,;|"
SAMPLE = 60
"""How many rows show which separator a text has."""
DECLARED = re.compile(r'"?sep=([^"\n])"?[;,\t]*(?=\n)', re.IGNORECASE)
# A name has no digit, unless a colon ends it: "Léa 2 : 6 × 4".
NAMED = re.compile(r"([^\W\d_][^:=+*×()]{0,80}?)\s*:(?!\d+:)\s*(.*)|([^\W\d_][^\d=+*×(\[]{1,80})(.*)")


def text_rows(text: str) -> Tab:
    if declared := DECLARED.match(text):
        return _table(text[declared.end() :], declared[1])
    merits = {separator: _merit(text, separator) for separator in SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    return _table(text, best) if any(merits[best]) else _free_text(text)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _merit(text: str, separator: str) -> tuple[int, int]:
    """How many headings this separator sets apart; else how many names, if it cuts every answer from its name."""
    try:
        sample = list(islice(filter(any, _records(text, separator)), SAMPLE))
    except csv.Error:
        sample = [line.split(separator) for line in text.split("\n", SAMPLE)[:SAMPLE]]
    headings = names = width = 0
    for record in sample:
        if not any(is_calculation(as_typed(cell)) for cell in record):
            found = list(map(heading_of, record))
            if not names and len(record) > 1:
                width = len(record)
                if {"name", "answer"} & {*found}:
                    headings = max(headings, width - found.count(None))
            continue
        is_cut = len(record) > 1 and not all(_split_name(record[0]))
        if is_cut and (not is_calculation(as_typed(record[0])) or len(record) <= width):  # or a column for each pupil
            names += 1
        elif not headings:
            return 0, 0
    return headings, names


def _table(text: str, separator: str) -> Tab:
    return tab_of(_numbered(text, separator))


def _numbered(text: str, separator: str) -> Iterator[tuple[int, Iterator[tuple[int, str]]]]:
    # A last line of our own shows whether an open quotation mark has swallowed the rest.
    records, number, held = _records(text + "\n\0", separator), 0, None
    try:
        for record in records:
            if held is not None:
                yield number, enumerate(held)
            number, held = number + 1, record
    except csv.Error:
        raise at_row(number + 1, _("A cell is far too long. Look for a quotation mark that is never closed.")) from None
    if held != ["\0"]:
        raise at_row(number, _("A quotation mark opens a cell and is never closed."))


def _free_text(text: str) -> Tab:
    """A line starts with a name, or holds more answers of the last pupil named."""
    rows: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if line.startswith("=") and rows and rows[-1][2][0]:
            rows[-1][2].append(line)
            continue
        name, answers = _split_name(line)
        if rows and name and not answers and _is_remark(name, rows[-1][1]):
            name, answers = "", line
        if not name or heading_of(name) == "answer":
            name = rows[-1][1] if rows else ""
        if line:
            rows.append((number, name, [answers]))
    return tab_of((number, [(0, name), (1, "\n".join(lines))]) for number, name, lines in rows)


def _is_remark(words: str, name_above: str) -> bool:
    """Alone on a line, words are a pupil's name, unless they say “absent” or lack the capitals of a name."""
    is_sentence = words[1:].islower() and len(words.split()) > (1 if words.islower() else 2)
    return bool(NOTHING.fullmatch(words)) or (is_sentence and not name_above.islower())


def _split_name(line: str) -> tuple[str, str]:
    """
    >>> [_split_name(line) for line in ("Léa 2 : 6 × 4", "Max - (6-3)x8", "Zoé", "a) 6 x 4", "Lundi 08/04/2026")]
    [('Léa 2', '6 × 4'), ('Max', '(6-3)x8'), ('Zoé', ''), ('', 'a) 6 x 4'), ('Lundi 08/04/2026', '')]
    """
    line = re.sub(r"^(?:[-•*]|\d{1,2}[.)])\s*(?=[^\W\d_]{2})", "", line)
    if not (named := NAMED.fullmatch(line)) or re.match(r"[^\W\d_]\d?\s*[=)]", line):
        return "", line
    if named[1]:
        return named[1], named[2]
    if not (is_calculation(named[4]) or has_step(named[4])):
        return line.rstrip(AFTER_NAME), ""
    return named[3].rstrip(AFTER_NAME), named[4]
