"""How a dice match ended, and what each player's progress page keeps of it."""

from ardoise.arithmetic.signs import SIGNS, plain_signs
from ardoise.engine.game import Card, Outcome, Performance
from ardoise.games.common import record_name
from ardoise.games.dice.rounds.state import Line, State


def outcome(card: Card, state: State) -> Outcome | None:
    if state.winners is None:
        return None
    performances = tuple(_performance(card, state, seat) for seat in range(len(state.players)))
    return Outcome(tuple(player.score for player in state.players), state.winners, performances)


def _performance(card: Card, state: State, seat: int) -> Performance:
    """Points past the goal count for nothing, so that the record is the quickest way there."""
    player, goal = state.players[seat], state.rules.goal
    sheets = [played.sheets[seat] for played in state.rounds if seat in played.results]
    lines = [(_signs(line), line.judgement.verdict != "wrong") for sheet in sheets for line in sheet.lines]
    accuracy = {
        sign: (sum(marks), len(marks)) for sign in SIGNS if (marks := [true for signs, true in lines if sign in signs])
    }
    # A puzzle that was given may have been seen before, with its solutions.
    fair = len(sheets) == len(state.rounds) and not (player.helped or player.seat.handicap or state.setup.puzzle)
    return Performance(
        record=record_name(card.options, state.setup, len(state.players)) if fair else None,
        score=min(player.score, goal) if goal and state.rules.rounds != 1 else player.score,
        milliseconds=sum(sheet.elapsed for sheet in sheets),
        accuracy=accuracy,
    )


def _signs(line: Line) -> str:
    """A calculation with a false step has no signs of its own, so that step's are held to blame."""
    return line.judgement.signs or plain_signs(line.judgement.step or line.text)
