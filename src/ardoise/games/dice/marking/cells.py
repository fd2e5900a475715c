"""From a pupil's cells to judged answers: a cell may hold several, and one answer may spread over several cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.arithmetic.tokens import bare_line, only_signs
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.referee.answers_file import LINE_END, split_answers, unlist
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.judging import judge, without_start
from ardoise.games.dice.rules import dice_in_an_answer
from ardoise.games.marking import Loss, Written
from ardoise.locale import _

MOST_LINES = 2000
"""For one pupil."""
BETWEEN = re.compile(r"[;|；\t]|,(?![0-9])|(?<![0-9]),|\s(?:et|ou|and|or)\s", re.IGNORECASE)
SPACED = re.compile(r"\s[-–—/]\s")
AFTER_A_RESULT = re.compile(rf"(= ?[0-9]+)(?:{SPACED.pattern}|\s+(?=[(0-9]))")
LOST = "\ufffc"
"""Stands for a damaged or blank cell while lines are joined: being unreadable, it joins nothing."""
MISSING_STEP = "–"
"""Shows a missing step, so that an exported report keeps it when marked again."""


class PaperAnswer(NamedTuple):
    text: str
    judgement: Judgement
    start: int = 0
    """The place of the cell in which it starts."""
    row: int | None = None
    loss: Loss | None = None
    """Said in place of the referee's reason: the cell is at fault, and not the pupil."""


class Piece(NamedTuple):
    """An answer or a step, cut from a cell."""

    text: str
    cell: int
    loss: Loss | None = None

    @property
    def is_lost(self) -> bool:
        return bool(self.loss) or not self.text


class Referee:
    """Judges each text once, since a class writes the same ones."""

    def __init__(self) -> None:
        self._judged: dict[tuple[Question, str], Judgement] = {}

    def __call__(self, question: Question, text: str) -> Judgement:
        key = (question if question.game == "suite" else replace(question, step=1), text)
        if key not in self._judged:
            self._judged[key] = judge(*key)
        return self._judged[key]


def judge_cells(cells: Sequence[Written], question: Question, referee: Referee) -> list[PaperAnswer]:
    pieces: list[Piece] = []
    for place, cell in enumerate(cells):
        pieces += islice(_pieces(cell, place, question, referee), MOST_LINES + 1)
        if len(pieces) > MOST_LINES:
            raise Refusal("bad-file", _("There are more than {most} answers.", most=MOST_LINES))
    while pieces and not without_start(question, [pieces[0].text]):
        del pieces[0]
    while pieces and not pieces[-1].text:
        del pieces[-1]
    answers: list[PaperAnswer] = []
    for run in _runs(pieces, question, referee):
        asked, first, text = replace(question, step=len(answers) + 1), run[0], _text(run)
        answer = (
            _recover(text, first.loss, asked, referee)
            if first.loss
            else PaperAnswer(text or MISSING_STEP, referee(asked, text))
        )
        answers.append(answer._replace(start=first.cell, row=cells[first.cell].row))
    return answers


def _pieces(cell: Written, place: int, question: Question, referee: Referee) -> Iterator[Piece]:
    # In a Suite, a gap keeps the later steps in their places.
    if cell.loss or (not cell.text and question.game == "suite"):
        yield Piece(cell.text, place, cell.loss)
        return
    for line in LINE_END.split(cell.text.replace(LOST, "")):
        for listed in [line] if only_signs(line) and line.count(";") != 1 else BETWEEN.split(line):
            parts = (part for one in unlist(question, listed, referee) for part in _unsigned(one, question, referee))
            yield from (Piece(part.strip(), place) for part in parts if bare_line(part))


def _unsigned(text: str, question: Question, referee: Referee) -> list[str]:
    """A spaced slash or dash, or a space after a result, parts answers if it spoils the whole and one is right."""
    may_part = len(text) <= MOST_CHARACTERS and (SPACED.search(text) or AFTER_A_RESULT.search(text))
    if not may_part or referee(question, text).verdict in ("right", "near"):
        return [text]
    for parts in (AFTER_A_RESULT.sub(r"\1\n", text).split("\n"), SPACED.split(text)):
        are_whole = all(len(re.findall("[0-9]+", part)) > 2 for part in parts)
        if are_whole and any(referee(question, part).verdict == "right" for part in parts):
            return parts
    return [text]


def _text(run: list[Piece]) -> str:
    return "\n".join(line.text for line in run)


def _runs(lines: list[Piece], question: Question, referee: Referee) -> list[list[Piece]]:
    """The lines of each answer, as in an answers file. Steps that miss the target are one answer too."""
    runs: list[list[Piece]] = []
    rest = iter(lines)
    for answer in split_answers(question, "\n".join(LOST if line.is_lost else line.text for line in lines), referee):
        run = [next(rest) for _line in answer.split("\n")]
        if runs and _goes_on(runs[-1], run, replace(question, step=len(runs)), referee):
            runs[-1] += run
        else:
            runs.append(run)
    return runs


def _goes_on(before: list[Piece], after: list[Piece], question: Question, referee: Referee) -> bool:
    """Whether `after` is wrong alone, and takes up a result of `before` that can only be a step on the way."""
    start, end = _text(before), _text(after)
    if "=" not in start or before[0].is_lost or after[0].is_lost or len(start) > MOST_CHARACTERS:
        return False
    work, _equals, result = bare_line(start).rpartition("=")
    if not re.fullmatch(r" *[0-9]{1,9}", result) or int(result) in question.sought:
        return False
    dice = len(re.findall("[0-9]+", work)) - 2 * work.count("=")
    is_step = int(result) > 9 or dice < dice_in_an_answer(question.game, question.rules)[0]
    return (
        is_step
        and result.strip() in re.findall("[0-9]+", bare_line(end).partition("=")[0])
        and referee(replace(question, step=question.step + 1), end).verdict == "wrong"
    )


def _recover(text: str, loss: Loss, question: Question, referee: Referee) -> PaperAnswer:
    for guess in loss.guesses:
        if (judgement := referee(question, guess)).verdict == "right":
            return PaperAnswer(guess, judgement)
    return PaperAnswer(text, referee(question, ""), loss=loss)
