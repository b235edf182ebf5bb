"""The digests of the tokens that open seats."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "seat_tokens",
        Column("run_id", Integer, ForeignKey("runs.id"), primary_key=True),
        Column("character", Text, primary_key=True),
        Column("digest", Text, nullable=False, unique=True),
    )
