"""Who is asking, and how much they may ask."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, ParamSpec, Protocol, TypeVar

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

P = ParamSpec("P")
T = TypeVar("T")

Counted = Literal[
    "requests",
    "messages",
    "rooms",
    "players",
    "series",
    "wrong codes",
    "wrong cards",
    "classes",
    "seconds of play",
    "seconds of work",
]


class Caller(NamedTuple):
    address: str
    device: str | None


class JobRunner(Protocol):
    """Runs a slow job for a caller, perhaps in another process: the job, its arguments and its result must pickle."""

    async def __call__(self, caller: Caller, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T: ...


async def work_inline(caller: Caller, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
    return job(*arguments, **named)


class Limits:
    """None at all, which suits a service that has one user. A server overrides the first four."""

    def allows(self, counted: Counted, caller: Caller) -> bool:
        return True

    def allows_device(self, counted: Counted, device: str) -> bool:
        """Whatever its neighbours have done."""
        return True

    def spend(self, counted: Counted, caller: Caller, amount: float) -> None:
        pass

    @contextmanager
    def timing(self, counted: Counted, caller: Caller, call: Callable[P, T]) -> Iterator[Callable[P, T]]:
        """Gives what to run in place of `call`, and charges the caller for the processor time that it takes."""
        yield call

    def check(self, counted: Counted, caller: Caller) -> None:
        if not self.allows(counted, caller):
            raise too_fast()

    def take(self, counted: Counted, caller: Caller) -> None:
        self.check(counted, caller)
        self.spend(counted, caller, 1)


def too_fast() -> Refusal:
    return Refusal("too-fast", _("That is too much at once. Wait a few seconds, then try again."))
