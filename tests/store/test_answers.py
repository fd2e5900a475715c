"""Reading the record by player, skill and period."""

from contextlib import closing

from ardoise.learning.attempts import Attempt
from ardoise.store import answers, players
from ardoise.store.answers import Answer, Period
from ardoise.store.database import Database


def given(player, at, skills, source="match", **more):
    attempt = Attempt(**{"seat": 0, "puzzle": 1, "text": str(at), "right": True, "skills": skills, **more})
    return Answer(player=player, source=source, number=at, line=0, at=at, game="zero", attempt=attempt)


def test_first_tries_are_tallied_by_skill_and_each_answer_counts_once(db):
    with closing(Database(db)) as database, database.writing() as connection:
        ada, bob = (players.add(connection, "device", name).id for name in ("Ada", "Bob"))
        new = [
            given(ada, 1, ("doubles", "divide")),
            given(ada, 2, ("divide",), right=False),
            given(ada, 3, ("divide",), first_try=False),
            given(ada, 4, ("divide-4-8",), hinted=True),
            given(ada, 5, ("doubles",), "sheet:1", right=False),
            given("deleted", 1, ("doubles",)),
        ]
        for _time in range(2):
            answers.add_answers(connection, new)
        assert answers.of_player(connection, ada, skill="divide") == new[:3]
        assert answers.tallies(connection, [ada, bob], Period(2, 5)) == {
            ada: {"divide": (0, 1), "divide-4-8": (0, 1)},
            bob: {},
        }
        answers.replace_source(connection, [ada], "sheet:1", [given(ada, 6, ("doubles",), "sheet:1")])
        assert answers.tallies(connection, [ada])[ada]["doubles"] == (2, 2)
