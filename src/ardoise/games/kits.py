"""What a kit may say of the boxes' pieces."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.locale import Message, _, listing

FORMAT = 1
DICE, FACES = 16, 6
FEWEST_DIGIT_TILES, MOST_DIGIT_TILES = 24, 160
"""Eight players draw three tiles each; two players' grids have room for no more."""


class KitField(NamedTuple):
    """A number from 0 to `high`, or a list of such numbers."""

    high: int
    lengths: range | None = None


ECHEC = {
    "digit-counts": KitField(40, range(10, 11)),
    "digit-points": KitField(100, range(10, 11)),
    "jokers": KitField(20),
    "joker-points": KitField(100),
    "coloured-sign-points": KitField(100),
    "white-sign-points": KitField(100),
    "bonus-cards": KitField(999, range(8, 101)),
}


def check_kit(parsed: Mapping[str, object], usual: Kit) -> Kit:
    """Every kit from outside comes through here, since the compiled kernels trust its digits."""
    if _number("format", parsed.get("format", FORMAT), 1000) > FORMAT:
        raise Refusal("newer-format", _("This kit was written for a newer Ardoise. Update Ardoise to open it."))
    given = _table(parsed, ("format", "dice", "echec"))
    kit = msgspec.to_builtins(usual)
    if "dice" in given:
        kit["dice"] = _dice(given["dice"])
    for name, value in _table(given.get("echec", {}), tuple(ECHEC)).items():
        kit["echec"][name] = _entry(name, value, ECHEC[name])
    if not FEWEST_DIGIT_TILES <= (tiles := sum(kit["echec"]["digit-counts"])) <= MOST_DIGIT_TILES:
        message = _(
            "A box has from {low} to {high} digit tiles, and digit-counts adds up to {found}.",
            low=FEWEST_DIGIT_TILES,
            high=MOST_DIGIT_TILES,
            found=tiles,
        )
        raise bad_kit(message)
    return msgspec.convert(kit, Kit)


def _table(given: object, names: tuple[str, ...]) -> dict[str, object]:
    if not isinstance(given, dict):
        raise bad_kit(_("The tiles' values go under a line that reads [echec]."))
    table: dict[str, object] = {}
    for spelling, value in given.items():
        name = spelling.lower().replace("_", "-")
        if name in table:
            raise bad_kit(_("“{name}” is given twice.", name=name))
        if name not in names and name in ECHEC:
            raise bad_kit(_("The tiles' values go under a line that reads [echec]."))
        if name not in names:
            raise bad_kit(
                _("“{name}” has no place here. The entries are {names}.", name=name[:40], names=listing(names))
            )
        table[name] = value
    return table


def _dice(given: object) -> list[int | list[int]]:
    if not isinstance(given, list) or len(given) != DICE:
        raise bad_kit(
            _("“dice” must list 16 dice, and it lists {found}.", found=len(given) if isinstance(given, list) else 0)
        )
    faces = KitField(9, range(FACES, FACES + 1))
    return [_entry(_("Die {number}", number=number), _faces(die), faces) for number, die in enumerate(given, 1)]


def _faces(die: object) -> object:
    """A die may be typed as one text: "825197"."""
    if isinstance(die, str) and re.fullmatch(r"[0-9 ,]*", die):
        return [int(face) for face in die if face.isdigit()]
    return die


def _entry(name: str | Message, given: object, entry: KitField) -> int | list[int]:
    if entry.lengths is None:
        return _number(name, given, entry.high)
    if not isinstance(given, list):
        raise bad_kit(_("{name} must be a list of numbers between square brackets.", name=name))
    if len(given) not in entry.lengths:
        low, high = entry.lengths[0], entry.lengths[-1]
        wanted = low if low == high else _("from {low} to {high}", low=low, high=high)
        raise bad_kit(
            _("{name} must have {wanted} numbers, and it has {found}.", name=name, wanted=wanted, found=len(given))
        )
    return [_number(name, number, entry.high) for number in given]


def _number(name: str | Message, given: object, high: int) -> int:
    if isinstance(given, str) and re.fullmatch(r"[0-9]{1,9}", given.strip()):
        given = int(given)
    if type(given) is not int or not 0 <= given <= high:
        shown = given if isinstance(given, str | float) or (type(given) is int and abs(given) < 10**9) else "…"
        raise bad_kit(
            _("{name}: “{given}” is no whole number from 0 to {high}.", name=name, given=str(shown)[:40], high=high)
        )
    return given


def bad_kit(cause: Message) -> Refusal:
    return Refusal("bad-kit", _("This kit cannot be used. {cause}", cause=cause))
