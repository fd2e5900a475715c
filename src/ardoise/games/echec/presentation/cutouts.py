"""Échec aux Maths to cut out."""

from collections.abc import Iterator
from typing import Final

from ardoise.arithmetic.signs import printed
from ardoise.engine.batches import batched
from ardoise.engine.setup import Kit
from ardoise.games.echec.dealing import coloured_squares
from ardoise.games.echec.grid import SIZE
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.tiles import points_of, whole_pile
from ardoise.games.presentation.cutouts import (
    Cards,
    EmptyBoard,
    HowToPlay,
    Page,
    Tile,
    Tiles,
    Topic,
    example,
    scores,
    usual,
)
from ardoise.locale import Message, _

TILES_A_PAGE: Final = 15 * SIZE
CARDS_A_PAGE: Final = 30
WHITE_SIGNS: Final = "".join(sign * 42 for sign in "+-*/=") + "<" * 16
"""The 84 tiles of the pile make 42 lines at most, unless they cross. Blanks, for any sign, fill the last page."""
STARRED: Final = _("Optional: cover 2 starred squares to take 4 points off, 4 to take 6 off, and so on.")
BONUS: Final = _("Optional: deal one bonus card each. Using its number in a true line takes 3 points off.")


def pages(kit: Kit, players: int) -> Iterator[Page]:
    rule = _(
        "Draw 3 tiles and lay them in true lines, across or down. When yours are all laid, everybody draws 3 more."
    )
    ending = _("Once the pile is empty, the first to lay everything calls “Échec aux Maths” and ends the round.")
    for _player in range(players):
        yield EmptyBoard(_("A player’s grid"), rule, SIZE, (ending, STARRED), coloured_squares(players))
    own, coloured = kit.echec, house_rules({}).coloured_signs * players
    tiles = [
        *(Tile(face, points_of(face, own)) for face in whole_pile(own)),
        *(Tile(printed(sign), own.coloured_sign_points, marked=True) for sign in coloured),
        *(Tile(printed(sign), own.white_sign_points) for sign in WHITE_SIGNS),
    ]
    tiles += [Tile("")] * (-len(tiles) % TILES_A_PAGE)
    advice = _("Digits and jokers (J) go face down. Each player must lay five ringed signs; the other signs are free.")
    for some in batched(tiles, TILES_A_PAGE):
        yield Tiles(_("The tiles"), advice, SIZE, some)
    for cards in batched(own.bonus_cards, CARDS_A_PAGE):
        yield Cards(_("Bonus cards"), BONUS, cards, _("Bonus"))
    yield scores(
        _("Add up the small numbers on the tiles left over or in wrong lines. The lowest total wins."), players
    )
    yield HowToPlay(_("The rules"), _("A race without turns, each player on a grid."), _topics(rule, ending))


def _topics(rule: Message, ending: Message) -> list[Topic]:
    rules = house_rules({})
    start = [
        _("Mix the digits and jokers face down. Each player takes a grid and the five ringed signs, + − × ÷ and <."),
        _("The other signs are free at any time. A blank stands for any sign, and < turns to read >."),
    ]
    play = [
        rule,
        _("Move your tiles and rebuild your lines whenever you like. If all are stuck, everybody draws 3."),
        _("A joker stands for any tile. Anyone may take it by putting the real tile in its place."),
        _("Anyone may dispute a line, and play stops while it is checked."),
    ]
    lines = [
        _("Every run of two tiles or more must be true, as in 22 − 10 = 12 or 3 < 5. Lines may cross."),
        _("Digits side by side make a number, of three digits at most. × and ÷ come first."),
        _(
            "A grid holds {lines} lines with < or > at most, of up to {digits} digits each.",
            lines=rules.comparisons,
            digits=rules.comparison_digits,
        ),
    ]
    end = [
        ending,
        _("The caller, whose ringed signs must be laid too, scores 0, or twice the tiles in any wrong line."),
        _("The others add up their tiles that are left over or in wrong lines."),
        _("When somebody reaches {goal} points, the lowest total wins.", goal=usual("echec", "goal")),
    ]
    return [
        Topic(_("To begin"), start),
        Topic(_("Playing"), play),
        Topic(_("True lines"), lines, [example(["  3", "  <", "3×4=12"], _("Two lines that share a tile."))]),
        Topic(_("Scoring"), end),
        Topic(_("Other ways to play"), [STARRED, BONUS]),
    ]
