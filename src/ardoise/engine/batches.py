"""Cutting a sequence into equal lengths. Python 3.11 has no `itertools.batched`."""

from collections.abc import Sequence
from typing import TypeVar, cast

Items = TypeVar("Items", bound=Sequence[object])


def batched(items: Items, size: int) -> list[Items]:
    """
    >>> batched("abcde", 2)
    ['ab', 'cd', 'e']
    """
    return [cast(Items, items[start : start + size]) for start in range(0, len(items), size)]
