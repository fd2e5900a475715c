"""Each column's role, from what it holds as well as from its heading."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct

from ardoise.classroom.lists.cells import FRACTION, Cell, Kind, folded, has_step, version_in
from ardoise.classroom.lists.corrections import ColumnRole, Wanted, bad_correction, read_role
from ardoise.classroom.lists.headers import Header
from ardoise.classroom.lists.headings import (
    LEVEL,
    NAMES,
    OTHER_YEAR,
    Heading,
    heading_of,
    number_in,
    plainly_heads_answers,
)
from ardoise.classroom.lists.layouts import TableRow
from ardoise.classroom.lists.shown import MOST_LISTED, quoted
from ardoise.classroom.lists.years import year_in
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import Notice, column_name
from ardoise.games.codes import read_code
from ardoise.locale import _, listing, ngettext

SAMPLE = 20
MOST_SIBLINGS = 3
"""Beyond this many rows, a surname that is everybody's is the teacher's or the school's."""


class Column(Struct):
    place: int
    title: str
    heading: Heading | None
    texts: list[str]
    """Without those that say that there is nothing."""
    kinds: Counter[Kind]
    role: ColumnRole = "ignored"
    puzzle: int = 0
    is_told: bool = False

    def mostly(self, *kinds: Kind) -> bool:
        return 2 * sum(self.kinds[kind] for kind in kinds) > len(self.texts)

    @property
    def distinct(self) -> int:
        return len({text.casefold() for text in self.texts})

    @property
    def is_constant(self) -> bool:
        return len(self.texts) > 1 and self.distinct == 1

    @property
    def label(self) -> str:
        return self.title[:40] or column_name(self.place)


def judge_columns(
    header: Header, body: list[TableRow], wanted: Wanted | None, told: Mapping[str, str]
) -> tuple[list[Column], list[Notice]]:
    columns = _gather(header, body)
    for name, role in told.items():
        column = _find(columns, name)
        (column.role, column.puzzle), column.is_told = read_role(role), True
    if wanted:
        for column in _free(columns):
            column.role = _about_the_puzzle(column, wanted)
        _choose_answers(columns, wanted)
    disputed = _choose_year(columns, wanted)
    guessed = _choose_names(columns, sum(map(bool, header.values())))
    if wanted:
        _add_untitled_answers(columns)
        _number_puzzles(columns)
    return columns, [*_doubts(columns, guessed, wanted), *disputed]


def name_every_line(columns: list[Column]) -> None:
    """Typed freely, a line has its name and its answers, whatever they look like."""
    for column in columns:
        if not column.is_told:
            column.role = "answer" if column.place else "name"


def _gather(header: Header, body: list[TableRow]) -> list[Column]:
    cells: defaultdict[int, list[Cell]] = defaultdict(list, {place: [] for place in header})
    for row in body:
        for place, cell in row.cells.items():
            cells[place] += [] if cell.kind == "nothing" else [cell]
    columns = []
    for place, held in sorted(cells.items()):
        title = header.get(place, "")
        columns.append(Column(place, title, None, [cell.text for cell in held], Counter(cell.kind for cell in held)))
        columns[-1].heading = _heading(columns[-1])
    return columns


def _heading(column: Column) -> Heading | None:
    """Of two rows, the lower is the column's own, unless it says “Response” under every question, as surveys do."""
    own, _dot, upper = column.title.partition(" · ")
    if upper and heading_of(own) == "answer" and not column.kinds["calculation"] and heading_of(upper):
        return heading_of(upper)
    if folded(own) == "nombre" and column.mostly("name"):  # Spanish, since a French one holds numbers
        return "first-name"
    whole = heading_of(column.title)
    return whole if whole == "other" or not upper else heading_of(own) or whole


def _find(columns: list[Column], name: str) -> Column:
    lettered = [column for column in columns if column_name(column.place) == name.strip().upper()]
    for column in lettered + [column for column in columns if column.title and folded(column.title) == folded(name)]:
        return column
    raise bad_correction(_("There is no column “{name}”. Give its letter or its heading.", name=name[:40]))


def _free(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.role == "ignored" and not column.is_told]


def having(columns: list[Column], role: ColumnRole) -> list[Column]:
    return [column for column in columns if column.role == role]


def name_places(columns: list[Column]) -> list[int]:
    return [column.place for column in having(columns, "name")]


def _about_the_puzzle(column: Column, wanted: Wanted) -> ColumnRole:
    heading, texts = column.heading, column.texts
    if column.kinds["code"] and (heading == "code" or any(map(_is_code, texts[:SAMPLE]))):
        return "code"
    if heading == "dice":
        return "dice"
    if column.kinds["calculation"] or not texts:
        return "ignored"
    versions = [text for text in texts if version_in(text)]
    if versions and heading == "version":
        return "version"
    if heading in ("code", "question") and all(text.isascii() and text.isdigit() and len(text) < 4 for text in texts):
        return "number" if heading == "code" and not number_in(column.title) else "ignored"
    is_lettered = wanted.versions > 1 and all(
        text.isalpha() and version_in(text) <= wanted.versions for text in versions
    )
    if versions == texts and heading is None and (is_lettered or all(len(text) > 1 for text in texts)):
        return "version"
    return "ignored"


def _is_code(text: str) -> bool:
    try:
        read_code(text)
    except Refusal:
        return False
    return True


def _choose_answers(columns: list[Column], wanted: Wanted) -> None:
    """The likeliest columns are taken. Less likely ones are taken only where there is no better."""
    merits = {column.place: _answer_merit(column, wanted) for column in _free(columns)}
    told = [column for column in having(columns, "answer") if column.texts]
    best = 2 if told else max((merits[column.place] for column in _free(columns) if column.texts), default=2)
    for column in _free(columns):
        if merits[column.place] >= max(best, 1):
            column.role = "answer"


def _answer_merit(column: Column, wanted: Wanted) -> int:
    """2 for a column of answers, 1 for one that could be, 0 for one that is not."""
    heading, is_plain = column.heading, plainly_heads_answers(column.title)
    if column.mostly("moment", "email") or (heading == "key" and not column.kinds["calculation"]):
        return 0
    if column.kinds["grade"] and not (column.kinds["calculation"] or column.kinds["worded"]):
        is_right = any(map(wanted.is_right, column.texts[:SAMPLE]))
        return 2 if (is_plain and not _is_one_scale(column.texts)) or (is_right and heading in ("answer", None)) else 0
    if is_plain and heading != "other":
        return 1 if column.is_constant and folded(column.title) in ("solution", "solutions") else 2
    if not (column.kinds["calculation"] or column.kinds["worded"]):
        return int(heading == "answer" or bool(number_in(column.title)))
    if heading in ("answer", "code", "question", None):
        is_statement = column.is_constant and (heading == "question" or column.mostly("worded"))
        is_remark = heading != "answer" and not column.kinds["calculation"]
        return 1 if is_statement or is_remark else 2
    is_worked = 2 * sum(map(has_step, column.texts[:SAMPLE])) > len(column.texts[:SAMPLE])
    if not is_worked or heading in NAMES:
        return 0
    return 1 if heading == "key" or column.mostly("worded") or column.is_constant else 2


def _is_one_scale(texts: list[str]) -> bool:
    """Whether they are grades out of the same number."""
    grades = [
        [float(part.replace(",", ".")) for part in found.groups()]
        for text in texts
        if (found := FRACTION.fullmatch(text))
    ]
    return len(grades) > 1 and all(got <= most == grades[0][1] for got, most in grades)


def _choose_year(columns: list[Column], wanted: Wanted | None) -> list[Notice]:
    """A class of two years has a column for the class and one for each pupil's year; a register, next year's too."""
    likely = [column for column in _free(columns) if column.heading == "year" or column.mostly("year")]
    # Among answers, 6-2 under “Division” may be a calculation.
    classes = [one for one in likely if one.heading == "year" and not (wanted and one.kinds["grade"])]
    read = {one.place: [year_in(text, is_class=one in classes) for text in one.texts] for one in likely}
    found = [column for column in likely if any(read[column.place]) and not OTHER_YEAR.search(folded(column.title))]
    if having(columns, "year") or not found:
        return []

    def merit(column: Column) -> tuple[bool, int, int]:
        return bool(LEVEL.search(folded(column.title))), sum(map(bool, read[column.place])), column.distinct

    best = max(found, key=merit)
    best.role = "year"
    pairs = (pair for other in found for pair in zip(read[best.place], read[other.place], strict=False))
    if all(one == other or None in (one, other) for one, other in pairs):
        return []
    return [Notice("year", _("The school years were taken from the column “{title}”.", title=best.label))]


def _choose_names(columns: list[Column], headings: int) -> list[Column]:
    """Returns the columns that were taken with no heading to say so."""
    if any(column.heading not in NAMES for column in having(columns, "name")):
        return []  # the teacher has named another column than those that a heading suggests
    free = [column for column in _free(columns) if column.texts]
    headed = _by_heading([column for column in free if column.heading in NAMES])
    worded = [column for column in free if column.heading is None and column.mostly("name")]
    varied = [column for column in worded if not column.is_constant]
    if headed and (not varied or not all(column.is_constant for column in headed)):
        # Under the lone heading “Pupil”, “Dupont, Zoé” was cut in two.
        chosen = headed + [column for column in worded if headings == 1 and column.place == headed[-1].place + 1]
    elif having(columns, "name"):
        chosen = []
    else:
        chosen = _by_contents(varied or worded, worded, columns, headings) or _last_resort(free)
    for column in chosen:
        column.role = "name"
    are_apart = len(chosen) > 1 and chosen[1].place > chosen[0].place + 1
    return [column for column in chosen if column.heading not in NAMES and (headings > 1 or are_apart)]


def _by_heading(columns: list[Column]) -> list[Column]:
    """Less those that add nothing: a team, a number, everybody's name, or a part of another column."""
    columns = [column for column in columns if column.mostly("name", "other", "label")] or columns
    columns = [column for column in columns if column.heading != "team"] or columns
    if any(not column.is_constant for column in columns):
        columns = [column for column in columns if not column.is_constant or _may_be_shared(column)]
    firsts = [column for column in columns if column is next(one for one in columns if one.heading == column.heading)]
    chosen = [
        max((one for one in columns if one.heading == "name"), key=lambda one: one.distinct)
        if column.heading == "name"
        else column
        for column in firsts
    ]
    for column in sorted(chosen, key=lambda column: len(_words(column))):
        if any(_is_part(column, other) for other in chosen if other is not column):
            chosen = [other for other in chosen if other is not column]
    return chosen


def _may_be_shared(column: Column) -> bool:
    """Siblings share a surname, and namesakes a first name."""
    name = column.texts[0]
    is_one_name = column.mostly("name") and (name.isupper() or all(len(word) <= 3 for word in name.split()[:-1]))
    is_one_name = is_one_name and not re.match(r"(mme|mrs?|ms|m)\b", folded(name))
    return column.heading != "name" and is_one_name and len(column.texts) <= MOST_SIBLINGS


def _words(column: Column) -> set[str]:
    return {word for text in column.texts[:SAMPLE] for word in folded(text).replace(",", " ").split()}


def _is_part(column: Column, other: Column) -> bool:
    is_usual = any(one.heading in ("usual-surname", "usual-first-name") for one in (column, other))
    is_fuller = 2 * sum(" " in text for text in other.texts) > len(other.texts) >= len(column.texts)
    return not is_usual and is_fuller and 2 * len(_words(column) & _words(other)) > len(_words(column))


def _by_contents(likely: list[Column], worded: list[Column], columns: list[Column], headings: int) -> list[Column]:
    """Under unknown headings, the column that tells most pupils apart, or a surname in capitals and a first name."""
    if not likely:
        return []
    answers = having(columns, "answer")
    likely = [column for column in likely if not answers or column.place < answers[0].place] or likely
    if headings:
        best = max(likely, key=lambda column: column.distinct)
        pair = [column for column in likely if abs(column.place - best.place) <= 1][:2]
        return pair if len({"".join(column.texts).isupper() for column in pair}) == 2 else [best]
    before = [column for column in worded if column.place == likely[0].place - 1 and _may_be_shared(column)]
    return (before + likely)[:2]


def _last_resort(columns: list[Column]) -> list[Column]:
    """An address, a login or a number still tells pupils apart."""
    kinds: tuple[Kind, ...] = ("email", "name", "other", "code", "label", "number")
    for kind in kinds:
        found = [column for column in columns if column.mostly(kind) and column.heading in (None, "other", "email")]
        if found := [column for column in found if not column.is_constant and (kind != "number" or column.place == 0)]:
            return found[:1]
    return [column for column in columns if not column.title and column.mostly("name", "other")][:1]


def _add_untitled_answers(columns: list[Column]) -> None:
    """A row's answers may run on past the header, and a few of them may be remarks, dates or results."""
    before: ColumnRole = "ignored"
    has_header = any(column.title for column in columns)
    for column in columns:
        follows = before == "answer" or (not has_header and before != "ignored")
        is_slight = len(column.texts) <= 2 and not (column.kinds["grade"] or column.mostly("moment", "email", "label"))
        if not (column.title or column.is_told) and column.role == "ignored" and follows and is_slight:
            column.role = "answer"
        before = column.role


def _number_puzzles(columns: list[Column]) -> None:
    """A heading such as “Puzzle 2” holds until the next, provided that one holds for the first column of answers."""
    is_told, number = any(column.puzzle for column in columns), 0
    for column in columns:
        number = column.puzzle or number_in(column.title) or number
        if column.role == "answer":
            if not (number or is_told):
                return
            column.puzzle = number or 1


def _doubts(columns: list[Column], guessed: list[Column], wanted: Wanted | None) -> Iterator[Notice]:
    left = [column for column in _free(columns) if column.texts]
    worked = [column for column in left if wanted and (column.kinds["calculation"] or column.kinds["worded"])]
    for column in guessed:
        yield Notice("column", _("The names were taken from the column “{title}”.", title=column.label))
    for column in worked[:MOST_LISTED]:
        message = _(
            "The column “{title}” was left out: its calculations do not seem to be the pupils'.", title=column.label
        )
        yield Notice("column", message)
    answers = having(columns, "answer")
    for column in (column for column in answers if not column.is_told and _is_surprising(column, answers)):
        message = _("The column “{title}” was marked. Check that it holds answers.", title=column.label)
        yield Notice("column", message)
    unknown = [column for column in left if column not in worked and _is_unexplained(column, wanted)]
    if titles := [quoted(column.label) for column in unknown[:MOST_LISTED]]:
        message = ngettext(
            "The column {titles} was left out.",
            "The columns {titles} were left out.",
            len(unknown),
            titles=listing(titles),
        )
        yield Notice("column", message)


def _is_surprising(column: Column, answers: list[Column]) -> bool:
    """Whether it was taken for answers against its heading, or beside a column that plainly holds them."""
    if column.heading in ("key", "other"):
        return True
    is_unknown = bool(column.title) and column.heading is None and not number_in(column.title)
    is_shared = column.is_constant and len(column.texts) > MOST_SIBLINGS
    return (is_unknown or is_shared) and any(one.heading == "answer" for one in answers if one is not column)


def _is_unexplained(column: Column, wanted: Wanted | None) -> bool:
    """Whether neither its heading nor its cells show that it has no bearing."""
    if column.heading in NAMES:
        return column.heading != "team"
    if wanted:
        if column.mostly("grade"):
            return column.heading not in ("key", "other")
        return column.heading in (None, "answer", "code") and not column.mostly("moment", "email")
    return column.heading is None and column.mostly("name")
