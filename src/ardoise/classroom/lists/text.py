"""From text to rows: a CSV with any separator, cells pasted from a spreadsheet, or names and answers typed freely."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ardoise.classroom.lists.cells import ABSENT_NAME, DAY, NOTHING, has_step, is_calculation, kind_of
from ardoise.classroom.lists.headings import NAMES, heading_of
from ardoise.classroom.lists.years import only_years
from ardoise.files.rows import MOST_COLUMNS, Tab, at_row, tab_of
from ardoise.locale import _

SEPARATORS = "\t;,|"
AFTER_NAME = " \t\u00a0-–—>→,;|"
SAMPLE = 60
"""How many rows show which separator a text has."""
LONGEST_SENTENCE = 2000
DECLARED = re.compile(r'"?sep=([^"\n])"?[;,\t]*(?=\n)', re.IGNORECASE)
BEFORE_NAME = re.compile(rf"^(?:[-•*]|\d\d?[.)]|\[?(?:{DAY},? )?\d\d?[:h]\d\d(?::\d\d)?\]?(?: -)?)\s*(?=[^\W\d_]{{2}})")
"""A bullet, a number, or the time of a message in a chat."""
ADDRESS = re.compile(r"(?<=[\w\"]) <[^<>@\s]{1,80}@[^<>\s]{1,80}>")
"""After a name, as an e-mail's recipients are copied."""
GAP = re.compile(r"(?<=[^\W\d_]) {3,}(?=[^\W\d_])")
AFTER_SEX = re.compile("(?<=^ [FGM]) ")
# A name has no digit, unless a colon ends it: "Léa 2 : 6 × 4", or "Léa (2) : 6 × 4" as a class calls namesakes.
NAMED = re.compile(
    r"([^\W\d_][^:=+*×()]{0,80}?(?:\((?:[^:=+*×()]{0,30}[^\W\d_]{2}[^:=+*×()]{0,9}|\w\w?)\))?)\s*:(?!\d+:)\s*(.*)"
    r"|([^\W\d_][^\d=+*×(\[]{1,80})(.*)"
)


class Cut(NamedTuple):
    tab: Tab
    is_prose: bool = False
    """Whether it was typed as one writes, and not as a table."""


def cut_text(text: str, has_answers: bool) -> Cut:
    if declared := DECLARED.match(text):
        return Cut(_table(text[declared.end() :], declared[1]))
    if not text.strip(f'{SEPARATORS} \n"'):
        return Cut(Tab([]))
    text = text if has_answers else ADDRESS.sub("", text)
    merits = {mark: _merit(_sample(text, mark), has_answers) for mark in SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    if not any(merits[best]):
        return Cut(_free_answers(text) if has_answers else _free_names(text), is_prose=True)
    if has_answers or best != "," or re.search(r",\S", text):
        return Cut(_table(text, best))
    return Cut(_table("\n".join(map(_with_commas, text.split("\n"))), best), is_prose=True)


def _with_commas(line: str) -> str:
    """A sentence that lists names.

    >>> _with_commas("CE2 : Zoé, Léo B. et Inès."), _with_commas("Zoé, Léo B.")
    ('CE2 :, Zoé, Léo B., Inès', 'Zoé, Léo B.')
    """
    if len(line) > LONGEST_SENTENCE or not ("," in line or (":" in line and only_years(line.partition(":")[0]))):
        return line
    line = re.sub(r"^([^:,]+:)", r"\1,", re.sub(r"(?<=\w{3})\.\s*$", "", line))
    return re.sub(r"(,[^,]+) (?:et|and) (?=[^,]+$)", r"\1, ", line)


def cut_sheet(tab: Tab, has_answers: bool) -> Cut:
    """A sheet may hold text that was pasted into its first column, or a CSV opened with the wrong separator."""
    firsts = [next(iter(row.cells.values())) for row in tab.rows[:SAMPLE]]
    is_pasted = _names_and_answers if has_answers else ADDRESS.search
    uncut = sum(bool(re.search("[;\t]", text) or is_pasted(text)) for text in firsts)
    is_one_column = len({column for row in tab.rows for column in row.cells}) == 1
    is_uncut = 2 * uncut > len(firsts) and (_names_and_answers(firsts[0]) or kind_of(firsts[0]) != "calculation")
    if tab.fault or not (is_one_column or is_uncut):
        return Cut(tab)
    lines = {row.number: ", ".join(row.cells.values()).replace("\n", ", " if has_answers else " ") for row in tab.rows}
    return cut_text("\n".join(lines.get(number, "") for number in range(1, max(lines) + 1)), has_answers)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _sample(text: str, separator: str) -> list[list[str]]:
    try:
        records = list(islice(filter(any, _records(text, separator)), SAMPLE))
    except csv.Error:
        records = [line.split(separator) for line in text.split("\n", SAMPLE)[:SAMPLE]]
    return [[cell.strip() for cell in record[:MOST_COLUMNS]] for record in records]


def _merit(sample: list[list[str]], has_answers: bool) -> tuple[bool, int, int]:
    """Whether a separator cuts most rows, how many headings it sets apart, and how many rows it cuts."""
    answered = [has_answers and "calculation" in map(kind_of, record) for record in sample]
    first = answered.index(True) if any(answered) else len(sample)
    above = [record for record in sample[:first] if len(record) > 1]
    found = [list(map(heading_of, record)) for record in above]
    headings = max((sum(map(bool, row)) for row in found if {*NAMES, "answer"} & {*row}), default=0)
    if not has_answers:
        return 2 * len(above) > len(sample), headings, len(above)
    rows = [record for record, has_one in zip(sample, answered, strict=True) if has_one]
    cut = sum(_is_cut(record, len(above[-1]) if above else 0) for record in rows)
    is_free = not cut and any(_names_and_answers(record[0]) for record in sample)  # its title may hold a comma
    is_table = any({*NAMES} & {*row} for row in found) or (not is_free and (headings or cut == len(rows)))
    return (2 * cut > len(rows), headings, cut) if is_table else (False, 0, 0)


def _is_cut(record: list[str], width: int) -> bool:
    """Whether its answers are apart from its name, or lie under a row of `width` names."""
    if len(record) < 2 or _names_and_answers(record[0]):
        return False
    return kind_of(record[0]) != "calculation" or len(record) <= width


def _names_and_answers(text: str) -> bool:
    return all(_split_name(text))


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


def _free_names(text: str) -> Tab:
    """A name a line. Copied from a printed register, each is followed by a date of birth and more."""
    lines = enumerate(text.split("\n"), start=1)
    return tab_of((number, enumerate(_in_columns(line))) for number, line in lines)


def _in_columns(line: str) -> list[str]:
    names, *rest = re.split(rf"\s({DAY})\b", line, maxsplit=1)
    return [*GAP.split(names), *(part for text in rest for part in AFTER_SEX.split(text))]


def _free_answers(text: str) -> Tab:
    """A line starts with a name, or holds more answers of the last pupil named."""

    def rows() -> Iterator[tuple[int, list[tuple[int, str]]]]:
        start, name, lines, above = 0, "", [""], ""
        for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
            if line.startswith("=") and lines[0]:
                lines.append(line)
            elif line:
                yield start, [(0, name), (1, "\n".join(lines))]
                start, (name, answers) = number, _split_name(line)
                if above and name and not answers and _is_remark(name, above):
                    name, answers = "", line
                name = "" if heading_of(name) == "answer" else name
                lines, above = [answers], name or above
        yield start, [(0, name), (1, "\n".join(lines))]

    return tab_of(rows())


def _is_remark(words: str, name_above: str) -> bool:
    """Alone on a line, words are a pupil's name, unless they say “absent” or lack the capitals of a name."""
    is_sentence = words[1:].islower() and len(words.split()) > (1 if words.islower() else 2)
    return bool(NOTHING.fullmatch(words)) or (is_sentence and not (name_above.islower() or only_years(words)))


def _split_name(line: str) -> tuple[str, str]:
    """
    >>> [_split_name(line) for line in ("Léa 2 : 6 × 4", "Max - (6-3)x8", "Zoé", "a) 6 x 4", "Tom (absent)")]
    [('Léa 2', '6 × 4'), ('Max', '(6-3)x8'), ('Zoé', ''), ('', 'a) 6 x 4'), ('Tom', 'absent')]
    """
    line = BEFORE_NAME.sub("", line)
    if away := ABSENT_NAME.fullmatch(line):
        return away[1], away[2]
    if not (named := NAMED.fullmatch(line)) or re.match(r"[^\W\d_]\d?\s*[=)]", line):
        return "", line
    if named[1]:
        return named[1], named[2]
    if not (is_calculation(named[4]) or has_step(named[4])):
        return line.rstrip(AFTER_NAME), ""
    return named[3].rstrip(AFTER_NAME), named[4]
