"""Which pupil of a class each name in a table of answers stands for."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from ardoise.classroom.classes.pupils import Pupil
from ardoise.classroom.lists.pupils import name_likeness
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.store.rights import unknown_player

How = Literal["name", "told", "guess", "namesakes", "stranger"]
"""`namesakes` and `stranger` have no pupil: several fit, or none."""

NEARLY = 0.8


class Signature(NamedTuple):
    """What a table says of who answered."""

    name: str
    year: str | None = None


class Pairing(NamedTuple):
    pupil: str | None
    how: How


Fits = Callable[[str, Pupil], bool]


def match_pupils(signed: Sequence[Signature], pupils: Sequence[Pupil], told: Mapping[int, str | None]) -> list[Pairing]:
    """`told` holds the teacher's own choices, by place in `signed`. No pupil is matched twice."""
    _check(told, len(signed), pupils)
    found = {place: Pairing(pupil, "told") for place, pupil in told.items()}
    steps: list[tuple[Fits, How]] = [
        (lambda name, pupil: name == _words(pupil.label), "name"),
        (lambda name, pupil: name == _words(pupil.name), "name"),
        (lambda name, pupil: _is_short_for(name, _words(pupil.name)), "guess"),
        (lambda name, pupil: SequenceMatcher(None, name, _words(pupil.name)).ratio() >= NEARLY, "guess"),
    ]
    for fits, how in steps:
        taken = {match.pupil for match in found.values()}
        fitting = {place: _fitting(one, pupils, fits) for place, one in enumerate(signed) if place not in found}
        for place, ids in fitting.items():
            free = [pupil for pupil in ids if pupil not in taken]
            has_rival = any(set(free) & set(others) for other, others in fitting.items() if other != place)
            if len(free) == 1 and not has_rival:
                found[place] = Pairing(free[0], how if len(ids) == 1 else "guess")
            elif free:
                found[place] = Pairing(None, "namesakes")
    return [found.get(place, Pairing(None, "stranger")) for place in range(len(signed))]


def _check(told: Mapping[int, str | None], rows: int, pupils: Sequence[Pupil]) -> None:
    chosen = [pupil for pupil in told.values() if pupil is not None]
    if not set(chosen) <= {pupil.id for pupil in pupils}:
        raise unknown_player()
    if len(set(chosen)) < len(chosen) or not all(0 <= place < rows for place in told):
        raise Refusal("bad-match", _("Each name of the table can stand for one pupil, and each pupil for one name."))


def _fitting(signature: Signature, pupils: Sequence[Pupil], fits: Fits) -> list[str]:
    """A year tells namesakes apart."""
    name = _words(signature.name)
    fitting = [pupil for pupil in pupils if fits(name, pupil)]
    return [
        pupil.id for pupil in [each for each in fitting if signature.year and each.year == signature.year] or fitting
    ]


@lru_cache(1024)
def _words(name: str) -> str:
    return name_likeness(re.sub("[()]", " ", name))


def _is_short_for(one: str, other: str) -> bool:
    """Whether two names share a word, and the rest of the shorter is in the longer, whole or as initials.

    >>> [_is_short_for(name, "bernard lea") for name in ("lea", "b lea", "lea m", "b l")]
    [True, True, False, False]
    """
    few, many = sorted((one.split(), other.split()), key=len)
    shared = {word for word in few if word in many and len(word) > 1}
    rest = [word for word in many if word not in shared]
    return bool(shared) and all(
        word in shared or any(word.startswith(each) or each.startswith(word) for each in rest) for word in few
    )
