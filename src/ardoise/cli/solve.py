"""`ardoise solve`: a puzzle's solutions."""

from ardoise.cli import asking, flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Flag, Given, Verb
from ardoise.locale import _
from ardoise.puzzles.verbs import GAMES


def run(given: Given, out: Output) -> int:
    game, line = flags.game(given), asking.line_of(given)
    if "batch" in given:
        return asking.run_batch("solve", game, line, out)
    query, result = asking.ask("solve", game, line, out.lang)
    if out.as_json:
        out.json(result)
    else:
        from ardoise.cli.solutions import draw

        out.show(*draw(query, result, out))
    return 0


VERB = Verb(
    "solve",
    _("List a puzzle's solutions, easiest first."),
    run=run,
    usage="GAME",
    choices=GAMES["solve"],
    flags=[
        *asking.PUZZLE_FLAGS,
        Flag("hand", "1,4,4,8", _("Cogitus: the tiles in the hand.")),
        Flag("tiles", "DIGITS", _("Échec aux Maths: the digits to lay, with J for a joker.")),
        Flag("signs", "SIGNS", _("Échec aux Maths: the coloured signs to lay, among + - * / <.")),
        Flag("numbers", "100,75,3", _("With the game “numbers”: up to six loose numbers.")),
        Flag("use-all", None, _("With the game “numbers”: use every one of them.")),
        Flag("max", "N", _("List at most this many solutions.")),
        *asking.RULE_FLAGS,
        asking.BATCH,
    ],
    examples=[
        "unique-1 --grid 8534/3125/6498/2607 --target 24 --max 5",
        "numbers --numbers 100,75,50,25,6,3 --target 952",
        'echec --tiles 127194J --signs "+<"',
    ],
)
