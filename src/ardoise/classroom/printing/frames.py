"""A puzzle as the templates get it. They know shapes; every rule and every word comes from its box."""

from msgspec import Struct

from ardoise.classroom.printing.qr import Qr, puzzle_qr
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.setup import Kit
from ardoise.games import find_game, offering
from ardoise.games.codes import Opened
from ardoise.games.presentation.paper import Exercise, Key
from ardoise.locale import Message


class Frame(Struct, frozen=True):
    label: Message | str
    title: Message
    code: str
    qr: Qr
    exercise: Exercise
    key: Key | None
    heading: str = ""
    """The teacher's own, beside the number."""


def frame(opened: Opened, label: Message | str, kit: Kit | None, most: int, public_url: str | None) -> Frame:
    """With about `most` solutions. With no kit, nothing is solved."""
    checkpoint()
    paper = offering(opened.game, "print").paper()
    key = paper.key(opened, kit, most) if kit else None
    title, qr = find_game(opened.game).card.title, puzzle_qr(opened.code, public_url)
    return Frame(label, title, opened.code, qr, paper.exercise(opened), key)
