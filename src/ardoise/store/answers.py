"""The one record: every answer judged for a named player, whatever became of its room or its sheet."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, RowMapping, case, delete, func, select

from ardoise.learning.attempts import Attempt
from ardoise.learning.facts import Fact
from ardoise.learning.slips import Slip
from ardoise.store.database import Moment
from ardoise.store.inserting import insert_new
from ardoise.store.matches import encode
from ardoise.store.players import living
from ardoise.store.schema import answers

_FACTS = json.Decoder(tuple[Fact, ...])
_SLIP = json.Decoder(Slip)


class Answer(Struct, frozen=True, kw_only=True):
    player: str
    source: str
    """A match's id, or a name with a colon for what was judged outside a room, such as `sheet:…`."""
    number: int
    """With `line`, its place in the source. In a match, that of the event which gave its verdict."""
    line: int
    at: Moment
    game: str
    part_of: str | None = None
    attempt: Attempt


class Tally(NamedTuple):
    right: int
    tried: int


class Period(NamedTuple):
    """From `start` up to, but not including, `end`."""

    start: Moment = 0
    end: Moment = 2**62


ALWAYS = Period()


def add_answers(connection: Connection, new: Sequence[Answer]) -> None:
    """One that is there already counts once. A player who was deleted meanwhile gets none."""
    if new:
        alive = living(connection, {answer.player for answer in new})
        insert_new(connection, answers, [_row(answer) for answer in new if answer.player in alive])


def replace_source(connection: Connection, players: Collection[str], source: str, new: Sequence[Answer]) -> None:
    """For a sheet that is marked again."""
    connection.execute(delete(answers).where(answers.c.player.in_(players), answers.c.source == source))
    add_answers(connection, new)


def remove(connection: Connection, old: Sequence[Answer]) -> None:
    for answer in old:
        connection.execute(delete(answers).where(*(key == getattr(answer, key.name) for key in answers.primary_key)))


def of_player(
    connection: Connection,
    player: str,
    *,
    source: str | None = None,
    part_of: str | None = None,
    skill: str | None = None,
    period: Period = ALWAYS,
    latest: int | None = None,
) -> list[Answer]:
    """Oldest first. A `part_of` that ends in a colon stands for all of its kind."""
    query = select(answers).where(answers.c.player == player, _within(period))
    if source is not None:
        query = query.where(answers.c.source == source)
    if part_of is not None:
        kept = answers.c.part_of
        query = query.where(kept.startswith(part_of, autoescape=True) if part_of.endswith(":") else kept == part_of)
    if skill is not None:
        query = query.where((" " + answers.c.skills + " ").contains(f" {skill} ", autoescape=True))
    order = (answers.c.at.desc(), answers.c.number.desc(), answers.c.line.desc(), answers.c.text.desc())
    return [_answer(row) for row in connection.execute(query.order_by(*order).limit(latest)).mappings()][::-1]


def tallies(connection: Connection, players: Collection[str], period: Period = ALWAYS) -> dict[str, dict[str, Tally]]:
    """By player and skill: first tries, and those that were right with no hint. It reads one index, in its order."""
    unaided = func.count(case((answers.c.right & ~answers.c.hinted, 1)))
    query = (
        select(answers.c.player, answers.c.skills, unaided, func.count())
        .where(answers.c.player.in_(players), answers.c.first_try, _within(period))
        .group_by(answers.c.player, answers.c.skills)
    )
    sums: dict[str, dict[str, list[int]]] = {player: {} for player in players}
    for player, skills, right, tried in connection.execute(query).all():
        for skill in skills.split():
            total = sums[player].setdefault(skill, [0, 0])
            total[0] += right
            total[1] += tried
    return {player: {skill: Tally(*total) for skill, total in own.items()} for player, own in sums.items()}


def counts(connection: Connection, players: Collection[str]) -> dict[str, int]:
    query = select(answers.c.player, func.count()).where(answers.c.player.in_(players)).group_by(answers.c.player)
    return dict.fromkeys(players, 0) | dict(connection.execute(query).all())


def _within(period: Period) -> ColumnElement[bool]:
    return (answers.c.at >= period.start) & (answers.c.at < period.end)


def _row(answer: Answer) -> dict[str, object]:
    row, attempt = asdict(answer), answer.attempt
    del row["attempt"]
    slip = attempt.slip and encode(attempt.slip)
    return row | asdict(attempt) | {"skills": " ".join(attempt.skills), "facts": encode(attempt.facts), "slip": slip}


def _answer(row: RowMapping) -> Answer:
    fields = dict(row)
    fields["skills"], fields["facts"] = tuple(row["skills"].split()), _FACTS.decode(row["facts"])
    fields["slip"] = row["slip"] and _SLIP.decode(row["slip"])
    attempt = Attempt(**{name: fields.pop(name) for name in Attempt.__struct_fields__})
    return Answer(**fields, attempt=attempt)
