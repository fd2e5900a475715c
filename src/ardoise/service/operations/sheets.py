"""Worksheets and print-and-play kits. Nothing is stored."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.classroom.printing.layout import SheetOptions, lay_out, lay_out_kit
from ardoise.classroom.printing.typesetting import Document
from ardoise.engine.setup import Kit
from ardoise.locale import Language, Message
from ardoise.puzzles.dealt import Dealt
from ardoise.service.context import Context, KitText, Request
from ardoise.service.pdfs import as_pdf
from ardoise.service.replies import File

Format = Literal["pdf", "preview"]


class SheetsRequest(SheetOptions, frozen=True, forbid_unknown_fields=True):
    kit: KitText = None


class KitRequest(Request, frozen=True):
    paper: str = "a4"
    kit: KitText = None
    players: int | None = None


class Preview(Struct):
    """The first page, and how many there are without the key."""

    svg: str
    pages: int
    notices: tuple[Message, ...]


class Contents(Struct):
    puzzles: list[Dealt]
    names: tuple[str, ...]


async def sheets(context: Context, body: SheetsRequest, format: Format = "pdf") -> Preview | File:
    """What `ardoise sheet` writes. The same `seed` gives a preview and its PDF the same puzzles."""
    kit = await context.read_kit(body.kit)
    return await context.typeset(_sheets, body, format, kit, context.lang, context.resources.public_url)


async def contents(context: Context, body: SheetsRequest) -> Contents:
    """The `puzzles` and `names` that the same request prints, to mark the sheets when they come back."""
    kit = await context.read_kit(body.kit)
    layout = await context.typeset(lay_out, replace(body, key=False), lang=context.lang, kit=kit)
    return Contents(layout.puzzles, layout.names)


async def print_kit(context: Context, box: str, body: KitRequest, format: Format = "pdf") -> Preview | File:
    """What `ardoise kit` writes."""
    return await context.typeset(_kit, box, body, format, await context.read_kit(body.kit), context.lang)


def _sheets(options: SheetOptions, kind: Format, kit: Kit, lang: Language, public_url: str | None) -> Preview | File:
    layout = lay_out(options, lang=lang, kit=kit, public_url=public_url, preview=kind == "preview")
    return _typeset(layout.document, kind, layout.pages, "sheets.pdf")


def _kit(box: str, asked: KitRequest, kind: Format, kit: Kit, lang: Language) -> Preview | File:
    document = lay_out_kit(box, asked.players, asked.paper, lang, kit)
    return _typeset(document, kind, len(document.data["pages"]), "kit.pdf")


def _typeset(document: Document, kind: Format, pages: int, name: str) -> Preview | File:
    if kind == "preview":
        return Preview(document.first_page(), pages, document.notices)
    return as_pdf(document, name)
