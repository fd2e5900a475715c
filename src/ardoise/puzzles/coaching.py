"""What the coach scores on a puzzle, for a player to measure a game against."""

from msgspec import Struct

from ardoise.engine.slow import can_wait
from ardoise.games import find_box
from ardoise.games.codes import read_code


class CoachScore(Struct, frozen=True):
    score: int | None
    """None for a game with no coach."""


@can_wait
def coach_score(code: str) -> CoachScore:
    opened = read_code(code)
    return CoachScore(find_box(opened.game).coach_score(opened))
