"""Counts the processor time of work, and stops work that takes too much."""

import time
from collections.abc import Callable
from typing import TypeVar

from ardoise.engine.checkpoint import time_check
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

T = TypeVar("T")

SECONDS_FOR_ONE = 10.0


class Stopwatch:
    """Adds up the processor time of calls, in whichever threads they run."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def time(self, work: Callable[..., T], /, *arguments: object, **named: object) -> T:
        """Work that outlasts its share is refused at its next `checkpoint`."""
        started, outer = time.thread_time(), time_check.get()

        def watch() -> None:
            if outer:
                outer()
            if time.thread_time() - started > SECONDS_FOR_ONE:
                raise Refusal("too-much-work", _("This takes too long to work out. Send less at a time."))

        before = time_check.set(watch)
        try:
            return work(*arguments, **named)
        finally:
            time_check.reset(before)
            self.seconds += time.thread_time() - started
