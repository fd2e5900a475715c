"""Where long work may be stopped. Rules read no clock, so whoever runs them decides when enough is enough."""

from collections.abc import Callable
from contextvars import ContextVar

time_check: ContextVar[Callable[[], None] | None] = ContextVar("time_check", default=None)
on_event_loop: ContextVar[bool] = ContextVar("on_event_loop", default=False)


class WouldBlock(BaseException):
    """Work tried on a server's event loop must start again in a thread. No `except Exception` may stop it."""


def about_to_block() -> None:
    """Call it before waiting for a database, or before a long calculation."""
    if on_event_loop.get():
        raise WouldBlock


def checkpoint() -> None:
    """Call it once for each item of a list whose length users choose; it may raise `Refusal`."""
    if watch := time_check.get():
        watch()
