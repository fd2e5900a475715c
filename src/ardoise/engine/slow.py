"""Slow work inside a game's rules, such as a hint or a deal, which a room has done elsewhere while it plays on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import partial, wraps
from typing import NamedTuple, ParamSpec, TypeVar, cast

from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import about_to_block

P = ParamSpec("P")
T = TypeVar("T")


class Call(NamedTuple):
    function: Callable[..., object]
    arguments: tuple[object, ...]
    named: Mapping[str, object]

    def job(self) -> Callable[[], object]:
        """It draws from copies, so that this call still equals the next one like it."""
        arguments = [copy(each) if isinstance(each, Chance) else each for each in self.arguments]
        return partial(self.function, *arguments, **self.named)


Results = Sequence[tuple[Call, object]]


class Postponed(Exception):
    """Make this call, then decide again with its result."""

    def __init__(self, call: Call) -> None:
        self.call = call


_known: ContextVar[Results | None] = ContextVar("known", default=None)


def slow(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a pure function of a module, whose arguments and result can be pickled. If it refuses, so does the command.

    Pass it only what it needs, and a fork of chance that nothing else draws from. Given the whole state, it would be
    called again whenever somebody else had moved meanwhile.
    """

    @wraps(function)
    def marked(*arguments: P.args, **named: P.kwargs) -> T:
        if (known := _known.get()) is None:
            about_to_block()
            return function(*arguments, **named)
        call = Call(marked, arguments, named)
        for made, result in known:
            if made == call:
                return cast(T, result)
        raise Postponed(call)

    return marked


def can_wait(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a job that nobody is held up by, so that a server runs it after all the others."""
    function.__dict__["can_wait"] = True
    return function


@contextmanager
def postponing(known: Results | None) -> Iterator[None]:
    """In this block, a slow function gives its known result or raises `Postponed`. With None, it simply runs."""
    before = _known.set(known)
    try:
        yield
    finally:
        _known.reset(before)
