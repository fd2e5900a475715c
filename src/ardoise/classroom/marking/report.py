"""The report on marked papers, as `mark --json` prints it."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec.structs import replace

from ardoise.classroom.marking.mistakes import commonest_mistakes
from ardoise.classroom.marking.papers import Paper, Puzzle
from ardoise.engine.checkpoint import checkpoint
from ardoise.files.rows import Notice
from ardoise.games import find_game
from ardoise.games.dice.queries.check import describe
from ardoise.games.dice.rounds.game import DiceGame
from ardoise.games.dice.rounds.variant import MOST_LISTED
from ardoise.games.dice.tray import write_grid
from ardoise.locale import Language, _, to_json


def report(papers: Sequence[Paper], notices: Sequence[Notice], lang: Language) -> dict[str, Any]:
    """What bots found or got wrong says nothing of the class, so they are only listed."""
    people = [paper for paper in papers if not paper.bot]
    puzzles = {puzzle: place for place, puzzle in enumerate(dict.fromkeys(paper.puzzle for paper in papers))}
    found = []
    for puzzle in puzzles:
        checkpoint()
        found.append(_puzzle(puzzle, [paper for paper in people if paper.puzzle == puzzle]))
    totals = {paper.score.total for paper in papers}
    ahead = {total: sum(paper.score.total > total for paper in papers) for total in totals}
    marked = {
        "players": [_player(paper, puzzles[paper.puzzle], ahead[paper.score.total] + 1, lang) for paper in papers],
        "puzzles": found,
        "mistakes": commonest_mistakes(people),
        "notices": [notice._asdict() for notice in notices],
    }
    return cast(dict[str, Any], to_json(marked, lang))


def _player(paper: Paper, puzzle: int, place: int, lang: Language) -> dict[str, Any]:
    answers = []
    for at, (answer, points) in enumerate(zip(paper.answers, paper.score.answers, strict=True)):
        is_nearest = at in paper.score.nearest
        described: dict[str, object] = {**describe(answer.text, answer.judgement, points, lang, answer.message)}
        if is_nearest:
            described["message"] = _("{message} Nobody came nearer, so it scores.", message=described["message"])
        answers.append(described | {"nearest": is_nearest, "row": answer.row})
    verdicts = [answer.judgement.verdict for answer in paper.answers]
    return {
        "name": paper.name,
        "points": paper.score.total,
        "bonus": paper.score.bonus,
        "place": place,
        "right": verdicts.count("right"),
        "wrong": verdicts.count("wrong"),
        "puzzle": puzzle,
        "bot": paper.bot,
        "answers": answers,
    }


def _puzzle(puzzle: Puzzle, papers: Sequence[Paper]) -> dict[str, Any]:
    # Loose dice lie on no cell: their places in the hand stand in, and are not shown.
    question = replace(puzzle.question, cells=puzzle.question.cells or tuple(range(len(puzzle.question.dice))))
    variant = cast(DiceGame, find_game(question.game)).variant
    right = [answer.judgement for paper in papers for answer in paper.answers if answer.judgement.verdict == "right"]
    findings = variant.findings(question, right)
    return {
        "game": question.game,
        "code": puzzle.code,
        "label": puzzle.label,
        "grid": write_grid(question.tray) if question.tray else None,
        "targets": question.targets,
        "dice": question.dice,
        "count": findings.total,
        "found": findings.found,
        "summary": variant.summary(findings.found, findings.total),
        "missed": [solution.to_json(cells=question == puzzle.question) for solution in findings.listed],
        "more": findings.more,
        "nearest": [solution.to_json() for solution in variant.nearest(question)[:MOST_LISTED]],
    }
