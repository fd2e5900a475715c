"""`ardoise sheet`: worksheets and their answer key, as a PDF."""

from typing import TYPE_CHECKING

from ardoise.cli import flags, reading
from ardoise.cli.output import Output, visible
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import MOST_TABLE_BYTES
from ardoise.games import games_offering
from ardoise.locale import _, ngettext

if TYPE_CHECKING:
    from ardoise.api.results import Printout

OUTPUT = Flag("output", "FILE", _("The PDF file to write."))
PAPER = Flag("paper", "a4|letter", _("The size of the paper; A4 by default."), choices=("a4", "letter"))


def run(given: Arguments, out: Output) -> int:
    from ardoise.api.sheets import sheet

    made = sheet(
        game=flags.game(given),
        count=flags.count(given, "count"),
        level=given.get("level"),
        year=given.get("year"),
        seed=given.get("seed"),
        rules=flags.house_rules(given),
        codes=given.all("code") or None,
        names=flags.file_bytes(given["names"], MOST_TABLE_BYTES) if "names" in given else None,
        corrections=reading.corrections(given),
        title=given.get("title"),
        paper=given.get("paper", "a4"),
        key="no-key" not in given,
        output=output_of(given),
        lang=out.lang,
        kit=given.get("kit"),
        **given.as_keywords(("versions", "per-page")),
    )
    return tell(made, out)


def output_of(given: Arguments) -> str:
    if "output" not in given:
        raise Refusal("bad-output", _("Name the file to write, as in --output sheets.pdf."))
    return given["output"]


def tell(made: "Printout", out: Output) -> int:
    if out.as_json:
        out.json(made)
        return 0
    file = visible(made["output"])
    print(out(ngettext("{file}: {count} page", "{file}: {count} pages", made["pages"], file=file)))
    if made.get("names"):
        print(*reading.describe(made["reading"], out), visible(", ".join(made["names"])), sep="\n")
    for notice in [*(notice["message"] for notice in made.get("reading_notices", ())), *made["notices"]]:
        print(f"! {visible(notice)}")
    return 0


VERB = Verb(
    "sheet",
    _("Print worksheets and their answer key, as a PDF."),
    run=run,
    usage="GAME",
    choices=games_offering("print"),
    flags=[
        OUTPUT,
        Flag("count", "N", _("How many puzzles each pupil gets; 1 by default.")),
        Flag("per-page", "1|2|4", _("How many puzzles go on a page; 1 by default."), choices=("1", "2", "4")),
        Flag("versions", "N", _("Up to 6 versions with other puzzles, so that neighbours cannot copy.")),
        Flag(
            "names",
            "FILE",
            _("A class list, as text or as a spreadsheet: each pupil gets a copy. - is standard input."),
        ),
        Flag("title", "TEXT", _("The title of each page.")),
        Flag("no-key", None, _("Leave the answer key out.")),
        Flag("code", "CODE", _("Print this puzzle rather than deal one. Repeat it for several."), repeats=True),
        PAPER,
        *reading.FLAGS,
        *(flags.LEVEL, flags.YEAR, flags.SEED, flags.ENIGMA, flags.RULE, flags.KIT),
    ],
)
