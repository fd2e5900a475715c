"""The snail's path."""

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.engine.options import read_choice
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS
from ardoise.locale import _
from ardoise.progress.ability import recent
from ardoise.progress.path.journey import Journey, Spiral, StageSoFar, stage_so_far
from ardoise.progress.path.playing import stage_plan
from ardoise.progress.path.stages import STAGE, find_stage
from ardoise.progress.runs import begin_run, waiting_room
from ardoise.rooms.room import Plan
from ardoise.service.context import Context, Request
from ardoise.service.room_access import enter_room, open_own_room, resume_here


class StageRequest(Request, frozen=True):
    player: str


class StageRoom(Struct):
    room: str


async def look_at_path(context: Context, player: str | None = None, year: str = "") -> Spiral:
    """One year's stages and their stars, by default the year of the player's next stage."""
    own = await context.player(player, to="play") if player else None
    asked = read_choice("year", year or None, YEARS)
    return await context.rooms.read(lambda connection: Journey(connection, own).spiral(asked))


async def play_stage(context: Context, stage: str, body: StageRequest) -> StageRoom:
    """Gives the room of a stage such as `CE1-3`: the one that was left halfway, or else a new one."""
    rooms = context.rooms
    asked, player = find_stage(STAGE + stage), await context.player(body.player, to="play")
    if waiting := await rooms.read(waiting_room, player.id, asked.name):
        return StageRoom(await resume_here(context, waiting))

    def plan(connection: Connection) -> Plan:
        if not Journey(connection, player).is_open(asked):
            raise Refusal("stage-closed", _("Finish the stage before this one first."))
        return stage_plan(asked, recent(connection, player.id), context.kit)

    new = await open_own_room(context, player, await rooms.read(plan), asked.bot)
    return StageRoom(await rooms.write(begin_run, new, player.id))


async def look_at_stage(context: Context, code: str) -> StageSoFar:
    """How the stage in this room is going, and at its end the stars that it earned."""
    room = (await enter_room(context, code)).state.room
    stage, player = find_stage(room.plan.part_of), await context.player(room.places[0].player or "", to="play")
    return await context.rooms.read(stage_so_far, room, stage, player)
