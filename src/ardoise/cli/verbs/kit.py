"""`ardoise kit`: a box to print and cut out."""

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Verb
from ardoise.cli.verbs import sheet
from ardoise.engine.refusal import Refusal
from ardoise.games import boxes
from ardoise.locale import _, listing

BOXES = [box.id for box in boxes() if "kit" in box.offers]


def run(given: Arguments, out: Output) -> int:
    from ardoise.api.sheets import print_kit

    if not given.words:
        raise Refusal("no-game", _("Name a game: {names}.", names=listing(BOXES)))
    made = print_kit(
        given.words[0],
        output=sheet.output_of(given),
        players=flags.count(given, "players"),
        paper=given.get("paper", "a4"),
        lang=out.lang,
        kit=given.get("kit"),
    )
    return sheet.tell(made, out)


VERB = Verb(
    "kit",
    _("Print a box's boards, pieces and score sheet, to play without it."),
    run=run,
    usage="BOX",
    choices=BOXES,
    flags=[sheet.OUTPUT, flags.PLAYERS, sheet.PAPER, flags.KIT],
)
