"""Where long work may be stopped. Rules read no clock, so whoever runs them decides when enough is enough."""

from collections.abc import Callable
from contextvars import ContextVar

time_check: ContextVar[Callable[[], None] | None] = ContextVar("time_check", default=None)


def checkpoint() -> None:
    """Call it once for each item of a list whose length users choose; it may raise `Refusal`."""
    if watch := time_check.get():
        watch()
