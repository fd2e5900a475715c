"""Marks a printed Cible, whose answers count in a record as they do in play."""

from collections.abc import Sequence

from ardoise.engine.query import Query
from ardoise.games.dice.cible.attempts import dealt_for
from ardoise.games.dice.cible.rules import skill_of
from ardoise.games.dice.marking.cells import PaperAnswer
from ardoise.games.dice.marking.marker import DiceMarker
from ardoise.games.dice.queries.question import read_question
from ardoise.learning.attempts import Attempt


class CibleMarker(DiceMarker):
    def __init__(self, query: Query) -> None:
        super().__init__(read_question(query.game, query))
        self._skill = skill_of(query.rules)

    def _attempts(self, answers: Sequence[PaperAnswer]) -> list[Attempt]:
        return [
            dealt_for(
                self._skill, attempt, is_right=answer.judgement.verdict in ("right", "repeat"), is_first=not place
            )
            for place, (answer, attempt) in enumerate(zip(answers, super()._attempts(answers), strict=True))
        ]
