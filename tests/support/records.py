"""Answers for a class's record, without playing them."""

import random
from contextlib import closing
from functools import cache

from ardoise.arithmetic.expression import Operation, value_of
from ardoise.arithmetic.printer import write
from ardoise.arithmetic.reader import read_expression
from ardoise.learning.attempts import attempt
from ardoise.store import answers
from ardoise.store.answers import Answer
from ardoise.store.database import Database, moment

DAY = 86_400_000


def answered(player, text, meant=None, *, times=1, at=None, part_of=None, **more):
    """It is right unless it was `meant` to make something else."""
    expression = read_expression(text)
    meant = value_of(expression) if meant is None else meant
    made = attempt(0, 1, text, expression, right=meant == value_of(expression), meant=meant, **more)
    place = {"source": f"match-{random.getrandbits(60)}", "line": 0, "at": at or moment(), "game": "cible"}
    return [Answer(player=player, number=number, part_of=part_of, attempt=made, **place) for number in range(times)]


def record(db, *batches):
    with closing(Database(db)) as database, database.writing() as connection:
        answers.add_answers(connection, [answer for batch in batches for answer in batch])


def practice(player, count, days=35, seed=0):
    """Calculations of two to four dice, spread over the last days. A pupil misses one in ten to one in three."""
    chance, now = random.Random(seed), moment()
    misses = chance.uniform(0.08, 0.33)
    return [
        Answer(
            player=player,
            source=f"{player}{number // 6:08}",
            number=number % 6,
            line=0,
            at=now - (count - number) * days * DAY // (count + 1),
            game="cible",
            part_of="stage:CE2-1",
            attempt=chance.choice(_attempts(2 * count, right=chance.random() > misses)),
        )
        for number in range(count)
    ]


@cache
def _attempts(kinds, *, right):
    chance, made = random.Random(right), []
    while len(made) < kinds:
        *dice, last = (chance.randint(2, 9) for _die in range(chance.choice((2, 2, 3, 3, 4))))
        expression = _chain([*dice, last], signs := chance.choices("++-**/", k=len(dice)))
        value, meant = value_of(expression), value_of(_chain([*dice, last if right else last - 1], signs))
        if isinstance(value, int) and isinstance(meant, int) and min(value, meant) > 0:
            made.append(attempt(0, 1, write(expression), expression, right=right, meant=meant))
    return made


def _chain(dice, signs):
    expression, *others = dice
    for sign, die in zip(signs, others, strict=True):
        expression = Operation(expression, sign, die)
    return expression
