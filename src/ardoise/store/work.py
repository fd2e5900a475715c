"""Work that a class was given, and on a device with no class, work that came by link."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, func, insert, select

from ardoise.store.database import Moment
from ardoise.store.inserting import insert_new
from ardoise.store.schema import homework, homework_cards, players, work, work_pupils


class StoredWork(NamedTuple):
    document: str
    created: Moment
    site: str | None = None
    """Of homework: where its hand-in leads."""


def add(connection: Connection, class_id: str, work_id: str, document: str, created: Moment) -> None:
    insert_new(connection, work, [{"class_id": class_id, "id": work_id, "document": document, "created": created}])


def give(connection: Connection, class_id: str, work_ids: Iterable[str], pupils: Collection[str]) -> None:
    rows = [{"class_id": class_id, "work": each, "player": player} for each in work_ids for player in pupils]
    insert_new(connection, work_pupils, rows)


def forget(connection: Connection, class_id: str, work_ids: Collection[str]) -> None:
    connection.execute(delete(work).where(work.c.class_id == class_id, work.c.id.in_(work_ids)))


def take_from(connection: Connection, class_id: str, pupils: Collection[str]) -> None:
    """Work that then goes to nobody is deleted."""
    connection.execute(delete(work_pupils).where(work_pupils.c.class_id == class_id, work_pupils.c.player.in_(pupils)))
    given = select(work_pupils.c.work).where(work_pupils.c.class_id == class_id)
    connection.execute(delete(work).where(work.c.class_id == class_id, work.c.id.not_in(given)))


def count(connection: Connection, class_id: str) -> int:
    return connection.scalar(select(func.count()).where(work.c.class_id == class_id)) or 0


def classes_with(connection: Connection, work_ids: Collection[str]) -> set[str]:
    """Several, if a class was imported twice."""
    return set(connection.scalars(select(work.c.class_id).where(work.c.id.in_(work_ids))))


def of_class(connection: Connection, class_id: str, work_id: str | None = None) -> list[StoredWork]:
    """Oldest first."""
    return [StoredWork(*row) for row in connection.execute(_work(work_id).where(work.c.class_id == class_id))]


def of_pupil(connection: Connection, player: str, work_id: str | None = None) -> list[StoredWork]:
    """Oldest first."""
    query = _work(work_id).join(work_pupils).where(work_pupils.c.player == player)
    return [StoredWork(*row) for row in connection.execute(query)]


def pupils_by_work(connection: Connection, class_id: str) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    query = select(work_pupils.c.work, work_pupils.c.player).where(work_pupils.c.class_id == class_id)
    for work_id, player in connection.execute(query).all():
        found.setdefault(work_id, set()).add(player)
    return found


def _work(work_id: str | None) -> Select[str, int]:
    query = select(work.c.document, work.c.created).order_by(work.c.created, work.c.id)
    return query if work_id is None else query.where(work.c.id == work_id)


def add_homework(connection: Connection, player: str, work_id: str, stored: StoredWork) -> None:
    """Work that is there already stays as it is."""
    insert_new(connection, homework, [{"player": player, "id": work_id, **stored._asdict()}])


def homework_of(connection: Connection, player: str, work_id: str | None = None) -> list[StoredWork]:
    """Oldest first."""
    query = select(homework.c.document, homework.c.created, homework.c.site).where(homework.c.player == player)
    query = query if work_id is None else query.where(homework.c.id == work_id)
    return [StoredWork(*row) for row in connection.execute(query.order_by(homework.c.created, homework.c.id))]


def marks_on(connection: Connection, device: str) -> dict[str, str]:
    """The mark of the card of each of a device's own players who has shown one."""
    query = select(homework_cards.c.player, homework_cards.c.mark).join(players).where(players.c.device == device)
    return dict(connection.execute(query).all())


def set_mark(connection: Connection, player: str, mark: str, taken_from: Collection[str]) -> None:
    connection.execute(delete(homework_cards).where(homework_cards.c.player.in_([player, *taken_from])))
    connection.execute(insert(homework_cards).values(player=player, mark=mark))
