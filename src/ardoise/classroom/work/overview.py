"""What the teacher sees of work: who has done it, and every answer."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.classroom.work.giving import work_in_class, work_of_class
from ardoise.classroom.work.marks import Marked, PuzzleMark, marked
from ardoise.classroom.work.pieces import WORK, Audience, Cover, Kept, cover_of
from ardoise.engine.setup import Puzzle
from ardoise.games.codes import read_code
from ardoise.store import answers, pupils, runs
from ardoise.store import work as store
from ardoise.store.database import Moment


class ListedWork(Cover, frozen=True, kw_only=True):
    """`pupils` are the ids of those who were given it, in the list's order, and `missing` those yet to finish."""

    audience: Audience | None
    period: int | None
    created: Moment
    pupils: list[str]
    missing: list[str]


class WorkAnswer(Struct, frozen=True):
    text: str
    right: bool
    hinted: bool


class PuzzleDone(Struct, frozen=True):
    mark: PuzzleMark
    answers: list[WorkAnswer]


class WorkPuzzle(Struct, frozen=True):
    code: str
    game: str
    puzzle: Puzzle


class WholeWork(ListedWork, frozen=True, kw_only=True):
    """`done` has, for each pupil's id, one entry for each of the `puzzles`."""

    puzzles: list[WorkPuzzle]
    done: dict[str, list[PuzzleDone]]


def list_work(connection: Connection, class_id: str, only: Sequence[Kept] | None = None) -> list[ListedWork]:
    """Oldest first."""
    order = [each.player.id for each in pupils.of_class(connection, class_id)]
    given, finished = store.pupils_by_work(connection, class_id), runs.finished(connection, order, WORK)
    listed = []
    for work, created, _site in work_of_class(connection, class_id) if only is None else only:
        own = [player for player in order if player in given.get(work.id, ())]
        missing = [player for player in own if work.places_left(finished[player])]
        cover = asdict(cover_of(work))
        listed.append(
            ListedWork(
                **cover, audience=work.audience, period=work.period, created=created, pupils=own, missing=missing
            )
        )
    return listed


def whole_work(connection: Connection, class_id: str, work_id: str) -> WholeWork:
    kept = work_in_class(connection, class_id, work_id)
    work, (listed,) = kept.work, list_work(connection, class_id, [kept])
    finished, done = runs.finished(connection, listed.pupils, work.prefix), {}
    for player in listed.pupils:
        given = answers.of_player(connection, player, part_of=work.prefix)
        done[player] = [_done(each) for each in marked(work, given, finished[player])]
    puzzles = [WorkPuzzle(each.code, each.game, each.puzzle) for each in map(read_code, work.codes)]
    return WholeWork(**asdict(listed), puzzles=puzzles, done=done)


def _done(puzzle: Marked) -> PuzzleDone:
    attempts = (each.attempt for each in puzzle.answers)
    return PuzzleDone(puzzle.mark, [WorkAnswer(each.text, each.right, each.hinted) for each in attempts])
