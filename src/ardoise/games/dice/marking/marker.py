"""Marking a class's slates, or a round that was played in a room."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import cast

from msgspec import convert
from msgspec.structs import asdict, replace

from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import Rules
from ardoise.engine.table import Table
from ardoise.games.codes import write_code
from ardoise.games.dice.marking.cells import PaperAnswer, Referee, judge_cells
from ardoise.games.dice.marking.mistakes import mistakes_in
from ardoise.games.dice.notation import notation_of
from ardoise.games.dice.queries.check import describe
from ardoise.games.dice.referee.explain import explain_answers
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_answers, with_repeats
from ardoise.games.dice.referee.scoring import Score, score_table
from ardoise.games.dice.rounds.attempts import on_paper
from ardoise.games.dice.rounds.game import DiceGame, variant_of
from ardoise.games.dice.rounds.review import finished_rounds
from ardoise.games.dice.rounds.variant import MOST_LISTED
from ardoise.games.dice.rules import resolved
from ardoise.games.dice.solver.hunts import nearest_distance
from ardoise.games.dice.tray import write_grid
from ardoise.games.marking import MarkedRound, MarkedSlate, PuzzleFindings, ScoredAnswer, Solution, Written
from ardoise.learning.attempts import Attempt


class DiceMarker:
    def __init__(self, question: Question) -> None:
        self.puzzle = question
        self._referee = Referee()
        self._handed: list[list[PaperAnswer]] = []

    @property
    def position(self) -> str:
        asked = self.puzzle
        return " ".join([asked.game, *(",".join(map(str, each)) for each in (asked.tray, asked.targets, asked.dice))])

    def is_right(self, text: str) -> bool:
        return self._referee(self.puzzle, text).verdict == "right"

    def hand_in(self, cells: Sequence[Written]) -> None:
        answers = judge_cells(cells, self.puzzle, self._referee)
        if self.puzzle.game != "suite":
            slate = with_repeats(answer.judgement for answer in answers)
            answers = [answer._replace(judgement=judgement) for answer, judgement in zip(answers, slate, strict=True)]
        self._handed.append(answers)

    def slates(self) -> list[MarkedSlate]:
        findings = _findings(self.puzzle, self._handed)
        scored = zip(self._handed, _scores(self.puzzle, self._handed), strict=True)
        return [_slate(findings, answers, score) for answers, score in scored]

    def attempts(self) -> list[list[Attempt]]:
        return [self._attempts([one for one in slate if not one.judgement.handed_back]) for slate in self._handed]

    def _attempts(self, answers: Sequence[PaperAnswer]) -> list[Attempt]:
        variant = variant_of(self.puzzle.game)
        return on_paper(variant, [answer.text for answer in answers], [answer.judgement for answer in answers])


def mark_round(table: Table, rules: Rules, number: int | None, people: Collection[int]) -> MarkedRound:
    """With the points that the game gave. Only the seats of `people` count in what was found."""
    handed = cast(DiceGame, table.game).handed_in(table.state, number)
    # An Appât's code holds the turns to come.
    code = None if handed.game == "appat" else write_code(handed.game, rules, handed.puzzle)
    judged = {
        slate.seat: [
            PaperAnswer(*answer) for answer in zip(slate.texts, judge_answers(slate.question, slate.texts), strict=True)
        ]
        for slate in handed.slates
    }
    table_rules = resolved(rules | handed.puzzle.get("rules", {}))
    questions = {slate.seat: replace(slate.question, rules=table_rules) for slate in handed.slates}
    findings = {
        question: _findings(question, [judged[seat] for seat in people if questions.get(seat) == question], code)
        for question in set(questions.values())
    }
    # There, points go to a place in the race, or to a first try, and not to the answers.
    by_place = handed.game in ("escargot", "cible") or (handed.game == "suite" and handed.rules.rounds != 1)
    scores = _scores(handed.slates[0].question, list(judged.values())) if judged else ()
    slates = {}
    for slate, score in zip(handed.slates, scores, strict=True):
        marked = slates[slate.seat] = _slate(findings[questions[slate.seat]], judged[slate.seat], score)
        for answer in marked.answers if by_place else ():
            answer.points = 0
        marked.bonus = slate.points - sum(answer.points for answer in marked.answers)
    return MarkedRound(slates, finished_rounds(table.state))


def _scores(question: Question, slates: Sequence[Sequence[PaperAnswer]]) -> tuple[Score, ...]:
    checkpoint()
    least_gap = partial(nearest_distance, question.game, question.tray, rules=question.rules)
    judged = [[answer.judgement for answer in slate] for slate in slates]
    return score_table(question.game, question.rules, question.targets, judged, least_gap)


def _slate(findings: PuzzleFindings, judged: Sequence[PaperAnswer], score: Score) -> MarkedSlate:
    explained = explain_answers(findings.game, [answer.judgement for answer in judged], score.answers, score.nearest)
    answers = []
    for at, (answer, points, message) in enumerate(zip(judged, score.answers, explained, strict=True)):
        told = describe(answer.text, answer.judgement, points, message)
        if answer.loss:
            told = replace(told, reason=answer.loss.reason, message=answer.loss.message, place=None)
        answers.append(ScoredAnswer(**asdict(told), nearest=at in score.nearest, row=answer.row))
    return MarkedSlate(findings, answers, score.bonus, list(mistakes_in(judged)), [answer.start for answer in judged])


def _findings(asked: Question, slates: Sequence[Sequence[PaperAnswer]], code: str | None = None) -> PuzzleFindings:
    checkpoint()
    # Loose dice lie on no cell: their places in the hand stand in, and are not shown.
    question = replace(asked, cells=asked.cells or tuple(range(len(asked.dice))))
    variant = variant_of(question.game)
    right = [answer.judgement for slate in slates for answer in slate if answer.judgement.verdict == "right"]
    findings, notation = variant.findings(question, right), notation_of(question.game, None)
    return PuzzleFindings(
        game=question.game,
        code=code,
        label=None,
        grid=write_grid(question.tray) if question.tray else None,
        targets=question.targets,
        dice=question.dice,
        signs=question.given or None,
        count=findings.total,
        found=findings.found,
        summary=variant.summary(findings.found, findings.total),
        missed=[convert(one.to_json(notation, cells=question == asked), Solution) for one in findings.listed],
        more=findings.more,
        nearest=[convert(solution.to_json(), Solution) for solution in variant.nearest(question)[:MOST_LISTED]],
    )
