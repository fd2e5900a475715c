"""What a class's answers say, for its teacher alone. `first` and `last` are days, and either may be left out."""

from typing import Annotated, Literal

from msgspec import Meta

from ardoise.classroom.classes.addresses import home_address
from ardoise.classroom.classes.pupils import Pupil, pupil_in, pupils_of
from ardoise.classroom.printing.typesetting import Paper
from ardoise.classroom.record.families import FamilyReports, families_pages, family_reports
from ardoise.classroom.record.grid import ClassGrid, read_grid, read_rows
from ardoise.classroom.record.grid_files import export_grid
from ardoise.classroom.record.notice import data_notice
from ardoise.classroom.record.pupil import PupilWeeks, RecordedAnswers, read_answers, read_weeks
from ardoise.classroom.record.span import FARTHEST_ZONE, read_span
from ardoise.classroom.spreadsheets import MEDIA_TYPES
from ardoise.engine.setup import Year
from ardoise.learning.levels import Attainment
from ardoise.learning.skills import find_skill
from ardoise.service.context import Context, Request
from ardoise.service.pdfs import as_pdf
from ardoise.service.records import credit_old_games
from ardoise.service.replies import File
from ardoise.store.levels import forget_levels, write_levels

Zone = Annotated[int, Meta(ge=-FARTHEST_ZONE, le=FARTHEST_ZONE, description="Minutes east of Greenwich")]


class LevelChoice(Request, frozen=True):
    """From 1, not reached, to 4, exceeded. 0 is no level, and null goes back to the one that is suggested."""

    skill: str
    level: Attainment | None


async def look_at_grid(
    context: Context,
    class_id: str,
    first: str | None = None,
    last: str | None = None,
    zone: Zone = 0,
    year: Year | None = None,
    format: Literal["json", "csv", "xlsx"] = "json",
) -> ClassGrid | File:
    """Pupils by skills, what to go over next, and the commonest slips."""
    pupils, span = await _credited(context, class_id, year=year), read_span(first, last, zone)
    grid = await context.rooms.read(read_grid, pupils, span)
    if format == "json":
        return grid
    data = await context.work(export_grid, grid, span.said(context.rooms.clock(), context.lang), format, context.lang)
    return File(data, MEDIA_TYPES[format], f"skills.{format}")


async def look_at_weeks(
    context: Context, class_id: str, player_id: str, first: str | None = None, last: str | None = None, zone: Zone = 0
) -> PupilWeeks:
    [pupil], span = await _credited(context, class_id, player_id), read_span(first, last, zone)
    return await context.rooms.read(read_weeks, pupil, span)


async def list_answers(
    context: Context,
    class_id: str,
    player_id: str,
    skill: str | None = None,
    first: str | None = None,
    last: str | None = None,
    zone: Zone = 0,
    skip: Annotated[int, Meta(ge=0, le=10**6)] = 0,
) -> RecordedAnswers:
    """The answers behind a cell, a hundred at a time."""
    [pupil], span = await _credited(context, class_id, player_id), read_span(first, last, zone)
    only = find_skill(skill).id if skill else None
    return await context.rooms.read(read_answers, pupil.id, span, only, skip)


async def look_at_reports(
    context: Context,
    class_id: str,
    first: str | None = None,
    last: str | None = None,
    zone: Zone = 0,
    year: Year | None = None,
    pupil: str | None = None,
    format: Literal["json", "pdf"] = "json",
    paper: Paper = "a4",
    backs: bool = True,
) -> FamilyReports | File:
    """The page for each family, or for one. With `backs`, a blank page follows each, for printing on both sides."""
    name, span = (await context.taught(class_id)).name, read_span(first, last, zone)
    pupils = await _credited(context, class_id, pupil, year)
    reports = family_reports(await context.rooms.read(read_rows, pupils, span))
    if format == "json":
        return reports
    period = span.said(context.rooms.clock(), context.lang)
    layout = await context.typeset(families_pages, reports.pupils, name, period, context.lang, paper, backs)
    return await context.typeset(as_pdf, layout, "families.pdf")


async def choose_level(context: Context, class_id: str, player_id: str, body: LevelChoice) -> None:
    """Sets a level on a family's page. It stays until it is taken back."""
    [pupil], skill = await _credited(context, class_id, player_id), find_skill(body.skill)
    await context.rooms.write(lambda connection: write_levels(connection, pupil.id, {skill.id: body.level}))


async def forget_choices(context: Context, class_id: str, year: Year | None = None) -> None:
    """Goes back to the suggested levels, as for a new term."""
    ids = [pupil.id for pupil in await _credited(context, class_id, year=year)]
    await context.rooms.write(forget_levels, ids)


async def print_notice(context: Context, class_id: str, paper: Paper = "a4") -> File:
    """The notice on data, for families."""
    name, resources = (await context.taught(class_id)).name, context.resources
    address = home_address(None, resources.public_url)
    layout = await context.typeset(data_notice, name, resources.idle_days, address, context.lang, paper)
    return await context.typeset(as_pdf, layout, "notice.pdf")


async def _credited(context: Context, class_id: str, only: str | None = None, year: Year | None = None) -> list[Pupil]:
    """The pupils of a class that this device teaches, with their records whole."""
    await context.taught(class_id)
    listed = await context.rooms.read(
        lambda connection: pupils_of(connection, class_id) if only is None else [pupil_in(connection, class_id, only)]
    )
    pupils = [pupil for pupil in listed if year in (None, pupil.year)]
    await credit_old_games(context, [pupil.id for pupil in pupils])
    return pupils
