"""`mark`: a class's answers to one of the eight dice games."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Unpack, cast

from ardoise.api import public
from ardoise.classroom.marking import report_files
from ardoise.classroom.marking.answers import mark_answers
from ardoise.engine.options import read_language
from ardoise.engine.refusal import Refusal
from ardoise.files.kits import load_kit
from ardoise.files.text import read_bytes, write_bytes
from ardoise.locale import Language, _
from ardoise.service.results import Marked


def mark(
    game: str | None = None,
    file: public.File | bytes | None = None,
    *,
    sheets: Sequence[str] = (),
    output: public.File | None = None,
    lang: Language = "en",
    kit: public.File | None = None,
    **question: Unpack[public.Question],
) -> Marked:
    r"""Marks a CSV, XLSX or ODS `file`, given by its path or its bytes, or else `text`. `output` is a .csv or .xlsx.

    `sheets` holds the codes printed on version A, with commas between them, then those on version B, and so on.

    >>> marked = mark("unique-1", text="Zoé: (6-3)x8\nMax: 1+2x8", grid="8534/3125/6498/2607", target=24)
    >>> [(player["name"], player["points"]) for player in marked["players"]]
    [('Zoé', 12), ('Max', -4)]
    """
    language = read_language(lang)
    is_path = isinstance(file, str | PathLike)
    kind = None if output is None else _output_format(Path(output), Path(cast(str, file)) if is_path else None)
    data = read_bytes(cast(str, file)) if is_path else cast(bytes | None, file)
    marked = mark_answers(game, question, data, sheets=sheets, lang=language, kit=load_kit(kit))
    if output is not None and kind:
        write_bytes(output, report_files.export(marked, kind, language))
    return cast(Marked, marked)


def _output_format(output: Path, source: Path | None) -> report_files.Format:
    kind = output.suffix.lower().removeprefix(".")
    if kind not in report_files.MEDIA_TYPES:
        raise Refusal("bad-output", _("The report's file name must end in .csv or .xlsx."))
    if source and source.exists() and output.exists() and output.samefile(source):
        raise Refusal("bad-output", _("The report would replace the class's answers. Give it another name."))
    return kind
