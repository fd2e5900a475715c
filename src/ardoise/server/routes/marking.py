"""Marking a class's answers, from a file or from a room."""

import base64
from typing import Annotated, Any, Literal, cast

from fastapi import APIRouter, Body, Query, Response

from ardoise.classroom.marking.report_files import MEDIA_TYPES, export
from ardoise.engine.refusal import Refusal
from ardoise.games.codes import write_code
from ardoise.locale import _
from ardoise.puzzles.fields import read_text
from ardoise.rooms.room import State, not_started
from ardoise.server import shapes
from ardoise.server.context import Visit, Visiting
from ardoise.server.errors import bad_request
from ardoise.server.room_access import enter_room

REPORT_FILES = shapes.gives_file(*MEDIA_TYPES.values())

Kind = Annotated[Literal["json", "csv", "xlsx"], Query(alias="format")]
Asked = Annotated[
    shapes.Json, Body(description="A line of `--batch` with `game`, and the answers as `text` or as `file` in base 64")
]

router = APIRouter(prefix="/api", tags=["marking"])


@router.post("/mark", response_model=shapes.Json, responses=REPORT_FILES)
async def mark(visit: Visiting, asked: Asked, kind: Kind = "json") -> Response:
    """What `ardoise mark --json` prints, or the report as a file. Nothing is stored."""

    def work() -> Response:
        from ardoise.classroom.marking.answers import mark_answers

        line = {key: value for key, value in asked.items() if key not in ("file", "sheets")}
        game = None if line.get("game") is None else read_text("game", line["game"])
        data = None if asked.get("file") is None else _decoded(asked["file"])
        marked = mark_answers(game, line, data, sheets=asked.get("sheets"), lang=visit.lang, kit=visit.site.kit)
        return _reply(visit, marked, kind)

    return await visit.work(work)


@router.get("/rooms/{code}/marks", response_model=shapes.Json, responses=REPORT_FILES)
async def room_marks(
    visit: Visiting, code: str, number: Annotated[int | None, Query(alias="round")] = None, kind: Kind = "json"
) -> Response:
    """For the host: the same report on a finished round, the latest by default, with `round` and `rounds`."""
    state = (await enter_room(visit, code)).state
    if state.room.host != visit.device:
        raise Refusal("not-host", _("Only the host can see the whole room's results."))
    return await visit.work(lambda: _reply(visit, _room_report(visit, state, number), kind))


def _room_report(visit: Visit, state: State, number: int | None) -> dict[str, Any]:
    from ardoise.classroom.marking.answers import require_dice_game
    from ardoise.classroom.marking.papers import mark_round
    from ardoise.classroom.marking.report import report
    from ardoise.games.dice.rounds.game import DiceGame
    from ardoise.games.dice.rounds.review import finished_rounds

    room, table = state.room, state.table
    require_dice_game(room.plan.game)
    if table is None:
        raise not_started()
    handed = cast(DiceGame, table.game).handed_in(table.state, number)
    # An Appât's code holds the turns to come.
    code = None if handed.game == "appat" else write_code(handed.game, room.rules, handed.puzzle)
    names = [None if place.removed else place.seat.name for place in room.places]
    papers = mark_round(handed, names, [place.seat.bot is not None for place in room.places], code)
    rounds = finished_rounds(table.state)
    return report(papers, [], visit.lang) | {"round": number or rounds, "rounds": rounds}


def _decoded(file: object) -> bytes:
    try:
        return base64.b64decode(cast(str, file), validate=True)
    except (ValueError, TypeError):
        raise bad_request("file must be in base 64") from None


def _reply(visit: Visit, marked: dict[str, Any], kind: Literal["json", "csv", "xlsx"]) -> Response:
    if kind == "json":
        return visit.reply(marked)
    headers = {"Content-Disposition": f'attachment; filename="marks.{kind}"'}
    return Response(export(marked, kind, visit.lang), headers=headers, media_type=MEDIA_TYPES[kind])
