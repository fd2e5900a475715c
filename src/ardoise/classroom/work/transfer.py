"""A class's work, as its export holds it. Who has done what travels in each pupil's own progress."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes.limits import PUPILS_IN_CLASS
from ardoise.classroom.work.giving import MOST_WORK, check_space_for_work, work_of_class
from ardoise.classroom.work.pieces import Work
from ardoise.classroom.work.playing import check_work
from ardoise.engine.setup import Kit
from ardoise.progress.saved_answers import Milliseconds
from ardoise.store import work as store
from ardoise.store.matches import encode


class SavedWork(Struct, frozen=True):
    work: Work
    created: Milliseconds
    pupils: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=PUPILS_IN_CLASS)]
    """Places in the list of ids that goes with it."""


SavedWorks = Annotated[list[SavedWork], Meta(max_length=MOST_WORK)]


def take_out(connection: Connection, class_id: str, pupil_ids: Sequence[str]) -> list[SavedWork]:
    given = store.pupils_by_work(connection, class_id)
    return [
        SavedWork(work, created, [place for place, each in enumerate(pupil_ids) if each in given.get(work.id, ())])
        for work, created, _site in work_of_class(connection, class_id)
    ]


def check_saved(saved: Sequence[SavedWork], kit: Kit) -> list[SavedWork]:
    """For what comes from a file. It is slow, and raises `Refusal`."""
    return [replace(each, work=check_work(each.work, kit)) for each in saved]


def bring_in(connection: Connection, class_id: str, pupil_ids: Sequence[str], saved: Sequence[SavedWork]) -> None:
    """Ids are kept, so links that are out still work, and work that is there already is not added again."""
    for each in saved:
        store.add(connection, class_id, each.work.id, encode(each.work), each.created)
        store.give(connection, class_id, [each.work.id], [pupil_ids[at] for at in each.pupils if at < len(pupil_ids)])
    check_space_for_work(connection, class_id, 0)
