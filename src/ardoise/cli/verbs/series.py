"""`ardoise series`: a week or a term of puzzles."""

import sys
from typing import Any

from ardoise.cli import flags
from ardoise.cli.output import Output, level_name, visible
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.games import find_box, find_game, games_offering
from ardoise.locale import _


def run(given: Arguments, out: Output) -> int:
    from ardoise.api.series import series

    made = series(*given.words, rules=flags.house_rules(given), lang=out.lang, **given.as_keywords(AS_TYPED))
    if out.as_json:
        out.json(made)
        return 0
    _show(made, out)
    for notice in made["notices"]:
        print(f"ardoise: {visible(notice)}", file=sys.stderr)
    return 0


def _show(made: Any, out: Output) -> None:
    from ardoise.cli import drawing

    rows = [
        [
            f"{number} {entry['label']}".strip(),
            out(find_game(entry["game"]).card.title),
            out(level_name(find_game(entry["game"]).card, entry["level"])) if entry["level"] else "",
            find_box(entry["game"]).terminal().show_dealt(entry["puzzle"]).picture.on_one_line(),
            " ".join(map(str, entry["puzzle"].get("targets", ()))),
            entry["code"],
        ]
        for number, entry in enumerate(made["puzzles"], 1)
    ]
    headings = ["", out(_("Game")), out(_("Level")), "", out(_("Target")), out(_("Puzzle code"))]
    out.show(*filter(None, [visible(made["title"])]), drawing.table(headings, rows))


AS_TYPED = {"count", "year", "level", "seed", "file", "title", "redeal", "order", "output", "sheets", "kit"}

VERB = Verb(
    "series",
    _("Deal a week or a term of puzzles from easy to hard, or open one, and export it."),
    run=run,
    usage="GAME...",
    choices=games_offering("series"),
    most_words=None,
    flags=[
        Flag("count", "N", _("How many puzzles there are; 5 by default.")),
        flags.YEAR,
        flags.LEVEL,
        flags.ENIGMA,
        flags.RULE,
        flags.SEED,
        flags.KIT,
        Flag("file", "FILE", _("Open this series file rather than deal a series.")),
        Flag("title", "TEXT", _("The title of the series.")),
        Flag("redeal", "N", _("Deal this puzzle again. Repeat it for several."), repeats=True),
        Flag("order", "N,N", _("Put these puzzles first, as in 3,1,2.")),
        Flag("output", "FILE", _("Save a .json series file, an .html page or .pdf slides. Repeat it."), repeats=True),
        Flag("sheets", "FILE", _("Save sheets to hand out, with their key, as a .pdf file.")),
    ],
    examples=[
        "--file week.json --redeal 2 --order 3,1 --output week.json --output week.html",
    ],
)
