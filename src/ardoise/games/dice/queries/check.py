"""`check` for the eight dice games."""

from msgspec import Struct

from ardoise.arithmetic.printer import write_value
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.notation import notation_of, show_answer
from ardoise.games.dice.queries.question import read_question
from ardoise.games.dice.referee.answers_file import read_answers
from ardoise.games.dice.referee.explain import explain_answers
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import judge_answers, without_start
from ardoise.games.dice.referee.scoring import answer_points
from ardoise.games.dice.referee.tapped import judge_tapped
from ardoise.games.marking import Judged
from ardoise.locale import Message, _


class Checked(Struct, frozen=True):
    answers: list[Judged]
    points: int

    @property
    def all_right(self) -> bool:
        return all(answer.verdict == "right" for answer in self.answers)


def check(query: Query) -> Checked:
    game = query.game
    question = read_question(game, query)
    texts = without_start(question, query.answers) + read_answers(question, query.text or "")
    if query.cells and len(texts) != 1:
        raise Refusal("bad-cells", _("Tapped dice go with a single answer."))
    slate = (judge_tapped(question, texts[0], query.cells),) if query.cells else judge_answers(question, texts)
    points = answer_points(game, question.rules, slate)
    explained = zip(texts, slate, points, explain_answers(game, slate, points, year=query.year), strict=True)
    answers = [describe(text, judgement, earned, why) for text, judgement, earned, why in explained]
    if (notation := notation_of(game, query.year)) != "precedence":
        for answer, judgement in zip(answers, slate, strict=True):
            if judgement.form:
                answer.shown = show_answer(judgement, notation)
    return Checked(answers, sum(points))


def describe(text: str, judgement: Judgement, points: int, message: Message) -> Judged:
    value = judgement.exact
    return Judged(
        input=text,
        verdict=judgement.verdict,
        reason=judgement.reason,
        message=message,
        points=points,
        form=judgement.form or None,
        value=value if value is None or isinstance(value, int) else write_value(value),
        target=judgement.target,
        cells=list(judgement.cells),
        apart=list(judgement.apart),
        place=list(judgement.place) if judgement.place else None,
    )
