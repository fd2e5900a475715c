"""A player's own work: their class's if they are a pupil here, and otherwise what came by link."""

from collections.abc import Container, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Literal, get_args

from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.classroom.work.marks import PuzzleMark, marked
from ardoise.classroom.work.pieces import WORK, Cover, Kept, Work, cover_of, read_kept, the_one
from ardoise.store import answers, pupils, runs
from ardoise.store import work as store
from ardoise.store.work import StoredWork

Urgency = Literal["today", "open", "late", "finished"]
"""In the order of a pupil's list. Open work has a later day, or none."""
LAPSES_AFTER = timedelta(days=7)
"""Daily work that was missed does not pile up."""
FINISHED_LISTED = 10


class OwnWork(Cover, frozen=True, kw_only=True):
    """`reached` counts puzzles. Work `by_link` must be handed in."""

    urgency: Urgency
    reached: int
    by_link: bool


class WorkSoFar(Cover, frozen=True, kw_only=True):
    player: str
    marks: list[PuzzleMark]
    finished: bool
    by_link: bool


def find_own(connection: Connection, player: str, work_id: str) -> Kept:
    return the_one(partial(_stored, connection, player), work_id)


def next_part(connection: Connection, player: str, work: Work) -> int | None:
    """The place of the first part that is not finished."""
    finished = runs.finished_by(connection, player, work.prefix)
    return next(iter(work.places_left(finished)), None)


def list_own(connection: Connection, player: str, today: date) -> list[OwnWork]:
    """The most pressing first."""
    if not (works := [each.work for each in reversed(read_kept(_stored(connection, player)))]):
        return []
    finished, furthest = runs.finished_by(connection, player, WORK), runs.furthest(connection, player, WORK)
    by_link = _by_link(connection, player)
    by_urgency: dict[Urgency, list[Work]] = {urgency: [] for urgency in get_args(Urgency)}
    for work in sorted(works, key=lambda work: abs((work.day or today) - today)):
        if urgency := _urgency(work, finished, today):
            by_urgency[urgency].append(work)
    del by_urgency["finished"][FINISHED_LISTED:]
    return [
        OwnWork(**asdict(cover_of(work)), urgency=urgency, reached=_reached(work, finished, furthest), by_link=by_link)
        for urgency, own in by_urgency.items()
        for work in own
    ]


def so_far(connection: Connection, player: str, work: Work) -> WorkSoFar:
    """It holds no answer, so a class tablet may show it."""
    finished = runs.finished_by(connection, player, work.prefix)
    puzzles = marked(work, answers.of_player(connection, player, part_of=work.prefix), finished)
    return WorkSoFar(
        **asdict(cover_of(work)),
        player=player,
        marks=[each.mark for each in puzzles],
        finished=not work.places_left(finished),
        by_link=_by_link(connection, player),
    )


def _by_link(connection: Connection, player: str) -> bool:
    return pupils.class_of(connection, player) is None


def _stored(connection: Connection, player: str, work_id: str | None = None) -> list[StoredWork]:
    return (store.homework_of if _by_link(connection, player) else store.of_pupil)(connection, player, work_id)


def _urgency(work: Work, finished: Container[str], today: date) -> Urgency | None:
    if not work.places_left(finished):
        return "finished"
    if work.day is None:
        return "open"
    if work.period and not timedelta() <= today - work.day <= LAPSES_AFTER:
        return None
    return "today" if work.day == today else "late" if work.day < today else "open"


def _reached(work: Work, finished: Container[str], furthest: Mapping[str, int]) -> int:
    return sum(
        len(part.codes) if name in finished else min(furthest.get(name, 0), len(part.codes) - 1)
        for part, name in zip(work.parts, work.names, strict=True)
    )
