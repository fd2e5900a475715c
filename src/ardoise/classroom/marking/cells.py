"""From a pupil's cells to judged answers: a cell may hold several, and one answer may spread over several cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.arithmetic.tokens import bare_line, only_signs
from ardoise.classroom.classes.cells import NOTHING, Damage, as_typed, damage_of, typed_before
from ardoise.classroom.classes.layout import Cell, Pupil
from ardoise.files.rows import Notice, at_row
from ardoise.games.dice.referee.answers_file import LINE_END, split_answers
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.judging import judge, without_start
from ardoise.games.dice.rules import DICE_IN_AN_ANSWER
from ardoise.locale import Message, _

MOST_LINES = 2000
"""For one pupil."""
BETWEEN = re.compile(r"[;|；\t]|,(?![0-9])|(?<![0-9]),|\s(?:et|ou|and|or)\s", re.IGNORECASE)
LOST = "\ufffc"
"""Stands for a damaged or blank cell while lines are joined: being unreadable, it joins nothing."""
GAP = "–"
"""Shows a missing step, so that an exported report keeps it when marked again."""


class Written(NamedTuple):
    text: str
    judgement: Judgement
    row: int | None = None
    message: Message | None = None
    """In place of the referee's, when the cell is at fault and not the pupil."""


class Line(NamedTuple):
    text: str
    cell: Cell
    damage: Damage | None = None

    @property
    def is_lost(self) -> bool:
        return bool(self.damage) or not self.text


class Referee:
    """Judges each text once, since a class writes the same ones."""

    def __init__(self) -> None:
        self._judged: dict[tuple[Question, str], Judgement] = {}

    def __call__(self, question: Question, text: str) -> Judgement:
        key = (question if question.game == "suite" else replace(question, step=1), text)
        if key not in self._judged:
            self._judged[key] = judge(*key)
        return self._judged[key]


def judge_pupil(pupil: Pupil, question: Question, referee: Referee) -> tuple[list[Written], list[Notice]]:
    lines: list[Line] = []
    for cell in pupil.cells:
        lines += _lines(cell, question, referee)
        if len(lines) > MOST_LINES:
            raise at_row(cell.row, _("{name} has more than {most} answers.", name=pupil.name, most=MOST_LINES))
    while lines and not without_start(question, [lines[0].text]):
        del lines[0]
    while lines and not lines[-1].text:
        del lines[-1]
    answers: list[Written] = []
    notices = []
    for run in _runs(lines, question, referee):
        asked, first = replace(question, step=len(answers) + 1), run[0]
        if first.damage:
            answer, notice = _recover(first, pupil.name, asked, referee)
            notices.append(notice)
        else:
            text = _text(run)
            answer = Written(text or GAP, referee(asked, text), first.cell.row)
        answers.append(answer)
    return answers, notices


def _lines(cell: Cell, question: Question, referee: Referee) -> Iterator[Line]:
    text = as_typed(cell.text).replace(LOST, "")
    if NOTHING.fullmatch(text):
        if question.game == "suite":  # a gap, which keeps the later steps in their places
            yield Line("", cell)
        return
    if damage := damage_of(text):
        yield Line(text, cell, damage)
        return
    for line in LINE_END.split(text):
        for piece in [line] if only_signs(line) and line.count(";") != 1 else BETWEEN.split(line):
            # A comma between digits is a decimal one, unless that leaves a calculation unused.
            is_list = "," in piece and referee(question, piece).reason == "unused-step"
            parts = piece.split(",") if is_list else [piece]
            yield from (Line(part.strip(), cell) for part in parts if bare_line(part))


def _text(run: list[Line]) -> str:
    return "\n".join(line.text for line in run)


def _runs(lines: list[Line], question: Question, referee: Referee) -> list[list[Line]]:
    """The lines of each answer, as in an answers file. Steps that miss the target are one answer too."""
    runs: list[list[Line]] = []
    rest = iter(lines)
    for answer in split_answers(question, "\n".join(LOST if line.is_lost else line.text for line in lines), referee):
        run = [next(rest) for _line in answer.split("\n")]
        if runs and _goes_on(runs[-1], run, replace(question, step=len(runs)), referee):
            runs[-1] += run
        else:
            runs.append(run)
    return runs


def _goes_on(before: list[Line], after: list[Line], question: Question, referee: Referee) -> bool:
    """Whether `after` is wrong alone, and takes up a result of `before` that can only be a step on the way."""
    start, end = _text(before), _text(after)
    if "=" not in start or before[0].is_lost or after[0].is_lost or len(start) > MOST_CHARACTERS:
        return False
    work, _equals, result = bare_line(start).rpartition("=")
    if not re.fullmatch(r" *[0-9]{1,9}", result) or int(result) in question.sought:
        return False
    dice = len(re.findall("[0-9]+", work)) - 2 * work.count("=")
    is_step = int(result) > 9 or dice < DICE_IN_AN_ANSWER[question.game][0]
    return (
        is_step
        and result.strip() in re.findall("[0-9]+", bare_line(end).partition("=")[0])
        and referee(replace(question, step=question.step + 1), end).verdict == "wrong"
    )


def _recover(line: Line, name: str, question: Question, referee: Referee) -> tuple[Written, Notice]:
    """A date or a time counts if a right answer could have become it. Anything else costs nothing. All are named."""
    judged = {text: referee(question, text) for text in typed_before(line.text[:40])}
    text = next((text for text, judgement in judged.items() if judgement.verdict == "right"), None)
    cell, shown = line.cell, line.text[:40]
    if text:
        cause = _("The spreadsheet shows “{shown}”, which was read as {text}.", shown=shown, text=text)
        answer = Written(text, judged[text], cell.row)
    else:
        cause = {
            "date": _("“{shown}” is a date: the spreadsheet changed what was typed.", shown=shown),
            "time": _("“{shown}” is a time: the spreadsheet changed what was typed.", shown=shown),
            "number": _(
                "“{shown}” is only a result: the spreadsheet may have worked the calculation out.", shown=shown
            ),
            "formula": _("“{shown}” comes from a formula, which hides what was typed.", shown=shown),
        }[line.damage or "formula"]
        cause = _("{cause} Type the calculation again, after an apostrophe.", cause=cause)
        answer = Written(line.text, Judgement(verdict="unreadable", reason=f"cell-{line.damage}"), cell.row, cause)
    message = _("{name}, cell {cell}: {cause}", name=name, cell=cell.name, cause=cause)
    return answer, Notice("recovered" if text else "damaged", message, cell.row)
