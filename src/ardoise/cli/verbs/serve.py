"""`ardoise serve`: the games in a browser."""

from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

LAST_PORT = 65535


def run(given: Arguments, out: Output) -> int:
    port, kit = flags.count(given, "port"), flags.kit(given)
    if port is not None and port > LAST_PORT:
        raise Refusal("bad-input", _("A port is a number from 0 to {last}.", last=LAST_PORT), key="--port")
    from ardoise.server.server import serve

    serve(
        port=port,
        lan="lan" in given,
        db=given.get("db"),
        open_browser="no-browser" not in given,
        public_url=given.get("public-url"),
        kit=kit,
        lang=out.lang,
    )
    return 0


VERB = Verb(
    "serve",
    _("Open the games in a browser."),
    run=run,
    most_words=0,
    flags=[
        Flag("port", "N", _("Listen on this port; 0 takes any free one.")),
        Flag("lan", None, _("Let other devices on this network join.")),
        Flag("db", "URL", _("Keep the games in this database, given as an SQLAlchemy URL.")),
        Flag("no-browser", None, _("Only print the address.")),
        Flag("public-url", "URL", _("The address to put in links and QR codes.")),
        flags.KIT,
    ],
    examples=["--lan", "--port 8000 --db sqlite:///class.db --no-browser"],
)
