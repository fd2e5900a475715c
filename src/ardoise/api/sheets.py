"""`sheet` and `print_kit`: PDF files to hand out or to cut out."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ardoise.api.public import File
from ardoise.api.results import Printout
from ardoise.classroom.printing.layout import SheetOptions, lay_out, lay_out_kit
from ardoise.classroom.printing.typesetting import Document
from ardoise.engine.options import read_language
from ardoise.files.kits import load_kit
from ardoise.files.rows import MOST_TABLE_BYTES
from ardoise.files.text import pdf_file, read_bytes, write_bytes
from ardoise.locale import Language, to_json
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.fields import read_texts, with_skill

if TYPE_CHECKING:
    from ardoise.classroom.lists.reading import ReadTable


def sheet(
    game: str | None = None,
    *,
    output: File,
    count: int | None = None,
    level: str | None = None,
    year: str | None = None,
    seed: int | str | None = None,
    rules: Mapping[str, object] | None = None,
    codes: Sequence[str] | None = None,
    versions: int = 1,
    per_page: int = 1,
    names: str | Sequence[str] | PathLike[str] | bytes | None = None,
    encoding: str | None = None,
    corrections: Mapping[str, object] | None = None,
    title: str | None = None,
    paper: str = "a4",
    key: bool = True,
    lang: Language = "en",
    kit: File | None = None,
    skill: str | None = None,
    enigma: bool = False,
) -> Printout:
    """Writes worksheets and their key as a PDF: `count` new puzzles of a game in each version, or those of `codes`.

    Each of `names` gets a copy. They are a text, a list, or a spreadsheet as a `Path` or as bytes; `reading` shows how
    they were understood, and `corrections` says otherwise. A name that the fonts cannot draw is among the `notices`.
    """
    pieces, file, language = load_kit(kit), pdf_file(output), read_language(lang)
    reading = _read_names(names, corrections, encoding) if names is not None or corrections else None
    pupils = [pupil.name for pupil in reading.pupils] if reading else []
    rules = with_skill(rules, skill, enigma)
    options = SheetOptions(
        game, count, level, year, seed, rules, codes, versions, per_page, None, title, paper, key, pupils
    )
    layout = lay_out(options, lang=language, kit=pieces)
    read = {"reading": reading, "reading_notices": reading.notices} if reading else {"reading_notices": []}
    told = to_json({"names": layout.names, **read}, language)
    return cast(Printout, _write(layout.document, file, layout.puzzles) | told)


def _read_names(names: object, corrections: object, encoding: str | None) -> "ReadTable":
    # The reader is slow to import, and most sheets have no names.
    from ardoise.classroom.lists.corrections import read_corrections
    from ardoise.classroom.lists.reading import read_class

    if isinstance(names, PathLike):
        names = read_bytes(names, MOST_TABLE_BYTES)
    source = names if isinstance(names, bytes) else "\n".join(read_texts("names", names or ()))
    return read_class(source, read_corrections(corrections, encoding)).usable().reading


def print_kit(
    box: str,
    *,
    output: File,
    players: int | None = None,
    paper: str = "a4",
    lang: Language = "en",
    kit: File | None = None,
) -> Printout:
    """Writes the boards, pieces and score sheet of `math-boggle`, `echec` or `cogitus` as a PDF, to cut out."""
    file, language = pdf_file(output), read_language(lang)
    return _write(lay_out_kit(box, players, paper, language, load_kit(kit)), file, [])


def _write(document: Document, file: Path, puzzles: list[Dealt]) -> Printout:
    printed = document.printed()
    write_bytes(file, printed.pdf)
    made = {"output": str(file), "pages": printed.pages, "puzzles": puzzles, "notices": printed.notices}
    return cast(Printout, to_json(made, document.lang))
