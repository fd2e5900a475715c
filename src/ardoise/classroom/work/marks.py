"""How each puzzle of a piece of work went for one pupil. Nothing is stored: it is read from results and answers."""

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from ardoise.classroom.work.pieces import Work
from ardoise.store.answers import Answer

PuzzleMark = Literal["first", "found", "missed", "to-do"]
"""Right at the first try with no hint; right in the end; never right; not reached yet."""


class Marked(NamedTuple):
    mark: PuzzleMark
    answers: list[Answer]


def marked(work: Work, given: Sequence[Answer], finished: Container[str]) -> list[Marked]:
    """One for each puzzle. `given` are the pupil's answers to this work, oldest first."""
    puzzles: list[Marked] = []
    for part, name in zip(work.parts, work.names, strict=True):
        own, count = [each for each in given if each.part_of == name], len(part.codes)
        reached = count if name in finished else max((each.attempt.puzzle for each in own), default=0)
        for number in range(1, count + 1):
            answers = [each for each in own if count == 1 or each.attempt.puzzle == number]
            puzzles.append(Marked(_mark(answers) if number <= reached else "to-do", answers))
    return puzzles


def _mark(answers: Sequence[Answer]) -> PuzzleMark:
    """A puzzle that is begun again is no first try."""
    sitting = (each.attempt for each in answers if each.source == answers[0].source)
    if any(each.is_unaided for each in sitting):
        return "first"
    return "found" if any(each.attempt.right for each in answers) else "missed"
