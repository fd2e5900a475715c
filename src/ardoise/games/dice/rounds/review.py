"""A finished round of a dice game, explained: every verdict, how the points add up, and what was missed."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Time
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.notation import Notation, notation_of
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.judging import with_repeats
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.moves import Result
from ardoise.games.dice.rounds.state import AnswerLine, Round, Slate, State
from ardoise.games.dice.rounds.variant import MOST_LISTED, Findings, Variant
from ardoise.games.dice.rounds.views import LineView, judged_lines
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.solver.listed import Listed
from ardoise.games.dice.solver.solution import Solution, least_idle_first
from ardoise.locale import Message, _, ngettext


class TallyRow(Struct, frozen=True):
    """One row of the sum that makes a seat's points."""

    kind: str
    count: int
    points: int
    label: Message


class SeatReview(Struct, frozen=True, kw_only=True):
    seat: int
    played: bool
    score: int
    points: int = 0
    place: int | None = None
    milliseconds: Time | None = None
    found: int = 0
    tally: tuple[TallyRow, ...] = ()
    answers: tuple[LineView, ...] = ()


class Review(Struct, frozen=True, kw_only=True):
    round: int
    shake: int
    turn: int | None
    puzzle: DicePuzzle | None
    """None between two turns of an Appât, since it holds the faces to come."""
    board: Board
    seat: int | None
    """Whose finds and misses these are; None for those of the whole table."""
    found: int
    total: int | None
    """None when there are too many solutions to count."""
    summary: Message
    missed: tuple[Listed, ...]
    more: int
    nearest: tuple[Listed, ...]
    seats: tuple[SeatReview, ...]


class HandedSlate(Struct, frozen=True):
    seat: int
    texts: tuple[str, ...]
    question: Question
    """What the texts answer: the seat's own rules and, in Appât, its own dice."""
    points: int


class HandedIn(Struct, frozen=True):
    game: str
    puzzle: DicePuzzle
    rules: DiceRules
    slates: tuple[HandedSlate, ...]


def finished_rounds(state: State) -> int:
    return len(state.rounds) - (state.phase == "play")


def handed_in(variant: Variant, state: State, number: int | None) -> HandedIn:
    """The slates of a finished round as a teacher would collect them."""
    played = _finished(state, number)
    slates = tuple(
        HandedSlate(
            seat,
            variant.fair_copy(played.slates[seat]),
            variant.whole_question(played, seat, state.players[seat].rules),
            result.points,
        )
        for seat, result in played.results.items()
    )
    return HandedIn(variant.game, played.puzzle, state.rules, slates)


def review(variant: Variant, state: State, viewer: int | None, number: int | None) -> Review:
    played = _finished(state, number)
    seat = viewer if viewer in played.results else None
    rules = state.rules if seat is None else state.players[seat].rules
    finds = _finds(variant, played, seat, rules)
    findings = _together([variant.findings(question, right) for question, right in finds])
    notation = notation_of(variant.game, state.setup.year)
    still_secret = state.winners is None and finished_rounds(state) < played.number - played.turn + variant.turns
    return Review(
        round=played.number,
        shake=played.shake,
        turn=played.turn if variant.turns > 1 else None,
        puzzle=None if still_secret else played.puzzle,
        board=variant.board(played, seat, rules),
        seat=seat,
        found=findings.found,
        total=findings.total,
        summary=variant.summary(findings.found, findings.total),
        missed=_shown(findings.listed, notation),
        more=findings.more,
        nearest=_shown([solution for question, _right in finds for solution in variant.nearest(question)], notation),
        seats=tuple(_seat_review(variant, state, played, each) for each in range(len(played.scores))),
    )


def _finished(state: State, number: int | None) -> Round:
    number = finished_rounds(state) if number is None else number
    if not 1 <= number <= finished_rounds(state):
        raise Refusal("no-review", _("The answers are shown once the round is over."))
    return state.rounds[number - 1]


def _finds(
    variant: Variant, played: Round, seat: int | None, rules: DiceRules
) -> list[tuple[Question, list[Judgement]]]:
    """The right answers of a seat or of the whole table, under the question that they answer."""
    finds: dict[Question, list[Judgement]] = {}
    for each in played.results if seat is None else [seat]:
        right = [line.judgement for line in _marked(played.slates[each]) if line.judgement.verdict == "right"]
        finds.setdefault(variant.whole_question(played, each, rules), []).extend(right)
    return list(finds.items())


def _together(hands: list[Findings]) -> Findings:
    """In Appât, each hand answers a question of its own."""
    if len(hands) == 1:
        return hands[0]
    totals = [hand.total for hand in hands]
    missed = sorted((solution for hand in hands for solution in hand.missed), key=lambda solution: solution.effort)
    total = None if None in totals else sum(filter(None, totals))
    return Findings(sum(hand.found for hand in hands), total, least_idle_first(missed))


def _marked(slate: Slate) -> list[AnswerLine]:
    judgements = with_repeats(slate.judgements)
    return [replace(line, judgement=judgement) for line, judgement in zip(slate.lines, judgements, strict=True)]


def _shown(solutions: Sequence[Solution], notation: Notation) -> tuple[Listed, ...]:
    return tuple(solution.to_json(notation) for solution in solutions[:MOST_LISTED])


def _seat_review(variant: Variant, state: State, played: Round, seat: int) -> SeatReview:
    if seat not in played.results:
        return SeatReview(seat=seat, played=False, score=played.scores[seat])
    slate, result = played.slates[seat], played.results[seat]
    lines = judged_lines(variant, state, seat, _marked(slate), result.nearest)
    answers = tuple(replace(line, points=points) for line, points in zip(lines, result.answers, strict=True))
    return SeatReview(
        seat=seat,
        played=True,
        score=played.scores[seat],
        points=result.points,
        place=result.place,
        milliseconds=slate.elapsed if slate.finished and not _hurried(state, played, seat) else None,
        found=sum(answer.verdict == "right" for answer in answers),
        tally=tuple(_tally(variant, answers, result)),
        answers=answers,
    )


def _hurried(state: State, played: Round, seat: int) -> bool:
    """A bot that finishes after every person has hurried, so its time means nothing."""
    stops = [slate.stopped or 0 for other, slate in played.slates.items() if state.players[other].is_person]
    return not state.players[seat].is_person and bool(stops) and max(stops) < (played.slates[seat].stopped or 0)


def _tally(variant: Variant, answers: tuple[LineView, ...], result: Result) -> Iterator[TallyRow]:
    right = [points for answer, points in zip(answers, result.answers, strict=True) if answer.verdict == "right"]
    wrong = [points for points in result.answers if points < 0]
    nearest = [result.answers[place] for place in result.nearest]
    unpaid = 0 if variant.race else right.count(0)
    if count := len(right) - unpaid:
        yield TallyRow("right", count, sum(right), ngettext("{count} right answer", "{count} right answers", count))
    if unpaid:
        label = ngettext("{count} more after three mistakes", "{count} more after three mistakes", unpaid)
        yield TallyRow("unpaid", unpaid, 0, label)
    if nearest:
        label = ngettext("{count} nearest answer", "{count} nearest answers", len(nearest))
        yield TallyRow("nearest", len(nearest), sum(nearest), label)
    if wrong:
        yield TallyRow("wrong", len(wrong), sum(wrong), ngettext("{count} mistake", "{count} mistakes", len(wrong)))
    if result.bonus:
        kind, label = variant.bonus(result)
        yield TallyRow(kind, 1, result.bonus, label)
