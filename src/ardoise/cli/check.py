"""`ardoise check`: the referee's verdict on answers, a board or a grid."""

from typing import Any

from ardoise.cli import asking, flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Flag, Given, Verb
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.puzzles.verbs import GAMES, game_id

NOT_RIGHT = 1


def run(given: Given, out: Output) -> int:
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
    query, result = asking.ask("check", game, line, out.lang)
    if "answers" in result and not words and "file" not in line:
        raise Refusal("no-answer", _("Give the answers after the game, or in a file with --file."))
    if out.as_json:
        out.json(result)
    else:
        from ardoise.cli.verdicts import draw

        out.show(*draw(query, result, out))
    return 0 if _all_right(result) else NOT_RIGHT


def _split_game(given: Given) -> tuple[str | None, list[str]]:
    """A code names its own game, so the first word may then be an answer."""
    words: list[str] = given["words"]
    if not words or ("code" in given and game_id(words[0]) not in GAMES["check"]):
        return None, words
    return game_id(words[0]), words[1:]


def _all_right(result: dict[str, Any]) -> bool:
    if "answers" in result:
        return all(answer["verdict"] == "right" for answer in result["answers"])
    return bool(result["legal"] if "legal" in result else result["valid"])


VERB = Verb(
    "check",
    _("Judge answers, a Cogitus board or an Échec aux Maths grid."),
    run=run,
    usage="GAME [ANSWER]…",
    choices=GAMES["check"],
    most_words=None,
    flags=[
        *asking.PUZZLE_FLAGS,
        Flag("file", "FILE", _("A text file of answers, or of a grid's rows; - is standard input.")),
        flags.ENCODING,
        Flag("tiles", "DIGITS", _("Échec aux Maths: the digits and jokers left over, for the score.")),
        Flag("caller", None, _("Échec aux Maths: this player made the final call.")),
        Flag("card", "N", _("Échec aux Maths: the number on this player's bonus card.")),
        *asking.RULE_FLAGS,
        asking.BATCH,
    ],
    examples=[
        'unique-1 --grid 8534/3125/6498/2607 --target 24 "(6-3)x8" "1+2=3x8=24"',
        "cogitus --board ......./......./......./.614.../......./......./....... --limit 11",
        'echec "12+7=19"',
    ],
)
