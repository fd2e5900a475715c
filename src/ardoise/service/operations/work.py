"""The teacher's side of work. Each operation answers only to her devices, but for the periods."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes.addresses import home_address
from ardoise.classroom.classes.limits import PUPILS_IN_CLASS
from ardoise.classroom.series.library import find_series
from ardoise.classroom.work import dealing, giving, overview
from ardoise.classroom.work.hand_ins import Receipt, count_all, judge_all
from ardoise.classroom.work.overview import ListedWork, WholeWork
from ardoise.classroom.work.parcels import Outgoing, write_parcel
from ardoise.classroom.work.pieces import Audience, Kept, Work
from ardoise.classroom.work.sending import Sendable, sendable
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS, Level, Year
from ardoise.learning.skills import SKILLS
from ardoise.locale import Message, _
from ardoise.progress.daily import read_day
from ardoise.service.context import Context, Request
from ardoise.store.rights import taught


class Recipients(Request, frozen=True):
    """Either these `pupils`, or an `audience`: the class or one of its years."""

    audience: Audience = "class"
    pupils: Annotated[list[str], Meta(max_length=PUPILS_IN_CLASS)] | None = None


class WorkRequest(Recipients, frozen=True):
    """Either a `skill`, at a `level` or at rising ones, or the id of a `series` in this device's library."""

    skill: str | None = None
    level: Level | None = None
    series: str | None = None
    day: str | None = None


class PeriodRequest(Recipients, frozen=True, kw_only=True):
    """The `year` says whose skills are followed."""

    year: Year
    period: Annotated[int, Meta(ge=1, le=dealing.PERIODS)]
    start: str
    wednesdays: bool = True


class WorkList(Struct):
    work: list[ListedWork]


class Periods(Struct):
    """For each year, the titles of the skills of each period."""

    years: dict[Year, list[list[Message]]]


class Receipts(Struct):
    receipts: list[Receipt]


async def list_periods(context: Context) -> Periods:
    return Periods(
        {year: [[SKILLS[one].title for one in own] for own in dealing.skills_of_periods(year)] for year in YEARS}
    )


async def list_work(context: Context, class_id: str) -> WorkList:
    """Oldest first."""
    await context.taught(class_id)
    return WorkList(await context.rooms.read(overview.list_work, class_id))


async def give_work(context: Context, class_id: str, body: WorkRequest) -> WorkList:
    await context.taught(class_id)
    day = None if body.day is None else read_day(body.day)
    return await _give(context, class_id, [replace(await _dealt(context, body), day=day)], body)


async def give_period(context: Context, class_id: str, body: PeriodRequest) -> WorkList:
    """Deals five weeks of daily work."""
    await context.taught(class_id)
    start = read_day(body.start)
    daily = await context.work(
        dealing.for_period, body.year, body.period, start, context.kit, wednesdays=body.wednesdays
    )
    return await _give(context, class_id, daily, body)


async def look_at_work(context: Context, class_id: str, work_id: str) -> WholeWork:
    """With every answer of every pupil."""
    await context.taught(class_id)
    return await context.rooms.read(overview.whole_work, class_id, work_id)


async def withdraw_work(context: Context, class_id: str, work_id: str, following: bool = False) -> None:
    """Its answers stay in the record. With `following`, the later days of its period go too."""

    def withdraw(connection: Connection) -> None:
        taught(connection, context.device, class_id, lock=True)
        giving.withdraw(connection, class_id, work_id, following=following)

    await context.rooms.write(withdraw)


async def send_work(context: Context, class_id: str, work_id: str, week: bool = False) -> Sendable:
    """The work's puzzles as text, a link and a QR code. With `week`, those of the whole week of its period."""
    site = home_address((await context.taught(class_id)).site, context.resources.public_url)

    def find(connection: Connection) -> list[Work]:
        kept = giving.work_in_class(connection, class_id, work_id)
        return giving.week_of(connection, class_id, kept) if week else [kept.work]

    return await context.work(sendable, write_parcel(Outgoing(await context.rooms.read(find), site)), site)


async def take_hand_ins(context: Context, body: bytes) -> Receipts:
    """Takes any text that holds hand-ins, for any class that this device teaches."""
    rooms = context.rooms
    judged = await context.work(judge_all, rooms.database, context.device, body, context.kit, rooms.clock())
    return Receipts(await rooms.write(count_all, context.device, judged))


async def _dealt(context: Context, body: WorkRequest) -> Work:
    if body.skill is not None and body.series is None:
        return await context.work(dealing.for_skill, body.skill, body.level, context.kit)
    if (series_id := body.series) is not None and body.skill is None:
        series = await context.rooms.read(find_series, context.device, series_id)
        return await context.work(dealing.from_series, series, context.kit)
    raise Refusal("bad-request", _("Give either a skill or a series."))


async def _give(context: Context, class_id: str, dealt: Sequence[Work], to: Recipients) -> WorkList:
    works = [replace(work, audience=to.audience if to.pupils is None else None) for work in dealt]
    context.count("series")

    def give(connection: Connection) -> list[ListedWork]:
        taught(connection, context.device, class_id, lock=True)
        now = context.rooms.clock()
        giving.give(connection, class_id, works, to.pupils or (), now)
        return overview.list_work(connection, class_id, [Kept(work, now, None) for work in works])

    return WorkList(await context.rooms.write(give))
