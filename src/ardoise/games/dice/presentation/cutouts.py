"""Math Boggle to cut out."""

from collections.abc import Iterator

from ardoise.engine.batches import batched
from ardoise.engine.setup import Kit
from ardoise.games import find_game
from ardoise.games.dice.presentation import rules_page
from ardoise.games.dice.presentation.instructions import INSTRUCTIONS
from ardoise.games.dice.tray import SPIRAL
from ardoise.games.presentation.cutouts import Net, Nets, Page, Trays, scores
from ardoise.locale import _

NETS_A_PAGE = 8


def pages(kit: Kit, players: int) -> Iterator[Page]:
    yield Trays(
        _("The tray"),
        _("Shake the sixteen dice and set them in a tray as they fall. Roll a die for each digit of a target."),
        SPIRAL,
        [(find_game(game).card.title, rule) for game, rule in INSTRUCTIONS.items()],
    )
    # Around a net's long strip, opposite faces lie two apart; the other pair goes above and below it.
    nets = [Net((die[1], die[2], die[4], die[3]), die[0], die[5]) for die in kit.dice]
    for some in batched(nets, NETS_A_PAGE):
        yield Nets(_("The dice"), _("Cut along the solid lines, fold on the dotted ones, glue the tabs."), some)
    yield scores(
        _("In a hunt, a right answer earns 2 points and a wrong one costs 4; the round’s best total earns 10 more."),
        players,
    )
    yield from rules_page.pages()
