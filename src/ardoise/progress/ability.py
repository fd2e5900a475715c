"""What a player's answers say of them today: their ability in each skill, and the facts that they know or miss."""

from collections.abc import Iterable

from sqlalchemy import Connection

from ardoise.learning.estimates import Estimates, FirstTry
from ardoise.learning.facts import Fact
from ardoise.store import answers
from ardoise.store.answers import Answer

REMEMBERED = 3000
"""Older answers than so many say nothing of today, and would only slow every stage's start."""
RIGHT_TO_MEND = 2
"""How many times running a missed fact must be right before it is known again."""


def recent(connection: Connection, player: str) -> list[Answer]:
    return answers.of_player(connection, player, latest=REMEMBERED)


def estimates(given: Iterable[Answer]) -> Estimates:
    """From answers, oldest first. An answer that needed a hint was not known."""
    attempts = (answer.attempt for answer in given)
    return Estimates(
        FirstTry(each.skill, each.difficulty, each.is_unaided)
        for each in attempts
        if each.first_try and each.skill and each.difficulty is not None
    )


def fact_marks(given: Iterable[Answer]) -> dict[Fact, list[bool]]:
    """Right or missed, each time that a fact was met. The fact met last comes last.

    A hinted answer, or the correction of a mistake, does not show that a fact is known.
    """
    marks: dict[Fact, list[bool]] = {}
    for attempt in (answer.attempt for answer in given):
        if not attempt.right or attempt.is_unaided:
            for fact in attempt.facts:
                marks[fact] = own = marks.pop(fact, [])
                own.append(attempt.right)
    return marks


def is_missed(marks: list[bool]) -> bool:
    return not all(marks[-RIGHT_TO_MEND:])


def missed_facts(given: Iterable[Answer]) -> list[Fact]:
    """Those to bring back, the latest first."""
    return [fact for fact, marks in reversed(fact_marks(given).items()) if is_missed(marks)]
