"""What somebody who left brackets out may have meant."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ardoise.arithmetic.expression import Exact, Expression, Operation, Sign, left_to_right, value_of
from ardoise.arithmetic.parser import Number, Side, Worked
from ardoise.arithmetic.printer import write

MOST_REGROUPED = 6
"""With more terms, some brackets give nearly any value by luck: only left to right is tried."""


class Regrouping(NamedTuple):
    expression: Expression
    value: Exact


@lru_cache(maxsize=64)
def regroupings(side: Side) -> tuple[Regrouping, ...]:
    """The same numbers and signs with more brackets: from left to right first, then with the fewest."""
    if not _is_plain(side):
        return ()
    terms, signs = _flatten(side)
    others = _trees([_as_written(term) for term in terms], signs) if len(terms) <= MOST_REGROUPED else ()
    found = []
    for expression in (_left_to_right(side), *sorted(others, key=lambda tree: write(tree).count("("))):
        with suppress(ZeroDivisionError):
            if (value := value_of(expression)) != side.value:
                found.append(Regrouping(expression, value))
    return tuple(found)


def signs_done_first(side: Side) -> str:
    """Those of `*/` that stand beside a + or a −, with no bracket between."""
    if isinstance(side, Number):
        return ""
    terms, signs = _flatten(side)
    first = "".join(map(signs_done_first, terms)) + ("".join(signs) if {"+", "-"} & set(signs) else "")
    return "".join(sign for sign in "*/" if sign in first)


def _flatten(side: Side) -> tuple[list[Side], list[Sign]]:
    """The terms as written, each a number or a bracket, and the signs between them."""
    if isinstance(side, Number):
        return [side], []
    left, right = (([part], []) if _in_brackets(part) else _flatten(part) for part in (side.left, side.right))
    return [*left[0], *right[0]], [*left[1], side.sign, *right[1]]


def _in_brackets(side: Side) -> bool:
    return isinstance(side, Worked) and side.place[0] < side.left.place[0]


def _is_plain(side: Side) -> bool:
    return side.plain if isinstance(side, Number) else _is_plain(side.left) and _is_plain(side.right)


def _as_written(side: Side) -> Expression:
    if isinstance(side, Number):
        return int(side.value)
    return Operation(_as_written(side.left), side.sign, _as_written(side.right))


def _left_to_right(side: Side) -> Expression:
    if isinstance(side, Number):
        return int(side.value)
    terms, signs = _flatten(side)
    return left_to_right([_left_to_right(term) for term in terms], signs)


def _trees(terms: Sequence[Expression], signs: Sequence[Sign]) -> Iterator[Expression]:
    if not signs:
        yield terms[0]
    for cut, sign in enumerate(signs):
        for left in _trees(terms[: cut + 1], signs[:cut]):
            for right in _trees(terms[cut + 1 :], signs[cut + 1 :]):
                yield Operation(left, sign, right)
