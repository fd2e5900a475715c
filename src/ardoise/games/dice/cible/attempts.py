"""What Cible adds to a dice game's judged answer: the skill that its puzzle was dealt for, and how hard it was."""

from msgspec.structs import replace

from ardoise.games.dice.cible.dealing import difficulty
from ardoise.games.dice.cible.teaching import taught
from ardoise.games.dice.rounds.state import State
from ardoise.learning.attempts import Attempt
from ardoise.learning.skills import SKILLS


def with_skill(attempt: Attempt, state: State, is_right: bool) -> Attempt:
    """`state` is the one before the answer. A true calculation that misses the target is a miss here."""
    played, skill = state.round, taught(state, state.round)
    attempt = replace(attempt, right=is_right, first_try=not played.slates[attempt.seat].lines)
    if skill is None:
        return attempt
    skills = tuple(each for each in SKILLS if each in attempt.skills or each == skill.id)
    return replace(attempt, skills=skills, skill=skill.id, difficulty=difficulty(state.setup, played.puzzle))
