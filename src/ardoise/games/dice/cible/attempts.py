"""A Cible answer, as a player's record keeps it."""

from ardoise.games.dice.cible.dealing import difficulty
from ardoise.games.dice.cible.teaching import calculation_of, taught
from ardoise.games.dice.rounds.moves import Answered
from ardoise.games.dice.rounds.state import State
from ardoise.learning.attempts import Attempt, attempt


def attempt_of(state: State, answered: Answered) -> Attempt:
    """`state` is the one before the answer."""
    played, skill = state.round, taught(state, state.round)
    slate = played.slates[answered.seat]
    return attempt(
        answered.seat,
        played.number,
        answered.text,
        calculation_of(answered.judgement),
        right=answered.finishes,
        first_try=not slate.lines,
        hinted=slate.hinted is not None,
        meant=played.puzzle["targets"][0],
        skill=skill.id if skill else None,
        difficulty=difficulty(state.setup, played.puzzle),
    )
