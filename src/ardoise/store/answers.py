"""The one record: every answer judged for a named player, whatever became of its room or its sheet."""

from collections import Counter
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


class Slipped(NamedTuple):
    """One slip, in answers that use the same skills. A player is there once for each time."""

    slip: Slip
    skills: list[str]
    players: list[str]


class Part(NamedTuple):
    """The answers that are part of one thing, such as a marked sheet."""

    part_of: str
    at: Moment
    game: str
    players: int
    answers: int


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


def remove_part(connection: Connection, players: Collection[str], part_of: str) -> None:
    connection.execute(delete(answers).where(answers.c.player.in_(players), answers.c.part_of == part_of))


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
    missed = case((~answers.c.right | answers.c.hinted, answers.c.skills))
    # Counting the words of one long text takes half as long as adding up a row for each set of skills.
    query = (
        select(answers.c.player, func.aggregate_strings(answers.c.skills, " "), func.aggregate_strings(missed, " "))
        .where(answers.c.player.in_(players), answers.c.first_try, _within(period))
        .group_by(answers.c.player)
    )
    found: dict[str, dict[str, Tally]] = {player: {} for player in players}
    for player, *texts in connection.execute(query):
        tried, wrong = (Counter((text or "").split()) for text in texts)
        found[player] = {skill: Tally(count - wrong[skill], count) for skill, count in tried.items()}
    return found


def slips(connection: Connection, players: Collection[str], period: Period = ALWAYS) -> list[Slipped]:
    query = (
        select(answers.c.slip, answers.c.skills, func.aggregate_strings(answers.c.player, " "))
        .where(answers.c.player.in_(players), answers.c.slip.is_not(None), _within(period))
        .group_by(answers.c.slip, answers.c.skills)
    )
    rows = connection.execute(query).all()
    return [Slipped(_SLIP.decode(slip), skills.split(), who.split()) for slip, skills, who in rows]


def authors(connection: Connection, players: Collection[str], sources: Collection[str]) -> set[str]:
    """Those of these players who have an answer in one of these sources."""
    query = select(answers.c.player).where(answers.c.player.in_(players), answers.c.source.in_(sources))
    return set(connection.scalars(query.distinct()))


def parts(connection: Connection, players: Collection[str], kind: str) -> list[Part]:
    """Those whose name starts with `kind`, the latest first."""
    name, at = answers.c.part_of, func.max(answers.c.at)
    query = select(name, at, func.min(answers.c.game), func.count(answers.c.player.distinct()), func.count())
    query = query.where(answers.c.player.in_(players), name.startswith(kind, autoescape=True))
    return [Part(*row) for row in connection.execute(query.group_by(name).order_by(at.desc(), name))]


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
