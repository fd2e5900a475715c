"""Marked sheets in a class's record, for its teacher alone."""

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.classroom.classes.pupils import Pupil, pupils_of
from ardoise.classroom.record import marks
from ardoise.classroom.record.marks import JudgedSheet, KeptSheet, Matching
from ardoise.service.context import Context, Request
from ardoise.service.operations.marking import read_marking
from ardoise.store.rights import unknown_player


class ToldName(Request, frozen=True):
    """`name` is a place in the reply's `names`. With no pupil, its answers are left out."""

    name: int
    pupil: str | None


class MarksRequest(Request, frozen=True):
    """`marking` is what `/api/mark` takes. Pupils in `drop` lose their earlier marks for these puzzles."""

    marking: dict[str, object]
    told: tuple[ToldName, ...] = ()
    drop: tuple[str, ...] = ()


class KeptSheets(Struct):
    sheets: list[KeptSheet]


async def match_marks(context: Context, class_id: str, body: MarksRequest) -> Matching:
    """Whose record each name's answers would go to. Nothing is stored."""
    sheet, pupils = await _judged(context, class_id, body)
    return await context.rooms.read(marks.matching_of, sheet, pupils)


async def keep_marks(context: Context, class_id: str, body: MarksRequest) -> Matching:
    """Puts the answers in their pupils' records, in place of their earlier ones to the same puzzles."""
    sheet, pupils = await _judged(context, class_id, body)

    def keep(connection: Connection) -> Matching:
        marks.keep_sheet(connection, sheet, body.drop)
        return marks.matching_of(connection, sheet, pupils)

    return await context.rooms.write(keep)


async def list_marks(context: Context, class_id: str) -> KeptSheets:
    ids = [pupil.id for pupil in await _pupils(context, class_id)]
    return KeptSheets(await context.rooms.read(marks.kept_sheets, ids))


async def forget_marks(context: Context, class_id: str, sheet: str) -> None:
    ids = [pupil.id for pupil in await _pupils(context, class_id)]
    await context.rooms.write(marks.forget_sheet, ids, sheet)


async def _pupils(context: Context, class_id: str) -> list[Pupil]:
    await context.taught(class_id)
    return await context.rooms.read(pupils_of, class_id)


async def _judged(context: Context, class_id: str, body: MarksRequest) -> tuple[JudgedSheet, list[Pupil]]:
    pupils, told = await _pupils(context, class_id), {each.name: each.pupil for each in body.told}
    if not set(body.drop) <= {pupil.id for pupil in pupils}:
        raise unknown_player()
    asked = read_marking(context, body.marking)
    return await context.work(marks.judge_sheet, asked, pupils, told, context.rooms.clock()), pupils
