"""A class, or one of its pupils, as a file. docs/formats.md describes the format, which later releases must read."""

from typing import Annotated, Final

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.addresses import read_site
from ardoise.classroom.classes.cards import read_card
from ardoise.classroom.work.transfer import SavedWorks, check_saved
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit, Year
from ardoise.files.exports import read_export
from ardoise.learning.levels import Attainment
from ardoise.learning.skills import find_skill
from ardoise.locale import _
from ardoise.progress.file import KIND as PROGRESS
from ardoise.progress.file import OpenedProgress, open_progress
from ardoise.rooms.limits import LONG_NAME_LENGTH
from ardoise.rooms.names import read_name
from ardoise.store.players import Settings

KIND: Final = "ardoise-class"
FORMAT: Final = 1
NO_PROGRESS = Raw(b"null")
NOT_A_CLASS = _("This is no class from Ardoise, or it was cut short. Nothing was imported.")

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]


class SavedPupil(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    year: Year | None = None
    settings: Settings = Settings()
    card: str | None = None
    levels: dict[str, Attainment] = {}
    progress: Raw = NO_PROGRESS
    """A whole progress file."""


class SavedClass(Struct, frozen=True, kw_only=True):
    kind: str = KIND
    format: int = FORMAT
    id: Id
    name: str
    site: str | None = None
    work: SavedWorks = []
    pupils: Annotated[list[SavedPupil], Meta(max_length=limits.PUPILS_IN_CLASS)]


def open_class(data: bytes, kit: Kit) -> tuple[SavedClass, list[OpenedProgress | None]]:
    """The class, and apart from it each pupil's progress, whose games are still to be checked. Raises `Refusal`."""
    saved = read_export(
        data,
        SavedClass,
        kind=KIND,
        latest_format=FORMAT,
        megabytes=limits.FILE_MEGABYTES,
        unreadable=NOT_A_CLASS,
        other_kinds={PROGRESS: _("This is one player's progress. Add the pupil, then import it into them.")},
    )
    try:
        pupils = [_checked(each) for each in saved.pupils]
        name, site, work = read_name(saved.name, LONG_NAME_LENGTH), read_site(saved.site), check_saved(saved.work, kit)
        kept = [None if each.progress == NO_PROGRESS else open_progress(bytes(each.progress)) for each in saved.pupils]
    except Refusal as refusal:
        if refusal.code in ("newer-format", "too-much-work"):
            raise
        message = _("This class's file is damaged, and nothing was imported. {cause}", cause=refusal.message)
        raise Refusal("bad-file", message) from None
    cards = [each.card for each in pupils if each.card]
    if len({each.id for each in pupils}) < len(pupils) or len(set(cards)) < len(cards):
        raise Refusal("bad-file", NOT_A_CLASS)
    return replace(saved, name=name, site=site, work=work, pupils=pupils), kept


def _checked(pupil: SavedPupil) -> SavedPupil:
    return replace(
        pupil,
        name=read_name(pupil.name, LONG_NAME_LENGTH),
        card=None if pupil.card is None else read_card(pupil.card),
        levels={find_skill(skill).id: level for skill, level in pupil.levels.items()},
        progress=NO_PROGRESS,
    )
