"""A library of series for each device."""

from alembic import op
from sqlalchemy import BigInteger, Column, PrimaryKeyConstraint, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "series",
        Column("id", Text, nullable=False),
        Column("device", Text, nullable=False),
        Column("document", Text, nullable=False),
        Column("updated", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_series"),
    )
    op.create_index("ix_series_device", "series", ["device"])
