"""A class from its first day to its last."""

from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms.erasing import forget_player
from ardoise.store import classes, pupils, rooms
from ardoise.store.database import Database


def check_space_for_class(connection: Connection) -> None:
    if classes.count(connection) >= limits.CLASSES:
        raise Refusal("too-many-classes", _("This server has no space for another class."))


def erase_class(database: Database, class_id: str) -> None:
    with database.erasing() as connection:
        classes.find(connection, class_id, lock=True)
        for pupil in pupils.of_class(connection, class_id):
            forget_player(connection, pupil.player.id)
        rooms.forget(connection, rooms.of_class(connection, class_id))
        classes.forget(connection, class_id)
