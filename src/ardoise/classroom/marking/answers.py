"""From a class's answers and their puzzles to a report."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct

from ardoise.classroom.lists.cells import Cell
from ardoise.classroom.lists.corrections import Corrections
from ardoise.classroom.lists.damage import as_typed, damage_of, typed_before
from ardoise.classroom.lists.pupils import Answers, Pupil
from ardoise.classroom.lists.reading import Class, ReadTable, read_class
from ardoise.classroom.marking.puzzles import OpenedPuzzle, Puzzles
from ardoise.classroom.marking.report import Author, PupilSlate, Report, report
from ardoise.classroom.versions import LETTERS
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.rows import Notice, at_row
from ardoise.games.marking import Loss, MarkedSlate, Written
from ardoise.locale import _
from ardoise.puzzles.fields import read_line

SHOWN = 40


class Marking(Struct, frozen=True):
    """What a teacher asks to have marked, unchecked."""

    game: str | None
    line: Mapping[str, object]
    """A `--batch` line, with the puzzle and perhaps the answers as `text`."""
    file: bytes | None = None
    sheets: object = ()
    corrections: Corrections = Corrections()
    bonus: bool = True
    kit: Kit | None = None


def read_answers(asked: Marking) -> ReadTable:
    """The table as it would be marked. It is shown even while the puzzle is missing or mistyped."""
    fields = read_line(asked.line)
    text = fields.pop("text", None)
    try:
        puzzles = Puzzles(asked.game, fields, asked.sheets, asked.kit)
    except Refusal:
        puzzles = Puzzles(None, {}, (), asked.kit)
    return _read(asked, text, puzzles).reading


def read_to_mark(asked: Marking) -> tuple[Class, Puzzles]:
    fields = read_line(asked.line)
    text = fields.pop("text", None)
    puzzles = Puzzles(asked.game, fields, asked.sheets, asked.kit)
    return _read(asked, text, puzzles).usable(), puzzles


def mark_answers(asked: Marking) -> Report:
    found, puzzles = read_to_mark(asked)
    handed = puzzles.to_mark(found.pupils)
    slates = _mark([(found.pupils[pupil].name, answers, puzzle) for pupil, answers, puzzle in handed])
    papers, notices = [], list[Notice]()
    for (pupil, answers, _puzzle), slate in zip(handed, slates, strict=True):
        slate.bonus = slate.bonus if asked.bonus else 0
        papers.append(PupilSlate(pupil, answers.number, slate))
        notices += _losses(found.pupils[pupil].name, answers, slate)
    made = report(list(map(_author, found.pupils)), papers, found.reading.notices + notices)
    made.reading = found.reading
    return made


def _read(asked: Marking, text: str | None, puzzles: Puzzles) -> Class:
    if (text is None) == (asked.file is None):
        raise Refusal("no-answer", _("Give the class's answers either as a file or as a text."))
    return read_class(asked.file or text or "", asked.corrections, puzzles.wanted)


def hand_in(handed: list[tuple[str, Answers, OpenedPuzzle]]) -> dict[OpenedPuzzle, list[int]]:
    """Gives each puzzle's marker its answers, and tells their places in `handed`."""
    tables: defaultdict[OpenedPuzzle, list[int]] = defaultdict(list)
    for place, (name, answers, puzzle) in enumerate(handed):
        try:
            puzzle.marker.hand_in(list(map(_written, answers.cells)))
        except Refusal as refusal:
            if refusal.code != "bad-file":
                raise
            raise at_row(answers.row, _("{name}: {cause}", name=name, cause=refusal.message)) from None
        tables[puzzle].append(place)
    return tables


def _mark(handed: list[tuple[str, Answers, OpenedPuzzle]]) -> list[MarkedSlate]:
    """Those who had the same puzzle are scored as one table."""
    slates: dict[int, MarkedSlate] = {}
    for puzzle, places in hand_in(handed).items():
        slates.update(zip(places, puzzle.marker.slates(), strict=True))
        findings = slates[places[0]].puzzle
        findings.code, findings.label = puzzle.code, puzzle.label
    return [slates[place] for place in range(len(handed))]


def _author(pupil: Pupil) -> Author:
    return Author(pupil.name, LETTERS[pupil.version - 1] if pupil.version else None, pupil.year, pupil.is_absent)


def _written(cell: Cell) -> Written:
    text = "" if cell.kind == "nothing" else as_typed(cell.text)
    if not (damage := damage_of(text)):
        return Written(text, cell.row)
    shown = text[:SHOWN]
    cause = {
        "date": _("“{shown}” is a date: the spreadsheet changed what was typed.", shown=shown),
        "time": _("“{shown}” is a time: the spreadsheet changed what was typed.", shown=shown),
        "number": _("“{shown}” is only a result: the spreadsheet may have worked the calculation out.", shown=shown),
        "formula": _("“{shown}” comes from a formula, which hides what was typed.", shown=shown),
    }[damage]
    message = _("{cause} Type the calculation again, after an apostrophe.", cause=cause)
    return Written(text, cell.row, Loss(f"cell-{damage}", message, tuple(typed_before(shown))))


def _losses(name: str, answers: Answers, slate: MarkedSlate) -> Iterator[Notice]:
    """Every cell that the spreadsheet changed is named, recovered or not."""
    for answer, start in zip(slate.answers, slate.starts, strict=True):
        cell = answers.cells[start]
        if cell.kind == "calculation" or not (loss := _written(cell).loss):
            continue
        is_lost, shown = answer.reason == loss.reason, as_typed(cell.text)[:SHOWN]
        found = _("The spreadsheet shows “{shown}”, which was read as {text}.", shown=shown, text=answer.input)
        message = _("{name}, cell {cell}: {cause}", name=name, cell=cell.name, cause=loss.message if is_lost else found)
        yield Notice("damaged" if is_lost else "recovered", message, cell.row)
