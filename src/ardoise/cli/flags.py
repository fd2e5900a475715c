"""The flags that several verbs share, and their reading."""

import sys
from collections.abc import Sequence

from ardoise.cli.verb import Arguments, Flag, unknown_word
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import LEVELS, YEARS, Kit
from ardoise.files import text as text_files
from ardoise.files.kits import load_kit
from ardoise.locale import _, listing
from ardoise.puzzles.fields import read_count, read_text

GRID = Flag("grid", "DIGITS", _("The sixteen dice, as in 8534/3125/6498/2607."))
TARGET = Flag("target", "N", _("A number to reach. Repeat it for several."), repeats=True)
CODE = Flag("code", "CODE", _("A puzzle code, which stands for a puzzle and its rules."))
RULE = Flag("rule", "NAME=VALUE", _("A house rule, as in results=any. Repeat it for several."), repeats=True)
LEVEL = Flag("level", "LEVEL", _("One of {choices}.", choices=listing(LEVELS)), choices=LEVELS)
YEAR = Flag("year", "YEAR", _("A French school year, from CP to 5e: it sets the level and the rules."), choices=YEARS)
ENIGMA = Flag("enigma", None, _("Deal enigmas: short, with no clock and only one solution."))
SEED = Flag("seed", "SEED", _("Any word or number. The same seed draws the same again."))
PLAYERS = Flag("players", "N", _("How many players there are."))
KIT = Flag("kit", "FILE", _("A kit file, with the dice and tiles of your own box."))
ENCODING = Flag(
    "encoding",
    "NAME",
    _("The file's encoding, such as mac_roman, if its accents come out wrong."),
    choices=("utf-8", "utf-16", "cp1252", "mac_roman", "cp850"),
)


def house_rules(given: Arguments) -> dict[str, str]:
    rules = {}
    for rule in given.all("rule"):
        name, equals, value = read_text("--rule", rule).partition("=")
        if not equals:
            raise Refusal(
                "bad-rule", _("Write a rule as NAME=VALUE, as in results=any; “{given}” has no “=”.", given=name[:40])
            )
        rules[name] = value
    short = {name: read_text(f"--{name}", given[name]) for name in ("limit", "skill") if name in given}
    return rules | short | ({"enigma": "true"} if "enigma" in given else {})


def count(given: Arguments, flag: str) -> int | None:
    return read_count(f"--{flag}", given[flag]) if flag in given else None


def kit(given: Arguments) -> Kit | None:
    return load_kit(given["kit"]) if "kit" in given else None


def game(given: Arguments) -> str | None:
    return next(iter(given.words), None)


def action(given: Arguments, verb: str, known: Sequence[str]) -> tuple[str, str]:
    """The first word, or else "list", and what it is done to."""
    name, *subject = given.words or ["list"]
    if name not in known:
        raise unknown_word(name, known, verb)
    if name == "import" and not subject:
        raise Refusal("bad-usage", _("Name the file to import."))
    return name, "".join(subject)


def file_bytes(name: str, most: int = text_files.MOST_BYTES) -> bytes:
    """`-` is standard input."""
    return sys.stdin.buffer.read(most + 1) if name == "-" else text_files.read_bytes(name, most)


def file_text(name: str, encoding: str | None = None) -> str:
    return text_files.decode_text(file_bytes(name), encoding)
