"""Hints, in practice: a little more of the easiest solution that the player has not found."""

from collections.abc import Sequence

from msgspec.structs import replace

from ardoise.arithmetic.printer import write_value
from ardoise.engine.game import Event
from ardoise.engine.refusal import Refusal
from ardoise.engine.slow import slow
from ardoise.games.dice.enigma.hints import enigma_hint
from ardoise.games.dice.notation import notation_of, show
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.rounds.moves import Hinted
from ardoise.games.dice.rounds.state import Slate, State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.sameness import solution_key
from ardoise.games.dice.solver.solution import Solution
from ardoise.locale import _

STAGES = 3


def next_hint(variant: Variant, state: State, seat: int, begun: str) -> list[Event]:
    """`begun` is what the player has put down and not handed in, for the games whose hints go on from there."""
    if not state.allows_hints:
        raise Refusal("no-hint", _("Hints are for practice only."))
    slate, rules = state.round.slates[seat], state.players[seat].rules
    stage = min(slate.hinted.hint.stage + 1, STAGES) if slate.hinted else 1
    question = variant.question(state.round, seat, rules)
    if question.given:
        hinted = Hinted(seat, enigma_hint(question, slate.hinted.hint if slate.hinted else None, begun), None)
        return [] if hinted == slate.hinted else [hinted]
    solution = _solution_to_hint(variant, question, slate.judgements, begun)
    key = None if variant.race else solution_key(variant.game, rules, solution.expression)
    hint = variant.hint(question, solution, stage, begun)
    shown = show(solution.expression, notation_of(variant.game, state.setup.year)) if hint.text else None
    hinted = Hinted(seat, replace(hint, shown=shown), key)
    return [] if hinted == slate.hinted else [hinted]


def as_hinted(slate: Slate, judgement: Judgement, text: str) -> str | None:
    """The text with its result stated, if it makes the near result that a hint asked for.

    As it stands it would claim the target, and following a hint must cost nothing.
    """
    hint = slate.hinted.hint if slate.hinted else None
    if hint and hint.near and judgement.reason == "no-target" and judgement.exact == hint.target:
        return f"{text.rstrip(' !=')} = {write_value(hint.target)}"
    return None


@slow
def _solution_to_hint(variant: Variant, question: Question, slate: Sequence[Judgement], begun: str) -> Solution:
    return variant.going_on_from(question, begun) or _easiest_left(variant, question, slate)


def _easiest_left(variant: Variant, question: Question, slate: Sequence[Judgement]) -> Solution:
    found = [judgement for judgement in slate if judgement.verdict == "right"]
    if missed := variant.missed(question, found):
        return missed[0]
    if variant.nearest(question):
        stated = [judgement.exact for judgement in slate if judgement.verdict == "near"]
        for target in question.targets:
            own = variant.nearest(replace(question, targets=(target,)))
            if own and not any(solution.value in stated for solution in own):
                return own[0]
        raise Refusal("no-hint", _("No answer can come nearer than yours."))
    message = _("You have found them all!") if found and not variant.race else _("I can see no solution here.")
    raise Refusal("no-hint", message)
