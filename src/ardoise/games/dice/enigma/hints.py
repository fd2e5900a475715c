"""An enigma's hints: for the first gap that the player has not got right, where to look, and then the reasoning."""

from ardoise.engine.refusal import Refusal
from ardoise.engine.slow import slow
from ardoise.games.dice.enigma.solving import filled, reasoned
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.rounds.moves import Hint
from ardoise.games.dice.tray import GAP, SLOTS, SPIRAL
from ardoise.locale import _


@slow
def enigma_hint(question: Question, before: Hint | None, begun: str) -> Hint:
    """With no signs `begun`, the player is taken to have followed the hints so far."""
    own = (begun or (before and before.signs) or "").ljust(SLOTS, GAP)
    steps = reasoned(question.tray, question.rules, question.given)
    at = next((at for at, step in enumerate(steps) if own[step.slot] != step.sign), None)
    if at is None:
        raise Refusal("no-hint", _("Your signs are right: hand them in."))
    step = steps[at]
    tells = before is not None and before.slot == step.slot
    return Hint(
        stage=1 + tells,
        target=question.sought[0],
        cells=SPIRAL[step.slot : step.slot + 2],
        signs=filled(question.given, steps[: at + tells]),
        slot=step.slot,
        deduction=step,
    )
