"""The record of answers, a player's year and settings, and what a result is part of.

The games already stored are only listed here. Each is credited when its player's record is first read.
"""

import json

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, PrimaryKeyConstraint, Text, text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", Column("year", Text))
    op.add_column("players", Column("settings", Text))
    op.add_column("results", Column("part_of", Text))
    required = {"source": Text, "number": Integer, "line": Integer, "at": BigInteger, "game": Text, "seat": Integer}
    required |= {"puzzle": Integer, "text": Text, "right": Boolean, "first_try": Boolean, "hinted": Boolean}
    required |= {"skills": Text, "facts": Text}
    optional = {"part_of": Text, "target": BigInteger, "slip": Text, "skill": Text, "difficulty": Double}
    op.create_table(
        "answers",
        Column("player", Text, ForeignKey("players.id", name="fk_answers_player", ondelete="CASCADE"), nullable=False),
        *(Column(name, kind, nullable=name in optional) for name, kind in (required | optional).items()),
        PrimaryKeyConstraint("player", "source", "number", "line", name="pk_answers"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_answers_skills", "answers", ["player", "skills", "at", "first_try", "right", "hinted"])
    uncredited = op.create_table(
        "uncredited",
        Column("player", Text, ForeignKey("players.id", name="fk_uncredited_player", ondelete="CASCADE")),
        Column("match", Text, ForeignKey("matches.id", name="fk_uncredited_match", ondelete="CASCADE")),
        Column("seat", Integer),
        PrimaryKeyConstraint("player", "match", "seat", name="pk_uncredited"),
    )
    op.create_index("ix_uncredited_match", "uncredited", ["match"])
    op.execute('INSERT INTO uncredited (player, "match", seat) SELECT player, "match", seat FROM results')
    op.bulk_insert(uncredited, _under_way())


def _under_way() -> list[dict[str, object]]:
    """The named players of the matches that have no result yet."""
    connection = op.get_bind()
    players = set(connection.scalars(text("SELECT id FROM players")))
    listed = text('SELECT player, "match" FROM results JOIN matches ON id = "match" WHERE room IS NOT NULL')
    known = {tuple(row) for row in connection.execute(listed)}
    rooms = connection.scalars(text("""SELECT document FROM rooms WHERE document LIKE '%"status"_"playing"%'""")).all()
    return [
        {"player": place["player"], "match": room["match"], "seat": seat}
        for room in map(json.loads, rooms)
        for seat, place in enumerate(room["places"])
        if place["player"] in players and (place["player"], room["match"]) not in known
    ]
