"""Ways of working a fact out: a few easier lines, and a picture of them. Screens and paper draw the pictures."""

from itertools import accumulate, pairwise

from msgspec import Struct

from ardoise.learning.facts import Fact

TEN = 10


class TenFrames(Struct, frozen=True, tag="ten-frames"):
    """Counters in frames of ten, one colour for each group. The last `taken` are crossed out."""

    groups: tuple[int, ...]
    taken: int = 0


class Jumps(Struct, frozen=True, tag="jumps"):
    """Jumps along a number line, forwards or backwards."""

    start: int
    jumps: tuple[int, ...]


class Array(Struct, frozen=True, tag="array"):
    """A rectangle of counters, cut across into bands of rows and down into bands of columns."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]


class Shares(Struct, frozen=True, tag="shares"):
    """A bar worth `whole`, cut into equal parts."""

    whole: int
    parts: int


Picture = TenFrames | Jumps | Array | Shares


class Working(Struct, frozen=True):
    lines: tuple[str, ...]
    """Equations, the same in every language. The last gives the result."""
    picture: Picture


def counting(fact: Fact) -> Working:
    """A sum or a difference in one go."""
    if fact.left + (fact.right if fact.sign == "+" else 0) > 2 * TEN:
        return _jumping(fact.left, fact.right if fact.sign == "+" else -fact.right)
    frames = TenFrames((fact.left, fact.right)) if fact.sign == "+" else TenFrames((fact.left,), fact.right)
    return Working((fact.equation,), frames)


def through_ten(fact: Fact) -> Working:
    """
    >>> through_ten(Fact(5, "+", 8)).lines, through_ten(Fact(32, "-", 5)).lines
    (('8 + 2 = 10', '10 + 3 = 13'), ('32 − 2 = 30', '30 − 3 = 27'))
    """
    start, move = max(fact.orders)
    to_ten = -start % TEN if fact.sign == "+" else start % TEN
    way = 1 if fact.sign == "+" else -1
    working = _jumping(start, way * to_ten, way * (move - to_ten))
    counted = counting(Fact(start, fact.sign, move)).picture
    return Working(working.lines, counted) if isinstance(counted, TenFrames) else working


def rounding(fact: Fact, nearly_round: int) -> Working:
    """
    >>> rounding(Fact(9, "+", 6), 9).lines, rounding(Fact(45, "-", 18), 18).lines
    (('6 + 10 = 16', '16 − 1 = 15'), ('45 − 20 = 25', '25 + 2 = 27'))
    """
    start = next(left for left, right in fact.orders if right == nearly_round)
    excess = -nearly_round % TEN
    way = 1 if fact.sign == "+" else -1
    if start + way * (nearly_round + excess) < 0:
        return counting(fact)
    return _jumping(start, way * (nearly_round + excess), -way * excess)


def splitting(fact: Fact) -> Working:
    """A product from easier ones: tens and units, or five rows and the rest.

    >>> splitting(Fact(7, "*", 8)).lines, splitting(Fact(6, "*", 23)).lines
    (('5 × 8 = 40', '2 × 8 = 16', '40 + 16 = 56'), ('20 × 6 = 120', '3 × 6 = 18', '120 + 18 = 138'))
    """
    small, large = min(fact.orders)
    if large > TEN and large % TEN:
        parts, other = (large - large % TEN, large % TEN), small
        picture = Array((other,), parts)
    elif small > 5 and large < TEN:
        parts, other = (5, small - 5), large
        picture = Array(parts, (other,))
    else:
        return Working((fact.equation,), Array((small,), (large,)))
    products = [Fact(part, "*", other) for part in parts]
    return Working(_equations(*products, Fact(parts[0] * other, "+", parts[1] * other)), picture)


def doubling(fact: Fact) -> Working:
    """
    >>> doubling(Fact(4, "*", 13)).lines
    ('13 × 2 = 26', '26 × 2 = 52')
    """
    times, number = min(fact.orders)
    rows = (1, 1, 2, 4)[: times.bit_length()]
    return Working(_equations(*(Fact(number * row, "*", 2) for row in rows[1:])), Array(rows, (number,)))


def half_of_ten_times(fact: Fact) -> Working:
    """
    >>> half_of_ten_times(Fact(5, "*", 14)).lines
    ('14 × 10 = 140', '140 ÷ 2 = 70')
    """
    number = max(fact.left, fact.right)
    return Working(_equations(Fact(number, "*", TEN), Fact(number * TEN, "/", 2)), Shares(number * TEN, 2))


def tens_last(fact: Fact) -> Working:
    """
    >>> tens_last(Fact(30, "*", 7)).lines, tens_last(Fact(30, "*", 20)).lines
    (('3 × 7 = 21', '21 × 10 = 210'), ('3 × 2 = 6', '6 × 100 = 600'))
    """
    left, right = (number if number % TEN else number // TEN for number in (fact.left, fact.right))
    scale = fact.left * fact.right // (left * right)
    lines = _equations(Fact(left, "*", right), Fact(left * right, "*", scale))
    return Working(lines, Array(_in_tens(min(fact.left, fact.right)), _in_tens(max(fact.left, fact.right))))


def sharing(fact: Fact) -> Working:
    """
    >>> sharing(Fact(24, "/", 8)).lines
    ('8 × 3 = 24', '24 ÷ 8 = 3')
    """
    return Working(_equations(Fact(fact.right, "*", fact.left // fact.right), fact), Shares(fact.left, fact.right))


def halving(fact: Fact) -> Working:
    """
    >>> halving(Fact(72, "/", 4)).lines
    ('72 ÷ 2 = 36', '36 ÷ 2 = 18')
    """
    halves = (Fact(fact.left >> done, "/", 2) for done in range(fact.right.bit_length() - 1))
    return Working(_equations(*halves), Shares(fact.left, fact.right))


def usual(fact: Fact) -> Working:
    """The method that suits any fact."""
    if fact.sign in "*/":
        return splitting(fact) if fact.sign == "*" else sharing(fact)
    return through_ten(fact) if crosses_ten(fact) else counting(fact)


def crosses_ten(fact: Fact) -> bool:
    """Whether the units of a sum pass ten, or those of a difference go back past a ten."""
    left, right = fact.left % TEN, fact.right % TEN
    return left + right > TEN if fact.sign == "+" else fact.sign == "-" and 0 < left < right


def _jumping(start: int, *jumps: int) -> Working:
    stops = pairwise(accumulate(jumps, initial=start))
    facts = (Fact(here, "+" if there > here else "-", abs(there - here)) for here, there in stops)
    return Working(_equations(*facts), Jumps(start, jumps))


def _in_tens(number: int) -> tuple[int, ...]:
    return (number,) if number % TEN or number > TEN * TEN else (TEN,) * (number // TEN)


def _equations(*facts: Fact) -> tuple[str, ...]:
    return tuple(fact.equation for fact in facts)
