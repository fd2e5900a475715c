"""Marking a class's answers, from a file or from a room."""

import base64
from typing import Literal, cast

from ardoise.classroom.marking.answers import mark_answers, require_dice_game
from ardoise.classroom.marking.papers import mark_round
from ardoise.classroom.marking.report import report
from ardoise.classroom.marking.report_files import MEDIA_TYPES, Report, export
from ardoise.engine.options import Rules
from ardoise.engine.table import Table
from ardoise.games.codes import write_code
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.review import finished_rounds
from ardoise.locale import Language
from ardoise.puzzles.fields import read_text
from ardoise.rooms.lineups import find_lineup
from ardoise.rooms.room import Lineup
from ardoise.service.context import Context
from ardoise.service.errors import bad_request
from ardoise.service.replies import File
from ardoise.service.results import Marked
from ardoise.service.room_access import enter_as_host
from ardoise.store.matches import read_table, stored_header

Format = Literal["json", "csv", "xlsx"]


async def mark(context: Context, body: dict[str, object], format: Format = "json") -> Marked | File:
    """Takes a line of `--batch` with `game`, and the answers as `text` or as `file` in base 64.

    Returns what `ardoise mark --json` prints, or the report as a file. Nothing is stored.
    """
    line = {key: value for key, value in body.items() if key not in ("file", "sheets")}
    game = None if line.get("game") is None else read_text("game", line["game"])
    data = None if body.get("file") is None else _decoded(body["file"])
    sheets = body.get("sheets")
    marked = await context.work(mark_answers, game, line, data, sheets=sheets, lang=context.lang, kit=context.kit)
    return await _reply(context, marked, format)


async def room_marks(
    context: Context, code: str, round: int | None = None, match: int | None = None, format: Format = "json"
) -> Marked | File:
    """For the host: the same report on a finished round, the latest by default, with `round` and `rounds`.

    `match` is the number of a match in the room, the present one by default.
    """
    room = (await enter_as_host(context, code)).state.room
    require_dice_game(room.plan.game if match is None else find_lineup(room, match).game)
    lineup = find_lineup(room, match)
    rules, table = await context.rooms.read(
        lambda connection: (stored_header(connection, lineup.match).setup.rules, read_table(connection, lineup.match))
    )
    return await _reply(context, await context.work(_room_report, lineup, rules, table, round, context.lang), format)


def _room_report(lineup: Lineup, rules: Rules, table: Table, number: int | None, lang: Language) -> Report:
    handed = cast(DiceGame, table.game).handed_in(table.state, number)
    # An Appât's code holds the turns to come.
    code = None if handed.game == "appat" else write_code(handed.game, rules, handed.puzzle)
    names = [entrant.name for entrant in lineup.entrants]
    papers = mark_round(handed, names, [seat.bot is not None for seat in table.seats], code)
    rounds = finished_rounds(table.state)
    return report(papers, [], lang) | {"round": number or rounds, "rounds": rounds}


def _decoded(file: object) -> bytes:
    try:
        return base64.b64decode(cast(str, file), validate=True)
    except (ValueError, TypeError):
        raise bad_request("file must be in base 64") from None


async def _reply(context: Context, marked: Report, kind: Format) -> Marked | File:
    if kind == "json":
        return cast(Marked, marked)
    return File(await context.work(export, marked, kind, context.lang), MEDIA_TYPES[kind], f"marks.{kind}")
