"""`mark`: a class's answers to one of the dice games."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Unpack, cast

from ardoise.api import public
from ardoise.api.results import Marked
from ardoise.classroom import spreadsheets
from ardoise.classroom.lists.corrections import read_corrections
from ardoise.classroom.marking import report_files
from ardoise.classroom.marking.answers import Marking, mark_answers
from ardoise.engine.options import read_language
from ardoise.engine.refusal import Refusal
from ardoise.files.kits import load_kit
from ardoise.files.rows import MOST_TABLE_BYTES
from ardoise.files.text import read_bytes, write_bytes
from ardoise.locale import Language, _, to_json


def mark(
    game: str | None = None,
    file: public.File | bytes | None = None,
    *,
    sheets: Sequence[str] = (),
    output: public.File | None = None,
    totals: public.File | None = None,
    bonus: bool = True,
    encoding: str | None = None,
    corrections: Mapping[str, object] | None = None,
    lang: Language = "en",
    kit: public.File | None = None,
    **question: Unpack[public.Question],
) -> Marked:
    r"""Marks a spreadsheet or a text `file`, given by its path or its bytes, or else `text`.

    `sheets` holds the codes printed on version A, with commas between them, then those on version B, and so on.
    `output` is a .csv or .xlsx of the answers, and `totals` one with a row for each pupil.
    The result's `reading` shows how the table was understood, and `corrections` says otherwise.

    >>> puzzle = {"grid": "8534/3125/6498/2607", "target": 24}
    >>> marked = mark("unique-1", text="Zoé: (6-3)x8\nMax: 1+2x8\nTom: absent", **puzzle)
    >>> [(pupil["name"], pupil["total"]) for pupil in marked["pupils"]]
    [('Zoé', 12), ('Max', -4), ('Tom', None)]
    >>> marked = mark("unique-1", text="Zoé;6x4+0;1+2x8", corrections={"columns": {"C": "ignored"}}, **puzzle)
    >>> [column["role"] for column in marked["reading"]["columns"]]
    ['name', 'answer', 'ignored']
    """
    language, told = read_language(lang), read_corrections(corrections, encoding)
    source = Path(file) if isinstance(file, str | PathLike) else None
    formats = [None if path is None else _format(Path(path), source) for path in (output, totals)]
    if output is not None and totals is not None and Path(output).resolve() == Path(totals).resolve():
        raise Refusal("bad-output", _("The totals would replace the report. Give them another name."))
    data = read_bytes(source, MOST_TABLE_BYTES) if source else cast(bytes | None, file)
    report = mark_answers(Marking(game, question, data, sheets, told, bool(bonus), load_kit(kit)))
    for path, kind, export in zip(
        (output, totals), formats, (report_files.export, report_files.export_totals), strict=True
    ):
        if path is not None and kind:
            write_bytes(path, export(report, kind, language))
    return cast(Marked, to_json(report, language))


def _format(output: Path, source: Path | None) -> spreadsheets.Format:
    kind = output.suffix.lower().removeprefix(".")
    if kind not in spreadsheets.MEDIA_TYPES:
        raise Refusal("bad-output", _("The report's file name must end in .csv or .xlsx."))
    if source and source.exists() and output.exists() and output.samefile(source):
        raise Refusal("bad-output", _("The report would replace the class's answers. Give it another name."))
    return kind
