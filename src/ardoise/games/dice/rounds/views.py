"""What a seat or a spectator sees of a dice match. This is the one place that decides what stays hidden in play."""

from collections.abc import Collection, Sequence
from itertools import repeat
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Time
from ardoise.games.dice.enigma.words import nudge, reason
from ardoise.games.dice.notation import Notation, notation_of, show_answer
from ardoise.games.dice.referee.explain import explain_answers
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.clock import awaited_for_ever, may_lead_at, people_done_at
from ardoise.games.dice.rounds.moves import Hint
from ardoise.games.dice.rounds.state import AnswerLine, State, Status
from ardoise.games.dice.rounds.variant import Variant, finishing_places
from ardoise.locale import Message


class LineView(Struct, frozen=True, kw_only=True):
    """An answer. While verdicts are hidden it has only its id and text."""

    id: int
    text: str
    verdict: str | None = None
    reason: str | None = None
    message: Message | None = None
    written: str | None = None
    shown: str | None = None
    """`written`, as the school year writes it."""
    cells: tuple[int, ...] = ()
    apart: tuple[int, ...] = ()
    target: int | None = None
    points: int | None = None


class Me(Struct, frozen=True, kw_only=True):
    seat: int
    status: Status
    seconds: int
    started: Time | None = None
    ends: Time | None = None
    sheet: tuple[LineView, ...] = ()
    points: int | None = None
    hint: Hint | None = None
    advice: Message | None = None
    """An enigma's hint, in words."""
    next_at: Time | None = None
    """From when this seat may start the next round."""


class SeatView(Struct, frozen=True):
    score: int
    status: Status
    progress: int
    """Answers handed in while verdicts are hidden, and right answers otherwise."""
    place: int | None
    bot: bool


class View(Struct, frozen=True, kw_only=True):
    game: str
    phase: Literal["deal", "play", "review", "over"]
    round: int = 0
    """What commands name. It counts every turn of an Appât, whereas `shake` is the round that players speak of."""
    shake: int = 0
    turn: int | None = None
    rounds: int
    goal: int
    practice: bool
    allows_hints: bool = False
    hidden: bool
    leader: int | None
    started: Time | None = None
    ends: Time | None = None
    hurry: Time | None = None
    """Since when only bots have been playing."""
    may_cut_short: bool = False
    """Whether the host's `next` would end the round that is being played."""
    board: Board | None = None
    me: Me | None = None
    seats: tuple[SeatView, ...]
    winners: tuple[int, ...] | None


def view(variant: Variant, state: State, viewer: int | None) -> View:
    if "view" not in state.memo:
        state.memo["view"] = _what_all_see(variant, state)
    shared: View = state.memo["view"]
    rules = state.rules if viewer is None else state.players[viewer].rules
    return replace(
        shared,
        goal=rules.goal,
        board=variant.board(state.round, viewer, rules) if state.rounds and _may_look(state, viewer) else None,
        me=None if viewer is None else _me(variant, state, viewer),
    )


def _what_all_see(variant: Variant, state: State) -> View:
    played = state.round if state.rounds else None
    return View(
        game=variant.game,
        phase=state.phase,
        round=played.number if played else 0,
        shake=played.shake if played else 0,
        turn=played.turn if played and variant.turns > 1 else None,
        rounds=state.rules.rounds,
        goal=state.rules.goal,
        practice=state.setup.practice,
        allows_hints=state.allows_hints,
        hidden=variant.hides_verdicts(state.setup),
        leader=state.leader,
        started=played.started if played else None,
        ends=_table_ends(state) if played else None,
        hurry=people_done_at(state) if state.phase == "play" else None,
        may_cut_short=bool(awaited_for_ever(state)),
        seats=_scoreboard(variant, state),
        winners=state.winners,
    )


def judged_lines(
    variant: Variant, state: State, seat: int, lines: Sequence[AnswerLine], nearest: Collection[int] = ()
) -> tuple[LineView, ...]:
    """Each with the points that it earns on its slate alone."""
    judgements = [line.judgement for line in lines]
    points, year = variant.line_points(state.players[seat].rules, judgements), state.setup.year
    messages = explain_answers(variant.game, judgements, points, nearest, year)
    return tuple(map(_judged_line, lines, points, messages, repeat(notation_of(variant.game, year))))


def _judged_line(line: AnswerLine, points: int, message: Message, notation: Notation) -> LineView:
    judgement = line.judgement
    return LineView(
        id=line.id,
        text=line.text,
        verdict=judgement.verdict,
        reason=judgement.reason,
        message=message,
        written=judgement.form or None,
        shown=show_answer(judgement, notation) or None,
        cells=judgement.cells,
        apart=judgement.apart,
        target=judgement.target,
        points=points,
    )


def _may_look(state: State, viewer: int | None) -> bool:
    """A device that is passed round shows the puzzle and a slate only while that seat's own sand is running."""
    if state.phase != "play":
        return True
    slate = None if viewer is None else state.round.slates.get(viewer)
    if viewer is not None and state.players[viewer].seat.in_turn:
        return slate is not None and slate.started is not None and slate.stopped is None
    return slate is not None or all(state.status(seat) != "waiting" for seat in state.round.slates)


def _me(variant: Variant, state: State, seat: int) -> Me:
    rules = state.players[seat].rules
    slate = state.round.slates.get(seat) if state.rounds else None
    lines: tuple[LineView, ...] = ()
    points = hint = None
    if slate is not None and _may_look(state, seat):
        if variant.hides_verdicts(state.setup):
            lines = tuple(LineView(id=line.id, text=line.text) for line in slate.lines)
        else:
            lines = judged_lines(variant, state, seat, slate.lines)
            points = sum(line.points or 0 for line in lines)
        hint = slate.hinted.hint if slate.hinted else None
    return Me(
        seat=seat,
        status=state.status(seat),
        seconds=rules.seconds,
        started=slate.started if slate else None,
        ends=state.ends(seat) if slate else None,
        sheet=lines,
        points=points,
        hint=hint and replace(hint, deduction=None),
        advice=(nudge if hint.stage == 1 else reason)(hint.deduction) if hint and hint.deduction else None,
        next_at=may_lead_at(state, seat) if state.rounds else None,
    )


def _scoreboard(variant: Variant, state: State) -> tuple[SeatView, ...]:
    slates = state.round.slates if state.rounds else {}
    hidden = variant.hides_verdicts(state.setup)
    progress = {seat: len(slate.lines) if hidden else slate.right for seat, slate in slates.items()}
    places = finishing_places(slates)
    return tuple(
        SeatView(player.score, state.status(seat), progress.get(seat, 0), places.get(seat), not player.is_person)
        for seat, player in enumerate(state.players)
    )


def _table_ends(state: State) -> Time | None:
    """When the last sand runs out, if all seats play at once and against the clock."""
    players = [state.players[seat] for seat in state.round.slates]
    if not players or any(player.seat.in_turn or not player.rules.seconds for player in players):
        return None
    return state.round.started + 1000 * max(player.rules.seconds for player in players)
