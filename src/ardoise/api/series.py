"""`series`: a week or a term of puzzles, dealt or opened, then changed and exported."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from ardoise.api.public import File
from ardoise.api.results import Planned
from ardoise.classroom.series.dealing import deal_series, redeal_puzzle
from ardoise.classroom.series.entries import WEEK, reordered, retitled
from ardoise.classroom.series.export import Format, describe, export
from ardoise.classroom.series.file import read_series
from ardoise.engine.chance import Chance
from ardoise.engine.options import read_language
from ardoise.engine.refusal import Refusal
from ardoise.files.kits import load_kit
from ardoise.files.text import pdf_file, read_bytes, write_bytes
from ardoise.locale import Language, _
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.fields import read_count, read_numbers, read_text, with_skill

SUFFIXES: dict[str, Format] = {".json": "json", ".html": "html", ".htm": "html", ".pdf": "slides"}


def series(
    *games: str,
    count: int | None = None,
    year: str | None = None,
    level: str | None = None,
    rules: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    file: File | None = None,
    title: str | None = None,
    redeal: Sequence[int] = (),
    order: Sequence[int] = (),
    output: File | Sequence[File] = (),
    sheets: File | None = None,
    lang: Language = "en",
    kit: File | None = None,
    skill: str | None = None,
    enigma: bool = False,
) -> Planned:
    """Deals `count` puzzles of these games in turn, from easy to hard, or opens a series `file`.

    `redeal` and `order` count puzzles from 1. Each `output` is a .json series file, an .html page or .pdf slides;
    `sheets` is a .pdf to hand out.

    >>> [puzzle["level"] for puzzle in series("unique-1", count=3, year="CM1")["puzzles"]]
    ['easy', 'medium', 'hard']
    """
    language, pieces = read_language(lang), load_kit(kit)
    files = _files([output] if isinstance(output, str | PathLike) else output, sheets)
    chance = Chance(seed_text(seed))
    if file is None:
        size = WEEK if count is None else read_count("count", count)
        house_rules = with_skill(rules, skill, enigma)
        made = deal_series(games, size, chance, pieces, year=year, level=level, rules=house_rules)
    elif games or rules or skill or enigma or (count, year, level) != (None, None, None):
        raise Refusal("bad-usage", _("A series file holds its puzzles: give no game, count, year, level or rule."))
    else:
        made = read_series(read_bytes(file))
    if title is not None:
        made = retitled(made, read_text("title", title))
    for number in read_numbers("redeal", redeal):
        made = redeal_puzzle(made, number, chance, pieces)
    made = reordered(made, read_numbers("order", order))
    # Everything is made before anything is written, so that a refusal leaves the files as they were.
    exports = {path: export(made, kind, pieces, language) for path, kind in files.items()}
    for path, exported in exports.items():
        write_bytes(path, exported.data)
    notices = dict.fromkeys(notice.render(language) for exported in exports.values() for notice in exported.notices)
    return {**describe(made), "notices": list(notices)}


def _files(outputs: Sequence[File], sheets: File | None) -> dict[Path, Format]:
    files: dict[Path, Format] = {}
    for path in map(Path, outputs):
        if path.suffix.lower() not in SUFFIXES:
            raise Refusal("bad-output", _("A series is saved as .json, .html or .pdf, not “{name}”.", name=path.name))
        files[path] = SUFFIXES[path.suffix.lower()]
    if sheets is None:
        return files
    if pdf_file(sheets) in files:
        raise Refusal("bad-output", _("The slides and the sheets need a file each."))
    return files | {Path(sheets): "sheets"}
