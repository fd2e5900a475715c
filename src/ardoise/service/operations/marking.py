"""Reading a class's files, and marking its answers from a file or from a room. Only a room's are stored."""

import base64
from collections.abc import Mapping
from typing import Literal, cast

from ardoise.classroom.lists.corrections import Corrections, read_corrections
from ardoise.classroom.lists.reading import ReadTable, read_class
from ardoise.classroom.marking.answers import Marking, mark_answers, read_answers
from ardoise.classroom.marking.report import Report, room_report
from ardoise.classroom.marking.report_files import export, export_totals
from ardoise.classroom.spreadsheets import MEDIA_TYPES
from ardoise.games import offering
from ardoise.puzzles.fields import read_text
from ardoise.rooms.lineups import find_lineup
from ardoise.service.context import Context, Request
from ardoise.service.errors import bad_request
from ardoise.service.replies import File
from ardoise.service.room_access import enter_as_host
from ardoise.store.matches import read_table, stored_header

Format = Literal["json", "csv", "xlsx", "totals"]
"""`csv` has a row for each answer, and `totals` is a CSV with a row for each pupil."""
OWN_KEYS = ("file", "sheets", "corrections", "bonus")


class ClassListRequest(Request, frozen=True):
    text: str = ""
    file: bytes | None = None
    corrections: dict[str, object] | None = None


async def mark(context: Context, body: dict[str, object], format: Format = "json") -> Report | File:
    """Takes a line of `--batch` with `game`, and the answers as `text` or as `file` in base 64.

    It may have `sheets`, `corrections` and `bonus`. Returns what `ardoise mark --json` prints, or a file.
    """
    return await _reply(context, await context.work(mark_answers, read_marking(context, body)), format)


async def reading(context: Context, body: dict[str, object]) -> ReadTable:
    """Takes what `/api/mark` does, and tells how the table would be read, even if it cannot be marked yet."""
    return await context.work(read_answers, read_marking(context, body))


async def class_list(context: Context, body: ClassListRequest) -> ReadTable:
    """The pupils in a `text`, or in a `file` in base 64, and how it was read."""
    source = body.text if body.file is None else body.file
    return await context.work(_read_list, source, read_corrections(body.corrections))


async def room_marks(
    context: Context, code: str, round: int | None = None, match: int | None = None, format: Format = "json"
) -> Report | File:
    """For the host: the same report on a finished round, the latest by default, with `round` and `rounds`.

    `match` is the number of a match in the room, the present one by default.
    """
    room = (await enter_as_host(context, code)).state.room
    offering(room.plan.game if match is None else find_lineup(room, match).game, "mark")
    lineup = find_lineup(room, match)
    rules, table = await context.rooms.read(
        lambda connection: (stored_header(connection, lineup.match).setup.rules, read_table(connection, lineup.match))
    )
    names = [entrant.name for entrant in lineup.entrants]
    return await _reply(context, await context.work(room_report, lineup.game, table, rules, round, names), format)


def _read_list(source: bytes | str, corrections: Corrections) -> ReadTable:
    return read_class(source, corrections).reading


def read_marking(context: Context, body: Mapping[str, object]) -> Marking:
    return Marking(
        game=None if body.get("game") is None else read_text("game", body["game"]),
        line={key: value for key, value in body.items() if key not in OWN_KEYS},
        file=None if body.get("file") is None else _decoded(body["file"]),
        sheets=body.get("sheets"),
        corrections=read_corrections(body.get("corrections")),
        bonus=body.get("bonus") is not False,
        kit=context.kit,
    )


def _decoded(file: object) -> bytes:
    try:
        return base64.b64decode(cast(str, file), validate=True)
    except (ValueError, TypeError):
        raise bad_request("file must be in base 64") from None


async def _reply(context: Context, report: Report, kind: Format) -> Report | File:
    if kind == "json":
        return report
    if kind == "totals":
        return File(await context.work(export_totals, report, "csv", context.lang), MEDIA_TYPES["csv"], "totals.csv")
    return File(await context.work(export, report, kind, context.lang), MEDIA_TYPES[kind], f"marks.{kind}")
