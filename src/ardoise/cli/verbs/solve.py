"""`ardoise solve`: a puzzle's solutions."""

from ardoise.cli import asking, flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.games import games_offering, offering
from ardoise.locale import _


def run(given: Arguments, out: Output) -> int:
    game, line = flags.game(given), asking.line_of(given)
    if "batch" in given:
        return asking.run_batch("solve", game, line, out)
    query = asking.query_of("solve", game, line, out.lang)
    box = offering(query.game, "solve")
    solved = box.solve(query)
    asking.tell(solved, lambda: box.terminal().show_solved(query, solved), out)
    return 0


VERB = Verb(
    "solve",
    _("List a puzzle's solutions, easiest first."),
    run=run,
    usage="GAME",
    choices=games_offering("solve"),
    flags=[
        *asking.PUZZLE_FLAGS,
        Flag("max", "N", _("List at most this many solutions.")),
        *asking.RULE_FLAGS,
        asking.BATCH,
    ],
)
