"""What no real game could lead to. It is judged and scored all the same, since a slip in copying is likely."""

from collections import Counter

from msgspec import Struct

from ardoise.engine.setup import TileSet
from ardoise.games.echec.scoring import Score
from ardoise.games.echec.tiles import printed_tiles, whole_pile
from ardoise.locale import Message, _, listing


class Doubt(Struct, frozen=True):
    reason: str
    message: Message


def beyond_the_box(tiles: str, kit: TileSet) -> list[Doubt]:
    box = Counter(whole_pile(kit))
    return [
        Doubt(
            "too-many",
            _(
                "Tiles marked {tile}: {count} here, and the box has {most}.",
                tile=printed_tiles(tile),
                count=count,
                most=box[tile],
            ),
        )
        for tile, count in sorted(Counter(tiles).items())
        if count > box[tile]
    ]


def early_call(score: Score) -> list[Doubt]:
    if not score.unlaid:
        return []
    tiles = listing(printed_tiles(tile) for tile in dict.fromkeys(score.unlaid))
    return [Doubt("early-call", _("This call does not stand, so play goes on. Still to lay: {tiles}.", tiles=tiles))]
