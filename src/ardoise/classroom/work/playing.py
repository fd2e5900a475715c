"""The room in which a part of a piece of work is played."""

from msgspec.structs import replace

from ardoise.classroom.series.entries import check_count, one_line
from ardoise.classroom.work.pieces import Part, Work
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.record import Header
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Course, Kit, Seat, Year
from ardoise.games import find_box, offering
from ardoise.games.codes import read_code
from ardoise.games.stored import new_table
from ardoise.learning.skills import SKILLS
from ardoise.locale import _
from ardoise.rooms.room import Plan


def part_plan(work: Work, place: int, year: Year | None, kit: Kit) -> Plan:
    """One round under its code's rules, with hints. `year` is the pupil's, which says how solutions are shown."""
    part = work.parts[place]
    opened = read_code(part.codes[0])
    plan = Plan(game=opened.game, year=year or work.year, practice=True, kit=kit, part_of=work.names[place])
    plan = plan.with_code(opened).under({"rounds": 1})
    if not find_box(plan.game).plays_lists:
        return plan
    course = Course(codes=part.codes, written=part.teaches is not None, teaches=part.teaches)
    return replace(plan, puzzle=None, course=course)


def header_of(plan: Plan) -> Header:
    return Header(plan.setup(1), (Seat(""),))


def check_work(work: Work, kit: Kit) -> Work:
    """Refuses now what a pupil could not play. Gives it with its title and its codes as we write them."""
    check_count(len(work.codes))
    if not {work.skill, *(part.teaches for part in work.parts)} <= {None, *SKILLS}:
        raise Refusal("newer-format", _("This work comes from a newer Ardoise. Update Ardoise to open it."))
    work = replace(work, title=one_line(work.title), parts=tuple(map(_checked, work.parts)))
    for place in range(len(work.parts)):
        checkpoint()
        new_table(header_of(part_plan(work, place, None, kit))).settle(0)
    return work


def _checked(part: Part) -> Part:
    game = read_code(part.codes[0]).game
    if not offering(game, "series").plays_lists and len(part.codes) > 1:
        raise Refusal("bad-work", _("This work is damaged."))
    return replace(part, codes=tuple(read_code(code, game).code for code in part.codes))
