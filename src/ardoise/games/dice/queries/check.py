"""`check` for the eight dice games."""

from typing import Any

from ardoise.arithmetic.printer import write_value
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.queries.question import read_question
from ardoise.games.dice.referee.answers_file import read_answers
from ardoise.games.dice.referee.explain import explain, explain_sheet
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import judge_sheet, without_start
from ardoise.games.dice.referee.scoring import answer_points
from ardoise.games.dice.referee.tapped import judge_tapped
from ardoise.locale import Language, Message, _


def check(game: str, query: Query) -> dict[str, Any]:
    question = read_question(game, query)
    texts = without_start(question, query.answers) + read_answers(question, query.text or "")
    if query.cells and len(texts) != 1:
        raise Refusal("bad-cells", _("Tapped dice go with a single answer."))
    sheet = (judge_tapped(question, texts[0], query.cells),) if query.cells else judge_sheet(question, texts)
    points = answer_points(game, question.rules, sheet)
    explained = zip(texts, sheet, points, explain_sheet(game, sheet, points), strict=True)
    answers = [describe(text, judgement, earned, query.lang, why) for text, judgement, earned, why in explained]
    return {"answers": answers, "points": sum(points)}


def describe(
    text: str, judgement: Judgement, points: int, lang: Language, message: Message | None = None
) -> dict[str, Any]:
    """One answer as JSON. A value that is no whole number is a text, such as `9/2`."""
    value = judgement.exact
    return {
        "input": text,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "message": (message or explain(judgement)).render(lang),
        "points": points,
        "form": judgement.form or None,
        "value": value if value is None or isinstance(value, int) else write_value(value),
        "target": judgement.target,
        "cells": list(judgement.cells),
        "apart": list(judgement.apart),
        "place": judgement.place and list(judgement.place),
    }
