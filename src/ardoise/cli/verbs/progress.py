"""`ardoise progress`: the named players of a database, and what they have played."""

from contextlib import closing

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.cli.verbs.daily import DAY, DB
from ardoise.locale import _

ACTIONS = ("list", "show", "export", "import", "link", "delete")


def run(given: Arguments, out: Output) -> int:
    action, subject = flags.action(given, "progress", ACTIONS)
    from ardoise.cli.actions import Invocation
    from ardoise.cli.verbs import progress_actions
    from ardoise.store.database import Database

    with closing(Database(given.get("db"))) as database:
        progress_actions.ACTIONS[action](Invocation(database, subject, given, out))
    return 0


VERB = Verb(
    "progress",
    _("List, show, export, import or delete the players' progress."),
    run=run,
    usage="ACTION [PLAYER|FILE]",
    choices=ACTIONS,
    most_words=2,
    flags=[
        DB,
        DAY,
        Flag("output", "FILE", _("With export: the file to write.")),
        Flag("player", "PLAYER", _("With import: add the games to this player.")),
        Flag("yes", None, _("With delete: confirm it.")),
    ],
    examples=["list --db class.db"],
)
