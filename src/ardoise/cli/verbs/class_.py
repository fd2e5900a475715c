"""`ardoise class`: the classes of a database."""

from contextlib import closing

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.cli.verbs.daily import DB
from ardoise.locale import _

ACTIONS = ("list", "report", "export", "import", "key", "delete")


def run(given: Arguments, out: Output) -> int:
    action, subject = flags.action(given, "class", ACTIONS)
    from ardoise.cli.actions import Invocation
    from ardoise.cli.verbs import class_actions
    from ardoise.store.database import Database

    with closing(Database(given.get("db"))) as database:
        class_actions.ACTIONS[action](Invocation(database, subject, given, out))
    return 0


VERB = Verb(
    "class",
    _("List, report on, export, import or delete classes, or replace a lost key."),
    run=run,
    usage="ACTION [CLASS|FILE]",
    choices=ACTIONS,
    most_words=2,
    flags=[
        DB,
        Flag("output", "FILE", _("With report or export: the file to write.")),
        Flag("from", "DAY", _("With report: its first day, as in 2027-03-14.")),
        Flag("to", "DAY", _("With report: its last day.")),
        Flag("pupil", "PLAYER", _("With export: this pupil alone.")),
        Flag("into", "CLASS", _("With import: add the file's pupils to this class.")),
        Flag("yes", None, _("With delete: confirm it.")),
    ],
    examples=["list --db class.db"],
)
