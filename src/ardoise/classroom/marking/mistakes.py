"""A class's mistakes by kind, the most widespread first: what to go over at the next lesson."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ardoise.games.marking import Slip
from ardoise.locale import Message

MOST_EXAMPLES = 3


class MistakeExample(Struct):
    input: str
    count: int
    message: Message


class CommonMistake(Struct):
    kind: str
    label: Message
    count: int
    names: list[str]
    examples: list[MistakeExample]


def commonest_mistakes(slips: Iterable[tuple[str, Slip]]) -> list[CommonMistake]:
    """Each slip comes with the name of who made it."""
    made: defaultdict[str, list[tuple[str, Slip]]] = defaultdict(list)
    for name, slip in slips:
        made[slip.kind].append((name, slip))
    return sorted(map(_mistake, made.values()), key=lambda mistake: (-len(mistake.names), -mistake.count, mistake.kind))


def _mistake(made: list[tuple[str, Slip]]) -> CommonMistake:
    slips = [slip for _name, slip in made]
    first = {slip.likeness: slip for slip in reversed(slips)}
    commonest = Counter(slip.likeness for slip in slips).most_common(MOST_EXAMPLES)
    examples = [MistakeExample(first[likeness].text, count, first[likeness].message) for likeness, count in commonest]
    names = list(dict.fromkeys(name for name, _slip in made))
    return CommonMistake(slips[0].kind, slips[0].label, len(slips), names, examples)
