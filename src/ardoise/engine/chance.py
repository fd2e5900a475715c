"""Our own random numbers, because a seed must draw the same dice on every Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
MASK = 2**64 - 1


class Chance:
    """SplitMix64, started from a hash of the seed.

    Draw from a fork named after what is drawn, such as `chance.fork("round", 3)`. A fork ignores earlier draws, so
    deciding twice gives the same events, and one deal tells nothing of the next.
    """

    def __init__(self, seed: int | str) -> None:
        self._seed = str(seed)
        self._state = int.from_bytes(blake2b(self._seed.encode(errors="replace"), digest_size=8).digest(), "big")

    def __eq__(self, other: object) -> bool:
        """Whether both will draw the same."""
        return isinstance(other, Chance) and (self._seed, self._state) == (other._seed, other._state)

    def fork(self, *names: int | str) -> "Chance":
        return Chance("/".join([self._seed, *map(str, names)]))

    def bits(self) -> int:
        """64 random bits."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & MASK
        return mixed ^ mixed >> 31

    def below(self, count: int) -> int:
        return self.bits() * count >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def percent(self, odds: int) -> bool:
        """True `odds` times in a hundred."""
        return self.below(100) < odds

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
