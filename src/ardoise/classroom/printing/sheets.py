"""Worksheets: which pupil gets which puzzles on which page, and the answer key."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, repeat
from math import ceil
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from ardoise.classroom.printing.frames import Frame, frame
from ardoise.classroom.printing.typesetting import Document, Paper, Proofreader
from ardoise.classroom.versions import LETTERS, version_name
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit, Year
from ardoise.games import find_game
from ardoise.games.codes import read_code
from ardoise.locale import Language, Message, _

PER_PAGE: Final = (1, 2, 4)
MOST_NAMES: Final = 200
MOST_PAGES: Final = 400
KEY_HEIGHT: Final = 228
ABOVE_SOLUTIONS: Final = 31
LINE_HEIGHT: Final = 4.4
"""In millimetres, as `sheet.typ` draws a key on the shorter paper."""


class Handout(Struct, frozen=True, kw_only=True):
    versions: tuple[tuple[str, ...], ...]
    """The puzzle codes of each version. Neighbours in `names` get different ones."""
    names: tuple[str, ...] = ()
    title: str = ""
    paper: Paper = "a4"
    per_page: int = 1
    key: bool = True
    headings: tuple[str, ...] = ()
    """The n-th puzzle of each version gets the n-th."""
    public_url: str | None = None
    year: Year | None = None


def fitting(per_page: int, games: Iterable[str]) -> int:
    return min([per_page, *(find_game(game).card.most_on_a_page for game in games)])


def require_few_pages(puzzles_each: int, per_page: int, versions: int, names: int) -> None:
    if names > MOST_NAMES:
        raise Refusal("bad-names", _("The list has {found} names: {most} at most.", found=names, most=MOST_NAMES))
    if (pages := pupils_pages(puzzles_each, per_page, versions, names)) > MOST_PAGES:
        message = _(
            "That makes {pages} pages: {most} at most. Print them in several goes.", pages=pages, most=MOST_PAGES
        )
        raise Refusal("too-many-pages", message)


def pupils_pages(puzzles_each: int, per_page: int, versions: int, names: int) -> int:
    return -(-puzzles_each // per_page) * (names or versions)


def worksheets(handout: Handout, kit: Kit, lang: Language) -> Document:
    """A copy for each name, or with no names one of each version; then the key, on pages of its own."""
    proofread = Proofreader()
    title, names = proofread(handout.title), [proofread(name) for name in handout.names]
    letters = LETTERS[: len(handout.versions)]
    versions = [version_name(letter) if len(letters) > 1 else None for letter in letters]
    headings = [proofread(heading) for heading in handout.headings]
    frames = [_frames(codes, headings, kit if handout.key else None, handout) for codes in handout.versions]
    games = list(dict.fromkeys(one.title for one in frames[0]))
    heading: Message | str = title or (games[0] if len(games) == 1 else _("Mental arithmetic"))
    pages = [
        page | {"name": name, "version": versions[version]}
        for name, version in zip(names or [""] * len(letters), cycle(range(len(letters))))
        for page in _pages(frames[version], handout.per_page, version)
    ]
    keys = [
        {"version": version, "number": number, "names": _readers(names[number :: len(letters)]) if version else None}
        for number, version in enumerate(versions)
    ]
    data = {
        "paper": handout.paper,
        "title": heading,
        "per-page": handout.per_page,
        "words": {"name": _("Name:"), "date": _("Date:"), "key": _("Answer key")},
        "key-columns": _key_columns(len(frames[0])),
        "frames": frames,
        "pages": pages,
        "keys": keys if handout.key else [],
    }
    return Document("sheet", data, lang, proofread.notices)


def _frames(codes: Sequence[str], headings: Sequence[str], kit: Kit | None, handout: Handout) -> list[Frame]:
    opened, most = [read_code(code, year=handout.year) for code in codes], _solutions_that_fit(len(codes))
    frames = [frame(one, str(number), kit, most, handout.public_url) for number, one in enumerate(opened, 1)]
    return [replace(one, heading=heading) for one, heading in zip(frames, chain(headings, repeat("")), strict=False)]


def _key_columns(puzzles: int) -> int:
    return 1 if puzzles <= 3 else 2


def _solutions_that_fit(puzzles: int) -> int:
    """A key takes three rows of puzzles to a page at most, and fills its pages. A row alone has three lists abreast.

    >>> [_solutions_that_fit(puzzles) for puzzles in (1, 2, 3, 4, 5, 8, 200)]
    [132, 54, 30, 18, 10, 18, 10]
    """
    rows = ceil(puzzles / _key_columns(puzzles))
    rows_on_a_page = ceil(rows / ceil(rows / 3))
    lines = int((KEY_HEIGHT / rows_on_a_page - ABOVE_SOLUTIONS) / LINE_HEIGHT)
    return 3 * lines if _key_columns(puzzles) == 1 else max(lines, 10)


def _pages(frames: Sequence[Frame], per_page: int, version: int) -> Iterator[dict[str, object]]:
    """What all the puzzles of a page have in common is said once, at its top."""
    for start in range(0, len(frames), per_page):
        first, *others = together = [one.exercise for one in frames[start : start + per_page]]
        same_rule = all(one.instruction == first.instruction for one in others)
        notes = [note for note in first.notes if same_rule and all(note in one.notes for one in others)]
        rule = first.instruction if same_rule else None
        yield {"of": version, "from": start, "to": start + len(together), "rule": rule, "notes": notes}


def _readers(names: Sequence[str]) -> str:
    return ", ".join(filter(None, names))
