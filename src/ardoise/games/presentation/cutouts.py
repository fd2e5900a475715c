"""The pages of a box to print and cut out."""

from collections.abc import Sequence

from msgspec import Struct

from ardoise.games import find_game
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message, _


class Page(Struct, frozen=True, tag_field="kind"):
    heading: Message
    advice: Message


class Topic(Struct, frozen=True):
    title: Message
    sentences: Sequence[Message]
    figures: Sequence[Picture] = ()
    """Trays or boards, each with its caption."""


class HowToPlay(Page, frozen=True, tag="rules"):
    topics: Sequence[Topic]


class Trays(Page, frozen=True, tag="trays"):
    """Two empty trays, the second with a path, over each game's title and rule."""

    path: Sequence[int]
    games: Sequence[tuple[Message, Message]]


class Net(Struct, frozen=True):
    """A die, unfolded."""

    strip: Sequence[int]
    above: int
    below: int


class Nets(Page, frozen=True, tag="nets"):
    nets: Sequence[Net]


class EmptyBoard(Page, frozen=True, tag="board"):
    side: int
    foot: Sequence[Message]
    starred: Sequence[int] = ()


class Tile(Struct, frozen=True):
    face: str
    points: int | None = None
    marked: bool = False
    owner: str = ""
    """A letter that tells one player's set from another's."""


class Tiles(Page, frozen=True, tag="tiles"):
    side: int
    """That of the board which they fit."""
    tiles: Sequence[Tile]


class Cards(Page, frozen=True, tag="cards"):
    cards: Sequence[int]
    each: Message


class Scores(Page, frozen=True, tag="scores"):
    players: int
    corner: Message
    total: Message


def usual(game: str, rule: str) -> object:
    """A house rule's value where nobody has changed it."""
    return next(option.default for option in find_game(game).card.options if option.name == rule)


def example(rows: Sequence[str], caption: Message) -> Picture:
    """Tiles on a board, with a space for an empty square."""
    side = max(len(rows), *map(len, rows))
    return Picture("board", tuple(face.strip() for row in rows for face in row.ljust(side)), side, caption)


def scores(advice: Message, players: int) -> Scores:
    return Scores(_("Score sheet"), advice, players, _("Name:"), _("Total"))
