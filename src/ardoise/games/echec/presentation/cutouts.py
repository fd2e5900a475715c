"""Échec aux Maths to cut out."""

from collections.abc import Iterator
from typing import Final

from ardoise.arithmetic.signs import printed
from ardoise.engine.setup import Kit
from ardoise.games.echec.dealing import coloured_squares
from ardoise.games.echec.grid import SIZE
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.tiles import points_of, whole_pile
from ardoise.games.presentation.cutouts import Cards, EmptyBoard, Page, Tile, Tiles, in_pages, scores
from ardoise.locale import _

TILES_A_PAGE: Final = 15 * SIZE
CARDS_A_PAGE: Final = 30
WHITE_SIGNS: Final = "".join(sign * 8 for sign in "+-*/") + "<" * 3 + "=" * 36
"""With the pile and eight players' coloured signs, they fill one page."""


def pages(kit: Kit, players: int) -> Iterator[Page]:
    rule = _(
        "Draw 3 tiles and lay them in true lines, across or down. When yours are all laid, everybody draws 3 more."
    )
    ending = _("Once the pile is empty, the first to lay everything calls “Échec aux Maths” and ends the round.")
    starred = _("Optional: cover 2 starred squares to take 4 points off, 4 to take 6 off, and so on.")
    for _player in range(players):
        yield EmptyBoard(_("A player’s grid"), rule, SIZE, (ending, starred), coloured_squares(players))
    own, coloured = kit.echec, house_rules({}).coloured_signs * players
    tiles = [
        *(Tile(face, points_of(face, own)) for face in whole_pile(own)),
        *(Tile(printed(sign), own.coloured_sign_points, marked=True) for sign in coloured),
        *(Tile(printed(sign), own.white_sign_points) for sign in WHITE_SIGNS),
    ]
    advice = _("Digits and jokers (J) go face down. Each player must lay five ringed signs; the other signs are free.")
    for some in in_pages(tiles, TILES_A_PAGE):
        yield Tiles(_("The tiles"), advice, SIZE, some)
    for cards in in_pages(own.bonus_cards, CARDS_A_PAGE):
        advice = _("Optional: deal one card each. Using its number in a true line takes 3 points off.")
        yield Cards(_("Bonus cards"), advice, cards, _("Bonus"))
    yield scores(
        _("Add up the small numbers on the tiles left over or in wrong lines. The lowest total wins."), players
    )
