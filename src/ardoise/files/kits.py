"""Kit files: the faces of the dice and the values of the tiles."""

import re
import tomllib
import unicodedata
from functools import cache
from os import PathLike
from pathlib import Path

import msgspec

from ardoise.engine.setup import Kit
from ardoise.files.text import read_text
from ardoise.games.kits import bad_kit, check_kit
from ardoise.locale import _

DEFAULT_KIT_FILE = Path(__file__).with_name("kit.toml")
CURLY_QUOTES = str.maketrans("“”«»‘’", '""""\'\'')


@cache
def default_kit() -> Kit:
    return msgspec.convert(tomllib.loads(DEFAULT_KIT_FILE.read_text(encoding="utf-8")), Kit)


def load_kit(path: str | PathLike[str] | None) -> Kit:
    """With no file, the default kit."""
    return read_kit(read_text(path)) if path else default_kit()


def read_kit(text: str) -> Kit:
    """What the text leaves out stays as in the default kit."""
    return check_kit(_parse(text), default_kit())


def _parse(text: str) -> dict[str, object]:
    # Word processors swap in their own spaces and quotes.
    plain = unicodedata.normalize("NFKC", text).translate(CURLY_QUOTES)
    lines = ["".join(mark for mark in line if unicodedata.category(mark) != "Cf") for line in plain.splitlines()]
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len(lines)
        message = _(
            "Line {line} cannot be read: look for a missing comma, bracket or “=” there or just above.", line=line
        )
        raise bad_kit(message) from None
