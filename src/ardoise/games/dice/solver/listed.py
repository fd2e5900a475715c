"""Solutions as JSON. They are apart from the solvers, which `check` must not have to load."""

from typing import NotRequired, TypedDict


class Listed(TypedDict):
    text: str
    value: int
    steps: list[str]
    effort: int
    shown: NotRequired[str]
    """With its result, as the school year writes it, where that is not by precedence."""
    cells: NotRequired[list[int]]
    signs: NotRequired[str]


class Solved(TypedDict, total=False):
    """Which keys are there depends on the game."""

    count: int | None
    """None when the solutions were too many to count; those listed are still right."""
    solutions: list[Listed]
    nearest: list[Listed]
    length: int
    certain: bool
    reachable: bool
    targets: list[int]
