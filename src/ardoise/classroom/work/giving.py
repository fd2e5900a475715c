"""Giving work to a class's pupils, and withdrawing it."""

from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import Connection

from ardoise.classroom.work.pieces import Audience, Kept, Work, read_kept, the_one
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.store import pupils
from ardoise.store import work as store
from ardoise.store.database import Moment, day_of
from ardoise.store.matches import encode
from ardoise.store.players import Player
from ardoise.store.rights import unknown_player

MOST_WORK = 1000
"""In a class, and by link for a player."""


def work_of_class(connection: Connection, class_id: str) -> list[Kept]:
    return read_kept(store.of_class(connection, class_id))


def work_in_class(connection: Connection, class_id: str, work_id: str) -> Kept:
    return the_one(partial(store.of_class, connection, class_id), work_id)


def give(connection: Connection, class_id: str, works: Sequence[Work], named: Collection[str], now: Moment) -> None:
    """To their audience, or with none to the pupils who are `named`."""
    check_space_for_work(connection, class_id, len(works))
    listed = [each.player for each in pupils.of_class(connection, class_id)]
    if not set(named) <= {each.id for each in listed}:
        raise unknown_player()
    if not (chosen := [each.id for each in listed if each.id in named or _is_among(each, works[0].audience)]):
        raise Refusal("no-pupils", _("This work would go to no pupil. Choose at least one."))
    _check_days_are_free(connection, class_id, works, chosen)
    for work in works:
        store.add(connection, class_id, work.id, encode(work), now)
    store.give(connection, class_id, [work.id for work in works], chosen)


def check_space_for_work(connection: Connection, class_id: str, more: int) -> None:
    if store.count(connection, class_id) + more > MOST_WORK:
        raise Refusal(
            "work-list-full", _("A class keeps {most} pieces of work at most. Withdraw some.", most=MOST_WORK)
        )


def _check_days_are_free(connection: Connection, class_id: str, works: Sequence[Work], chosen: Sequence[str]) -> None:
    """A pupil has one piece of daily work a day, even after a second tap."""
    days, given = {work.day for work in works if work.period}, store.pupils_by_work(connection, class_id)
    for work, _created, _site in work_of_class(connection, class_id) if days else ():
        if work.period and work.day in days and not given.get(work.id, set()).isdisjoint(chosen):
            message = _("These pupils have daily work on some of those days already. Start later, or withdraw it.")
            raise Refusal("days-taken", message)


def give_to_arrivals(connection: Connection, class_id: str, arrived: Sequence[Player], now: Moment) -> None:
    """What the class, or their year, has still to come."""
    today = day_of(now)
    coming = [each.work for each in work_of_class(connection, class_id) if each.work.day and each.work.day >= today]
    for pupil in arrived:
        store.give(connection, class_id, [work.id for work in coming if _is_among(pupil, work.audience)], [pupil.id])


def withdraw(connection: Connection, class_id: str, work_id: str, *, following: bool) -> None:
    """Answers stay in the record. With `following`, the later days of the same period go too."""
    this = work_in_class(connection, class_id, work_id)
    others = same_period(connection, class_id, this) if following else []
    store.forget(connection, class_id, [work_id, *(work.id for work in others if str(work.day) > str(this.work.day))])


def week_of(connection: Connection, class_id: str, this: Kept) -> list[Work]:
    """The days of its period that are in the same week, or else itself alone."""
    week = this.work.day and this.work.day.isocalendar()[:2]
    days = same_period(connection, class_id, this)
    return [work for work in days if work.day and work.day.isocalendar()[:2] == week] or [this.work]


def same_period(connection: Connection, class_id: str, this: Kept) -> list[Work]:
    """The daily work that was dealt with this, by day."""

    def dealing(kept: Kept) -> object:
        return kept.created, kept.work.year, kept.work.period

    alike = (each.work for each in work_of_class(connection, class_id) if dealing(each) == dealing(this))
    return sorted(alike, key=lambda work: str(work.day)) if this.work.period else []


def _is_among(pupil: Player, audience: Audience | None) -> bool:
    return audience is not None and audience in ("class", pupil.year)
