"""Rows that are no pupil: titles, totals, the teacher, the answer key."""

import re
from collections.abc import Iterator, Mapping

from ardoise.classroom.lists.cells import ADULT, BULLET, GROUP_TITLE, PUPIL, Cell, folded
from ardoise.classroom.lists.columns import Column, name_places
from ardoise.classroom.lists.corrections import RowRole
from ardoise.classroom.lists.headings import NAMES, heading_of
from ardoise.classroom.lists.layouts import TableRow, first_answered
from ardoise.classroom.lists.shown import first_few
from ardoise.classroom.lists.years import opens_with_year, without_year
from ardoise.files.rows import Notice
from ardoise.locale import _, ngettext

NOT_A_PUPILS_WORK = re.compile(
    r"(corrige|correction|exemple|example|enseignante?|professeure?|maitresse|teacher|aesh|atsem)\b.*"
    r"|(mme|madame|monsieur|mlle|mrs|(mr|ms|miss)(?=\.? \w{3}))\b.*"
    rf"|.*[-–(,] ?({ADULT.pattern}|prof|maitre(sse)?)\)"
    r"|((bonnes? )?(reponse|solution)s?( attendues?| possibles?)?|(answer )?key|modele|prof|test) ?:?"
)
NOT_A_NAME = re.compile(
    r"(total|totaux|moyenne|moy(?=\.)|mediane|average|effectifs?|classe|liste|ecole|college|annee|filles|garcons|nombre"
    r"|edite|edition|imprime|exporte|lundi|mardi|mercredi|jeudi|vendredi|semaine|academie|presents|absents"
    r"|class|school)\b.*"
    r"|(date|points?( possibles?)?|bareme|coef\w*|somme|sum|mean|median|maximum|minimum|page \d.*"
    rf"|{GROUP_TITLE.pattern}) ?:?"
    r"|((rue|allee|chemin|route|place) d(es?|u|'\w+)|avenue|boulevard|impasse|\d{5})\b.*"
    r"|.*(:|\b(20\d\d|eleves|pupils|students)\b).*"
)
"""Whole words, and few: Page, Point and Maître are surnames."""
INITIAL = re.compile(r"([^\W\d_])\.? \w")
RULE = re.compile(r"[-=_*`~:+#. ]*")


def set_roles(rows: list[TableRow], columns: list[Column], told: Mapping[int, RowRole]) -> list[Notice]:
    names = name_places(columns)
    profiles = [column.place for column in columns if column.role != "name" and any(map(PUPIL.fullmatch, column.texts))]
    body = [row for row in rows if row.role == "pupil"]
    unusual = _unusual_lines(body, names)
    others = [row for row in body if row.number in unusual or _is_no_pupil(row, names, profiles)]
    if len(others) == len(body):  # teams called “Class 1” and “Class 2”, or adults
        others = [row for row in others if not name_cells(row, names)]
    has_header = any(row.role == "header" for row in rows)
    for row in others if has_header else [*others, *_titles(body, names)]:
        row.role = "ignored"
    for row in rows:
        row.role = told.get(row.number, row.role)
    start = next((row.number for row in rows if row.role == "header"), 0)
    left = [row for row in rows if row.role == "ignored" and row.number not in told]
    above = [row for row in left if row.number < start and _could_be_pupil(row, names)]
    told_of = [row for row in left if row.number > start or row.holds("calculation") or (row in above and above[1:])]
    return list(_left_out(told_of, has_header))


def name_cells(row: TableRow, names: list[int]) -> list[Cell]:
    """A name alone in its row may have slipped out of its column."""
    cells = [row.cells[place] for place in names if place in row.cells]
    first = next(iter(row.cells))
    has_slipped = len(row.cells) == 1 and bool(names) and first < names[0] and row.holds("name")
    return [row.cells[first]] if has_slipped else cells


def _could_be_pupil(row: TableRow, names: list[int]) -> bool:
    return all(at in row.cells and row.cells[at].kind == "name" for at in names) and not _is_no_pupil(row, names, [])


def _unusual_lines(body: list[TableRow], names: list[int]) -> set[int]:
    """“M. Leroy” is the teacher and “CE2 - Hirondelles” a title, unless that is how this list writes its pupils."""
    firsts = {
        row.number: BULLET.sub("", cells[0].text)
        for row in body
        if (cells := name_cells(row, names)) and (cells[0].kind != "nothing")
    }
    initials = {at: found[1] for at, text in firsts.items() if (found := INITIAL.match(text))}
    masters = list(initials) if {*initials.values()} == {"M"} else []
    lone = {row.number for row in body if not row.holds("calculation")}
    dated = [at for at, text in firsts.items() if at in lone and without_year(text) != text]
    titles = dated if dated == [*firsts][:1] else [at for at in dated if opens_with_year(firsts[at])]
    return {*(masters if 2 * len(masters) <= len(firsts) else ()), *(titles if 2 * len(dated) <= len(firsts) else ())}


def _is_no_pupil(row: TableRow, names: list[int], profiles: list[int]) -> bool:
    cells = name_cells(row, names)
    if not cells:
        before = [cell for place, cell in row.cells.items() if names and place < names[0]]
        return any(NOT_A_PUPILS_WORK.fullmatch(folded(cell.text)) for cell in before) or (
            len(before) == len(row.cells) and not row.holds("calculation")
        )
    name = folded(without_year(BULLET.sub("", " ".join(cell.text for cell in cells))[:200]))
    is_adult = any(ADULT.match(row.cells[at].text) for at in profiles if at in row.cells)
    if is_adult or NOT_A_PUPILS_WORK.fullmatch(name):
        return True
    if row.holds("calculation") or cells[0].kind == "email":
        return False
    is_heading = heading_of(name) in NAMES and len(cells) == 1
    is_figure = all(cell.kind in ("date", "moment", "year", "grade", "worded") for cell in cells)
    return is_heading or is_figure or bool(NOT_A_NAME.fullmatch(name) or RULE.fullmatch(name))


def _titles(body: list[TableRow], names: list[int]) -> list[TableRow]:
    """With no header, what stands alone above the first answers is a title, unless they are its own."""
    first = first_answered(body)
    if first == len(body):
        widths = sorted(len(row.cells) for row in body)
        first = (
            next((place for place, row in enumerate(body) if len(row.cells) > 1), 0)
            if body and widths[len(body) // 2] > 2
            else 0
        )
    lone = next((place for place, row in enumerate(body[:first]) if len(row.cells) > 1), first)
    while 0 < lone < len(body) and not name_cells(body[lone], names):
        lone -= 1
    return [row for row in body[:lone] if name_cells(row, names)] if names else []


def _left_out(rows: list[TableRow], has_header: bool) -> Iterator[Notice]:
    rows = [row for row in rows if not RULE.fullmatch(text := " ".join(row.texts)) and not text.isdigit()]
    if shown := [_("{row} (“{text}”)", row=row.number, text=row.texts[0][:30]) for row in rows]:
        message = ngettext(
            "Row {rows} was left out: it does not seem to be a pupil.",
            "Rows {rows} were left out: they do not seem to be pupils.",
            len(rows),
            rows=first_few(shown),
        )
        yield Notice("row" if has_header else "title", message, rows[0].number)
