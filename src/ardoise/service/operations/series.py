"""Series of puzzles. These operations store nothing: a series comes and goes as its file holds it."""

from typing import Annotated

from msgspec import Meta, field

from ardoise.classroom.series.dealing import deal_series, redeal_puzzle
from ardoise.classroom.series.document import SeriesDocument
from ardoise.classroom.series.entries import MOST_PUZZLES, WEEK
from ardoise.classroom.series.export import Format, describe, export
from ardoise.classroom.series.file import from_document, read_series
from ardoise.engine.chance import Chance
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.fields import with_skill
from ardoise.service.context import Context, KitText, Request
from ardoise.service.operations import HTML, JSON, PDF
from ardoise.service.replies import File

FILES: dict[Format, tuple[str, str]] = {
    "json": (JSON, "series.json"),
    "html": (f"{HTML}; charset=utf-8", "series.html"),
    "slides": (PDF, "slides.pdf"),
    "sheets": (PDF, "sheets.pdf"),
}


class SeriesRequest(Request, frozen=True):
    """With no `level`, levels rise."""

    games: Annotated[list[str], Meta(max_length=MOST_PUZZLES)] = field(default_factory=list)
    count: int = WEEK
    year: str | None = None
    level: str | None = None
    rules: dict[str, object] | None = None
    skill: str | None = None
    enigma: bool = False
    seed: int | str | None = None
    kit: KitText = None


class RedealRequest(Request, frozen=True):
    """`number` counts from 1."""

    series: dict[str, object]
    number: int
    kit: KitText = None


async def deal(context: Context, body: SeriesRequest) -> SeriesDocument:
    """A new series: its file, with the `puzzle` that each code holds."""
    kit, chance = await context.read_kit(body.kit), Chance(seed_text(body.seed))
    dealt = await context.work(
        deal_series,
        body.games,
        body.count,
        chance,
        kit,
        year=body.year,
        level=body.level,
        rules=with_skill(body.rules, body.skill, body.enigma),
    )
    return await context.work(describe, dealt)


async def open_file(context: Context, body: bytes) -> SeriesDocument:
    """Takes a series file's bytes, however it was saved."""
    return await context.work(describe, await context.work(read_series, body))


async def redeal(context: Context, body: RedealRequest) -> SeriesDocument:
    """The series with one puzzle dealt again."""
    kit, series = await context.read_kit(body.kit), await context.work(from_document, body.series)
    dealt = await context.work(redeal_puzzle, series, body.number, Chance(seed_text(None)), kit)
    return await context.work(describe, dealt)


async def export_file(context: Context, body: dict[str, object], format: Format = "json") -> File:
    """The series as a file. `Ardoise-Notices` counts the texts that a PDF's fonts could not draw."""
    media_type, name = FILES[format]
    run = context.typeset if media_type == PDF else context.work
    series = await context.work(from_document, body)
    exported = await run(export, series, format, context.kit, context.lang, context.resources.public_url)
    return File(exported.data, media_type, name, len(exported.notices))
