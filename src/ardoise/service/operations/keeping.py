"""A class's file, and its next year."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes import devices, keeping, transfer
from ardoise.classroom.classes.cards import new_key
from ardoise.classroom.classes.file import SavedClass, open_class
from ardoise.classroom.classes.limits import PUPILS_IN_CLASS
from ardoise.classroom.classes.transfer import ImportedClass
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.locale import _
from ardoise.progress.file import check_games
from ardoise.progress.transfer import read_out
from ardoise.rooms.limits import LONG_NAME_LENGTH
from ardoise.rooms.names import read_name
from ardoise.service.context import Context, Request
from ardoise.service.operations import JSON
from ardoise.service.operations.classes import WholeClass, whole_class
from ardoise.service.operations.progress import store_progress
from ardoise.service.replies import File
from ardoise.store import classes
from ardoise.store.rights import holdings, taught


class MoveUp(Request, frozen=True):
    """`pupils` gives, by id, the year that each is leaving. `name` is the class's from now on."""

    pupils: Annotated[dict[str, Year], Meta(max_length=PUPILS_IN_CLASS)]
    name: str | None = None


async def export_class(context: Context, class_id: str, pupil: str | None = None) -> File:
    """The class's file, or that of one `pupil`."""
    found = await context.taught(class_id)
    leaving = await context.rooms.read(transfer.take_out, found, pupil)
    files = [await context.work(read_out, context.rooms.database, each) for each in leaving.pupils]
    return File(leaving.with_progress(files), JSON, "class.json")


async def import_class(context: Context, body: bytes, into: str | None = None) -> ImportedClass:
    """Takes such a file's bytes, and checks all before it writes. With `into`, its pupils join that class."""
    if into is not None:
        await context.taught(into)
    context.count("players")
    saved, files = await context.work(open_class, body, context.kit)
    for batch in (batch for file in files if file for batch in file.batches):
        await context.work(check_games, batch)

    def bring(connection: Connection) -> ImportedClass:
        key = None if into else _open_here(context, connection, saved)
        class_id = taught(connection, context.device, into or saved.id, lock=True).id
        return transfer.bring_in(connection, saved, class_id, key)

    imported, added = await context.rooms.write(bring), 0
    for player, file in zip(imported.pupils, files, strict=True):
        if file:
            added += (await store_progress(context, file, await context.player(player, to="manage")))[1]
    return replace(imported, added=added)


async def move_up(context: Context, class_id: str, body: MoveUp) -> WholeClass:
    """Those still in the year given go up by one. Their answers stay, and their work and chosen levels go."""

    def move(connection: Connection) -> WholeClass:
        found = taught(connection, context.device, class_id, lock=True)
        keeping.move_up(connection, class_id, body.pupils)
        if body.name is not None:
            classes.save(connection, replace(found, name=read_name(body.name, LONG_NAME_LENGTH)))
        return whole_class(connection, context.device, class_id)

    return await context.rooms.write(move)


def _open_here(context: Context, connection: Connection, saved: SavedClass) -> str | None:
    """Makes this device the teacher's, and gives the new key if it was not. On a server, a file is no key."""
    now = context.rooms.clock()
    if holdings(connection, context.device).roles.get(saved.id) == "teacher":
        return None
    if classes.find(connection, saved.id, lock=True) is None:
        context.count("classes")
        key = transfer.add_class(connection, saved, now)
    elif context.resources.has_one_device:
        devices.replace_key(connection, saved.id, key := new_key())
    else:
        raise Refusal("class-exists", _("This class is here already. Open it with its key, then import the file."))
    devices.admit(connection, saved.id, context.device, "teacher", "", now)
    return key
