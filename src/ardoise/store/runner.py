"""How a blocking call is run: in a thread on a server, and at once in a browser, which has no threads."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Runner(Protocol):
    async def __call__(self, call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T: ...


async def run_inline(call: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
    return call(*arguments)
