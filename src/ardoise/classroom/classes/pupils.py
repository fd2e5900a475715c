"""A class's list: who is in it, under which name, and who arrives."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from msgspec.structs import asdict
from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.cards import new_card
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.rooms.names import folded
from ardoise.store import pupils
from ardoise.store.players import Player
from ardoise.store.rights import unknown_player


class Pupil(Player, frozen=True, kw_only=True):
    """`label` is the name to show: no classmate has the same. Only the teacher may be sent a `card`."""

    class_id: str
    label: str
    card: str


def pupils_of(connection: Connection, class_id: str) -> list[Pupil]:
    """In the list's order."""
    enrolled = pupils.of_class(connection, class_id)
    labels = told_apart([each.player for each in enrolled])
    return [
        Pupil(**asdict(player), class_id=class_id, label=label, card=card)
        for (player, card), label in zip(enrolled, labels, strict=True)
    ]


def find_pupil(connection: Connection, player: str) -> Pupil | None:
    class_id = pupils.class_of(connection, player)
    return next((each for each in pupils_of(connection, class_id) if each.id == player), None) if class_id else None


def pupil_in(connection: Connection, class_id: str, player: str) -> Pupil:
    """Raises `Refusal` for anybody who is not in that class."""
    for pupil in pupils_of(connection, class_id):
        if pupil.id == player:
            return pupil
    raise unknown_player()


def told_apart(listed: Sequence[Player]) -> list[str]:
    """Namesakes get their year if that is enough, and otherwise a number, in the list's order.

    >>> told_apart([Player("", name, year) for name, year in [("Léa", "CP"), ("Léa", "CE1"), *[("Tom", "CP")] * 2]])
    ['Léa (CP)', 'Léa (CE1)', 'Tom (1)', 'Tom (2)']
    """
    names = Counter(folded(each.name) for each in listed)
    years = Counter((folded(each.name), each.year) for each in listed)
    numbered = {name for (name, year), many in years.items() if many > 1 or year is None}
    taken, labels = set(names), []
    for player in listed:
        label, numbers = player.name, count(1)
        if names[name := folded(label)] > 1:
            label = player.name if name in numbered else f"{player.name} ({player.year})"
            while folded(label) in taken:
                label = f"{player.name} ({next(numbers)})"
            taken.add(folded(label))
        labels.append(label)
    return labels


def check_space_for_pupils(connection: Connection, class_id: str, arriving: int) -> None:
    if len(pupils.of_class(connection, class_id)) + arriving > (most := limits.PUPILS_IN_CLASS):
        raise Refusal("too-many-pupils", _("A class has {most} pupils at most.", most=most))


def enrol(connection: Connection, class_id: str, player: str) -> None:
    pupils.enrol(connection, class_id, player, new_card())
