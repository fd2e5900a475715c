"""`ardoise check`: the referee's verdict on answers, a board or a grid."""

from ardoise.cli import asking, flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.refusal import Refusal
from ardoise.games import REGISTRY, games_offering, offering
from ardoise.locale import _
from ardoise.puzzles.verbs import game_id

NOT_RIGHT = 1


def run(given: Arguments, out: Output) -> int:
    game, words = _split_game(given)
    line = asking.line_of(given) | {"encoding": given.get("encoding")}
    if words and "file" in line:
        raise Refusal("bad-usage", _("Give the answers after the game or in a file, not both."))
    if words and "board" in line:
        raise Refusal(
            "bad-usage", _("“{word}” is one word too many. Put quotes round a value that has spaces.", word=words[0])
        )
    if words:
        line["answers"] = words
    if "batch" in given:
        return asking.run_batch("check", game, line, out)
    query = asking.query_of("check", game, line, out.lang)
    box = offering(query.game, "check")
    checked = box.check(query)
    if not (box.answers_are_rows or words or "file" in line):
        raise Refusal("no-answer", _("Give the answers after the game, or in a file with --file."))
    asking.tell(checked, lambda: box.terminal().show_checked(query, checked), out)
    return 0 if checked.all_right else NOT_RIGHT


def _split_game(given: Arguments) -> tuple[str | None, list[str]]:
    """A code names its own game, so the first word may then be an answer."""
    words = given.words
    if not words or ("code" in given and game_id(words[0]) not in REGISTRY):
        return None, words
    return game_id(words[0]), words[1:]


VERB = Verb(
    "check",
    _("Judge answers, a board or a grid."),
    run=run,
    usage="GAME [ANSWER]…",
    choices=games_offering("check"),
    most_words=None,
    flags=[
        *asking.PUZZLE_FLAGS,
        Flag("file", "FILE", _("A text file of answers, or of a grid's rows; - is standard input.")),
        flags.ENCODING,
        *asking.RULE_FLAGS,
        asking.BATCH,
    ],
)
