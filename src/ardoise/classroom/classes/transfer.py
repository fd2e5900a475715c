"""Moving a class or a pupil out of a database, and into one. Progress travels as it does for any player."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes.cards import new_card, new_key
from ardoise.classroom.classes.file import SavedClass, SavedPupil
from ardoise.classroom.classes.keeping import check_space_for_class
from ardoise.classroom.classes.pupils import Pupil, check_space_for_pupils, pupil_in, pupils_of
from ardoise.classroom.work import transfer as work
from ardoise.store import classes, players, pupils
from ardoise.store.classes import SchoolClass
from ardoise.store.database import Moment
from ardoise.store.levels import read_levels, write_levels
from ardoise.store.players import IN_CLASS, Player


class ImportedClass(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    key: str | None
    """Given this once, if the class is new here."""
    pupils: list[str]
    """The id of each pupil of the file, in its order."""
    arrived: int
    new_cards: int
    """Of those who arrived, how many need another card than the one that they had."""
    added: int = 0
    """Games."""


class Leaving(NamedTuple):
    """A class's file, less its pupils' progress, which is slow to gather."""

    saved: SavedClass
    pupils: list[Pupil]

    def with_progress(self, files: Sequence[bytes]) -> bytes:
        whole = [replace(each, progress=Raw(file)) for each, file in zip(self.saved.pupils, files, strict=True)]
        return msgspec.json.encode(replace(self.saved, pupils=whole)) + b"\n"


def take_out(connection: Connection, found: SchoolClass, only: str | None = None) -> Leaving:
    """One pupil's file may go to another teacher, so it holds no card, and no work but theirs."""
    listed = pupils_of(connection, found.id) if only is None else [pupil_in(connection, found.id, only)]
    ids = [each.id for each in listed]
    levels = read_levels(connection, ids)
    saved = [
        SavedPupil(
            id=each.id,
            name=each.name,
            year=each.year,
            settings=each.settings,
            card=None if only else each.card,
            levels=levels[each.id],
        )
        for each in listed
    ]
    given = [each for each in work.take_out(connection, found.id, ids) if each.pupils or not only]
    return Leaving(SavedClass(id=found.id, name=found.name, site=found.site, work=given, pupils=saved), listed)


def add_class(connection: Connection, saved: SavedClass, now: Moment) -> str:
    """Makes the file's class, with no pupil yet, and gives its new key."""
    check_space_for_class(connection)
    new = classes.add(connection, saved.name, key := new_key(), now, saved.id)
    classes.save(connection, replace(new, site=saved.site))
    return key


def bring_in(connection: Connection, saved: SavedClass, class_id: str, key: str | None) -> ImportedClass:
    """Adds what the class lacks, and changes nothing that it has. Another class's cards and work are left out."""
    found = classes.find(connection, class_id, lock=True)
    assert found
    is_same, present = saved.id == class_id, pupils_of(connection, class_id)
    ids, arrived, new_cards = [], 0, 0
    for each in saved.pupils:
        names = (each.id, sha256(f"{class_id}/{each.id}".encode()).hexdigest()[:16])
        if (player := next((one.id for one in present if one.id in names or one.card == each.card), None)) is None:
            keeps_card = is_same and each.card is not None and pupils.with_card(connection, each.card) is None
            player = _welcome(connection, class_id, each if keeps_card else replace(each, card=None), names)
            arrived, new_cards = arrived + 1, new_cards + (not keeps_card)
        write_levels(connection, player, each.levels | read_levels(connection, [player])[player])
        ids.append(player)
    if is_same:
        work.bring_in(connection, class_id, ids, saved.work)
    return ImportedClass(id=class_id, name=found.name, key=key, pupils=ids, arrived=arrived, new_cards=new_cards)


def _welcome(connection: Connection, class_id: str, pupil: SavedPupil, names: Sequence[str]) -> str:
    """The second id serves if the pupil is in another class here too. It is the same at each import."""
    check_space_for_pupils(connection, class_id, 1)
    free = next((name for name in names if players.find(connection, name) is None), None)
    player: Player = players.add(connection, IN_CLASS, pupil.name, pupil.year, pupil.settings, free)
    pupils.enrol(connection, class_id, player.id, pupil.card or new_card())
    return player.id
