"""What a match adds to the record of its players: the lines of each grid, once it is scored."""

from msgspec.structs import replace

from ardoise.arithmetic.expression import Expression, left_to_right, value_of
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.game import Command, Event
from ardoise.games.echec.commands import AskHint, Call, Lay, Stuck
from ardoise.games.echec.events import Drawn, GotStuck, Hinted, Laid, Scored
from ardoise.games.echec.explain import spaced
from ardoise.games.echec.lines import compares, numbers_of, sides_of
from ardoise.games.echec.referee import Line
from ardoise.games.echec.state import State
from ardoise.games.echec.tiles import OPERATORS
from ardoise.learning.attempts import Attempt, attempt
from ardoise.learning.skills import in_taught_order


def attempts(state: State, event: Event) -> list[Attempt]:
    """A line that only breaks a house rule says nothing of its arithmetic, and is left out."""
    if not isinstance(event, Scored):
        return []
    return [
        line_attempt(seat, state.round, line, state.rules.precedence, hinted=state.players[seat].hinted)
        for seat, score in zip(state.entrants, event.scores, strict=True)
        for line in score.lines
        if line.reason in ("true", "false")
    ]


def command_behind(state: State, event: Event) -> Command | None:
    match event:
        case Laid():
            return Lay(state.round, event.grid)
        case GotStuck():
            return Stuck(state.round, state.draw, event.stuck)
        case Drawn(caller=int()) | Scored(caller=int()):
            return Call(state.round, state.draw)
        case Hinted():
            return AskHint(state.round)
    return None


def line_attempt(seat: int, number: int, line: Line, precedence: str, *, hinted: bool) -> Attempt:
    """A hint rebuilds the grid, so every line of its round is `hinted`."""
    sides = [_read(side, precedence) for side in sides_of(line.faces)]
    calculations = [side for side in sides if not isinstance(side, int)]
    own = ["compare"] if compares(line.faces) else ["both-sides"] if len(calculations) > 1 else []
    whole = attempt(seat, number, spaced(line.faces), None, right=line.true, hinted=hinted, skills=own)
    parts = [
        attempt(seat, number, "", side, right=line.true, meant=None if compares(line.faces) else _meant(side, sides))
        for side in calculations
    ]
    whole = replace(whole, skills=in_taught_order(skill for part in (whole, *parts) for skill in part.skills))
    if slipped := next((part for part in parts if part.slip), None):
        return replace(whole, facts=slipped.facts, slip=slipped.slip, target=slipped.target)
    # 7 × 8 > 9 is true for a child who does not know 7 × 8, and of two calculations either may be the wrong one.
    shows_facts = not compares(line.faces) and (line.true or len(parts) == 1)
    return replace(whole, facts=tuple(dict.fromkeys(fact for part in parts for fact in part.facts if shows_facts)))


def _meant(side: Expression, sides: list[Expression]) -> int | None:
    others = (value_of(other) for other in sides if other is not side)
    return next((value for value in others if isinstance(value, int)), None)


def _read(side: str, precedence: str) -> Expression:
    signs = [face for face in side if face in OPERATORS]
    if signs and precedence == "usual":
        return read_expression(side)
    return left_to_right([int(number) for number in numbers_of(side)], signs)
