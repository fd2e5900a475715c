"""Practising what a player's progress points at."""

from ardoise.engine.refusal import Refusal
from ardoise.learning.facts import Fact
from ardoise.learning.skills import find_skill
from ardoise.locale import _
from ardoise.progress.ability import recent
from ardoise.progress.mastery import is_in_tables, skill_for
from ardoise.progress.practice import practice_plan
from ardoise.rooms.snapshot import Snapshot
from ardoise.service.context import Context, Request
from ardoise.service.room_access import open_own_room, show


class PracticeRequest(Request, frozen=True):
    """A `fact` is one of the addition or multiplication tables, such as `[7, "*", 8]`."""

    skill: str | None = None
    fact: Fact | None = None


async def practise(context: Context, player_id: str, body: PracticeRequest) -> Snapshot:
    """Opens a closed room of puzzles that adapt to the player."""
    player, skill = await context.player(player_id, to="play"), _skill(body)
    given = await context.rooms.read(recent, player.id)
    new = await open_own_room(context, player, practice_plan(player, skill, body.fact, given, context.kit))
    return show(context, await context.rooms.create(new), None)


def _skill(body: PracticeRequest) -> str:
    if body.skill is not None and body.fact is None:
        return find_skill(body.skill).id
    if body.skill is None and body.fact is not None and is_in_tables(body.fact):
        return skill_for(body.fact).id
    raise Refusal("bad-request", _("Give either a skill, or a fact of the addition or multiplication tables."))
