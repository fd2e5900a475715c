"""A series as the app shows it, and as a file to keep, project or hand out."""

from typing import Literal, NamedTuple

from msgspec import convert

from ardoise.classroom.series.document import SeriesDocument
from ardoise.classroom.series.entries import Series
from ardoise.classroom.series.file import to_document, write_series
from ardoise.engine.setup import Kit
from ardoise.games.codes import read_code
from ardoise.locale import Language, Message, to_json

Format = Literal["json", "html", "slides", "sheets"]


class Exported(NamedTuple):
    data: bytes
    notices: tuple[Message, ...] = ()


def describe(made: Series) -> SeriesDocument:
    """The series file, with what each code holds."""
    puzzles = [to_json(entry) | {"puzzle": to_json(read_code(entry.code).puzzle)} for entry in made.puzzles]
    return convert(to_document(made) | {"puzzles": puzzles}, SeriesDocument)


def export(made: Series, kind: Format, kit: Kit, lang: Language, public_url: str | None = None) -> Exported:
    codes, labels = [entry.code for entry in made.puzzles], [entry.label for entry in made.puzzles]
    if kind == "json":
        return Exported(write_series(made))
    if kind == "html":
        from ardoise.classroom.series.page import series_page

        return Exported(series_page(made, kit, lang))
    if kind == "slides":
        from ardoise.classroom.printing.slides import slides

        printed = slides(made.title, codes, kit=kit, lang=lang, labels=labels, public_url=public_url, year=made.year)
    else:
        from ardoise.classroom.printing.layout import SheetOptions, lay_out

        options = SheetOptions(codes=codes, headings=labels, title=made.title)
        printed = lay_out(options, lang=lang, kit=kit, public_url=public_url, year=made.year).document.printed()
    return Exported(printed.pdf, printed.notices)
