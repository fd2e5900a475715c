"""What a dice match adds to the record of its players."""

from collections.abc import Sequence

from ardoise.engine.game import Command, Event, Next
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import with_repeats
from ardoise.games.dice.referee.working import working_of
from ardoise.games.dice.rounds.moves import Answer, Answered, AskHint, Closed, Dealt, Done, Hinted, Stopped, Tipped
from ardoise.games.dice.rounds.state import State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.learning.attempts import Attempt, attempt


def attempts(variant: Variant, state: State, event: Event) -> list[Attempt]:
    """An answer counts once its player knows the verdict: until then it can be struck out."""
    is_hidden = variant.hides_verdicts(state.setup)
    if isinstance(event, Answered) and not is_hidden:
        return [_judged_at_once(variant, state, event)]
    if isinstance(event, Closed) and is_hidden:
        return [each for seat in state.round.slates for each in _handed_in(variant, state, seat)]
    return []


def command_behind(state: State, event: Event) -> Command | None:
    number = len(state.rounds)
    match event:
        case Answered():
            return Answer(number, event.text)
        case Hinted():
            return AskHint(number)
        case Stopped():
            return Done(number)
        case Dealt() | Tipped():
            return Next(number)
    return None


def on_paper(variant: Variant, texts: Sequence[str], judgements: Sequence[Judgement]) -> list[Attempt]:
    """Paper gives no verdict and no hint, so each is a first try."""
    return [_attempt(variant, 1, 0, text, judgements[: place + 1], True, False) for place, text in enumerate(texts)]


def _judged_at_once(variant: Variant, state: State, event: Answered) -> Attempt:
    slate = state.round.slates[event.seat]
    earlier = slate.judgements
    corrects = bool(earlier) and earlier[-1].verdict == "wrong"
    judgements = (*earlier, event.judgement)
    is_hinted = slate.hinted is not None
    return _attempt(variant, state.round.number, event.seat, event.text, judgements, not corrects, is_hinted)


def _handed_in(variant: Variant, state: State, seat: int) -> list[Attempt]:
    slate = state.round.slates[seat]
    marked = with_repeats(slate.judgements)
    return [
        _attempt(variant, state.round.number, seat, line.text, marked[: place + 1], True, line.hinted)
        for place, line in enumerate(slate.lines)
    ]


def _attempt(
    variant: Variant, number: int, seat: int, text: str, judgements: Sequence[Judgement], first: bool, hinted: bool
) -> Attempt:
    """The last of these judgements. A repeat shows no new fact: it only fails to be another way."""
    *earlier, judgement = judgements
    expression, meant = (None, judgement.target) if judgement.verdict == "repeat" else working_of(judgement)
    skills = ["precedence"] if "bracketed" in judgement.details else []
    reached = (each.target for each in earlier if each.verdict == "right")
    if not variant.race and judgement.verdict in ("right", "repeat") and judgement.target in reached:
        skills.append("several-ways")
    right = judgement.verdict in ("right", "near")  # a near answer is a true calculation
    return attempt(
        seat, number, text, expression, right=right, first_try=first, hinted=hinted, meant=meant, skills=skills
    )
