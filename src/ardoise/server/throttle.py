"""Rate limits, kept by each process. Those on an address are sized for a whole school behind one router."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from ardoise.server.stopwatch import Stopwatch
from ardoise.service.limits import Caller, Counted, Limits, P, T

REMEMBERED = 20_000


class Rate(NamedTuple):
    burst: float
    per_second: float


RATES: dict[Counted, tuple[Rate, Rate]] = {
    # What is counted: (for a device, for an address)
    "requests": (Rate(600, 60), Rate(20_000, 1_000)),
    "messages": (Rate(120, 30), Rate(20_000, 5_000)),
    "rooms": (Rate(60, 0.2), Rate(2_000, 5)),
    "players": (Rate(100, 0.2), Rate(2_000, 5)),
    "series": (Rate(250, 0.2), Rate(2_000, 1)),
    "wrong codes": (Rate(10, 0.2), Rate(300, 1)),
    "wrong cards": (Rate(10, 0.2), Rate(300, 1)),
    "classes": (Rate(20, 0.01), Rate(200, 0.02)),
    "seconds of play": (Rate(60, 0.25), Rate(600, 2)),
    "seconds of work": (Rate(60, 0.5), Rate(600, 2)),
}


class Buckets:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._debts: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def has_room(self, key: str) -> bool:
        return self._debt(key, time.monotonic()) + 1 <= self._rate.burst

    def spend(self, key: str, amount: float) -> None:
        now = time.monotonic()
        self._debts[key] = (self._debt(key, now) + amount, now)
        self._debts.move_to_end(key)
        if len(self._debts) > REMEMBERED:
            self._debts.popitem(last=False)

    def _debt(self, key: str, now: float) -> float:
        debt, then = self._debts.get(key, (0, now))
        return max(0, debt - (now - then) * self._rate.per_second)


class RateLimits(Limits):
    """What is refused costs nothing, so one device past its own limit cannot use up its school's."""

    def __init__(self, rates: Mapping[Counted, tuple[Rate, Rate]] = RATES) -> None:
        self._buckets = {counted: (Buckets(device), Buckets(address)) for counted, (device, address) in rates.items()}

    def allows(self, counted: Counted, caller: Caller) -> bool:
        devices, addresses = self._buckets[counted]
        return addresses.has_room(caller.address) and (not caller.device or devices.has_room(caller.device))

    def allows_device(self, counted: Counted, device: str) -> bool:
        return self._buckets[counted][0].has_room(device)

    def spend(self, counted: Counted, caller: Caller, amount: float) -> None:
        devices, addresses = self._buckets[counted]
        addresses.spend(caller.address, amount)
        if caller.device:
            devices.spend(caller.device, amount)

    @contextmanager
    def timing(self, counted: Counted, caller: Caller, call: Callable[P, T]) -> Iterator[Callable[P, T]]:
        self.check(counted, caller)
        stopwatch = Stopwatch()
        try:
            yield partial(stopwatch.time, call)
        finally:
            self.spend(counted, caller, stopwatch.seconds)
