"""`ardoise daily`: a server's puzzles of the day, with their codes."""

from contextlib import closing
from datetime import date

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.options import read_choice
from ardoise.engine.setup import YEARS
from ardoise.files.kits import default_kit
from ardoise.games import daily_games, find_game
from ardoise.locale import _
from ardoise.puzzles.dealing import as_dealt
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.verbs import read_game

DB = Flag("db", "URL", _("The database, as given to serve."))
DAY = Flag("day", "DAY", _("Another day than today, as in 2027-03-14."))


def day_of(given: Arguments) -> date:
    from ardoise.progress.daily import read_day

    return read_day(given["day"]) if "day" in given else date.today()


def run(given: Arguments, out: Output) -> int:
    from ardoise.progress.daily import daily_plan
    from ardoise.store.database import Database

    games = [read_game(word) for word in given["words"]] or list(daily_games())
    day, kit = day_of(given), flags.kit(given) or default_kit()
    year = read_choice("year", given.get("year"), YEARS)
    with closing(Database(given.get("db"))) as database:
        plans = [daily_plan(database, day, game, kit, year) for game in games]
    puzzles = [as_dealt(plan.game, plan.rules, plan.puzzle, plan.level) for plan in plans if plan.puzzle]
    if out.as_json:
        out.json({"day": str(day), "puzzles": puzzles})
    else:
        print(out(_("Puzzles of {day}", day=day)))
        _show(puzzles, out)
    return 0


def _show(puzzles: list[Dealt], out: Output) -> None:
    from ardoise.cli import drawing
    from ardoise.cli.verbs import deal

    if len(puzzles) == 1:
        deal.show_dealt(puzzles[0], out)
        return
    rows = [(out(find_game(puzzle["game"]).card.title), puzzle["code"]) for puzzle in puzzles]
    out.show(drawing.table([out(_("Game")), out(_("Code"))], rows))


VERB = Verb(
    "daily",
    _("Show a server's daily puzzles, with their codes."),
    run=run,
    usage="[GAME]",
    choices=daily_games(),
    flags=[DB, DAY, flags.YEAR, flags.KIT],
)
