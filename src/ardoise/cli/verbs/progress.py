"""`ardoise progress`: the named players of a database, and what they have played."""

from contextlib import closing

from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb, unknown_word
from ardoise.cli.verbs.daily import DAY, DB
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

ACTIONS = ("list", "show", "export", "import", "link", "delete")


def run(given: Arguments, out: Output) -> int:
    action, *subject = given.words or ["list"]
    if action not in ACTIONS:
        raise unknown_word(action, ACTIONS, "progress")
    if action == "import" and not subject:
        raise Refusal("bad-usage", _("Name the file to import."))
    from ardoise.cli.verbs import progress_actions
    from ardoise.store.database import Database

    with closing(Database(given.get("db"))) as database:
        progress_actions.ACTIONS[action](progress_actions.Invocation(database, "".join(subject), given, out))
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
