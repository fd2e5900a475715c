"""A pupil's side of work by link: saying whose card it is, taking the work, and writing the hand-in."""

from collections.abc import Sequence

from sqlalchemy import Connection

from ardoise.classroom.classes.addresses import link_start
from ardoise.classroom.classes.devices import players_of
from ardoise.classroom.work.giving import MOST_WORK
from ardoise.classroom.work.parcels import (
    MOST_WORKS,
    HandIn,
    Outgoing,
    Played,
    card_mark,
    damaged,
    find_parcels,
    write_parcel,
)
from ardoise.classroom.work.pieces import Work
from ardoise.classroom.work.playing import check_work
from ardoise.classroom.work.replaying import moves_in
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.locale import _
from ardoise.store import matches, players, pupils, results, runs
from ardoise.store import work as store
from ardoise.store.database import Database, Moment
from ardoise.store.work import StoredWork


def read_outgoing(text: str, kit: Kit) -> Outgoing:
    """All the work in a text, since a teacher may send several links in one message."""
    found = [parcel for _written, parcel in find_parcels(text)]
    if refusal := next((each for each in found if isinstance(each, Refusal)), None):
        raise refusal
    if not (sent := [each for each in found if isinstance(each, Outgoing)]):
        raise Refusal("no-link", _("This holds no work. Copy the whole link, or the whole message."))
    if len(works := {work.id: work for each in sent for work in each.works}) > MOST_WORKS:
        raise Refusal("too-long", _("Open {most} links at most at a time.", most=MOST_WORKS))
    try:
        site = link_start(sent[0].site)
    except ValueError:
        raise damaged() from None
    return Outgoing([check_work(work, kit) for work in works.values()], site)


def takers(connection: Connection, device: str, work_ids: Sequence[str]) -> tuple[list[str], bool]:
    """The players of this device who could do this work, and whether its class is here. If so, they are its pupils."""
    if not (owners := store.classes_with(connection, work_ids)):
        return list(store.marks_on(connection, device)), False
    return [each.id for each in players_of(connection, device) if each.class_id in owners], True


def card_owner(connection: Connection, device: str, card: str, player: str | None) -> str | None:
    """Which of the device's own players has this card. Given a `player`, it is theirs from now on."""
    players.lock_device(connection, device)
    owners = [owner for owner, mark in store.marks_on(connection, device).items() if mark == card_mark(card)]
    if player is None:
        return next(iter(owners), None)
    if pupils.class_of(connection, player):
        raise Refusal("in-a-class", _("This player has a card already, in a class of this device."))
    store.set_mark(connection, player, card_mark(card), owners)
    return player


def take_work(connection: Connection, device: str, player: str, sent: Outgoing, now: Moment) -> None:
    """A pupil whose class is here gets the class's own copy, so there is nothing to hand in."""
    if class_id := pupils.class_of(connection, player):
        if not (kept := [work.id for work in sent.works if store.of_class(connection, class_id, work.id)]):
            raise Refusal("withdrawn-work", _("This work has been withdrawn, or it is for another class."))
        store.give(connection, class_id, kept, [player])
        return
    _mark_of(connection, device, player)
    if len(store.homework_of(connection, player)) + len(sent.works) > MOST_WORK:
        raise Refusal("work-list-full", _("A player keeps {most} pieces of work at most.", most=MOST_WORK))
    for work in sent.works:
        store.add_homework(connection, player, work.id, StoredWork(matches.encode(work), now, sent.site))


def write_hand_in(database: Database, device: str, player: str, work: Work) -> str:
    with database.reading() as connection:
        mark, finished = _mark_of(connection, device, player), runs.finished_by(connection, player, work.prefix)
        if work.places_left(finished):
            raise Refusal("work-unfinished", _("Finish this work first."))
        parts = [_played(connection, player, finished[name]) for name in work.names]
    return write_parcel(HandIn(work.id, mark, parts))


def _played(connection: Connection, player: str, match: str) -> Played:
    (result,) = results.of_player(connection, player, match)
    return Played(result.finished // 1000, moves_in(matches.read_record(connection, match)))


def _mark_of(connection: Connection, device: str, player: str) -> str:
    if (mark := store.marks_on(connection, device).get(player)) is None:
        raise Refusal("card-needed", _("Show your card first, so that your teacher knows whose work it is."))
    return mark
