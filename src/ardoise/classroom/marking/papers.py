"""Marking a class: each pupil's answers judged, and scored with those of the others who had the same puzzle."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from ardoise.classroom.classes.layout import Class, Pupil
from ardoise.classroom.marking.cells import Referee, Written, judge_pupil
from ardoise.engine.checkpoint import checkpoint
from ardoise.files.rows import Notice, at_row
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_sheet, with_repeats
from ardoise.games.dice.referee.scoring import Score, score_table
from ardoise.games.dice.rounds.review import HandedIn
from ardoise.games.dice.solver.hunts import nearest_distance
from ardoise.locale import Message, _

MOST_PUZZLES = 100


class Puzzle(NamedTuple):
    question: Question
    code: str | None = None
    label: Message | None = None
    """Its version and number, among those of a sheet."""


class Paper(NamedTuple):
    """One pupil's marked answers to one puzzle."""

    name: str
    puzzle: Puzzle
    answers: Sequence[Written]
    score: Score
    bot: bool = False


def mark_class(found: Class, puzzle_of: Callable[[Pupil], Puzzle]) -> tuple[list[Paper], list[Notice]]:
    """Papers come in the order of the file."""
    referee = Referee()
    notices: list[Notice] = []
    papers: list[Paper] = []
    tables: defaultdict[Question, list[int]] = defaultdict(list)
    puzzles: dict[Question, Puzzle] = {}
    for pupil in found.pupils:
        puzzle = puzzle_of(pupil)
        puzzle = puzzles.setdefault(puzzle.question, puzzle)
        if len(puzzles) > MOST_PUZZLES:
            raise at_row(pupil.row, _("A file may hold at most {most} different puzzles.", most=MOST_PUZZLES))
        answers, remarks = judge_pupil(pupil, puzzle.question, referee)
        if puzzle.question.game != "suite":
            sheet = with_repeats(answer.judgement for answer in answers)
            answers = [answer._replace(judgement=judgement) for answer, judgement in zip(answers, sheet, strict=True)]
        tables[puzzle.question].append(len(papers))
        papers.append(Paper(pupil.name, puzzle, answers, Score(())))
        notices += remarks
    for question, places in tables.items():
        checkpoint()
        for place, score in zip(places, _scores(question, [papers[place].answers for place in places]), strict=True):
            papers[place] = papers[place]._replace(score=score)
    return papers, notices + found.notices


def mark_round(handed: HandedIn, names: Sequence[str | None], bots: Sequence[bool], code: str | None) -> list[Paper]:
    """A round that was played in a room, with the points that the game gave. A seat with no name is left out."""
    sheets = [
        [Written(*answer) for answer in zip(sheet.texts, judge_sheet(sheet.question, sheet.texts), strict=True)]
        for sheet in handed.sheets
    ]
    # There, points go to a place in the race and not to the answers.
    by_place = handed.game == "escargot" or (handed.game == "suite" and handed.rules.rounds != 1)
    scores = _scores(handed.sheets[0].question, sheets) if sheets else ()
    papers = []
    for sheet, answers, score in zip(handed.sheets, sheets, scores, strict=True):
        points = (0,) * len(answers) if by_place else score.answers
        puzzle = Puzzle(replace(sheet.question, rules=handed.rules), code)
        if name := names[sheet.seat]:
            given = Score(points, score.nearest, sheet.points - sum(points))
            papers.append(Paper(name, puzzle, answers, given, bots[sheet.seat]))
    return papers


def _scores(question: Question, sheets: Sequence[Sequence[Written]]) -> tuple[Score, ...]:
    least_gap = partial(nearest_distance, question.game, question.tray, rules=question.rules)
    judged = [[answer.judgement for answer in sheet] for sheet in sheets]
    return score_table(question.game, question.rules, question.targets, judged, least_gap)
