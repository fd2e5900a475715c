"""What every box does alike: choosing winners, and moving on after a round."""

from collections.abc import Iterable, Mapping

from ardoise.arithmetic.expression import Exact, calculate
from ardoise.engine.game import Time
from ardoise.engine.options import Option
from ardoise.engine.setup import Setup

LEADERS_TIME: Time = 20_000
"""How long a review is the leader's alone. After that anybody may go on, so a dreaming leader blocks nobody."""
BOTS_PAUSE: Time = 5_000
"""How long a table with only bots shows its review."""


def best_seats(scores: Mapping[int, Exact], *, lowest_wins: bool = False) -> tuple[int, ...]:
    """Equal scores share the win.

    >>> best_seats({0: 4, 1: 9, 3: 4}, lowest_wins=True)
    (0, 3)
    """
    best = (min if lowest_wins else max)(scores.values(), default=0)
    return tuple(seat for seat, score in scores.items() if score == best)


def share_of_goal(total: int, goal: int) -> Exact:
    """What is compared at the end, since seats may have goals of their own. Below zero, points count as they are.

    >>> share_of_goal(30, 30) > share_of_goal(90, 100)
    True
    """
    return calculate(total, "/", goal) if goal and total > 0 else total


def record_name(options: Iterable[Option], setup: Setup, players: int) -> str:
    """Scores compare only at the same level, under the same rules and against as many rivals."""
    parts = [f"level={setup.level}"]
    parts += [f"year={setup.year}"] if setup.year else []
    parts += [f"{one.name}={setup.rules[one.name]}" for one in options if setup.rules[one.name] != one.default]
    parts += [f"players={players}"] if players > 1 else []
    parts += ["practice=true"] if setup.practice else []
    return ",".join(parts).lower()
