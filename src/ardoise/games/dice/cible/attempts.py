"""What Cible adds to a dice game's judged answer: the skill that its puzzle was dealt for, and how hard it was."""

from msgspec.structs import replace

from ardoise.games.dice.cible.dealing import difficulty
from ardoise.games.dice.cible.teaching import taught
from ardoise.games.dice.rounds.state import State
from ardoise.learning.attempts import Attempt
from ardoise.learning.skills import in_taught_order
from ardoise.learning.skills.skill import Skill


def with_skill(attempt: Attempt, state: State, is_right: bool) -> Attempt:
    """`state` is the one before the answer."""
    played, skill = state.round, taught(state, state.round)
    attempt = dealt_for(skill, attempt, is_right=is_right, is_first=not played.slates[attempt.seat].lines)
    return replace(attempt, difficulty=difficulty(state.setup, played.puzzle)) if skill else attempt


def dealt_for(skill: Skill | None, attempt: Attempt, *, is_right: bool, is_first: bool) -> Attempt:
    """A true calculation that misses the target is a miss here."""
    taught = skill.id if skill else None
    skills = in_taught_order([*attempt.skills, taught])
    return replace(attempt, right=is_right, first_try=is_first, skills=skills, skill=taught)
