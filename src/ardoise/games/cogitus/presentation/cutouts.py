"""Cogitus to cut out."""

from collections.abc import Iterator

from ardoise.games.cogitus.board import SIDE, TILES
from ardoise.games.cogitus.game import LIMIT
from ardoise.games.cogitus.presentation.paper import instruction
from ardoise.games.presentation.cutouts import EmptyBoard, Page, Tile, Tiles, scores
from ardoise.locale import _


def pages(players: int) -> Iterator[Page]:
    limits = _(
        "Keep 8 tiles in hand. For an easier game, raise the limit to 12, 13, 14 or 15; for a harder one, play 10."
    )
    yield EmptyBoard(_("The grid"), instruction(LIMIT.default), SIDE, (limits,))
    yield Tiles(_("The tiles"), _("Cut them out and mix them in a bag."), SIDE, [Tile(str(tile)) for tile in TILES])
    yield scores(_("Add up the tiles left in the hand and in the bag. The lowest score wins."), players)
