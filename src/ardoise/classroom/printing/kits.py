"""Print-and-play kits: what is in each box, to cut out."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, Literal

from ardoise.arithmetic.signs import printed
from ardoise.classroom.printing.typesetting import Document, Paper
from ardoise.classroom.worked_rules import instruction
from ardoise.engine.setup import EchecKit, Kit
from ardoise.games import REGISTRY, find_game
from ardoise.games.cogitus import board as cogitus
from ardoise.games.dice.tray import SPIRAL
from ardoise.games.echec.dealing import coloured_squares
from ardoise.games.echec.grid import SIZE
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.tiles import points_of, whole_pile
from ardoise.locale import Language, Message, _

Box = Literal["math-boggle", "echec", "cogitus"]
BOXES: Final[tuple[Box, ...]] = ("math-boggle", "echec", "cogitus")
MOST_PLAYERS: Final = 8
USUAL_PLAYERS: Final = 4

NETS_A_PAGE: Final = 8
TILES_A_PAGE: Final = 15 * SIZE
CARDS_A_PAGE: Final = 30
WHITE_SIGNS: Final = "".join(sign * 8 for sign in "+-*/") + "<" * 3 + "=" * 36
"""With the pile and eight players' coloured signs, they fill one page."""

Page = dict[str, Any]


def print_and_play(box: Box, kit: Kit, *, players: int, paper: Paper, lang: Language) -> Document:
    if box == "math-boggle":
        title: Message | str = "Math Boggle"
        pages = list(_math_boggle(kit, players))
    else:
        title = find_game(box).card.title
        pages = list(_echec(kit.echec, players) if box == "echec" else _cogitus(players))
    return Document("kit", {"title": title, "paper": paper, "pages": pages}, lang)


def _math_boggle(kit: Kit, players: int) -> Iterator[Page]:
    cards = [card for card in (find_game(game).card for game in REGISTRY) if card.box == "math-boggle"]
    yield _page(
        "trays",
        _("The tray"),
        _("Shake the sixteen dice and set them in a tray as they fall. Roll a die for each digit of a target."),
        spiral=SPIRAL,
        games=[{"title": card.title, "rule": instruction(card.id, {})} for card in cards],
    )
    # Around a net's long strip, opposite faces lie two apart; the other pair goes above and below it.
    nets = [{"strip": (die[1], die[2], die[4], die[3]), "above": die[0], "below": die[5]} for die in kit.dice]
    for some in _in_pages(nets, NETS_A_PAGE):
        yield _page(
            "nets", _("The dice"), _("Cut along the solid lines, fold on the dotted ones, glue the tabs."), nets=some
        )
    yield _scores(
        _("In a hunt, a right answer earns 2 points and a wrong one costs 4; the round’s best total earns 10 more."),
        players,
    )


def _echec(kit: EchecKit, players: int) -> Iterator[Page]:
    rule = _(
        "Draw 3 tiles and lay them in true lines, across or down. When yours are all laid, everybody draws 3 more."
    )
    ending = _("Once the pile is empty, the first to lay everything calls “Échec aux Maths” and ends the round.")
    starred = _("Optional: cover 2 starred squares to take 4 points off, 4 to take 6 off, and so on.")
    for _player in range(players):
        yield _page(
            "board", _("A player’s grid"), rule, side=SIZE, squares=coloured_squares(players), foot=(ending, starred)
        )
    coloured = house_rules({}).coloured_signs * players
    tiles = [
        *({"face": face, "points": points_of(face, kit), "marked": False} for face in whole_pile(kit)),
        *({"face": printed(sign), "points": kit.coloured_sign_points, "marked": True} for sign in coloured),
        *({"face": printed(sign), "points": kit.white_sign_points, "marked": False} for sign in WHITE_SIGNS),
    ]
    advice = _("Digits and jokers (J) go face down. Each player must lay five ringed signs; the other signs are free.")
    for some in _in_pages(tiles, TILES_A_PAGE):
        yield _page("tiles", _("The tiles"), advice, side=SIZE, tiles=some)
    for cards in _in_pages(kit.bonus_cards, CARDS_A_PAGE):
        advice = _("Optional: deal one card each. Using its number in a true line takes 3 points off.")
        yield _page("cards", _("Bonus cards"), advice, cards=cards, each=_("Bonus"))
    yield _scores(
        _("Add up the small numbers on the tiles left over or in wrong lines. The lowest total wins."), players
    )


def _cogitus(players: int) -> Iterator[Page]:
    limits = _(
        "Keep 8 tiles in hand. For an easier game, raise the limit to 12, 13, 14 or 15; for a harder one, play 10."
    )
    usual = next(option.default for option in find_game("cogitus").card.options if option.name == "limit")
    rule = instruction("cogitus", {"limit": usual})
    yield _page("board", _("The grid"), rule, side=cogitus.SIDE, squares=(), foot=(limits,))
    tiles = [{"face": str(tile), "points": None, "marked": False} for tile in cogitus.TILES]
    yield _page("tiles", _("The tiles"), _("Cut them out and mix them in a bag."), side=cogitus.SIDE, tiles=tiles)
    yield _scores(_("Add up the tiles left in the hand and in the bag. The lowest score wins."), players)


def _scores(advice: Message, players: int) -> Page:
    return _page("scores", _("Score sheet"), advice, players=players, corner=_("Name:"), total=_("Total"))


def _page(kind: str, heading: Message, advice: Message, **content: object) -> Page:
    return {"kind": kind, "heading": heading, "advice": advice, **content}


def _in_pages(items: Sequence[object], each: int) -> list[Sequence[object]]:
    return [items[start : start + each] for start in range(0, len(items), each)]
