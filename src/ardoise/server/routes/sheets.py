"""Worksheets and print-and-play kits. Nothing is stored."""

from typing import TYPE_CHECKING, Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ardoise.server import shapes
from ardoise.server.context import Visit, Visiting

if TYPE_CHECKING:
    from ardoise.classroom.printing.typesetting import Document

Kind = Annotated[Literal["pdf", "preview"], Query(alias="format")]
PDF_OR_PREVIEW = shapes.gives_file("application/pdf")

router = APIRouter(prefix="/api", tags=["sheets"])


class PrintAsked(shapes.Asked):
    paper: str = "a4"
    kit: str | None = Field(default=None, description="A kit file's text")


class SheetsAsked(PrintAsked):
    game: str | None = None
    count: int | None = None
    level: str | None = None
    year: str | None = None
    seed: int | str | None = None
    rules: shapes.Json | None = None
    codes: list[str] | None = None
    versions: int = 1
    per_page: int = Field(default=1, alias="per-page")
    names: str | list[str] | None = None
    title: str | None = None
    key: bool = True


class KitAsked(PrintAsked):
    players: int | None = None


@router.post("/sheets", response_model=shapes.Json, responses=PDF_OR_PREVIEW)
async def sheets(visit: Visiting, asked: SheetsAsked, kind: Kind = "pdf") -> Response:
    """What `ardoise sheet` writes. The same `seed` gives a preview and its PDF the same puzzles."""

    def work() -> Response:
        from ardoise.classroom.printing.layout import SheetOptions, lay_out

        order = SheetOptions(**asked.model_dump(exclude={"kit"}))
        layout = lay_out(order, lang=visit.lang, kit=visit.kit(asked.kit), preview=kind == "preview")
        return _preview(visit, layout.document, layout.pages) if kind == "preview" else _pdf(layout.document, "sheets")

    return await visit.work(work)


@router.post("/sheets/contents", response_model=shapes.Json)
async def contents(visit: Visiting, asked: SheetsAsked) -> Response:
    """The `puzzles` and `names` that the same request prints, to mark the sheets when they come back."""

    def work() -> Response:
        from ardoise.classroom.printing.layout import SheetOptions, lay_out

        order = SheetOptions(**asked.model_dump(exclude={"kit", "key"}), key=False)
        layout = lay_out(order, lang=visit.lang, kit=visit.kit(asked.kit))
        return visit.reply({"puzzles": layout.puzzles, "names": layout.names})

    return await visit.work(work)


@router.post("/kits/{box}", response_model=shapes.Json, responses=PDF_OR_PREVIEW)
async def kit(visit: Visiting, box: str, asked: KitAsked, kind: Kind = "pdf") -> Response:
    """What `ardoise kit` writes."""

    def work() -> Response:
        from ardoise.classroom.printing.layout import lay_out_kit

        document = lay_out_kit(box, asked.players, asked.paper, visit.lang, visit.kit(asked.kit))
        return _preview(visit, document, len(document.data["pages"])) if kind == "preview" else _pdf(document, "kit")

    return await visit.work(work)


def _preview(visit: Visit, document: "Document", pages: int) -> Response:
    return visit.reply({"svg": document.first_page(), "pages": pages, "notices": document.notices})


def _pdf(document: "Document", name: str) -> Response:
    printed = document.printed()
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.pdf"',
        "Ardoise-Notices": str(len(printed.notices)),
    }
    return Response(printed.pdf, headers=headers, media_type="application/pdf")
