"""Rate limits, kept by each process. Those on an address are sized for a whole school behind one router."""

import time
from collections import OrderedDict
from typing import NamedTuple

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

REMEMBERED = 20_000


class Rate(NamedTuple):
    burst: float
    per_second: float


class Caller(NamedTuple):
    address: str
    device: str | None


RATES: dict[str, tuple[Rate, Rate]] = {
    # What is counted: (for a device, for an address)
    "requests": (Rate(600, 60), Rate(20_000, 1_000)),
    "messages": (Rate(120, 30), Rate(20_000, 5_000)),
    "rooms": (Rate(60, 0.2), Rate(2_000, 5)),
    "players": (Rate(100, 0.2), Rate(2_000, 5)),
    "wrong codes": (Rate(10, 0.2), Rate(300, 1)),
    "seconds of play": (Rate(60, 0.25), Rate(600, 2)),
    "seconds of work": (Rate(60, 0.5), Rate(300, 1)),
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


class Throttle:
    """What is refused costs nothing, so one device past its own limit cannot use up its school's."""

    def __init__(self, of_device: Rate, of_address: Rate) -> None:
        self._devices = Buckets(of_device)
        self._addresses = Buckets(of_address)

    def allows(self, caller: Caller) -> bool:
        return self._addresses.has_room(caller.address) and (not caller.device or self._devices.has_room(caller.device))

    def check(self, caller: Caller) -> None:
        if not self.allows(caller):
            raise Refusal("too-fast", _("That is too much at once. Wait a few seconds, then try again."))

    def spend(self, caller: Caller, amount: float = 1) -> None:
        self._addresses.spend(caller.address, amount)
        if caller.device:
            self._devices.spend(caller.device, amount)

    def take(self, caller: Caller) -> None:
        self.check(caller)
        self.spend(caller)
