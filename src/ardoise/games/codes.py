"""Puzzle codes: a game, its house rules and one deal, short enough to copy from a blackboard.

A code is a version letter, one large number in base 32, and two check characters. docs/formats.md gives the layout.
"""

import unicodedata
from collections.abc import Iterable
from typing import cast

from msgspec import Struct

from ardoise.engine.batches import batched
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.options import Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Puzzle, Year
from ardoise.games import REGISTRY, find_box, find_game
from ardoise.games.code_rules import pack_rules, unpack_rules
from ardoise.locale import Message, _

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which leaves out the letters that pass for others."""
LOOKALIKES = str.maketrans("OIL", "011")
BASE = len(ALPHABET)
VERSION = ALPHABET.index("A")
GAME_PLACES = 16
GROUP = 4
"""Codes are padded to whole groups, so that one character too few or too many is always noticed."""
CHECK_LENGTH = 2
MODULUS = 1019
"""A prime modulo which no two of the first 509 powers of 32 are equal: any one wrong character, and any swap of two,
changes the remainder."""
LONGEST = 400


class Opened(Struct, frozen=True):
    game: str
    rules: Rules
    puzzle: Puzzle
    code: str
    """The code as we write it."""
    year: Year | None = None
    """For how its solutions are shown. No code holds it."""


def write_code(game: str, rules: Rules, puzzle: Puzzle) -> str:
    """A puzzle's own `rules` win over those of its match."""
    found, rules = find_game(game), rules | cast(Rules, puzzle.get("rules", {}))
    digits = DigitWriter()
    digits.put(list(REGISTRY).index(game), GAME_PLACES)
    pack_rules(find_box(game).code_rules(game), rules, digits)
    found.pack(puzzle, rules, digits)
    return spell(digits.number)


def read_code(text: str, expected_game: str | None = None, *, year: Year | None = None) -> Opened:
    """Opens a code typed in any case, with any spaces or dashes."""
    version, *body = _checked(text)
    if version > VERSION:
        raise _newer()
    digits = DigitReader(_number(reversed(body)))
    try:
        game = list(REGISTRY)[digits.take(GAME_PLACES)]
        stored = unpack_rules(find_box(game).code_rules(game), digits)
    except LookupError:
        raise _newer() from None
    found = find_game(game)
    try:
        rules = {option.name: option.read(stored[option.name]) for option in found.card.options}
        puzzle = found.unpack(digits, rules)
        code = write_code(game, rules, puzzle)
    except ValueError:
        raise _mistyped() from None
    if _checked(code) != [version, *body]:
        raise _mistyped()
    if expected_game not in (None, game):
        message = _("This code is for the game {game}, not {expected}.", game=game, expected=expected_game)
        raise Refusal("other-game", message, game=game)
    return Opened(game, rules, puzzle, code, year)


def spell(number: int, version: int = VERSION) -> str:
    """
    >>> spell(2024)
    'A8Z1-00CV'
    """
    values = [version]
    while number or (len(values) + CHECK_LENGTH) % GROUP:
        number, value = divmod(number, BASE)
        values.append(value)
    return with_check(values)


def with_check(values: list[int]) -> str:
    """These characters and their check, in groups."""
    text = "".join(ALPHABET[value] for value in values + _check(values))
    return "-".join(batched(text, GROUP))


def typed_marks(text: str) -> str:
    """Without spaces and dashes, in capitals, and with each lookalike as what it stands for."""
    typed = [mark for mark in unicodedata.normalize("NFKC", text).upper() if not _is_filler(mark)]
    return "".join(typed).translate(LOOKALIKES)


def _checked(text: str) -> list[int]:
    """The characters' values, without the check."""
    marks = typed_marks(text)
    if not marks or len(marks) > LONGEST:
        raise _bad(_("This is not a puzzle code."))
    if stranger := next((mark for mark in marks if mark not in ALPHABET), None):
        raise _bad(_("A puzzle code never holds “{mark}”. Compare it with the original.", mark=stranger))
    if len(marks) % GROUP:
        raise _bad(_("This code has a character missing, or one too many: it comes in groups of four."))
    values = [ALPHABET.index(mark) for mark in marks]
    if values[-CHECK_LENGTH:] != _check(values[:-CHECK_LENGTH]):
        raise _mistyped()
    return values[:-CHECK_LENGTH]


def _check(values: list[int]) -> list[int]:
    """What makes the whole code, read as one number, leave a remainder of 1."""
    return list(divmod((1 - _number(values) * BASE**CHECK_LENGTH) % MODULUS, BASE))


def _number(values: Iterable[int]) -> int:
    number = 0
    for value in values:
        number = number * BASE + value
    return number


def _is_filler(mark: str) -> bool:
    return mark in "_.−" or mark.isspace() or unicodedata.category(mark) in ("Pd", "Cf")


def _bad(message: Message) -> Refusal:
    return Refusal("bad-code", message)


def _mistyped() -> Refusal:
    return _bad(_("This code has a typing mistake. Compare it with the original, character by character."))


def _newer() -> Refusal:
    return Refusal("newer-format", _("This code comes from a newer Ardoise. Update Ardoise to open it."))
