"""The series that a device keeps. Each operation answers only to that device."""

from msgspec import Struct

from ardoise.classroom.series import library
from ardoise.classroom.series.document import SeriesDocument
from ardoise.classroom.series.export import describe
from ardoise.classroom.series.file import from_document
from ardoise.classroom.series.library import ListedSeries
from ardoise.service.context import Context


class Library(Struct):
    """The last changed comes first."""

    series: list[ListedSeries]


async def list_series(context: Context) -> Library:
    return Library(await context.rooms.read(library.list_series, context.device))


async def add_series(context: Context, body: dict[str, object]) -> ListedSeries:
    """Takes a series. One that is there already is not added again."""
    device, series = context.device, await context.work(from_document, body)
    context.count("series")
    return await context.rooms.write(library.add_series, device, series)


async def look_at_series(context: Context, series_id: str) -> SeriesDocument:
    series = await context.rooms.read(library.find_series, context.device, series_id)
    return await context.work(describe, series)


async def change_series(context: Context, series_id: str, body: dict[str, object]) -> ListedSeries:
    """Takes the whole series, as it is to be."""
    device, series = context.device, await context.work(from_document, body)
    return await context.rooms.write(library.change_series, device, series_id, series)


async def delete_series(context: Context, series_id: str) -> None:
    await context.rooms.write(library.delete_series, context.device, series_id)
