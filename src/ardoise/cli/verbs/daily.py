"""`ardoise daily`: the puzzles of the day, with their codes."""

from contextlib import closing
from datetime import date

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.options import read_choice
from ardoise.engine.setup import YEARS
from ardoise.games import daily_games, find_game, games_offering, offering
from ardoise.locale import Message, _
from ardoise.puzzles.dealing import as_dealt
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.verbs import read_game

DB = Flag("db", "URL", _("The database, as given to serve."))
DAY = Flag("day", "DAY", _("Another day than today, as in 2027-03-14."))
ENIGMA = Flag("enigma", None, _("Show only the day's enigmas."))
KIT = Flag("kit", "FILE", _("It changes nothing: daily puzzles are the same with every kit."))


def day_of(given: Arguments) -> date:
    from ardoise.progress.daily import read_day

    return read_day(given["day"]) if "day" in given else date.today()


def run(given: Arguments, out: Output) -> int:
    from ardoise.progress.daily_puzzles import daily_plan, find_daily
    from ardoise.store.database import Database

    named, only_enigmas = [read_game(word) for word in given.words], "enigma" in given
    for game in named if only_enigmas else ():
        offering(game, "enigma")
    rounds = [find_daily(game) for game in named or daily_games()]
    asked = [each._replace(enigma=True) for each in rounds if each.game in games_offering("enigma")]
    day, year = day_of(given), read_choice("year", given.get("year"), YEARS)
    with closing(Database(given.get("db"))) as database:
        plans = [daily_plan(database, day, each, year) for each in (asked if only_enigmas else rounds + asked)]
    dealt = [as_dealt(plan.game, plan.rules, plan.puzzle or {}, plan.level) for plan in plans]
    puzzles = dealt if only_enigmas else dealt[: len(rounds)]
    if out.as_json:
        out.json({"day": str(day), "puzzles": puzzles, "enigmas": dealt[len(dealt) - len(asked) :]})
    else:
        print(out(_("Puzzles of {day}", day=day)))
        _show(puzzles if named else dealt, out)
    return 0


def _show(puzzles: list[Dealt], out: Output) -> None:
    from ardoise.cli import drawing
    from ardoise.cli.verbs import deal

    if len(puzzles) == 1:
        deal.show_dealt(puzzles[0], out)
        return
    rows = [(out(_title(puzzle)), puzzle["code"]) for puzzle in puzzles]
    out.show(drawing.table([out(_("Game")), out(_("Code"))], rows))


def _title(puzzle: Dealt) -> Message:
    title = find_game(puzzle["game"]).card.title
    return _("{game} enigma", game=title) if puzzle["rules"].get("enigma") else title


VERB = Verb(
    "daily",
    _("Show the daily puzzles, with their codes."),
    run=run,
    usage="[GAME]",
    choices=daily_games(),
    flags=[DB, DAY, flags.YEAR, ENIGMA, KIT],
)
