"""Classes: their pupils, their devices, their work, and the levels that a teacher chose."""

import re

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKeyConstraint, Integer, PrimaryKeyConstraint, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _classes()
    _pupils()
    _room_players()
    _work()
    _homework()
    _chosen_levels()


def _classes() -> None:
    op.create_table(
        "classes",
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("key", Text, nullable=False),
        Column("site", Text),
        Column("created", BigInteger, nullable=False),
        Column("used", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_classes"),
    )
    op.create_index("ix_classes_key", "classes", ["key"])
    op.create_table(
        "class_devices",
        Column("class_id", Text, nullable=False),
        Column("device", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("role", Text, nullable=False),
        Column("label", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("seen", BigInteger, nullable=False),
        Column("turn", BigInteger, nullable=False),
        PrimaryKeyConstraint("class_id", "device", name="pk_class_devices"),
        _hangs("class_devices", "class_id", "classes.id"),
    )
    op.create_index("ix_class_devices_device", "class_devices", ["device"])


def _pupils() -> None:
    op.create_table(
        "pupils",
        Column("player", Text, nullable=False),
        Column("class_id", Text, nullable=False),
        Column("position", Integer, nullable=False),
        Column("card", Text, nullable=False),
        PrimaryKeyConstraint("player", name="pk_pupils"),
        _hangs("pupils", "player", "players.id"),
        _hangs("pupils", "class_id", "classes.id"),
    )
    op.create_index("ix_pupils_class_id", "pupils", ["class_id"])
    op.create_index("ix_pupils_card", "pupils", ["card"], unique=True)
    op.create_table(
        "card_devices",
        Column("player", Text, nullable=False),
        Column("device", Text, nullable=False),
        PrimaryKeyConstraint("player", "device", name="pk_card_devices"),
        _hangs("card_devices", "player", "pupils.player"),
    )
    op.create_index("ix_card_devices_device", "card_devices", ["device"])


def _room_players() -> None:
    """Filled from the text of each room, so that one too damaged to open is still found when its player is deleted."""
    table = op.create_table(
        "room_players",
        Column("room", Text, nullable=False),
        Column("player", Text, nullable=False),
        PrimaryKeyConstraint("room", "player", name="pk_room_players"),
        _hangs("room_players", "room", "rooms.code"),
    )
    op.create_index("ix_room_players_player", "room_players", ["player"])
    rooms = op.get_bind().exec_driver_sql("SELECT code, document FROM rooms")
    named = {(code, player) for code, document in rooms for player in re.findall(r'"player": ?"(\w+)"', document)}
    op.bulk_insert(table, [{"room": code, "player": player} for code, player in sorted(named)])


def _work() -> None:
    op.create_table(
        "work",
        Column("class_id", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
        PrimaryKeyConstraint("class_id", "id", name="pk_work"),
        _hangs("work", "class_id", "classes.id"),
    )
    op.create_index("ix_work_id", "work", ["id"])
    op.create_table(
        "work_pupils",
        Column("class_id", Text, nullable=False),
        Column("work", Text, nullable=False),
        Column("player", Text, nullable=False),
        PrimaryKeyConstraint("class_id", "work", "player", name="pk_work_pupils"),
        ForeignKeyConstraint(
            ["class_id", "work"], ["work.class_id", "work.id"], name="fk_work_pupils_class_id", ondelete="CASCADE"
        ),
        _hangs("work_pupils", "player", "players.id"),
    )
    op.create_index("ix_work_pupils_player", "work_pupils", ["player"])


def _homework() -> None:
    op.create_table(
        "homework",
        Column("player", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
        Column("site", Text),
        PrimaryKeyConstraint("player", "id", name="pk_homework"),
        _hangs("homework", "player", "players.id"),
    )
    op.create_table(
        "homework_cards",
        Column("player", Text, nullable=False),
        Column("mark", Text, nullable=False),
        PrimaryKeyConstraint("player", name="pk_homework_cards"),
        _hangs("homework_cards", "player", "players.id"),
    )


def _chosen_levels() -> None:
    op.create_table(
        "chosen_levels",
        Column("player", Text, nullable=False),
        Column("skill", Text, nullable=False),
        Column("level", Integer, nullable=False),
        PrimaryKeyConstraint("player", "skill", name="pk_chosen_levels"),
        _hangs("chosen_levels", "player", "players.id"),
    )


def _hangs(table: str, column: str, parent: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint([column], [parent], name=f"fk_{table}_{column}", ondelete="CASCADE")
