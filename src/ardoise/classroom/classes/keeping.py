"""A class from its first day to its last."""

import asyncio
import logging
from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.pupils import pupil_in
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS, Year
from ardoise.locale import _
from ardoise.rooms.erasing import forget_player
from ardoise.rooms.manager import Rooms
from ardoise.store import classes, levels, players, pupils, rooms, work
from ardoise.store.database import DAY, Database, Moment, Unavailable

log = logging.getLogger(__name__)

NEXT_YEAR: dict[Year, Year] = dict(pairwise(YEARS))


def check_space_for_class(connection: Connection) -> None:
    if classes.count(connection) >= limits.CLASSES:
        raise Refusal("too-many-classes", _("This server has no space for another class."))


def erase_class(database: Database, class_id: str, *, unless_used: Moment | None = None) -> None:
    with database.erasing() as connection:
        found = classes.find(connection, class_id, lock=True)
        if found is None or (unless_used is not None and found.used >= unless_used):
            return
        for pupil in pupils.of_class(connection, class_id):
            forget_player(connection, pupil.player.id)
        rooms.forget(connection, rooms.of_class(connection, class_id))
        classes.forget(connection, class_id)


async def delete_idle_classes(manager: Rooms, days: int) -> None:
    """It waits first: a teacher who starts a computer that was off for months must find her class."""
    while True:
        await asyncio.sleep(limits.SWEEP_SECONDS)
        try:
            await manager.run(erase_idle, manager.database, manager.clock() - days * DAY)
        except Unavailable:
            pass
        except Exception:
            log.exception("Deleting idle classes failed")


def erase_idle(database: Database, since: Moment) -> None:
    with database.reading() as connection:
        idle = [each.id for each in classes.every(connection) if each.used < since - classes.NOTED_EVERY]
    for class_id in idle:
        erase_class(database, class_id, unless_used=since)


def move_up(connection: Connection, class_id: str, leaving: Mapping[str, Year]) -> None:
    """A new year: the old one's work and chosen levels go, and the answers stay. Nobody leaves a year twice."""
    named = [pupil_in(connection, class_id, one) for one in leaving]
    listed = [pupil for pupil in named if pupil.year == leaving[pupil.id] and pupil.year in NEXT_YEAR]
    for pupil in listed:
        players.save(connection, replace(pupil, year=NEXT_YEAR[leaving[pupil.id]]))
    levels.forget_levels(connection, ids := [pupil.id for pupil in listed])
    work.take_from(connection, class_id, ids)
