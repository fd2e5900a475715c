"""A class's mistakes by kind, the most widespread first: what to go over at the next lesson."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ardoise.games.marking import Mistake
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


def commonest_mistakes(mistakes: Iterable[tuple[str, Mistake]]) -> list[CommonMistake]:
    """Each comes with the name of who made it."""
    made: defaultdict[str, list[tuple[str, Mistake]]] = defaultdict(list)
    for name, one in mistakes:
        made[one.kind].append((name, one))
    return sorted(
        map(_of_one_kind, made.values()), key=lambda mistake: (-len(mistake.names), -mistake.count, mistake.kind)
    )


def _of_one_kind(made: list[tuple[str, Mistake]]) -> CommonMistake:
    mistakes = [one for _name, one in made]
    first = {one.likeness: one for one in reversed(mistakes)}
    commonest = Counter(one.likeness for one in mistakes).most_common(MOST_EXAMPLES)
    examples = [MistakeExample(first[likeness].text, count, first[likeness].message) for likeness, count in commonest]
    names = list(dict.fromkeys(name for name, _one in made))
    return CommonMistake(mistakes[0].kind, mistakes[0].label, len(mistakes), names, examples)
