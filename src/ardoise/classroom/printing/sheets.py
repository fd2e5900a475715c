"""Worksheets: which pupil gets which puzzles on which page, and the answer key."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any, Final

from msgspec import Struct

from ardoise.classroom.printing.cards import Card, card
from ardoise.classroom.printing.typesetting import Document, Paper, Proofreader
from ardoise.classroom.versions import LETTERS, version_name
from ardoise.classroom.worked import pose, work_out
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.locale import Language, Message, _

PER_PAGE: Final = (1, 2, 4)
MOST_NAMES: Final = 200
MOST_PAGES: Final = 400
IN_A_KEY: Final = {"escargot": 1}
USUALLY_IN_A_KEY: Final = 8


class Handout(Struct, frozen=True, kw_only=True):
    versions: tuple[tuple[str, ...], ...]
    """The puzzle codes of each version. Neighbours in `names` get different ones."""
    names: tuple[str, ...] = ()
    title: str = ""
    paper: Paper = "a4"
    per_page: int = 1
    key: bool = True


def fitting(per_page: int, games: Iterable[str]) -> int:
    """In a quarter of a page, the cells of Échec aux Maths would be too small to write in."""
    return min(per_page, 2) if "echec" in games else per_page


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
    cards = [_cards(codes, kit if handout.key else None) for codes in handout.versions]
    games = list(dict.fromkeys(one["title"] for one in cards[0]))
    heading: Message | str = title or (games[0] if len(games) == 1 else _("Mental arithmetic"))
    pages = [
        page | {"name": name, "version": versions[version]}
        for name, version in zip(names or [""] * len(letters), cycle(range(len(letters))))
        for page in _pages(cards[version], handout.per_page, version)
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
        "cards": cards,
        "pages": pages,
        "keys": keys if handout.key else [],
    }
    return Document("sheet", data, lang, proofread.notices)


def _cards(codes: Sequence[str], kit: Kit | None) -> list[Card]:
    """With no kit, nothing is solved."""
    posed = [pose(code) for code in codes]
    worked = [work_out(one.code, kit, IN_A_KEY.get(one.game, USUALLY_IN_A_KEY)) if kit else one for one in posed]
    return [card(one, str(number)) for number, one in enumerate(worked, 1)]


def _pages(cards: Sequence[Card], per_page: int, version: int) -> Iterator[dict[str, Any]]:
    """What all the puzzles of a page have in common is said once, at its top."""
    for start in range(0, len(cards), per_page):
        first, *others = together = cards[start : start + per_page]
        same_rule = all(one["rule"] == first["rule"] for one in others)
        notes = [note for note in first["notes"] if same_rule and all(note in one["notes"] for one in others)]
        shown = {"of": version, "from": start, "to": start + len(together)}
        yield shown | {"rule": first["rule"] if same_rule else None, "notes": notes}


def _readers(names: Sequence[str]) -> str:
    return ", ".join(filter(None, names))
