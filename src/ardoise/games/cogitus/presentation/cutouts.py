"""Cogitus to cut out."""

from collections.abc import Iterator
from string import ascii_uppercase

from ardoise.games.cogitus.board import SIDE, TILES
from ardoise.games.cogitus.game import LIMIT
from ardoise.games.cogitus.presentation.paper import instruction
from ardoise.games.presentation.cutouts import EmptyBoard, HowToPlay, Page, Tile, Tiles, Topic, example, scores
from ardoise.locale import _


def pages(players: int) -> Iterator[Page]:
    limits = _(
        "Keep 8 tiles in hand. For an easier game, raise the limit to 12, 13, 14 or 15; for a harder one, play 10."
    )
    for owner in ascii_uppercase[:players]:
        yield EmptyBoard(_("The grid"), instruction(LIMIT.default), SIDE, (limits,))
        tiles = [Tile(str(tile), owner=owner) for tile in TILES]
        yield Tiles(_("The tiles"), _("Cut them out and mix them in a bag. Each set has its own letter."), SIDE, tiles)
    ending = _("Add up the tiles left in the hand and in the bag. The lowest score wins.")
    yield scores(ending, players)
    start = [
        _("Draw 8 tiles. Lay one anywhere, and another beside it."),
        _("If no two of them fit together, put them all back and draw again."),
    ]
    play = [instruction(LIMIT.default), _("Tiles touch by a side. After each tile, draw another.")]
    examples = [
        example(["65", "4"], _("Allowed: 6 + 5 = 11 across, and 6 + 4 = 10 down.")),
        example(["651", "4"], _("Not allowed: 6 + 5 + 1 = 12.")),
        example(["65 8", "4123"], _("Allowed: after an empty square, the count starts again.")),
    ]
    end = [_("The game ends when all 32 tiles are laid, or when none in the hand fits."), ending]
    yield HowToPlay(
        _("The rules"),
        _("Each player has a grid and a bag of 32 tiles."),
        [
            Topic(_("To begin"), start),
            Topic(_("Playing"), play, examples),
            Topic(_("Scoring"), end),
            Topic(_("Other ways to play"), [limits]),
        ],
    )
