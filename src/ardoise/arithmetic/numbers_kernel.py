# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""What a bag of numbers can make with each of them used once: the hot loops of every dice solver.

Small bags keep all their values, each a fraction `top / bottom`. A larger one is searched backwards: for each way to
split it and each value of the smaller part, only one value of the other part will do.

Compiled, numbers are 64-bit. `|top| + bottom` never exceeds the product of every number plus one, which callers keep
under 2**62.

Threads share bags without a lock: a table is stored only once it is complete, and racing threads store equal ones.
"""

from typing import Any

from ardoise.arithmetic import effort, effort_kernel, values_kernel
from ardoise.arithmetic.expression import Expression, Operation

ADD, SUBTRACT, MULTIPLY, DIVIDE = 0, 1, 2, 3
KNOWN_FIRST = 4
"""A form is a sign, plus this when the smaller part of a split is written first."""
KEPT = 4
"""Bags of up to this many numbers keep their values as soon as they are searched."""
BRACKET, HOLD, NEVER, SIGNS = effort.BRACKET, effort.HOLD, effort.NEVER, effort.SIGNS

Way = tuple[int, int, "Bag", int, int, "Bag", int, int]
"""A last step: the least effort through it, its sign, then the bag, top and bottom of its left and right operands."""


class BagCache:
    """The bags met so far under one set of rules. Past `bound` bytes it forgets them all."""

    def __init__(self, signs: str, whole: bool, zero_product: bool, ordered: bool, bound: int) -> None:
        self.signs = sum([1 << SIGNS.index(sign) for sign in signs])
        self.whole = whole
        self.zero_product = zero_product
        self.ordered = ordered
        self.usual = whole and not ordered and len(signs) == 4
        self.bound = bound
        self.weight = 0
        self.bags: dict[tuple[int, ...], Bag] = {}

    def bag(self, numbers: tuple[int, ...]) -> "Bag":
        """`numbers` are sorted, unless the cache is `ordered`: then expressions keep them in the order given."""
        if self.weight > self.bound:
            self.clear()
        bag = self.bags.get(numbers)
        if bag is None:
            bag = self.bags[numbers] = Bag(self, numbers)
            self.weight += 600
        return bag

    def clear(self) -> None:
        """Bags that are still in use stay right."""
        old, self.bags, self.weight = self.bags, {}, 0
        for bag in list(old.values()):
            bag.larger = {}  # or the cycles through it would wait for the garbage collector


class Bag:
    """Numbers to be used once each. Bags of the same numbers are equal, even if a cache forgot one of them."""

    def __init__(self, cache: BagCache, numbers: tuple[int, ...]) -> None:
        self.cache = cache
        self.numbers = numbers
        self.size = len(numbers)
        self.code = hash(numbers)
        self.height = 1
        for number in numbers:
            self.height *= number + 1
        self.larger: dict[int, Bag] = {}
        self.kept: values_kernel.Values | None = None
        self.known_parts: list[Bag] | None = None
        self.known_wholes: Any = None
        self.known_targets: int | None = None

    def __hash__(self) -> int:
        return self.code

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bag) and self.numbers == other.numbers

    def plus(self, number: int) -> "Bag":
        bag = self.larger.get(number)
        if bag is None:
            numbers = self.numbers + (number,)  # noqa: RUF005
            if not self.cache.ordered and self.size and number < self.numbers[self.size - 1]:
                numbers = tuple(sorted(numbers))
            bag = self.larger[number] = self.cache.bag(numbers)
        return bag

    def parts(self) -> list["Bag"]:
        """Every smaller bag that can be an operand of the last step. Part `i` goes with part `-1 - i`."""
        parts = self.known_parts
        if parts is None:
            parts = self._cuts() if self.cache.ordered else self._choices()
            self.known_parts = parts
            self.cache.weight += 8 * len(parts)
        return parts

    def _cuts(self) -> list["Bag"]:
        parts = []
        for cut in range(1, self.size):
            parts.append(self.cache.bag(self.numbers[:cut]))
        for cut in range(self.size - 1, 0, -1):
            parts.append(self.cache.bag(self.numbers[cut:]))
        return parts

    def _choices(self) -> list["Bag"]:
        """Lists the parts by how many they take of each number, counting upwards, which puts complements opposite."""
        choices = [self.cache.bag(())]
        run = 0
        for place in range(self.size):
            number = self.numbers[place]
            if place == 0 or number != self.numbers[place - 1]:
                run = len(choices)
            # The very last choice would be the whole bag.
            for _ in range(run if place < self.size - 1 else run - 1):
                smaller = choices[len(choices) - run]
                choices.append(smaller.plus(number))
        return choices[1:]

    def values(self) -> values_kernel.Values:
        values = self.kept
        if values is None:
            values = self.kept = self._combine(False)
            self.cache.weight += 28 * values.room + 1000
        return values

    def fractions(self) -> list[tuple[int, int]]:
        values = self._combine(False) if self.kept is None else self.kept
        return [(values.pairs[2 * place], values.pairs[2 * place + 1]) for place in range(values.count)]

    def _combine(self, targets_only: bool) -> values_kernel.Values:
        if self.size == 1:
            return values_kernel.single(self.numbers[0])
        cache = self.cache
        values = values_kernel.Values(1 << min(2 * self.size, 10), cache.whole, targets_only)
        parts = self.parts()
        for split in range((len(parts) + 1) // 2):
            first = parts[split]
            second = parts[len(parts) - 1 - split]
            if cache.usual:
                values_kernel.pour_usual(first.values(), second.values(), cache.zero_product, values)
            else:
                values_kernel.pour(
                    first.values(), second.values(), cache.signs, not cache.ordered, cache.zero_product, values
                )
        return values

    def targets(self) -> int:
        """The whole numbers from 0 to 999 that the bag makes, as the bits of an integer."""
        if self.known_targets is None:
            if self.size <= KEPT:
                self.known_targets = values_kernel.target_bits(self.values())
            elif self.cache.usual and self.height < 0x7FFFFFFF:
                self.known_targets = self._marked_targets()
            else:
                self.known_targets = values_kernel.target_bits(self._combine(True))
        return self.known_targets

    def _marked_targets(self) -> int:
        marks: Any = values_kernel.blank_marks()
        parts = self.parts()
        for split in range((len(parts) + 1) // 2):
            first = parts[split]
            second = parts[len(parts) - 1 - split]
            if first.size > second.size:
                first, second = second, first
            values_kernel.mark(first._wholes(), second._wholes(), self.cache.zero_product, marks)
        return values_kernel.as_bits(marks)

    def _wholes(self) -> values_kernel.Wholes:
        wholes: values_kernel.Wholes | None = self.known_wholes
        if wholes is None:
            wholes = self.known_wholes = values_kernel.Wholes(
                self.values() if self.size <= KEPT else self._combine(False)
            )
            self.cache.weight += 4 * wholes.count + 400
        return wholes

    def effort(self, top: int, bottom: int, as_factor: bool, ceiling: int) -> int:
        """The least effort that makes a value, capped at `ceiling`. As a factor, a sum pays for its brackets."""
        if self.kept is None:
            if self.size > KEPT:
                return self._search(top, bottom, as_factor, ceiling, None, False)
            self.values()
        values: Any = self.kept
        place = values.find(top, bottom)
        if place == 0:
            return ceiling
        memo = 2 * place - 2 + as_factor
        if values.efforts[memo] == 0 and self.size > 1:
            values.efforts[memo] = self._search(top, bottom, as_factor, NEVER, None, False)
        least: int = values.efforts[memo]
        return min(least, ceiling)

    def ways(self, top: int, bottom: int) -> list[Way]:
        """Every last step that makes a value; a sum or product comes in one order only, unless order is kept."""
        ways: list[Way] = []
        self._search(top, bottom, False, NEVER, ways, True)
        return ways

    def easiest(self, value: int) -> tuple[int, Expression] | None:
        """The least effort that makes a whole number, and how."""
        if self.size == 1:
            return (0, value) if value == self.numbers[0] else None
        ways: list[Way] = []
        least = self._search(value, 1, False, NEVER, ways, False)
        return (least, _spell(ways)) if ways else None

    def _expression(self, top: int, bottom: int, as_factor: bool, ceiling: int) -> Expression:
        if self.size == 1:
            return top
        ways: list[Way] = []
        self._search(top, bottom, as_factor, ceiling, ways, False)
        return _spell(ways)

    def _search(self, top: int, bottom: int, as_factor: bool, least: int, ways: list[Way] | None, every: bool) -> int:  # noqa: C901
        """Lowers `least` to the effort of the best last step. `ways` gets `every` one, or each that is the best yet."""
        cache = self.cache
        if abs(top) + bottom > self.height or (top < 0 and cache.whole):
            return least
        parts = self.parts()
        for split in range((len(parts) + 1) // 2):
            other = parts[split]
            known = parts[len(parts) - 1 - split]
            forms = cache.signs
            if known.size > other.size:
                known, other = other, known
                if cache.ordered:
                    forms <<= KNOWN_FIRST
            if not cache.ordered:
                forms |= (forms & (1 << SUBTRACT | 1 << DIVIDE)) << KNOWN_FIRST
            if self.size - 1 + (HOLD if known.size > 1 else 0) >= least:
                continue
            values = known.values()
            sought = other.values() if other.size <= KEPT else None
            largest = other.height if sought is None else sought.largest
            for place in range(values.count):
                a = values.pairs[2 * place]
                b = values.pairs[2 * place + 1]
                for form in range(8):
                    if not forms >> form & 1:
                        continue
                    # The other part must make c / d.
                    sign = form & 3
                    if sign == ADD:
                        c, d = top * b - a * bottom, bottom * b
                    elif form == SUBTRACT:
                        c, d = top * b + a * bottom, bottom * b
                    elif sign == SUBTRACT:
                        c, d = a * bottom - top * b, bottom * b
                    elif a == 0 or top == 0:
                        if top == 0 and cache.zero_product:
                            least = _by_zero(known, a, b, form, other, least, ways, every)
                        continue
                    elif sign == MULTIPLY:
                        c, d = top * b, bottom * a
                    elif form == DIVIDE:
                        c, d = top * a, bottom * b
                    else:
                        c, d = a * bottom, b * top
                    if d != 1:
                        if cache.whole and (c < d or c % d != 0):
                            continue
                        common = d if cache.whole else values_kernel.common_factor(c, d)
                        c //= common
                        d //= common
                    if abs(c) > largest or (c < 0 and cache.whole):
                        continue
                    if sought is None or sought.find(c, d):
                        least = _offer(known, a, b, form, other, c, d, as_factor, least, ways, every)
        return least


def _offer(
    known: Bag, a: int, b: int, form: int, other: Bag, c: int, d: int,
    as_factor: bool, least: int, ways: list[Way] | None, every: bool,
) -> int:  # fmt: skip
    """The least effort so far, once this last step has been tried."""
    sign = form & 3
    known_first = form >= KNOWN_FIRST
    total = (HOLD if known.size > 1 else 0) + (BRACKET if as_factor and sign < MULTIPLY else 0)
    total += known.effort(a, b, sign >= MULTIPLY or (sign == SUBTRACT and not known_first), NEVER)
    if total + other.size >= least:  # no step costs less than 1
        return least
    total += effort_kernel.step_effort(a, b, sign, c, d) if known_first else effort_kernel.step_effort(c, d, sign, a, b)
    total += other.effort(c, d, sign >= MULTIPLY or (sign == SUBTRACT and known_first), least - total)
    if total >= least:
        return least
    if ways is not None:
        ways.append((total, sign, known, a, b, other, c, d) if known_first else (total, sign, other, c, d, known, a, b))
    return least if every else total


def _spell(ways: list[Way]) -> Expression:
    """The expression of the last and best way."""
    total, sign, first, a, b, second, c, d = ways[len(ways) - 1]
    left = first._expression(a, b, sign >= MULTIPLY, total)
    right = second._expression(c, d, sign != ADD, total)
    return tuple.__new__(Operation, (left, SIGNS[sign], right))


def _by_zero(known: Bag, a: int, b: int, form: int, other: Bag, least: int, ways: list[Way] | None, every: bool) -> int:
    """Tries the products and quotients that make 0. The known value is a / b."""
    if a != 0:
        if form == KNOWN_FIRST + DIVIDE:
            return least
        return _offer(known, a, b, form, other, 0, 1, False, least, ways, every)
    if form == DIVIDE:
        return least
    # Any value of the other part will do. But 0 × (a + b) is never easier than 0 × a × b, which another split finds.
    if other.size > KEPT and not every:
        if form == KNOWN_FIRST + DIVIDE:
            return least
        return _offer(known, 0, 1, form, other, 0, 1, False, least, ways, False)
    values = other.values()
    for place in range(values.count):
        c = values.pairs[2 * place]
        if c != 0 or form != KNOWN_FIRST + DIVIDE:
            least = _offer(known, 0, 1, form, other, c, values.pairs[2 * place + 1], False, least, ways, every)
    return least


def extended(bags: list[Bag], links: tuple[tuple[int, int], ...], numbers: tuple[int, ...]) -> list[Bag]:
    """For each link `(i, j)`, bag `i` with number `j` added."""
    larger = []
    for place, index in links:
        bag = bags[place]
        larger.append(bag.plus(numbers[index]))
    return larger
