"""The keys of a `--batch` line, each read whether it came as JSON, from Python or from a command line."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ardoise.engine.options import NO, YES, read_choice, rule_name
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS
from ardoise.locale import Message, _, listing
from ardoise.locale.typed import encodable

LARGEST = 10**18
THOUSANDS = re.compile(r"(?<=\d)(?:\u202f(?=\d{3}\b)|\s(?=000\b))")
"""The spaces that can only group digits. Any other parts two numbers."""


def read_text(name: str, given: object) -> str:
    if type(given) is int and abs(given) < LARGEST**5:
        return str(given)
    if not isinstance(given, str):
        raise _bad(name, _("{name} must be a text.", name=name))
    return encodable(given)


def read_number(name: str, given: object) -> int:
    """
    >>> read_number("target", "07"), read_number("target", 24.0)
    (7, 24)
    """
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    if isinstance(given, str):
        text = unicodedata.normalize("NFKC", given).strip().replace("−", "-")
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text):
            shown = read_text(name, given)[:40]
            raise _bad(name, _("{name} must be a whole number, and “{given}” is not one.", name=name, given=shown))
        return int(text)
    if type(given) is not int or abs(given) >= LARGEST:
        raise _bad(name, _("{name} must be a whole number.", name=name))
    return given


def read_count(name: str, given: object) -> int:
    if (count := read_number(name, given)) < 0:
        raise _bad(name, _("{name} cannot be negative.", name=name))
    return count


def read_numbers(name: str, given: object) -> tuple[int, ...]:
    """
    >>> read_numbers("dice", "8, 5 3"), read_numbers("target", ["24,30", 7]), read_numbers("numbers", "1 000 3")
    ((8, 5, 3), (24, 30, 7), (1000, 3))
    """
    parts = [
        part
        for item in _items(given)
        for part in (re.findall(r"[^\s,;，]+", THOUSANDS.sub("", item)) if isinstance(item, str) else [item])
    ]
    return tuple(read_number(name, part) for part in parts)


def read_texts(name: str, given: object) -> tuple[str, ...]:
    return tuple(read_text(name, item) for item in _items(given))


def split_codes(text: str) -> list[str]:
    """Spaces do not part puzzle codes, since people type them for dashes.

    >>> split_codes("A1B2 C3D4, E5F6-G7H8;")
    ['A1B2 C3D4', 'E5F6-G7H8']
    """
    return re.findall(r"[^,;\s][^,;\n]*", text)


def read_rows(name: str, given: object) -> tuple[str, ...]:
    return tuple(read_text(name, given).splitlines()) if isinstance(given, str) else read_texts(name, given)


def read_cells(name: str, given: object) -> str:
    """A grid, a board or tiles: one text, or a list of rows or of cells.

    >>> read_cells("grid", [[8, 5], "31"])
    '85/31'
    """
    rows = ["".join(read_texts(name, row)) for row in _items(given)]
    return ("/" if any(len(row) > 1 for row in rows) else "").join(rows)


def read_switch(name: str, given: object) -> bool:
    if (text := str(given).lower() if isinstance(given, bool | str) else "") not in YES | NO:
        raise _bad(name, _("{name} must be true or false.", name=name))
    return text in YES


def read_house_rules(name: str, given: object) -> dict[str, bool | str]:
    """The game checks the names and the values."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise _bad(name, _("{name} must give each house rule's name and value.", name=name))
    rules = {rule_name(read_text(name, rule)): value for rule, value in given.items()}
    return {rule: _rule_value(rule, value) for rule, value in rules.items() if value is not None}


def with_skill(rules: object, skill: object, enigma: object = False) -> dict[str, bool | str]:
    """`skill` and `enigma` are short for the house rules of those names."""
    is_enigma = enigma is not None and read_switch("enigma", enigma)
    return read_house_rules("rules", rules) | read_house_rules("rules", {"skill": skill, "enigma": is_enigma or None})


def _rule_value(rule: str, given: object) -> bool | str:
    if isinstance(given, bool):
        return given
    if isinstance(given, float):
        return str(given).removesuffix(".0")
    if rule == "operations":
        return "".join(read_texts(rule, given))
    if isinstance(given, Mapping | list | tuple):
        raise _bad(rule, _("{name} takes a single value.", name=rule))
    return read_text(rule, given)


READERS: dict[str, Callable[[str, object], Any]] = {
    "grid": read_cells,
    "targets": read_numbers,
    "dice": read_numbers,
    "numbers": read_numbers,
    "use-all": read_switch,
    "hint": read_switch,
    "answers": read_texts,
    "cells": read_numbers,
    "text": read_text,
    "board": read_cells,
    "hand": read_numbers,
    "limit": read_number,
    "rows": read_rows,
    "tiles": read_cells,
    "signs": read_cells,
    "caller": read_switch,
    "card": read_count,
    "squares": read_numbers,
    "max": read_count,
    "rules": read_house_rules,
    "level": read_text,
    "year": lambda name, given: read_choice(name, read_text(name, given), YEARS),
    "code": read_text,
    "kit": read_text,
}
SYNONYMS = {"target": "targets", "answer": "answers"}
PASSED_OVER = {"game", "verb", "id", "lang", "seed", "bag", "turns", "seen"}
"""What `deal` adds to a puzzle, or a script to a line, that no verb needs."""


def read_line(line: object) -> dict[str, Any]:
    """The line's keys in their own spelling, with checked values. A null counts as absent."""
    if not isinstance(line, Mapping):
        raise Refusal("bad-input", _("One JSON object is expected here, between curly brackets."))
    fields: dict[str, Any] = {}
    for spelling, given in line.items():
        name = key_name(spelling)
        if name in READERS and given is not None:
            value = READERS[name](str(spelling), given)
            fields[name] = fields.get(name, ()) + value if name in SYNONYMS.values() else value
        elif name not in READERS and name not in PASSED_OVER:
            message = _("There is no key “{name}”. The keys are {names}.", name=name[:40], names=listing(READERS))
            raise Refusal("unknown-key", message)
    return fields


def key_name(spelling: object) -> str:
    name = read_text("key", spelling).replace("_", "-")
    return SYNONYMS.get(name, name)


def _items(given: object) -> Sequence[object]:
    return given if isinstance(given, list | tuple | range) else [given]


def _bad(name: str, message: Message) -> Refusal:
    return Refusal("bad-input", message, key=name)
