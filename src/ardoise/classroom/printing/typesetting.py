"""Runs typst. Text reaches a template as JSON, never as markup, and only the fonts inside typst are used."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal, cast

import msgspec
from msgspec import Struct

from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, Message, _, to_json
from ardoise.locale.typed import tidy

if TYPE_CHECKING:
    import typst

Paper = Literal["a4", "letter"]
PAPERS: Final[tuple[Paper, ...]] = ("a4", "letter")
TEMPLATES: Final = Path(__file__).parent / "templates"
MOST_PUZZLES: Final = 200
LONGEST_TEXT: Final = 120
PAGE_COUNT: Final = re.compile(rb"obj\s*<<\s*/Type\s*/Pages\s*/Count (\d+)")


class Printed(Struct, frozen=True):
    pdf: bytes
    pages: int
    notices: tuple[Message, ...] = ()


class Document(Struct, frozen=True):
    """A template and its data, whose `pages` lists what to draw."""

    template: str
    data: Mapping[str, Any]
    lang: Language
    notices: tuple[Message, ...] = ()

    def printed(self) -> Printed:
        pdf = self._typeset(self.data, "pdf")
        return Printed(pdf, int(PAGE_COUNT.findall(pdf)[0]), self.notices)

    def first_page(self) -> str:
        """As SVG."""
        return self._typeset({**self.data, "pages": self.data["pages"][:1], "keys": []}, "svg").decode()

    def _typeset(self, data: Mapping[str, object], kind: Literal["pdf", "svg"]) -> bytes:
        checkpoint()
        return _compile(self.template, to_json({**data, "lang": self.lang}, self.lang), kind)


class Proofreader:
    """Takes the texts that people type. One that the fonts cannot draw is left out and reported, never boxed."""

    def __init__(self) -> None:
        self._unprinted: dict[str, None] = {}

    def __call__(self, typed: str) -> str:
        text = tidy(typed)
        if len(text) > LONGEST_TEXT:
            message = _("“{start}…” is too long: {most} characters at most.", start=text[:30], most=LONGEST_TEXT)
            raise Refusal("too-long", message)
        if text.isascii() or _fonts_can_draw(text):
            return text
        self._unprinted[text] = None
        return ""

    @property
    def notices(self) -> tuple[Message, ...]:
        return tuple(
            _("“{text}” is left out: the fonts lack some of its characters. Write it in by hand.", text=text)
            for text in self._unprinted
        )


def require_few_enough(puzzles: int) -> None:
    if not 1 <= puzzles <= MOST_PUZZLES:
        message = _("One file holds from 1 to {most} puzzles, not {asked}.", most=MOST_PUZZLES, asked=puzzles)
        raise Refusal("bad-count", message)


@lru_cache(maxsize=512)
def _fonts_can_draw(text: str) -> bool:
    """A plain PDF draws a box for a missing glyph and says nothing. PDF/A forbids that box, so it serves as a probe."""
    import typst

    checkpoint()
    try:
        _compile("probe", {"text": text}, "pdf", pdf_standards=["a-2b"])
    except typst.TypstError:
        return False
    return True


def _compile(template: str, data: object, kind: Literal["pdf", "svg"], **options: Any) -> bytes:
    import typst

    made = typst.compile(
        str(TEMPLATES / f"{template}.typ"),
        root=str(TEMPLATES),
        font_paths=_fonts(),
        format=kind,
        sys_inputs={"data": msgspec.json.encode(data).decode()},
        pdf_tags=False,
        **options,
    )
    return cast(bytes, made)


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)
