"""Series of puzzles. The browser keeps a series, and sends it as its file holds it."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import Field

from ardoise.classroom.series.dealing import deal_series, redeal_puzzle
from ardoise.classroom.series.entries import MOST_PUZZLES, WEEK
from ardoise.classroom.series.export import Format, describe, export
from ardoise.classroom.series.file import from_document, read_series
from ardoise.engine.chance import Chance
from ardoise.puzzles.dealing import seed_text
from ardoise.server import shapes
from ardoise.server.context import Visiting

FILES: dict[Format, tuple[str, str]] = {
    "json": ("series.json", "application/json"),
    "html": ("series.html", "text/html; charset=utf-8"),
    "slides": ("slides.pdf", "application/pdf"),
    "sheets": ("sheets.pdf", "application/pdf"),
}

router = APIRouter(prefix="/api/series", tags=["series"])


class SeriesAsked(shapes.Asked):
    games: list[str] = Field(default=[], max_length=MOST_PUZZLES)
    count: int = WEEK
    year: str | None = None
    level: str | None = Field(default=None, description="Without it, levels rise")
    rules: shapes.Json | None = None
    seed: int | str | None = None
    kit: str | None = Field(default=None, description="A kit file's text")


class RedealAsked(shapes.Asked):
    series: shapes.Json
    number: int = Field(description="From 1")
    kit: str | None = Field(default=None, description="A kit file's text")


@router.post("/deal", response_model=shapes.Json)
async def deal(visit: Visiting, asked: SeriesAsked) -> Response:
    """A new series: its file, with the `puzzle` that each code holds."""

    def work() -> Response:
        kit, chance = visit.kit(asked.kit), Chance(seed_text(asked.seed))
        made = deal_series(asked.games, asked.count, chance, kit, year=asked.year, level=asked.level, rules=asked.rules)
        return visit.reply(describe(made))

    return await visit.work(work)


@router.post("/open", response_model=shapes.Json, openapi_extra=shapes.TAKES_FILE)
async def open_file(request: Request, visit: Visiting) -> Response:
    """Takes a series file's bytes, however it was saved."""
    data = await request.body()
    return await visit.work(lambda: visit.reply(describe(read_series(data))))


@router.post("/redeal", response_model=shapes.Json)
async def redeal(visit: Visiting, asked: RedealAsked) -> Response:
    """The series with one puzzle dealt again."""

    def work() -> Response:
        kit, chance = visit.kit(asked.kit), Chance(seed_text(None))
        return visit.reply(describe(redeal_puzzle(from_document(asked.series), asked.number, chance, kit)))

    return await visit.work(work)


@router.post("/export", response_class=Response, responses=shapes.gives_file(*(kind for _, kind in FILES.values())))
async def export_file(
    visit: Visiting, series: Annotated[shapes.Json, Body()], kind: Annotated[Format, Query(alias="format")] = "json"
) -> Response:
    """The series as a file. `Ardoise-Notices` counts the texts that a PDF's fonts could not draw."""
    exported = await visit.work(lambda: export(from_document(series), kind, visit.site.kit, visit.lang))
    name, media_type = FILES[kind]
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Ardoise-Notices": str(len(exported.notices))}
    return Response(exported.data, headers=headers, media_type=media_type)
