"""How a puzzle went for one player."""

from typing import Literal

from ardoise.games.dice.rounds.state import Slate

Mark = Literal["first", "found", "shown"]
"""Right at the first try with no hint; right in the end; or left for the worked example."""
MOST_MISSES = 2


def mark_of(slate: Slate) -> Mark:
    if not slate.finished:
        return "shown"
    return "first" if len(slate.lines) == 1 and not slate.lines[0].hinted else "found"
