"""The room in which a player plays a stage."""

from collections.abc import Sequence

from msgspec.structs import replace

from ardoise.engine.setup import Course, Kit
from ardoise.progress.path.stages import Stage
from ardoise.progress.practice import course_for
from ardoise.rooms.room import Plan
from ardoise.store.answers import Answer


def stage_plan(stage: Stage, given: Sequence[Answer], kit: Kit) -> Plan:
    """`given` are the player's recent answers. Even the match is a practice: a child who is stuck can have a hint."""
    plan = Plan(
        game=stage.game,
        level=stage.level,
        year=stage.year,
        practice=True,
        rules=stage.rules,
        kit=kit,
        part_of=stage.name,
        course=_course(stage, given) if stage.kind == "puzzles" else None,
    )
    return plan.under({"rounds": 1, "seconds": 0}) if stage.kind == "round" else plan


def _course(stage: Stage, given: Sequence[Answer]) -> Course:
    assert stage.skill
    own = {"written": stage.forces is not None, "teaches": stage.skill if stage.forces else None}
    return replace(course_for(stage.skill, given), **own)
