"""How a dice match ended, and what each player's progress page keeps of it."""

from ardoise.arithmetic.signs import SIGNS, plain_signs
from ardoise.engine.game import Card, Outcome, Performance
from ardoise.games.common import record_name
from ardoise.games.dice.rounds.state import AnswerLine, Slate, State


def outcome(card: Card, state: State) -> Outcome | None:
    return None if state.winners is None else _outcome(card, state, state.winners)


def so_far(card: Card, state: State) -> Outcome | None:
    return _outcome(card, state, ()) if state.phase == "review" else None


def _outcome(card: Card, state: State, winners: tuple[int, ...]) -> Outcome:
    players = len({seat for played in state.rounds for seat in played.results})
    performances = tuple(_performance(card, state, seat, players) for seat in range(len(state.players)))
    return Outcome(tuple(player.score for player in state.players), winners, performances)


def _performance(card: Card, state: State, seat: int, players: int) -> Performance:
    """Points past the goal count for nothing, so that the record is the quickest way there."""
    player, goal = state.players[seat], state.rules.goal
    rounds = [played for played in state.rounds if seat in played.results]
    slates = [played.slates[seat] for played in rounds]
    lines = [(_signs(line), line.judgement.verdict != "wrong") for slate in slates for line in _own_lines(slate)]
    accuracy = {
        sign: (sum(marks), len(marks)) for sign in SIGNS if (marks := [true for signs, true in lines if sign in signs])
    }
    earned = sum(played.results[seat].points for played in rounds) > 0
    # A puzzle that was given may have been seen before, with its solutions.
    fair = len(rounds) == len(state.rounds) and not (player.helped or player.seat.handicap or state.setup.puzzle)
    return Performance(
        record=record_name(card.options, state.setup, players) if fair and earned else None,
        score=min(player.score, goal) if goal and state.rules.rounds != 1 else player.score,
        milliseconds=sum(slate.elapsed for slate in slates),
        accuracy=accuracy,
        played=bool(rounds),
        helped=player.helped,
        earned=earned,
    )


def _own_lines(slate: Slate) -> list[AnswerLine]:
    """Less those that a hint led to, however often they were written."""
    given = {line.judgement.key for line in slate.lines if line.hinted} - {""}
    return [line for line in slate.lines if not line.hinted and line.judgement.key not in given]


def _signs(line: AnswerLine) -> str:
    """A calculation with a false step has no signs of its own, so that step's are held to blame."""
    return line.judgement.signs or plain_signs(line.judgement.step or line.text)
