"""Answers as a progress file holds them: with no player, and no id of a match."""

from typing import Annotated

from msgspec import Meta, Struct

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.games import REGISTRY
from ardoise.learning.attempts import LARGEST_TARGET, Attempt
from ardoise.learning.skills import SKILLS
from ardoise.puzzles.records import LATEST_TIME, require
from ardoise.store.answers import Answer

Milliseconds = Annotated[int, Meta(ge=0, le=LATEST_TIME)]
Count = Annotated[int, Meta(ge=0, le=10**6)]
Label = Annotated[str, Meta(pattern=r"\A[a-z-]{1,20}:[!-~]{1,200}\Z")]
LONGEST_TEXT = 10_000
LARGEST_OPERAND = 10**MOST_CHARACTERS
"""No answer is long enough to reach it, and Python refuses to write the product of larger ones."""


class SavedAnswer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: Milliseconds
    game: str
    number: Count
    line: Count
    part_of: Label | None = None
    attempt: Attempt


class Sitting(Struct, frozen=True, omit_defaults=True):
    """The answers of a match that left no result, or of something that was judged outside a room."""

    answers: Annotated[list[SavedAnswer], Meta(min_length=1)]
    source: Label | None = None
    """None for a match."""


def as_saved(answer: Answer) -> SavedAnswer:
    return SavedAnswer(**{name: getattr(answer, name) for name in SavedAnswer.__struct_fields__})


def check_answers(kept: list[SavedAnswer]) -> None:
    for answer in kept:
        require(answer.game in REGISTRY, "the game of an answer")
        check_attempt(answer.attempt)


def check_attempt(attempt: Attempt) -> None:
    """That every database can hold it, and every page show it."""
    require(len(attempt.text) <= LONGEST_TEXT and "\0" not in attempt.text, "the text of an answer")
    require(0 <= attempt.seat <= 10**6 and 0 <= attempt.puzzle <= 10**6, "the place of an answer")
    require(abs(attempt.target or 0) <= LARGEST_TARGET, "the target of an answer")
    require(abs(attempt.difficulty or 0) < 100, "the difficulty of an answer")
    require(len(set(attempt.skills)) == len(attempt.skills), "the skills of an answer")
    require(all(skill in SKILLS for skill in (*attempt.skills, attempt.skill) if skill is not None), "a skill")
    slipped = (attempt.slip.fact, attempt.slip.other) if attempt.slip else ()
    facts = [fact for fact in (*attempt.facts, *slipped) if fact]
    require(all(fact.left >= 0 and fact.right >= (fact.sign == "/") for fact in facts), "a fact")
    require(all(max(fact.left, fact.right) < LARGEST_OPERAND for fact in facts), "a fact")
