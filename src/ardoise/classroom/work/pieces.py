"""A piece of work. Its puzzles are dealt once, so that it is the same on a class tablet and at home."""

import secrets
from collections.abc import Callable, Container, Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, json

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Year
from ardoise.games import find_box, find_game
from ardoise.games.codes import read_code
from ardoise.learning.skills import SKILLS
from ardoise.locale import Message, _
from ardoise.store.database import Moment
from ardoise.store.work import StoredWork

WORK = "work:"
"""What `Plan.part_of` starts with."""
WorkId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{10}\Z")]
Audience = Literal["class", Year]


class Part(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What is played in one room: one puzzle, or several of a game that plays lists."""

    codes: Annotated[tuple[str, ...], Meta(min_length=1)]
    teaches: str | None = None
    """A skill that its puzzles cannot force. Answers must then be written as one expression."""


class Work(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It is stored, exported and sent in links: a new field needs a default."""

    id: WorkId
    parts: Annotated[tuple[Part, ...], Meta(min_length=1)]
    title: str = ""
    skill: str | None = None
    year: Year | None = None
    day: date | None = None
    audience: Audience | None = None
    """Who gets it on arriving in the class before its day. None if it is for pupils who were named."""
    period: Annotated[int, Meta(ge=1, le=5)] | None = None
    """Set in daily work, which pupils see only from its day."""

    @property
    def heading(self) -> Message:
        if self.title:
            return Message("{title}", {"title": self.title})
        return SKILLS[self.skill].title if self.skill else find_game(self.game).card.title

    @property
    def game(self) -> str:
        """That of its first puzzle."""
        return read_code(self.parts[0].codes[0]).game

    @property
    def codes(self) -> list[str]:
        return [code for part in self.parts for code in part.codes]

    @property
    def prefix(self) -> str:
        return f"{WORK}{self.id}:"

    @property
    def names(self) -> list[str]:
        """Each part's `part_of`."""
        return [f"{self.prefix}{number}" for number in range(1, len(self.parts) + 1)]

    def places_left(self, finished: Container[str]) -> list[int]:
        """Those of the parts whose names are not among the `finished`."""
        return [place for place, name in enumerate(self.names) if name not in finished]


class Task(NamedTuple):
    game: str
    code: str
    teaches: str | None = None


def new_id() -> str:
    return secrets.token_hex(5)


def parts_of(tasks: Sequence[Task]) -> tuple[Part, ...]:
    parts: list[Part] = []
    for (game, teaches), alike in groupby(tasks, lambda task: (task.game, task.teaches)):
        codes = tuple(task.code for task in alike)
        parts += [Part(codes, teaches)] if find_box(game).plays_lists else [Part((code,)) for code in codes]
    return tuple(parts)


class Kept(NamedTuple):
    """Work as a database holds it. Only homework has a `site`."""

    work: Work
    created: Moment
    site: str | None


def read_kept(stored: Iterable[StoredWork]) -> list[Kept]:
    return [Kept(json.decode(each.document, type=Work), each.created, each.site) for each in stored]


def the_one(find: Callable[[str], Iterable[StoredWork]], work_id: str) -> Kept:
    """Raises `Refusal` if there is none. PostgreSQL refuses some characters even in a search."""
    for kept in read_kept(find(work_id)) if work_id.isalnum() else ():
        return kept
    raise withdrawn()


def withdrawn() -> Refusal:
    return Refusal("withdrawn-work", _("This work has been withdrawn."))


class Cover(Struct, frozen=True, kw_only=True):
    """What a list shows of a piece of work. `count` is of puzzles."""

    id: str
    title: Message
    game: str
    badge: str | None
    day: date | None
    count: int


def cover_of(work: Work) -> Cover:
    badge = SKILLS[work.skill].badge if work.skill else None
    return Cover(id=work.id, title=work.heading, game=work.game, badge=badge, day=work.day, count=len(work.codes))
